"""Features from the frozen Whisper encoder, one row for every two frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tutor.assets.encoder_shape import BANDS
from tutor.audio.speech import HOP, RATE, frame_levels, quietest
from tutor.core.units import Floats
from tutor.engine.acoustic.spectra import WINDOW, mel_filters, power_spectra
from tutor.engine.constants import (
    CUT_FRAMES,
    FEATURE_CEILING,
    LONGEST_PIECE_FRAMES,
    SHORTEST_PIECE_FRAMES,
)
from tutor.engine.networks import Network


class Encoder:
    def __init__(self, path: Path, *, threads: int = 1) -> None:
        self._network = Network(path, threads=threads)

    def __call__(self, samples: Floats) -> Floats:
        """The tapped layers side by side, shape (frames / 2, FEATURES)."""
        return np.concatenate([self._network(log_mel(piece))[0] for piece in _pieces(samples)])


@dataclass(frozen=True, slots=True, eq=False)
class LayerScale:
    centre: Floats
    spread: Floats

    def standardise(self, layers: Floats) -> Floats:
        return np.clip((layers - self.centre) / self.spread, -FEATURE_CEILING, FEATURE_CEILING)


def log_mel(samples: Floats) -> Floats:
    """Whisper's input (Radford et al. 2022), shape (BANDS, frames)."""
    padded = np.pad(samples, WINDOW // 2, mode="reflect")
    power = power_spectra(padded, np.hanning(WINDOW + 1)[:-1])[:-1]
    levels = np.log10(np.maximum(mel_filters(BANDS, 0, RATE / 2) @ power.T, 1e-10))
    return (np.maximum(levels, levels.max() - 8) + 4) / 4


def _pieces(samples: Floats) -> Iterator[Floats]:
    """Cut long speech at its quietest moments."""
    while len(samples) > LONGEST_PIECE_FRAMES * HOP:
        latest = min(LONGEST_PIECE_FRAMES, len(samples) // HOP - SHORTEST_PIECE_FRAMES)
        levels = frame_levels(samples[SHORTEST_PIECE_FRAMES * HOP : latest * HOP])
        cut = (SHORTEST_PIECE_FRAMES + quietest(levels, CUT_FRAMES)) // 2 * 2 * HOP
        yield samples[:cut]
        samples = samples[cut:]
    yield samples
