"""Other voices, tempos, rooms and microphones for the same speech."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import parselmouth
import soxr
from parselmouth.praat import call
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq
from scipy.signal import fftconvolve

from tutor.audio.files import read_audio, resample
from tutor.audio.speech import RATE, frame_levels
from tutor.core.units import Decibels, Floats, Seconds

CAFE = "coffee-shop.opus"
"""Kept out of training, to measure with."""
_BACKGROUNDS = ("birds.opus", "fireplace.opus", "wind.opus")

Stretch = tuple[Seconds, Seconds, float]
"""A start, an end, and the factor by which to lengthen what is between."""


def read_noise(corpora: Path, name: str) -> Floats:
    return resample(read_audio(corpora / "noise" / name, longest=600), RATE).samples


def retimed(samples: Floats, stretches: Sequence[Stretch]) -> Floats:
    """Change lengths but not pitch, by Praat's overlap-add."""
    sound = parselmouth.Sound(samples.astype(np.float64), RATE)
    manipulation = call(sound, "To Manipulation", 0.01, 70, 600)
    tier = call("Create DurationTier", "lengths", 0, sound.duration)
    for start, end, factor in stretches:
        for time, value in (
            (start, 1),
            (start + 1e-3, factor),
            (end - 2e-3, factor),
            (end - 1e-3, 1),
        ):
            call(tier, "Add point", time, value)
    call([manipulation, tier], "Replace duration tier")
    return call(manipulation, "Get resynthesis (overlap-add)").values[0].astype(np.float32)


def revoiced(samples: Floats, factor: float) -> Floats:
    """Raise pitch, formants and tempo together, as a smaller speaker would."""
    return soxr.resample(samples, RATE * factor, RATE, quality="MQ")


def with_noise(samples: Floats, noise: Floats, snr: Decibels, rng: np.random.Generator) -> Floats:
    """`snr` is of the speech's frames within 30 dB of the loudest, so pauses do not lower it."""
    levels = frame_levels(samples)
    power = np.mean(10 ** (levels[levels > levels.max() - 30] / 10))
    piece = noise.take(rng.integers(len(noise)) + np.arange(len(samples)), mode="wrap")
    gain = np.sqrt(power / 10 ** (snr / 10) / (np.mean(np.square(piece)) + 1e-12))
    return (samples + gain * piece).astype(np.float32)


class Rooms:
    """Random recording conditions. None moves the speech in time."""

    def __init__(self, corpora: Path, voices: Sequence[Floats], rng: np.random.Generator) -> None:
        self._rng = rng
        white = rng.standard_normal(20 * RATE)
        coloured = [self._filtered(white, [50, 8000], [0, -fall]) for fall in (0, 20, 40)]
        babble = np.sum([np.resize(voice, 20 * RATE) for voice in voices], axis=0)
        recorded = [read_noise(corpora, name) for name in _BACKGROUNDS]
        self._noises = [*recorded, *coloured, babble, babble[::-1]]
        impulse = read_noise(corpora, "room-impulse.flac")
        self._echo = impulse[np.abs(impulse).argmax() + RATE // 200 :][: RATE // 2]

    def record(self, samples: Floats) -> Floats:
        rng = self._rng
        if rng.random() < 0.3:
            samples = self._reverberant(samples)
        if rng.random() < 0.7:
            samples = with_noise(samples, self._noise(), rng.uniform(12, 38), rng)
        corners = np.geomspace(80, 8000, 7)
        samples = self._filtered(samples, corners, rng.normal(0, 4, len(corners)))
        if rng.random() < 0.15:
            low, high = rng.uniform(100, 350), rng.uniform(3300, 6000)
            samples = self._filtered(samples, [low / 2, low, high, high * 1.15], [-40, 0, 0, -60])
        if rng.random() < 0.07:
            ceiling = np.abs(samples).max() * rng.uniform(0.15, 0.6)
            samples = samples.clip(-ceiling, ceiling)
        return samples.astype(np.float32)

    def not_speech(self) -> Floats:
        """A background alone, bursts of noise like coughs and knocks, or a synthetic tune."""
        rng = self._rng
        parts = [np.zeros(RATE // 4)]
        kind = rng.integers(3)
        for _ in range(rng.integers(1, 8)):
            time = np.arange(int(rng.uniform(0.1, 0.5) * RATE)) / RATE
            if kind == 0:
                pitch, orders = 110 * 2 ** (rng.integers(30) / 12), np.arange(1, 9)[:, None]
                source = (
                    np.sin(2 * np.pi * pitch * orders * time) / orders ** rng.uniform(0.5, 2)
                ).sum(0)
            else:
                source = rng.standard_normal(len(time))
            parts.append(source * np.exp(-time * rng.uniform(0, 20)))
        samples = np.concatenate(parts).astype(np.float32)
        return self.record(with_noise(samples, self._noise(), -30 if kind == 1 else 40, rng))

    def _noise(self) -> Floats:
        return self._noises[self._rng.integers(len(self._noises))]

    def _reverberant(self, samples: Floats) -> Floats:
        rng, echo = self._rng, self._echo
        if rng.random() < 0.6:
            time = np.arange(RATE // 2) / RATE
            echo = rng.standard_normal(len(time)) * 1000 ** (-time / rng.uniform(0.15, 0.6))
        tail = fftconvolve(samples, np.pad(echo / np.linalg.norm(echo), (RATE // 200, 0)))
        return samples + rng.uniform(0.1, 0.7) * tail[: len(samples)]

    @staticmethod
    def _filtered(
        samples: Floats, corners: Floats | list[float], gains: Floats | list[float]
    ) -> Floats:
        size = next_fast_len(len(samples), real=True)
        curve = np.interp(np.log(rfftfreq(size, 1 / RATE) + 1), np.log(corners), gains)
        return irfft(rfft(samples, size) * 10 ** (curve / 20), size)[: len(samples)]
