"""Morphemes grouped into the words that a learner would click."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.languages.japanese.dictionary import Morpheme
from tutor.languages.japanese.homographs import parse
from tutor.languages.japanese.kana import (
    KANA,
    TRAILING,
    Morae,
    katakana,
    label_of,
    lengthens,
    split_morae,
    vowel_of,
)
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import Reading, align, read_kana
from tutor.languages.japanese.spelling import plain_text
from tutor.languages.japanese.variants import mend_reading

_UNSPOKEN = frozenset(" 　「」『』“”‘’\"'・＂＇")
"""Marks that do not make a reader pause."""
_VERB_ENDINGS = frozenset({"て", "で", "ば", "たり", "だり", "ちゃ", "じゃ", "ながら", "つつ"})
_CONTEXT = 4
"""Characters after a word that may settle its reading."""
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
    """Further ways to say it that the same kana could mean."""
    reading_given: bool = False
    accents_given: bool = False

    @property
    def written(self) -> str:
        return "".join(morpheme.surface for morpheme in self.morphemes)


def segment(text: str, cuts: Sequence[int] = ()) -> list[TextSegment]:
    """The words of a text, with a word boundary at each of `cuts`."""
    words: list[list[TextSegment]] = []
    for piece in _pieces(_parse(text, cuts)):
        start, end = piece.span
        # Of a very long number's digits, only the last has a place in the text.
        placeless = start == end or (words and words[-1][0].span[0] == words[-1][-1].span[1])
        if words and (placeless or (start not in cuts and _continues(words[-1][-1], piece))):
            words[-1].append(piece)
        else:
            words.append([piece])
    return [_reread(join(pieces), text) for pieces in words]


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
    )


def _parse(text: str, cuts: Sequence[int]) -> list[Morpheme]:
    morphemes = parse(plain_text(text))
    inside = {cut for cut in cuts for each in morphemes if each.span[0] < cut < each.span[1]}
    if not inside:
        return morphemes
    stretches = pairwise(sorted({0, *inside, len(text)}))
    return [each for start, end in stretches for each in parse(plain_text(text, start, end))]


def _pieces(morphemes: Sequence[Morpheme]) -> Iterator[TextSegment]:
    """Each spoken morpheme as a word of its own."""
    paused, to_fall = True, 0
    for morpheme in morphemes:
        reading = morpheme_reading(morpheme)
        if not reading.said and not any(letter.isalnum() for letter in morpheme.surface):
            paused = paused or not _UNSPOKEN.issuperset(morpheme.surface)
            continue
        if paused and set(reading.said) == {LONG}:
            continue
        if opens := paused or not morpheme.chained:
            to_fall = morpheme.accent
        fall = to_fall if 0 < to_fall <= len(reading.said) else 0
        guessed = not morpheme.known and not KANA.fullmatch(morpheme.surface)
        yield TextSegment((morpheme,), morpheme.span, reading, paused, opens, (fall,), guessed)
        paused, to_fall = False, to_fall - len(reading.said)


def morpheme_reading(morpheme: Morpheme) -> Reading:
    """The dictionary's reading, with every long vowel as ー and kana read as they are written."""
    # ヶ in 三ヶ月 and the like are kana that stand for a kanji.
    if KANA.fullmatch(morpheme.surface) and not set(morpheme.surface) <= set("ヶケヵ"):
        spelt = split_morae(morpheme.surface)
    elif len(morpheme.spelt) == len(morpheme.said):
        # Counters change their consonant in the sound alone: ホン is spelt, ポン said.
        spelt = tuple(
            letter
            if sound in (LONG, label_of(letter)) or letter + sound in ("ハワ", "ヘエ")
            else sound
            for letter, sound in zip(morpheme.spelt, morpheme.said, strict=True)
        )
    else:
        spelt = morpheme.said
    hints = ["" if place is None else morpheme.said[place] for place in align(spelt, morpheme.said)]
    for index, (before, mora) in enumerate(pairwise(spelt), start=1):
        if not lengthens(before, mora):
            continue
        last = index == len(spelt) - 1
        if last and morpheme.has("動詞") and morpheme.form.startswith(("基本形", "連用タ")):
            hints[index] = mora
        elif _one_vowel(morpheme.surface, before, mora, last=last):
            hints[index] = LONG
    return read_kana(spelt, Reading(spelt, tuple(hints)))


def _one_vowel(surface: str, before: str, mora: str, *, last: bool) -> bool:
    """Whether two like vowels are surely one long vowel, and not a join as in 場合 or 負け犬."""
    written = katakana(surface)
    if before + mora in written or (last and written.endswith(mora)):
        return True
    within_kanji = vowel_of(before) + mora == "eイ" or (mora == "ウ" and before[-1] in "ュョユヨ")
    return within_kanji and before not in written


def _continues(before: TextSegment, piece: TextSegment) -> bool:
    last, morpheme = before.morphemes[-1], piece.morphemes[0]
    if piece.span[0] < before.span[1]:
        return True
    in_number = last.has("数") or last.surface == "．"
    if in_number and morpheme.has("数", "接尾") and not piece.after_pause:
        return True
    if piece.after_pause or not (before.reading.said and piece.reading.said):
        return False
    if katakana(morpheme.surface[0]) in TRAILING or piece.reading.said[0] in TRAILING:
        return True
    if piece.span[0] > before.span[1]:
        return False
    if last.has("接頭詞") or (morpheme.has("接尾") and not last.has("助詞")):
        return True
    if last.has("サ変接続") and morpheme.lemma == "する":
        return True
    if morpheme.has("名詞"):
        return last.has("名詞") and morpheme.chained and not morpheme.has("非自立")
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
    if KANA.fullmatch(word.written):
        # The parser may cut kana anywhere, even inside a mora, so read them as a whole.
        reading = read_kana(split_morae(word.written), word.reading)
    else:
        following = text[word.span[1] : word.span[1] + _CONTEXT].partition("。")[0]
        reading = mend_reading(word.written, following, word.reading)
    if reading == word.reading:
        return word
    return replace(word, reading=reading, accents=(min(word.accents[0], len(reading.said)),))
