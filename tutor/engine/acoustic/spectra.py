"""Mel spectra, which both the MFCCs and Whisper's input start from."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft

from tutor.audio.speech import HOP, RATE
from tutor.core.units import Floats, Hertz

WINDOW = 400
"""Samples: 25 ms."""
_LINEAR_UP_TO, _HERTZ_A_MEL, _LOG_STEP = 1000, 200 / 3, np.log(6.4) / 27


def power_spectra(padded: Floats, window: Floats) -> Floats:
    """One for every `HOP` samples, shape (frames, WINDOW / 2 + 1)."""
    spectrum = rfft(sliding_window_view(padded, WINDOW)[::HOP] * window.astype(np.float32))
    return np.square(spectrum.real) + np.square(spectrum.imag)


@cache
def mel_filters(bands: int, lowest: Hertz, highest: Hertz) -> Floats:
    """Slaney's triangles of equal area: linear up to 1 kHz, and logarithmic from there."""
    knee = _LINEAR_UP_TO / _HERTZ_A_MEL
    top = knee + np.log(highest / _LINEAR_UP_TO) / _LOG_STEP
    mels = np.linspace(lowest / _HERTZ_A_MEL, top, bands + 2)
    above = _LINEAR_UP_TO * np.exp((mels - knee) * _LOG_STEP)
    triangles = sliding_window_view(np.where(mels < knee, mels * _HERTZ_A_MEL, above), 3)
    bins = np.fft.rfftfreq(WINDOW, 1 / RATE)
    filters = [np.interp(bins, points, [0, 2 / np.ptp(points), 0]) for points in triangles]
    return np.array(filters, dtype=np.float32)
