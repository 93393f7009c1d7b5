"""A long recording's pitch, at whatever detail a plot has room for."""

from dataclasses import dataclass

import numpy as np

from tutor.core.assessment import PitchTrack
from tutor.core.melody import HIGHEST_SEMITONES, LOWEST_SEMITONES
from tutor.core.units import Floats, Seconds

_QUANTILES = (0.1, 0.5, 0.9)


@dataclass(frozen=True, slots=True, eq=False)
class Spread:
    """Semitones from the speaker's median; NaN where there is no voice."""

    times: Floats
    low: Floats
    middle: Floats
    high: Floats


class Contour:
    def __init__(self, track: PitchTrack | None) -> None:
        self._start, self._step = (track.start, track.step) if track else (0.0, 1.0)
        hertz = np.array(track.hertz if track else (), dtype=np.float32)
        voiced = hertz > 0
        self._semitones = np.full(len(hertz), np.nan, dtype=np.float32)
        self.reach = 0.0
        """The semitones from the median within which nearly all of it lies."""
        if voiced.any():
            self._semitones[voiced] = 12 * np.log2(hertz[voiced] / np.median(hertz[voiced]))
            stray = (self._semitones < LOWEST_SEMITONES) | (self._semitones > HIGHEST_SEMITONES)
            self._semitones[stray] = np.nan
        if len(distances := np.abs(self._semitones[np.isfinite(self._semitones)])):
            self.reach = float(np.quantile(distances, 0.95))

    def between(self, start: Seconds, end: Seconds, points: int) -> Spread:
        """At about `points` times at most, each standing for the frames around it."""
        size = max(1, int(np.ceil((end - start) / self._step / points)))
        # Groups begin at multiples of their size, or the line would shimmer as it scrolls.
        first = max(0, int((start - self._start) / self._step) // size * size)
        frames = self._semitones[first : max(0, int((end - self._start) / self._step) + size)]
        padded = np.pad(frames, (0, -len(frames) % size), constant_values=np.nan)
        groups = np.sort(padded.reshape(-1, size))  # NaN comes last.
        rows, voiced = np.arange(len(groups)), np.isfinite(groups).sum(axis=1)
        times = self._start + self._step * (first + rows * size + (size - 1) / 2)
        return Spread(times, *(groups[rows, (voiced * q).astype(int)] for q in _QUANTILES))
