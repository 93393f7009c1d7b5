"""How long each mora or syllable is, beside how long natives make it at the same tempo."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tutor.core.units import Floats, Score
from tutor.engine.constants import (
    LEAST_LENGTH_DEVIATION,
    RANGE_DEVIATIONS,
    TEMPO_OUTLIER,
    TEMPO_PRIOR_BEATS,
)
from tutor.engine.search.alignment import Alignment
from tutor.engine.search.states import SILENCE, Inventory


class BeatSpan(NamedTuple):
    slots: range
    start: int
    end: int
    paused: int = 0
    """The frames of silence inside it."""
    final: bool = False
    """Whether it ends a phrase."""

    @property
    def frames(self) -> int:
        return self.end - self.start - self.paused


@dataclass(frozen=True, slots=True, eq=False)
class Timing:
    beats: list[BeatSpan]
    expected: Floats
    """In frames."""
    deviations: Floats
    """Of natives' log lengths."""

    @property
    def log_ratios(self) -> Floats:
        return log_lengths(self.beats) - np.log(self.expected)

    @property
    def native_range(self) -> Floats:
        """The shortest and the longest native length, shape (2, beats)."""
        return self.expected * np.exp(np.outer([-1, 1], RANGE_DEVIATIONS * self.deviations))

    @property
    def rhythm(self) -> Score:
        """100 where lengths stray no more than natives' do, and about 60 at twice that."""
        ratios = self.log_ratios
        drawn_out = np.array([beat.final for beat in self.beats]) & (ratios > 0)
        stray = np.sqrt(np.mean(np.square(np.where(drawn_out, 0, ratios) / self.deviations)))
        return float(100 * np.exp(-np.square(max(stray - 1, 0)) / 2))


@dataclass(frozen=True, slots=True, eq=False)
class LengthModel:
    """Two linear models on `beat_contexts`: of a beat's log length, and of its deviation."""

    length_weights: Floats
    deviation_weights: Floats

    def time(self, alignment: Alignment, inventory: Inventory) -> Timing:
        beats = beat_spans(alignment)
        contexts = beat_contexts(alignment, beats, inventory)
        usual = contexts @ self.length_weights
        ratios = log_lengths(beats) - usual
        if len(beats) > 1:  # A last beat that is drawn out makes the others no shorter.
            ratios[-1] = min(ratios[-1], ratios[:-1].max() + LEAST_LENGTH_DEVIATION)
        expected = np.exp(usual + tempo_of_others(ratios))
        deviations = np.maximum(contexts @ self.deviation_weights, LEAST_LENGTH_DEVIATION)
        return Timing(beats, expected, deviations)


def beat_spans(alignment: Alignment) -> list[BeatSpan]:
    slots, beats = alignment.slots, []
    for _, group in groupby(range(len(slots)), lambda at: (slots[at].word, slots[at].unit.beat)):
        first, *rest = group
        last = first + len(rest)
        paused = sum(slot.reach - (slot.added or slot).end for slot in slots[first:last])
        start, end = slots[first].start, (slots[last].added or slots[last]).end
        final = alignment.closes_phrase(slots[last])
        beats.append(BeatSpan(range(first, last + 1), start, end, paused, final))
    return beats


def log_lengths(beats: list[BeatSpan]) -> Floats:
    return np.log([beat.frames for beat in beats])


def tempo_of_others(log_ratios: Floats) -> Floats:
    """For each beat, how much slower than usual the other beats are."""
    middle = np.median(log_ratios)
    kept = (
        log_ratios.clip(middle - TEMPO_OUTLIER, middle + TEMPO_OUTLIER)
        if len(log_ratios) > 2
        else log_ratios
    )
    return (kept.sum() - kept) / (len(kept) - 1 + TEMPO_PRIOR_BEATS)


def beat_contexts(alignment: Alignment, beats: list[BeatSpan], inventory: Inventory) -> Floats:
    """A beat's sounds, the sound after it, its stress and its place in its word and phrase."""
    slots, rows = alignment.slots, []
    sounds = inventory.numbers([slot.sound for slot in slots])
    own = np.add.reduceat(inventory.membership[sounds], [beat.slots[0] for beat in beats])
    following = np.zeros_like(own)
    opens_phrase = True
    for number, beat in enumerate(beats):
        last, word = beat.slots[-1], alignment.words[slots[beat.slots[0]].word]
        following[number, SILENCE if beat.final else inventory.table[sounds[last + 1], 0]] = 1
        stresses = {slots[at].unit.stress for at in beat.slots}
        edges = [beat.slots[0] == word[0], last == word[-1], opens_phrase]
        sizes = [np.log(len(beat.slots)), np.log(len(word)), 1 / len(beats)]
        rows.append([1, 1 in stresses, 2 in stresses, *edges, *sizes])
        opens_phrase = beat.final
    return np.hstack([own, following, np.array(rows, np.float32)])
