"""Other voices, tempos, rooms and microphones for the same speech."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import parselmouth
import soxr
from parselmouth.praat import call
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq
from scipy.signal import fftconvolve

from tutor.audio.files import read_audio, resample
from tutor.audio.speech import HOP, RATE, frame_levels
from tutor.core.units import Decibels, Floats, Seconds

CAFE = "coffee-shop.opus"
"""Kept out of training, to measure with."""
_BACKGROUNDS = ("birds.opus", "fireplace.opus", "wind.opus")
_EARLY_ECHO = RATE // 20  # Samples. Sound that comes sooner helps a listener, and later hinders.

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
    power = spoken_power(samples)
    piece = noise.take(rng.integers(len(noise)) + np.arange(len(samples)), mode="wrap")
    gain = np.sqrt(power / 10 ** (snr / 10) / (np.mean(np.square(piece)) + 1e-12))
    return (samples + gain * piece).astype(np.float32)


def reverberant(
    samples: Floats, rt60: Seconds, wet: float, rng: np.random.Generator
) -> tuple[Floats, Decibels]:
    """With an echo of `wet` times the direct sound, and that room's `Room.echo`."""
    time = np.arange(int(rt60 * RATE)) / RATE
    return _convolved(samples, rng.standard_normal(len(time)) * 1000 ** (-time / rt60), wet)


def _convolved(samples: Floats, echo: Floats, wet: float) -> tuple[Floats, Decibels]:
    impulse = np.pad(wet * echo / np.linalg.norm(echo), (RATE // 200, 0)).astype(np.float32)
    impulse[0] = 1
    early, late = (np.square(part).sum() for part in np.split(impulse, [_EARLY_ECHO]))
    return fftconvolve(samples, impulse)[: len(samples)], float(10 * np.log10(late / early))


def spoken_power(samples: Floats) -> float:
    """Of the frames within 30 dB of the loudest, so that pauses do not lower it."""
    levels = frame_levels(samples)
    return float(np.mean(10 ** (levels[levels > levels.max() - 30] / 10)))


def hummed(pitch: Floats, levels: Floats, rng: np.random.Generator) -> Floats:
    """A take's tune and loudness in a stand-in for a hum: the lips closed, or one vowel held."""
    voiced = np.flatnonzero(pitch)
    frames = np.arange(len(pitch) * HOP) / HOP
    hertz = np.interp(frames, voiced, pitch[voiced]) if len(voiced) else np.full(len(frames), 150)
    sounding = 10 ** (levels / 20 * rng.uniform(0.2, 1)) * (levels > levels.max() - 25)
    if len(voiced) and rng.random() < 0.5:
        sounding = sounding * (pitch > 0)
    loudness = np.interp(frames, np.arange(len(pitch)), np.convolve(sounding, [1, 2, 1], "same"))
    orders = np.arange(1, rng.choice([2, 4, 7, 12, 25]))[:, None]
    formants = rng.uniform([200, 900, 2100], [rng.choice([320, 750]), 1800, 3000])
    peaks = (1 / (1 + np.square((orders * hertz.mean() - formants) / 120))).sum(axis=1)
    gains = (0.2 + rng.choice([0, 3]) * peaks[:, None]) / orders ** rng.uniform(0.7, 2.5)
    tone = (gains * np.sin(orders * 2 * np.pi * np.cumsum(hertz) / RATE)).sum(axis=0) * loudness
    return (0.5 * tone / (np.abs(tone).max() + 1e-9)).astype(np.float32)


class Room(NamedTuple):
    echo: Decibels = -30.0
    """The sound that arrives late, over that which arrives early."""
    noise: Decibels = -40.0
    """The background, over the speech."""


class Rooms:
    """Random recording conditions. None moves the speech in time."""

    def __init__(self, corpora: Path, voices: Sequence[Floats], rng: np.random.Generator) -> None:
        self._rng, self._voices = rng, voices
        white = rng.standard_normal(20 * RATE)
        coloured = [self._filtered(white, [50, 8000], [0, -fall]) for fall in (0, 20, 40)]
        crowds = (voices[:16], voices[-6:])
        babble = [np.sum([np.resize(v, 20 * RATE) for v in crowd], axis=0) for crowd in crowds]
        recorded = [read_noise(corpora, name) for name in _BACKGROUNDS]
        self._noises = [*recorded, *coloured, *babble, babble[0][::-1]]
        impulse = read_noise(corpora, "room-impulse.flac")
        self._echo = impulse[np.abs(impulse).argmax() + RATE // 200 :][:RATE]

    def record(self, samples: Floats) -> tuple[Floats, Room]:
        rng, room = self._rng, Room()
        if rng.random() < 0.38:
            samples, echo = self._reverberant(samples)
            room = room._replace(echo=echo)
        if rng.random() < 0.22:
            samples = self._with_other_voice(samples)
        if rng.random() < 0.65:
            room = room._replace(noise=-rng.uniform(9, 38))
            samples = with_noise(samples, self._noise(), -room.noise, rng)
        corners = np.geomspace(80, 8000, 7)
        samples = self._filtered(samples, corners, rng.normal(0, 4, len(corners)))
        if rng.random() < 0.15:
            low, high = rng.uniform(100, 350), rng.uniform(3300, 6000)
            samples = self._filtered(samples, [low / 2, low, high, high * 1.15], [-40, 0, 0, -60])
        if rng.random() < 0.07:
            ceiling = np.abs(samples).max() * rng.uniform(0.15, 0.6)
            samples = samples.clip(-ceiling, ceiling)
        return samples.astype(np.float32), room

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
        return self.record(with_noise(samples, self._noise(), -30 if kind == 1 else 40, rng))[0]

    def _noise(self) -> Floats:
        return self._noises[self._rng.integers(len(self._noises))]

    def _reverberant(self, samples: Floats) -> tuple[Floats, Decibels]:
        rng = self._rng
        wet = float(np.exp(rng.uniform(np.log(0.15), np.log(2.5))))
        if rng.random() < 0.25:
            return _convolved(samples, self._echo, min(wet, 1.2))
        return reverberant(samples, rng.uniform(0.15, 1.0), wet, rng)

    def _with_other_voice(self, samples: Floats) -> Floats:
        """Someone further from the microphone talks throughout, or only at one end."""
        rng, length = self._rng, len(samples)
        drawn = [self._voices[at] for at in rng.integers(len(self._voices), size=8)]
        talk = np.concatenate([part[20 * HOP : -20 * HOP] for part in drawn])[: length + RATE]
        voice = np.resize(revoiced(talk, rng.uniform(0.85, 1.2))[rng.integers(RATE // 4) :], length)
        if rng.random() < 0.4:
            voice = self._reverberant(voice)[0]
        gain = (spoken_power(samples) / spoken_power(voice) / 10 ** rng.uniform(1.3, 2.7)) ** 0.5
        if rng.random() < 0.4:
            voice[:: rng.choice([-1, 1])][int(rng.uniform(0.4, 1.2) * RATE) :] = 0
        return samples + gain * voice

    @staticmethod
    def _filtered(
        samples: Floats, corners: Floats | list[float], gains: Floats | list[float]
    ) -> Floats:
        size = next_fast_len(len(samples), real=True)
        curve = np.interp(np.log(rfftfreq(size, 1 / RATE) + 1), np.log(corners), gains)
        gain = (10 ** (curve / 20)).astype(np.float32)
        return irfft(rfft(samples, size) * gain, size)[: len(samples)]
