"""Morphemes grouped into the words that a learner would click."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from tutor.languages.japanese.choice import LEAST_CHANCE, choose_readings
from tutor.languages.japanese.dictionary import Morpheme
from tutor.languages.japanese.homographs import parse
from tutor.languages.japanese.kana import (
    KANA,
    KANJI,
    TRAILING,
    Morae,
    katakana,
    split_morae,
)
from tutor.languages.japanese.latin import romaji_words
from tutor.languages.japanese.lexicon import lexemes
from tutor.languages.japanese.mending import with_commonest_accents, with_ruby, with_whole_romaji
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.phrase_clues import SpokenMorpheme
from tutor.languages.japanese.phrasing import phrase
from tutor.languages.japanese.reading import Reading, read_kana, skeleton
from tutor.languages.japanese.sounding import morpheme_reading
from tutor.languages.japanese.spelling import plain_text

_UNSPOKEN = frozenset(" 　「」『』“”‘’\"'・＂＇")
"""Marks that do not make a reader pause."""
_VERB_ENDINGS = frozenset({"て", "で", "ば", "たり", "だり", "ちゃ", "じゃ", "ながら", "つつ"})
_MOST_OTHERS = 6
"""Further readings of one word. Each is a branch for the aligner to search."""
_DOUBT = 0.15
"""The chance of another reading at which the learner is told of it."""
_SAID_AS_YUU = re.compile("言う|^(?:と|って|そう|こう|どう|ああ)?いう")
_COPULAS = frozenset({"特殊・ダ", "特殊・デス"})


@dataclass(frozen=True, slots=True)
class TextSegment:
    """A word before its sounds are worked out."""

    morphemes: tuple[Morpheme, ...]
    span: tuple[int, int]
    reading: Reading
    """Empty where the dictionary cannot read the word."""
    after_pause: bool
    opens_phrase: bool
    accents: tuple[int, ...]
    guessed: bool = False
    others: tuple[Morae, ...] = ()
    """Further readings that the same letters could mean, likeliest first."""
    in_doubt: bool = False
    """Whether one of those is nearly as likely."""
    chances: tuple[float, ...] = ()
    """Of a fall after each mora. Empty where the accent network did not see this reading."""
    reading_given: bool = False
    accents_given: bool = False

    @property
    def written(self) -> str:
        return "".join(morpheme.surface for morpheme in self.morphemes)


def segment(text: str, cuts: Sequence[int] = ()) -> list[TextSegment]:
    """The words of a text, with a word boundary at each of `cuts`."""
    cuts = [*cuts, *(edge for word in romaji_words(text) for edge in word.span)]
    pieces = list(_phrased(spoken_morphemes(text, cuts)))
    words: list[list[TextSegment]] = []
    for at, piece in enumerate(pieces):
        start, end = piece.span
        word = words[-1] if words else []
        # Of a very long number's digits, only the last has a place in the text.
        placeless = start == end or (word and word[0].span[0] == word[-1].span[1])
        overlaps = word and start < word[-1].span[1]
        if word and (placeless or overlaps or (start not in cuts and _belongs(word, pieces[at:]))):
            word.append(piece)
        else:
            words.append([piece])
    return [_reread(_with_others(join(parts), parts), text) for parts in words]


def spoken_morphemes(text: str, cuts: Sequence[int] = ()) -> list[SpokenMorpheme]:
    spoken, paused = [], True
    morphemes = list(with_whole_romaji(text, with_ruby(text, _parse(text, cuts))))
    for morpheme in with_commonest_accents(morphemes):
        said = morpheme_reading(morpheme).said
        if not said and not any(letter.isalnum() for letter in morpheme.surface):
            paused = paused or not _UNSPOKEN.issuperset(morpheme.surface)
        elif not (paused and set(said) == {LONG}):
            spoken.append(SpokenMorpheme(morpheme, said, paused))
            paused = False
    return spoken


def join(parts: Sequence[TextSegment]) -> TextSegment:
    """One word out of several, with the first fall in them as its accent."""
    reading, fall = Reading(), 0
    for part in parts:
        if not fall and part.accents[0]:
            fall = len(reading.said) + part.accents[0]
        reading += part.reading
    return replace(
        parts[0],
        morphemes=tuple(morpheme for part in parts for morpheme in part.morphemes),
        span=(parts[0].span[0], max(part.span[1] for part in parts)),
        reading=reading,
        accents=(fall,),
        guessed=any(part.guessed for part in parts),
        others=tuple(
            _said(parts[:at]) + other + _said(parts[at + 1 :])
            for at, part in enumerate(parts)
            for other in part.others
        )[:_MOST_OTHERS],
        in_doubt=any(part.in_doubt for part in parts),
        chances=tuple(chance for part in parts for chance in part.chances),
    )


def _said(parts: Sequence[TextSegment]) -> Morae:
    return tuple(mora for part in parts for mora in part.reading.said)


def _parse(text: str, cuts: Sequence[int]) -> list[Morpheme]:
    def read(start: int, end: int) -> list[Morpheme]:
        plain = plain_text(text, start, end)
        return choose_readings(plain, parse(plain))

    morphemes = read(0, len(text))
    inside = {cut for cut in cuts for each in morphemes if each.span[0] < cut < each.span[1]}
    if not inside:
        return morphemes
    return [each for ends in pairwise(sorted({0, *inside, len(text)})) for each in read(*ends)]


def _phrased(text: Sequence[SpokenMorpheme]) -> Iterator[TextSegment]:
    """Each morpheme as a word of its own."""
    for (morpheme, said, paused), phrasing in zip(text, phrase(text) if text else (), strict=True):
        # The network learnt from sentences, where a fall after the last mora is never marked.
        fall = min(morpheme.fall, len(said)) if len(text) == 1 else phrasing.fall
        yield TextSegment(
            *((morpheme,), morpheme.span, morpheme_reading(morpheme), paused, phrasing.opens),
            accents=(fall,),
            guessed=not morpheme.known and not KANA.fullmatch(morpheme.surface),
            chances=phrasing.chances,
        )


def _with_others(word: TextSegment, parts: Sequence[TextSegment]) -> TextSegment:
    """The word's likeliest other readings, where those of its parts combine."""
    ways: dict[int, list[tuple[float, Morae]]] = {0: [(1.0, ())]}
    after = {part.span[1]: at + 1 for at, part in enumerate(parts)}
    for at, part in enumerate(parts):
        steps = [(at + 1, 1.0, part.reading.said)]
        steps += [
            (after[other.end], other.chance, other.reading.said)
            for other in part.morphemes[0].others
            if after.get(other.end, 0) > at
        ]
        for chance, said in sorted(ways[at], reverse=True)[: _MOST_OTHERS + 1]:
            for end, odds, more in steps:
                ways.setdefault(end, []).append((chance * odds, said + more))
    others = {tuple(skeleton(word.reading.said)): (1.0, word.reading.said)}
    for chance, said in sorted(ways[len(parts)], reverse=True):
        if chance >= LEAST_CHANCE:
            others.setdefault(tuple(skeleton(said)), (chance, said))
    passing = list(others.values())[1 : _MOST_OTHERS + 1]
    return replace(
        word,
        others=tuple(said for _, said in passing),
        in_doubt=any(chance >= _DOUBT for chance, _ in passing),
        guessed=word.guessed or _is_pieced_together(word),
        reading_given=any(each.given for each in word.morphemes),
    )


