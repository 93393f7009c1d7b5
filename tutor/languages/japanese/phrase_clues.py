"""What the accent network is told about each morpheme of a text and each of its morae."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.languages.japanese.dictionary import Morpheme, short_runs
from tutor.languages.japanese.kana import KANJI, Morae, vowel_of
from tutor.languages.japanese.lexicon import is_read, lexemes

_FAR = 6
"""Morae, past which counts are alike."""


class SpokenMorpheme(NamedTuple):
    morpheme: Morpheme
    said: Morae
    after_pause: bool


class PhraseClues(NamedTuple):
    morpheme: list[str]
    falls: list[list[str]]
    """For no fall in the morpheme, and then for one after each of its morae."""


def listed_falls(morpheme: Morpheme) -> tuple[int, ...]:
    """The lexicon's accents for this reading; of an inflected word, for its dictionary form."""
    if morpheme.form in ("*", "基本形"):
        found = (each for each in lexemes(morpheme.surface) if is_read(each, morpheme.said))
    else:
        stem = morpheme.said[: max(1, len(morpheme.said) - 1)]
        found = (each for each in lexemes(morpheme.lemma) if each.reading.said[: len(stem)] == stem)
    return tuple(fall for each in found for fall in each.accents)


def phrase_clues(text: Sequence[SpokenMorpheme]) -> list[PhraseClues]:
    compounds = _compound_falls(text)
    clues, fallen, length, head = [], False, 0, ""
    for at, (morpheme, said, after_pause) in enumerate(text):
        if after_pause or not morpheme.chained:
            fallen, length = False, 0
        following = text[at + 1] if at + 1 < len(text) and not text[at + 1].after_pause else None
        listed = listed_falls(morpheme)
        own_kind = f"{morpheme.tags[0]} {_place(morpheme.accent, len(said))}"
        if not morpheme.has("助詞", "助動詞", "接尾"):
            head = f"{morpheme.tags[0]} {bool(listed[0] if listed else morpheme.accent)}"
        leaning = (
            morpheme.surface if morpheme.has("助詞", "助動詞", "接尾", "非自立") else morpheme.form
        )
        ahead = following.morpheme if following else None
        next_up = ahead and (ahead.surface if ahead.has("助詞", "助動詞") else ahead.chain_rule)
        own = [
            f"head {head}",
            *_word_clues(morpheme, len(said), listed),
            f"pause {after_pause} {following is None} {at + 1 == len(text)}",
            f"rules {morpheme.chained} {fallen} {_place(morpheme.fall, len(said))}",
            f"so far {min(length // 2, _FAR)}",
            f"compound {compounds[at][0] if at in compounds else None}",
        ]
        onward = (*said, *(following.said[:1] if following else ()), "")
        falls = [
            [
                f"at {min(fall, _FAR)}",
                f"left {min(len(said) - fall, _FAR) if fall else None}",
                f"agree {bool(fall)} {fall == morpheme.fall} {fall == morpheme.accent}",
                f"listed {bool(fall)} {listed[:1] == (fall,)} {fall in listed} {bool(listed)}",
                f"whole {bool(fall)} {fall in compounds[at][1] if at in compounds else None}",
                f"mora {_weight(onward, fall - 1)} {_weight(onward, fall)}" if fall else "none",
                f"fall {morpheme.surface} {fall}",
                f"after {head} {leaning} {min(len(said) - fall, 3) if fall else None}",
                f"before {head} {next_up} {min(len(said) - fall, 3) if fall else None}",
                f"kind {own_kind} {bool(fall)} {fall == morpheme.fall} {fall in listed}",
            ]
            for fall in range(len(said) + 1)
        ]
        clues.append(PhraseClues(own, falls))
        fallen, length = fallen or morpheme.fall > 0, length + len(said)
    return clues


def _word_clues(morpheme: Morpheme, length: int, listed: Sequence[int]) -> Iterator[str]:
    kind, surface = morpheme.tags[0], morpheme.surface
    frequency = max((each.frequency for each in lexemes(morpheme.lemma)), default=0)
    yield from (f"word {surface} {kind}", f"lemma {morpheme.lemma}", f"last {surface[-1]}")
    yield from ("/".join(morpheme.tags[:depth]) for depth in (1, 2, 3))
    yield from (f"type {morpheme.conjugation}", f"form {morpheme.form}")
    yield f"rule {morpheme.chain_rule}"
    yield f"length {min(length, _FAR)}"
    yield f"own {kind} {_place(morpheme.accent, length)}"
    yield f"lexicon {_place(listed[0] if listed else None, length)} {0 in listed} {any(listed)}"
    yield f"script {min(3, len(KANJI.findall(surface)))} {'ァ' <= surface[-1] <= 'ー'}"
    yield f"often {frequency // 10}"


def _place(fall: int | None, length: int) -> str:
    if not fall:
        return str(fall)
    return "last" if fall >= length else "first" if fall == 1 else "middle"


def _weight(morae: Morae, at: int) -> str:
    """Morae that are part of a long syllable or are whispered push a fall onto a neighbour."""
    mora = morae[at]
    if not vowel_of(mora) or mora == "イ":
        return mora
    return "weak" if mora in "キクシスチツヒフピプ" else "full"


def _compound_falls(text: Sequence[SpokenMorpheme]) -> dict[int, tuple[str, set[int]]]:
    """For the parts of a word that the lexicon has whole: which part, and its falls in that."""
    found: dict[int, tuple[str, set[int]]] = {}
    for start, end in short_runs([each.morpheme.surface for each in text]):
        if end - start == 1:
            continue
        written = "".join(each.morpheme.surface for each in text[start:end])
        said = tuple(mora for each in text[start:end] for mora in each.said)
        falls = [fall for each in lexemes(written) if is_read(each, said) for fall in each.accents]
        for at in range(start, end) if falls else ():
            length = len(text[at].said)
            own = {fall if 0 < fall <= length else 0 for fall in falls}
            found[at] = ("first" if at == start else "later", own)
            falls = [fall - length for fall in falls]
    return found
