"""How long each mora or syllable is, beside how long natives make it at the same tempo."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tutor.core.units import Floats, Score
from tutor.engine.search.alignment import Alignment
from tutor.engine.search.states import SILENCE, Inventory

PAUSE_FRAMES = 12
"""A silence this long ends a phrase, whose last beat natives draw out."""
_RANGE_DEVIATIONS = 2.0
_LEAST_DEVIATION = 0.1  # Of log lengths: about one frame in a mora.
_TEMPO_PRIOR_BEATS = 0.2  # Lets a word of one beat have a tempo.
_OUTLIER = 0.4  # Log ratio past which a beat sways the others' tempo no further.


class BeatSpan(NamedTuple):
    slots: range
    start: int
    end: int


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
        return self.expected * np.exp(np.outer([-1, 1], _RANGE_DEVIATIONS * self.deviations))

    @property
    def rhythm(self) -> Score:
        """100 where lengths stray no more than natives' do, and about 60 at twice that."""
        stray = np.sqrt(np.mean(np.square(self.log_ratios / self.deviations)))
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
        expected = np.exp(usual + tempo_of_others(log_lengths(beats) - usual))
        deviations = np.maximum(contexts @ self.deviation_weights, _LEAST_DEVIATION)
        return Timing(beats, expected, deviations)


def beat_spans(alignment: Alignment) -> list[BeatSpan]:
    slots, beats = alignment.slots, []
    for _, group in groupby(range(len(slots)), lambda at: (slots[at].word, slots[at].unit.beat)):
        first, *rest = group
        last = first + len(rest)
        beats.append(BeatSpan(range(first, last + 1), slots[first].start, slots[last].reach))
    return beats


def log_lengths(beats: list[BeatSpan]) -> Floats:
    return np.log([beat.end - beat.start for beat in beats])


def tempo_of_others(log_ratios: Floats) -> Floats:
    """For each beat, how much slower than usual the other beats are."""
    middle = np.median(log_ratios)
    kept = (
        log_ratios.clip(middle - _OUTLIER, middle + _OUTLIER) if len(log_ratios) > 2 else log_ratios
    )
    return (kept.sum() - kept) / (len(kept) - 1 + _TEMPO_PRIOR_BEATS)


def beat_contexts(alignment: Alignment, beats: list[BeatSpan], inventory: Inventory) -> Floats:
    """A beat's sounds, the sound after it, its stress and its place in its word and phrase."""
    slots, rows = alignment.slots, []
    sounds = inventory.numbers([slot.sound for slot in slots])
    own = np.add.reduceat(inventory.membership[sounds], [beat.slots[0] for beat in beats])
    following = np.zeros_like(own)
    opens_phrase = True
    for number, beat in enumerate(beats):
        last, word = beat.slots[-1], alignment.words[slots[beat.slots[0]].word]
        closes_phrase = last + 1 == len(slots) or alignment.pause_after(slots[last]) >= PAUSE_FRAMES
        following[number, SILENCE if closes_phrase else inventory.table[sounds[last + 1], 0]] = 1
        stresses = {slots[at].unit.stress for at in beat.slots}
        edges = [beat.slots[0] == word[0], last == word[-1], opens_phrase]
        sizes = [np.log(len(beat.slots)), np.log(len(word)), 1 / len(beats)]
        rows.append([1, 1 in stresses, 2 in stresses, *edges, *sizes])
        opens_phrase = closes_phrase
    return np.hstack([own, following, np.array(rows, np.float32)])
