"""Morphemes grouped into the words that a learner would click."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.languages.japanese.dictionary import Morpheme, analyse
from tutor.languages.japanese.kana import KANA, TRAILING, katakana, lengthens, split_morae
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import Reading, align, read_kana
from tutor.languages.japanese.spelling import plain_text

_UNSPOKEN = frozenset(" 　「」『』“”‘’\"'・＂＇")
"""Marks that do not make a reader pause."""
_VERB_ENDINGS = frozenset({"て", "で", "ば", "たり", "だり", "ちゃ", "じゃ", "ながら", "つつ"})
_COPULAS = frozenset({"特殊・ダ", "特殊・デス"})


@dataclass(frozen=True, slots=True)
class Segment:
    """A word before its sounds are worked out."""

    morphemes: tuple[Morpheme, ...]
    span: tuple[int, int]
    reading: Reading
    """Empty where the dictionary cannot read the word."""
    after_pause: bool
    phrase: int
    accents: tuple[int, ...]
    guessed: bool = False
    reading_given: bool = False
    accents_given: bool = False

    @property
    def written(self) -> str:
        return "".join(morpheme.surface for morpheme in self.morphemes)


def segment(text: str, cuts: Sequence[int] = ()) -> list[Segment]:
    """The words of a text, with a word boundary at each of `cuts`."""
    words: list[list[Segment]] = []
    for piece in _pieces(_parse(text, cuts)):
        if words and piece.span[0] not in cuts and _continues(words[-1][-1], piece):
            words[-1].append(piece)
        else:
            words.append([piece])
    return [_reread_kana(join(pieces), text) for pieces in words]


def join(parts: Sequence[Segment]) -> Segment:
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
    morphemes = analyse(plain_text(text))
    inside = {cut for cut in cuts for each in morphemes if each.span[0] < cut < each.span[1]}
    if not inside:
        return list(morphemes)
    stretches = pairwise(sorted({0, *inside, len(text)}))
    return [each for start, end in stretches for each in analyse(plain_text(text, start, end))]


def _pieces(morphemes: Sequence[Morpheme]) -> Iterator[Segment]:
    """Each spoken morpheme as a word of its own."""
    paused, phrase, to_fall = True, -1, 0
    for morpheme in morphemes:
        reading = morpheme_reading(morpheme)
        if not reading.said and not any(letter.isalnum() for letter in morpheme.surface):
            paused = paused or not _UNSPOKEN.issuperset(morpheme.surface)
            continue
        if paused and set(reading.said) == {LONG}:  # Typed for a dash.
            continue
        if paused or not morpheme.chained:
            phrase, to_fall = phrase + 1, morpheme.accent
        fall = to_fall if 0 < to_fall <= len(reading.said) else 0
        guessed = not morpheme.known and not KANA.fullmatch(morpheme.surface)
        yield Segment((morpheme,), morpheme.span, reading, paused, phrase, (fall,), guessed)
        paused, to_fall = False, to_fall - len(reading.said)


def morpheme_reading(morpheme: Morpheme) -> Reading:
    """The dictionary's reading, with every long vowel as ー and kana read as they are written."""
    if KANA.fullmatch(morpheme.surface) and not morpheme.has("数", "助数詞"):
        spelt = split_morae(morpheme.surface)
    elif len(morpheme.spelt) == len(morpheme.said) and not morpheme.has("数", "助数詞"):
        spelt = morpheme.spelt
    else:
        spelt = morpheme.said
    places = align(spelt, morpheme.said)
    hints = ["" if place is None else morpheme.said[place] for place in places]
    for index in range(1, len(spelt)):
        if lengthens(spelt[index - 1], spelt[index]):
            apart = _said_apart(morpheme, spelt[index - 1 : index + 1], index, hints)
            hints[index] = spelt[index] if apart else LONG
    return read_kana(spelt, Reading(spelt, tuple(hints)))


def _said_apart(morpheme: Morpheme, pair: Sequence[str], index: int, hints: list[str]) -> bool:
    """Whether two vowels that look like a long one belong to two parts of the word."""
    if morpheme.has("動詞") and index == len(hints) - 1 and morpheme.form != "未然ウ接続":
        return True
    if hints[index] == LONG or "".join(pair) in katakana(morpheme.surface):
        return False
    return False


def _continues(before: Segment, piece: Segment) -> bool:
    last, morpheme = before.morphemes[-1], piece.morphemes[0]
    if piece.span[0] < before.span[1] or piece.span[0] == piece.span[1]:
        return True
    if last.has("数") and morpheme.has("数", "接尾") and not piece.after_pause:
        return True
    if piece.after_pause or not (before.reading.said and piece.reading.said):
        return False
    if katakana(morpheme.surface[0]) in TRAILING or piece.reading.said[0] in TRAILING:
        return True
    if piece.span[0] > before.span[1]:
        return False
    if last.has("接頭詞") or (morpheme.has("接尾") and not last.has("助詞")):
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


def _reread_kana(word: Segment, text: str) -> Segment:
    """The parser may cut kana anywhere, even inside a mora, so a kana word is read as a whole."""
    written = plain_text(text, *word.span).text
    if not KANA.fullmatch(written) or word.morphemes[0].has("数"):
        return word
    return replace(word, reading=read_kana(split_morae(written), word.reading))