def _is_pieced_together(word: TextSegment) -> bool:
    """Whether a word that no dictionary has was read kanji by kanji, or is a name with rivals."""
    if any(each.given for each in word.morphemes) or lexemes(word.written):
        return False
    lone = [
        KANJI.fullmatch(each.surface) and each.has("一般", "固有名詞") and not each.has("接尾")
        for each in word.morphemes
    ]
    given_name = any(each.has("名") and each.others for each in word.morphemes)
    return given_name or any(first and second for first, second in pairwise(lone))


def _belongs(word: Sequence[TextSegment], onward: Sequence[TextSegment]) -> bool:
    """Whether the first of the morphemes to come is part of the word."""
    last, piece = word[-1].morphemes[0], onward[0]
    morpheme = piece.morphemes[0]
    if any(piece.span[0] < other.end for part in word for other in part.morphemes[0].others):
        return True
    in_number = last.has("数") or last.surface == "．"
    if in_number and morpheme.has("数", "接尾") and not piece.after_pause:
        return True
    if piece.after_pause or not (word[-1].reading.said and piece.reading.said):
        return False
    if katakana(morpheme.surface[0]) in TRAILING or piece.reading.said[0] in TRAILING:
        return True
    # A word has one fall, so a second one begins another: 管理 されます.
    new_phrase = (piece, *takewhile(lambda each: not each.opens_phrase, onward[1:]))
    falls_again = all(any(each.accents[0] for each in run) for run in (word, new_phrase))
    if piece.span[0] > last.span[1] or (
        piece.opens_phrase and falls_again and morpheme.has("名詞", "動詞")
    ):
        return False
    if last.has("接頭詞") or (morpheme.has("接尾") and not last.has("助詞")):
        return True
    if last.has("サ変接続") and morpheme.lemma == "する":
        return True
    if morpheme.has("名詞"):
        return last.has("名詞") and not piece.opens_phrase and not morpheme.has("非自立")
    return _inflects(last, morpheme)


def _inflects(last: Morpheme, morpheme: Morpheme) -> bool:
    if last.has("接続助詞"):
        return last.surface in ("て", "で") and morpheme.has("非自立") and morpheme.lemma == "いる"
    if not last.has("動詞", "形容詞", "助動詞"):
        return False
    if morpheme.has("助動詞"):
        return morpheme.conjugation not in _COPULAS or last.lemma == "ん"
    if morpheme.has("助詞"):
        return morpheme.surface in _VERB_ENDINGS
    return morpheme.has("非自立") and last.form.startswith(("連用", "ガル"))


def _reread(word: TextSegment, text: str) -> TextSegment:
    reading = word.reading
    romaji = [each.reading for each in romaji_words(text) if each.span == word.span]
    if KANA.fullmatch(word.written):
        # The parser may cut kana anywhere, even inside a mora, so read them as a whole.
        reading = (romaji and romaji[0]) or read_kana(split_morae(word.written), reading)
    if not romaji and any(_SAID_AS_YUU.search(each.surface) for each in word.morphemes):
        said = split_morae("".join(reading.said).replace("イウ", "ユー", 1))
        reading = replace(reading, said=said)
        others = tuple(each for each in word.others if "ユ" not in each)
        word = replace(word, others=others, in_doubt=word.in_doubt and bool(others))
    return replace(word, reading=reading, accents=(min(word.accents[0], len(reading.said)),))
