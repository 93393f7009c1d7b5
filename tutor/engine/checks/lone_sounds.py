"""Which sound a take of one sound holds.

The acoustic models know sounds only inside words, and hear a held s or m as anything at all.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import msgspec
import numpy as np

from tutor.audio.speech import runs, smoothed
from tutor.core.units import Decibels, Floats
from tutor.engine.acoustic.frames import Frames

FILE = "lone-sounds.json"
OTHER_SPEECH = ""
"""The label of a word or more."""

_RANGE: Decibels = 25.0
_GAP_FRAMES = 12  # A longer quiet parts one try from the next.
_ONSET_FRAMES = (0, 3, 6, 11)
"""A consonant that cannot be held is over by the last of these."""
_USUAL_PITCH = 160.0


@dataclass(frozen=True, slots=True)
class LoneListener:
    """A network of one hidden layer. Each layer's last row is its bias."""

    labels: list[str]
    hidden: list[list[float]]
    output: list[list[float]]
    wrong_under: float
    close_under: float
    """The chances of the expected sound that few of natives' own fall under."""

    def chances(self, description: Floats) -> dict[str, float]:
        inner = np.maximum(np.append(description, 1) @ self.hidden, 0)
        logits = np.append(inner, 1) @ self.output
        odds = np.exp(logits - logits.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))


@cache
def load_listener(path: Path) -> LoneListener:
    return msgspec.json.decode(path.read_bytes(), type=LoneListener)


def loudest_try(frames: Frames) -> slice:
    heard = runs(frames.levels > frames.levels.max() - _RANGE)
    tries = np.split(heard, np.flatnonzero(heard[1:, 0] - heard[:-1, 1] > _GAP_FRAMES) + 1)
    levels = smoothed(frames.levels)
    return max(
        (slice(int(t[0, 0]), int(t[-1, 1])) for t in tries), key=lambda span: levels[span].max()
    )


def description_of(frames: Frames, span: slice) -> Floats:
    """Spectrum, loudness and voicing at the onset and in each third; how they vary; the pitch."""
    cepstra, pitch = frames.cepstra[span], frames.pitch[span]
    rows = np.column_stack([cepstra[:, 0] - cepstra[:, 0].max(), cepstra[:, 1:], pitch > 0])
    thirds = np.linspace(0, len(rows), 4).astype(int)
    parts = [
        rows[min(start, len(rows) - 1) : max(end, start + 1)].mean(axis=0)
        for edges in (_ONSET_FRAMES, thirds)
        for start, end in pairwise(edges)
    ]
    height = np.log2(np.median(pitch[pitch > 0]) / _USUAL_PITCH) if pitch.any() else 0
    return np.hstack([*parts, rows.std(axis=0), height])
