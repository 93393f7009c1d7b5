"""Synthetic pitch contours for a chosen Japanese accent, after Fujisaki and Hirose's model.

One real speaker's accents are all that the corpora label, so these supply the variety.
"""

from collections.abc import Sequence

import numpy as np

from tutor.audio.speech import FRAME
from tutor.core.units import Flags, Floats
from tutor.engine.search.alignment import Slot


def synthetic_pitch(
    slots: Sequence[Slot], fall: int, voiced: Flags, *, heavy_start: bool, rng: np.random.Generator
) -> Floats:
    """F0 in hertz that falls after slot `fall`, or stays up if that is the last."""
    start, end = slots[0].start * FRAME, slots[-1].end * FRAME
    time = np.arange(len(voiced)) * FRAME
    quickness = rng.uniform(14, 30)

    def step(onset: float) -> Floats:
        elapsed = np.maximum(time - onset, 0) * quickness
        return 1 - (1 + elapsed) * np.exp(-elapsed)

    if fall == 0:
        tones = rng.uniform(0, 5) * step(start + rng.uniform(-0.12, 0.04))
    else:
        rise = rng.uniform(0, 3) if heavy_start else rng.uniform(1, 7)
        tones = rise * step(slots[1].start * FRAME + rng.uniform(-0.12, 0.02))
    tones -= rng.uniform(0, 4.5) * ((time - start).clip(0) / (end - start)) ** rng.uniform(1, 2.5)
    if fall + 1 < len(slots):
        following = slots[fall + 1]
        onset = (
            following.start + rng.uniform(-0.35, 0.35) * min(following.end - following.start, 20)
        ) * FRAME
        later = (time - onset).clip(0) / max(end - onset, 0.1)
        tones -= rng.uniform(4, 12) * step(onset) + rng.uniform(0, 3) * later
        if rng.random() < 0.4:  # A low ending often turns to creak or breath.
            voiced = voiced & (time < rng.uniform(min(onset + 0.13, end), end))
    tones += rng.normal(-0.7, 1.2) * step(end - rng.uniform(0.06, 0.2))

    onsets = np.diff(voiced, prepend=False) & voiced
    bumps = onsets * rng.normal(0.6, 1, len(time))
    tones += np.convolve(bumps, 0.6 ** np.arange(6))[: len(time)]
    tones += np.convolve(rng.normal(0, rng.uniform(0.03, 0.16), len(time)), np.hanning(15), "same")
    if rng.random() < 0.15:
        slip = rng.integers(slots[0].start, slots[-1].end)
        tones[slip : slip + rng.integers(2, 8)] += rng.choice([-12, 12])
    return np.where(voiced, 200 * 2 ** (tones / 12), 0)
