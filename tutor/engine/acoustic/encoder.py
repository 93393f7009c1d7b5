"""Features from the frozen Whisper encoder, one row for every two frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft

from tutor.audio.speech import HOP, RATE, frame_levels, quietest
from tutor.core.units import Floats
from tutor.engine.networks import Network

WIDTH = 1536
FEATURE_CEILING = 5.0
"""In standard deviations. A few of Whisper's dimensions have wild outliers."""

_WINDOW, _BANDS = 400, 80
# Attention's cost is quadratic, and the heads learnt from stretches no longer than this.
_LONGEST_PIECE_FRAMES, _SHORTEST_PIECE_FRAMES, _PAUSE_FRAMES = 1500, 500, 20


class Encoder:
    def __init__(self, path: Path, *, threads: int = 1) -> None:
        self._network = Network(path, threads=threads)

    def __call__(self, samples: Floats) -> Floats:
        """Layers 2, 4 and 6 side by side, shape (frames / 2, WIDTH)."""
        return np.concatenate([self._network(log_mel(piece))[0] for piece in _pieces(samples)])


@dataclass(frozen=True, slots=True, eq=False)
class LayerScale:
    centre: Floats
    spread: Floats

    def standardise(self, layers: Floats) -> Floats:
        return np.clip((layers - self.centre) / self.spread, -FEATURE_CEILING, FEATURE_CEILING)


def log_mel(samples: Floats) -> Floats:
    """Whisper's input (Radford et al. 2022), shape (80, frames)."""
    frames = sliding_window_view(np.pad(samples, _WINDOW // 2, mode="reflect"), _WINDOW)[:-1:HOP]
    spectrum = rfft(frames * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))
    power = np.square(spectrum.real) + np.square(spectrum.imag)
    levels = np.log10(np.maximum(_mel_filters() @ power.T, 1e-10))
    return (np.maximum(levels, levels.max() - 8) + 4) / 4


@cache
def _mel_filters() -> Floats:
    """Slaney's triangles of equal area: linear up to 1 kHz, which is mel 15, then logarithmic."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / log_step, _BANDS + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * log_step))
    bins = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = sliding_window_view(corners, 3)
    filters = [np.interp(bins, points, [0, 2 / np.ptp(points), 0]) for points in triangles]
    return np.array(filters, dtype=np.float32)


def _pieces(samples: Floats) -> Iterator[Floats]:
    """Cut long speech at its quietest moments."""
    while len(samples) > _LONGEST_PIECE_FRAMES * HOP:
        latest = min(_LONGEST_PIECE_FRAMES, len(samples) // HOP - _SHORTEST_PIECE_FRAMES)
        levels = frame_levels(samples[_SHORTEST_PIECE_FRAMES * HOP : latest * HOP])
        cut = (_SHORTEST_PIECE_FRAMES + quietest(levels, _PAUSE_FRAMES)) // 2 * 2 * HOP
        yield samples[:cut]
        samples = samples[cut:]
    yield samples
