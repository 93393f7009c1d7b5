"""A take's sound in a few kilobytes: what a calibration reads besides the engine's result."""

import numpy as np

from tutor.assets.encoder_shape import UPPER, WIDTH
from tutor.audio.speech import FRAME
from tutor.core.assessment import Assessment
from tutor.core.units import Floats
from tutor.engine.acoustic.frames import cepstra_of
from tutor.engine.pipeline import Sound

_PARTS = 3
_CEPSTRAL_PARTS = 6  # Unlike the encoder's features, a frame's cepstrum knows no context.


def sketch_of(sound: Sound, assessment: Assessment) -> bytes | None:
    """Each upper layer's mean over each third of what was said, or else the cepstrum's."""
    times = [t for word in assessment.words for t in (word.start, word.end) if t is not None]
    if not assessment.scores or not times:
        return None
    frames = (np.array([min(times), max(times)]) - sound.speech.offset) / FRAME
    if sound.layers is None:
        cepstra = _between(cepstra_of(sound.speech.samples), frames)[:, 1:]
        # Without their mean, which is mostly the microphone, and with the higher ones lifted.
        views = [(cepstra - cepstra.mean(axis=0)) / (cepstra.std(axis=0) + 1e-6)]
        parts = _CEPSTRAL_PARTS
    else:
        upper = _between(sound.layers, frames / 2)[:, UPPER]
        views, parts = np.hsplit(upper, upper.shape[1] // WIDTH), _PARTS
    pooled = np.array([_pooled(view, parts) for view in views], "<f2")
    return bytes([len(pooled)]) + pooled.tobytes()


def views_in(sketch: bytes) -> Floats:
    """Shape (views, width), each of unit length. The first is the best for comparing two takes."""
    return np.frombuffer(sketch, "<f2", offset=1).reshape(sketch[0], -1).astype(np.float32)


def _between(rows: Floats, limits: Floats) -> Floats:
    first = int(np.clip(limits[0], 0, len(rows) - 1))
    return rows[first : max(first, int(limits[1])) + 1]


def _pooled(rows: Floats, parts: int) -> Floats:
    rows = np.repeat(_unit(rows), parts if len(rows) < parts else 1, axis=0)
    means = [_unit(part.mean(axis=0)) for part in np.array_split(rows, parts)]
    return np.concatenate(means) / np.sqrt(parts)


def _unit(rows: Floats) -> Floats:
    return rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)
