"""The signal's description every 10 ms: MFCCs, power and pitch."""

from dataclasses import dataclass

import numpy as np
import parselmouth
import soxr
from python_speech_features import mfcc

from tutor.audio.speech import FRAME, HOP, RATE, frame_levels
from tutor.core.units import Decibels, Floats, Hertz, Seconds
from tutor.languages.phonology import Phonology

CEPSTRA = 13
_WINDOW = 400
_LOUD_RANGE: Decibels = 30.0  # Frames further under the peak are left out of the cepstral mean.
# A word's own mean is mostly its vowels, not its microphone, so short takes keep more of it.
_MEAN_PRIOR_FRAMES = 60
_PITCH_RATE = 8000
_LOWEST_PITCH: Hertz = 65.0
_HIGHEST_PITCH: Hertz = 650.0  # Children's voices pass 500 Hz.
# Tracking costs more than all but the networks. Stress is heard as well at half the rate; pitch
# accent is not.
_PITCH_STEP = {"stress": 2 * FRAME, "accent": FRAME}


@dataclass(frozen=True, slots=True, eq=False)
class Frames:
    cepstra: Floats
    """Log energy and 12 MFCCs, shape (frames, CEPSTRA)."""
    levels: Floats
    """Power in decibels."""
    pitch: Floats
    """F0 in hertz; 0 where there is no voice."""


def analyse(samples: Floats, phonology: Phonology) -> Frames:
    pitch = _pitch_of(samples, _PITCH_STEP[phonology.prominence])
    return Frames(cepstra_of(samples), frame_levels(samples), pitch)


def cepstra_of(samples: Floats) -> Floats:
    """The English paper's analysis: pre-emphasis and a 25 ms Hamming window every 10 ms."""
    centred = np.pad(samples, (_WINDOW - HOP) // 2, mode="reflect")
    cepstra = mfcc(centred, RATE, numcep=CEPSTRA, lowfreq=80, highfreq=7600, winfunc=np.hamming)
    return cepstra.astype(np.float32)


def hmm_features(cepstra: Floats) -> Floats:
    """Mean-normalised MFCCs with Δ and ΔΔ, shape (frames, 3 * CEPSTRA)."""
    loud = cepstra[cepstra[:, 0] > cepstra[:, 0].max() - _LOUD_RANGE * np.log(10) / 10]
    mean = loud.sum(axis=0) / np.float32(len(loud) + _MEAN_PRIOR_FRAMES)
    mean[0] = 0  # The speech is levelled already.
    slope = _delta(cepstra)
    return np.hstack([cepstra - mean, slope, _delta(slope)])


def _delta(values: Floats) -> Floats:
    """The regression over five frames; python_speech_features' own loops in Python."""
    padded = np.pad(values, ((2, 2), (0, 0)), mode="edge")
    return (padded[3:-1] - padded[1:-3] + 2 * (padded[4:] - padded[:-4])) / 10


def _pitch_of(samples: Floats, step: Seconds) -> Floats:
    sound = parselmouth.Sound(soxr.resample(samples, RATE, _PITCH_RATE), _PITCH_RATE)
    track = sound.to_pitch_ac(
        step, _LOWEST_PITCH, pitch_ceiling=_HIGHEST_PITCH, silence_threshold=0.02
    )
    found = np.repeat(track.selected_array["frequency"], round(step / FRAME))
    hertz = np.zeros(len(samples) // HOP, dtype=np.float32)
    first = int((track.x1 - (step - FRAME) / 2) / FRAME)
    hertz[first : first + len(found)] = found
    return hertz
