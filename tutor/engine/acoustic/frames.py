"""The signal's description every 10 ms: MFCCs, power and pitch."""

from dataclasses import dataclass

import numpy as np
import parselmouth
import soxr
from scipy.fft import dct

from tutor.audio.speech import FRAME, HOP, RATE, frame_levels
from tutor.core.units import Floats, Seconds
from tutor.engine.acoustic.spectra import WINDOW, mel_filters, power_spectra
from tutor.engine.constants import (
    HIGHEST_PITCH,
    LOUD_RANGE,
    LOWEST_PITCH,
    MEAN_PRIOR_FRAMES,
    PITCH_STEP_FRAMES,
)
from tutor.languages.phonology import Phonology

CEPSTRA = 13
_FILTERS = 26, 80.0, 7600.0
_PRE_EMPHASIS = 0.97
_LIFTER = (1 + 11 * np.sin(np.pi * np.arange(CEPSTRA) / 22)).astype(np.float32)
_PITCH_RATE = 8000


@dataclass(frozen=True, slots=True, eq=False)
class Frames:
    cepstra: Floats
    """Log energy and 12 MFCCs, shape (frames, CEPSTRA)."""
    levels: Floats
    """Power in decibels."""
    pitch: Floats
    """F0 in hertz; 0 where there is no voice."""


def analyse(samples: Floats, phonology: Phonology) -> Frames:
    pitch = _pitch_of(samples, FRAME * PITCH_STEP_FRAMES[phonology.prominence])
    return Frames(cepstra_of(samples), frame_levels(samples), pitch)


def cepstra_of(samples: Floats) -> Floats:
    """The English paper's analysis: pre-emphasis and a 25 ms Hamming window every 10 ms."""
    centred = np.pad(samples, (WINDOW - HOP) // 2, mode="reflect").astype(np.float32)
    centred[1:] -= _PRE_EMPHASIS * centred[:-1]
    power = power_spectra(centred, np.hamming(WINDOW)) / WINDOW + np.float32(1e-12)
    cepstra = dct(np.log(power @ mel_filters(*_FILTERS).T), norm="ortho")[:, :CEPSTRA] * _LIFTER
    cepstra[:, 0] = np.log(power.sum(axis=1))
    return cepstra


def hmm_features(cepstra: Floats) -> Floats:
    """Mean-normalised MFCCs with Δ and ΔΔ, shape (frames, 3 * CEPSTRA)."""
    loud = cepstra[cepstra[:, 0] > cepstra[:, 0].max() - LOUD_RANGE * np.log(10) / 10]
    mean = loud.sum(axis=0) / np.float32(len(loud) + MEAN_PRIOR_FRAMES)
    mean[0] = 0  # The speech is levelled already.
    slope = _delta(cepstra)
    return np.hstack([cepstra - mean, slope, _delta(slope)])


def _delta(values: Floats) -> Floats:
    """The regression over five frames."""
    padded = np.pad(values, ((2, 2), (0, 0)), mode="edge")
    return (padded[3:-1] - padded[1:-3] + 2 * (padded[4:] - padded[:-4])) / 10


def _pitch_of(samples: Floats, step: Seconds) -> Floats:
    sound = parselmouth.Sound(soxr.resample(samples, RATE, _PITCH_RATE), _PITCH_RATE)
    track = sound.to_pitch_ac(
        step, LOWEST_PITCH, pitch_ceiling=HIGHEST_PITCH, silence_threshold=0.02
    )
    found = np.repeat(track.selected_array["frequency"], round(step / FRAME))
    hertz = np.zeros(len(samples) // HOP, dtype=np.float32)
    first = int((track.x1 - (step - FRAME) / 2) / FRAME)
    hertz[first : first + len(found)] = found
    return hertz
