"""Which reading of each kanji to teach and which others to pass, by a logistic model."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from math import exp
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.core.paths import MODELS
from tutor.languages.japanese.dictionary import Morpheme, OtherReading
from tutor.languages.japanese.kana import KANJI
from tutor.languages.japanese.lexicon import COMMON
from tutor.languages.japanese.reading import Reading
from tutor.languages.japanese.rivals import Rival, evidence, find_rivals, listing
from tutor.languages.japanese.sounding import morpheme_reading
from tutor.languages.japanese.spelling import PlainText

FILE = "ja/text/readings.npz"
BIAS = ""
_TAUGHT = 0.45
"""Under a half, since the parser's reading has only part of the chance that is left."""
# The least chance of a reading that passes, chosen on a part of the training sentences. Another
# reading of a common word or a counter is just what a learner gets wrong, so it needs more.
LEAST_CHANCE, _LEAST_IF_COMMON, _LEAST_IF_COUNTED = 0.001, 0.02, 0.08


class ClueWeights(NamedTuple):
    """Clues are kept as sorted checksums: a dictionary of their text takes 7 MB."""

    keys: NDArray[np.uint32]
    weights: NDArray[np.float16]

    def chance(self, facts: Mapping[str, float]) -> float:
        keys = clue_keys(facts)
        places = np.searchsorted(self.keys, keys) % len(self.keys)
        known = self.weights[places] * (self.keys[places] == keys)
        return 1 / (1 + exp(-float(known @ np.array([*facts.values()]))))


def clue_keys(facts: Iterable[str]) -> NDArray[np.uint32]:
    return np.array([zlib.crc32(fact.encode()) for fact in facts], np.uint32)


@cache
def _model() -> ClueWeights:
    with np.load(MODELS / FILE) as stored:
        return ClueWeights(**stored)


def choose_readings(plain: PlainText, morphemes: Sequence[Morpheme]) -> list[Morpheme]:
    """The morphemes with the likeliest readings, each holding the others that are plausible."""
    rivals = find_rivals(plain, morphemes)
    rated = [(_model().chance(evidence(morphemes, each) | {BIAS: 1}), each) for each in rivals]
    runs = [[each] for each in morphemes]
    others: list[tuple[float, Sequence[Morpheme]]] = []
    taken: set[int] = set()
    for chance, rival in sorted(rated, key=lambda each: -each[0]):
        places = range(rival.start, rival.end)
        if chance > _TAUGHT and taken.isdisjoint(places):
            taken.update(places)
            usual = morphemes[rival.start : rival.end]
            runs[rival.start : rival.end] = [_in_place_of(usual, rival), *([] for _ in usual[1:])]
            if 1 - chance >= _LEAST_IF_COMMON and not _has_particle(rival.morphemes):
                others.append((1 - chance, usual))
        elif chance >= LEAST_CHANCE and chance >= _least_chance(morphemes, rival):
            others.append((chance, rival.morphemes))
    passing: dict[int, list[OtherReading]] = {}
    for chance, run in others:
        other = OtherReading(run[-1].span[1], sum(map(morpheme_reading, run), Reading()), chance)
        passing.setdefault(run[0].span[0], []).append(other)
    chosen = (each for run in runs for each in run)
    return [replace(each, others=(*each.others, *passing.pop(each.span[0], ()))) for each in chosen]


def _least_chance(morphemes: Sequence[Morpheme], rival: Rival) -> float:
    usual = morphemes[rival.start : rival.end]
    if any(each.has("数", "助数詞") for each in usual) or _has_particle(usual):
        return _LEAST_IF_COUNTED
    beside = (*morphemes[max(0, rival.start - 1) : rival.start], *morphemes[rival.end :][:1])
    lone_kanji = any(len(each.surface) == 1 and each.has("名詞", "接頭詞") for each in usual)
    kanji_beside = any(
        KANJI.fullmatch(each.surface) and each.has("名詞", "接頭詞") for each in beside
    )
    if lone_kanji and kanji_beside and not any(each.has("接尾") for each in (*usual, *beside)):
        return LEAST_CHANCE
    return _LEAST_IF_COMMON if all(map(_is_common, usual)) else LEAST_CHANCE


def _has_particle(run: Sequence[Morpheme]) -> bool:
    """Another reading across a particle would make it part of a word: 目と as モクト."""
    return len(run) > 1 and any(each.has("助詞") for each in run)


def _is_common(morpheme: Morpheme) -> bool:
    if morpheme.form != "*" or morpheme.has("接尾") or not KANJI.search(morpheme.surface):
        return True
    marks, frequency = listing([morpheme])
    return COMMON in marks or frequency >= 2


def _in_place_of(usual: Sequence[Morpheme], rival: Rival) -> list[Morpheme]:
    first, *rest = rival.morphemes
    return [
        replace(first, chained=usual[0].chained, fall=0 if usual[0].chained else first.fall),
        *(replace(each, chained=True, fall=0) for each in rest),
    ]
