"""A take's pitch in semitones, cleared of the tracker's slips."""

from dataclasses import dataclass

import numpy as np

from tutor.core.assessment import Assessment
from tutor.core.units import Floats, Seconds

# Pitch this far from the speaker's median is nearly always creak, or the tracker's octave error.
LOWEST_SEMITONES, HIGHEST_SEMITONES = -8.0, 11.0
_LEAP = 3.0  # Semitones between two frames, which no voice makes.
_SHORTEST_RUN: Seconds = 0.045
_LONGEST_JOIN: Seconds = 0.1


@dataclass(frozen=True, slots=True, eq=False)
class Melody:
    times: Floats
    semitones: Floats
    """From the speaker's median; NaN where there is no voice, and outside the words."""
    median: float = 0.0
    """In hertz."""

    def between(self, start: Seconds | None, end: Seconds | None) -> Floats:
        """The voiced frames alone."""
        first, last = np.searchsorted(self.times, [start or 0, end or 0])
        values = self.semitones[first:last]
        return values[np.isfinite(values)]


def melody_of(assessment: Assessment) -> Melody:
    track = assessment.pitch
    if not track:
        return Melody(np.zeros(0), np.zeros(0))
    hertz = np.array(track.hertz, dtype=float)
    times = track.start + track.step * np.arange(len(hertz))
    voiced = np.zeros(len(hertz), dtype=bool)
    for word in assessment.words:
        voiced[slice(*np.searchsorted(times, [word.start or 0, word.end or 0]))] = True
    voiced &= hertz > 0
    semitones = np.full(len(hertz), np.nan)
    if not voiced.any():
        return Melody(times, semitones)
    median = float(np.median(hertz[voiced]))
    semitones[voiced] = 12 * np.log2(hertz[voiced] / median)
    semitones[(semitones < LOWEST_SEMITONES) | (semitones > HIGHEST_SEMITONES)] = np.nan
    runs = np.cumsum(~(np.abs(np.diff(semitones, prepend=np.nan)) <= _LEAP))
    semitones[np.bincount(runs)[runs] * track.step < _SHORTEST_RUN] = np.nan
    return Melody(times, semitones, median)


def matching_times(take: Assessment, model: Assessment) -> tuple[Floats, Floats]:
    """The same moments in two readings of one text: the edges of beats, or else of words."""
    modelled = {word.span: word for word in model.words}
    pairs: list[tuple[Seconds, Seconds]] = []
    for word in take.words:
        other = modelled.get(word.span)
        if other and word.beats and other.beats:
            mine, theirs = ([(b.start, b.end) for b in each.beats] for each in (word, other))
            if len(mine) != len(theirs):
                mine, theirs = ([(each[0][0], each[-1][1])] for each in (mine, theirs))
            pairs += zip(np.ravel(mine), np.ravel(theirs), strict=True)
    mine_times, model_times = np.maximum.accumulate(np.reshape(pairs, (-1, 2))).T
    return mine_times, model_times


def melody_beside(take: Assessment, model: Assessment) -> Melody:
    """The model's, moved beat by beat to the take's times, over the words that both said."""
    melody, (mine, theirs) = melody_of(model), matching_times(take, model)
    if not len(mine):
        return Melody(np.zeros(0), np.zeros(0))
    # The times come in pairs, so an odd place among them is inside a beat.
    inside = np.searchsorted(theirs, melody.times) % 2 == 1
    times = np.interp(melody.times, theirs, mine)
    joined = np.diff(times, prepend=times[:1]) < _LONGEST_JOIN
    return Melody(times, np.where(inside & joined, melody.semitones, np.nan), melody.median)
