"""The hum of the vocal folds, which both voices leave out of a consonant next to a silence.

Without it "zip" is "sip" and ガラス is カラス.
"""

import numpy as np
import parselmouth

from tutor.core.recording import Recording
from tutor.core.units import Floats, Hertz, Seconds

_HARMONICS = (1.0, 0.25, 0.05)
"""Little but the fundamental passes through a closed mouth."""
_RISE: Seconds = 0.03
_FALL: Seconds = 0.015
_VOICE_RANGE: tuple[Hertz, Hertz] = (65.0, 500.0)
_HISSLESS_RATE = 3000
_ECHO = 0.12
"""Of the peak. What is weaker is the echo of the room that the English voice was recorded in."""
_MURMUR = 0.05  # Of the greatest power; under it is the hum that the man puts before a z.
# Levels are shares of the recording's peak. They and the lengths were tuned on lesson words.
_HUM_LEVEL, _SIBILANT_LEVEL, _HELD_LEVEL = 0.14, 0.22, 0.5
_ONSET: Seconds = 0.11
_HISS_KEPT = 0.35
_PULSING = 0.7


def with_hum(recording: Recording, start: Seconds, end: Seconds, pitch: Hertz) -> Recording:
    """The recording with the voice on from `start` to `end`."""
    return _hummed(recording, start, end, pitch, _HUM_LEVEL)


def with_buzz(hiss: Recording, pitch: Hertz) -> Recording:
    """A held hiss with the voice on throughout: s becomes z."""
    clock = np.arange(len(hiss.samples), dtype=np.float32) / hiss.rate
    pulsing = Recording(hiss.samples * _puffs(clock, pitch), hiss.rate)
    return _hummed(pulsing, 0, hiss.seconds, pitch, _HELD_LEVEL)


def with_voiced_sibilant(word: Recording) -> Recording:
    """Voices the hiss that opens a word, and makes it shorter and weaker than an s."""
    times, pitches = _voiced_frames(word)
    if not len(times):
        return word
    vowel, pitch = times[0], 0.9 * float(np.median(pitches[:5]))
    clock = np.arange(len(word.samples)) / word.rate
    start = max(vowel - _ONSET, clock[np.argmax(word.samples != 0)] - _RISE)
    gain = np.interp(
        clock, [start, start + _RISE, vowel - _FALL, vowel], [0, _HISS_KEPT, _HISS_KEPT, 1]
    )
    gain *= np.where(clock < vowel, _puffs(clock, pitch), 1)
    shaped = Recording(word.samples * gain.astype(np.float32), word.rate)
    return _hummed(shaped, start, vowel + _FALL, pitch, _SIBILANT_LEVEL)


def _puffs(clock: Floats, pitch: Hertz) -> Floats:
    """Air passes in puffs while the folds vibrate, so a hiss pulses with them."""
    return 1 + _PULSING * np.sin(2 * np.pi * pitch * clock)


def _hummed(
    recording: Recording, start: Seconds, end: Seconds, pitch: Hertz, level: float
) -> Recording:
    samples = recording.samples.copy()
    first, last = (min(max(0, round(t * recording.rate)), len(samples)) for t in (start, end))
    clock = np.arange(first, last) / recording.rate
    swell = np.minimum((clock - start) / _RISE, (end - clock) / _FALL).clip(0, 1)
    hum = sum(
        weight * np.sin(2 * np.pi * number * pitch * clock)
        for number, weight in enumerate(_HARMONICS, 1)
    )
    samples[first:last] += level * np.abs(samples).max() * swell * hum
    return Recording(samples, recording.rate)


def _voiced_frames(word: Recording) -> tuple[Floats, Floats]:
    """The time and pitch of each frame in which the voice is louder than any hiss."""
    floor, ceiling = _VOICE_RANGE
    whole = parselmouth.Sound(word.samples, word.rate)
    low = whole.resample(_HISSLESS_RATE)
    track = low.to_pitch_ac(0.005, floor, silence_threshold=_ECHO, pitch_ceiling=ceiling)
    times, pitches = track.xs(), track.selected_array["frequency"]
    below, overall = (np.array([s.get_power(t, t + _FALL) for t in times]) for s in (low, whole))
    voiced = (pitches > 0) & (2 * below > overall) & (below > _MURMUR * below.max())
    return times[voiced], pitches[voiced]
