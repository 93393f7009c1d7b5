"""Telling, while a take is recorded, that the speaker has finished."""

import math

import numpy as np

from tutor.audio.speech import FRAME, audible_level, frame_levels, smoothed, spoken_frames
from tutor.core.prompt import Prompt
from tutor.core.units import Decibels, Floats, Ints, Seconds

# Stopping early loses words, and stopping late only costs a wait, so every doubt means waiting.
_PAUSE_AFTER_WORD: Seconds = 1.0
_PAUSE_PER_WORD: Seconds = 0.2  # The longer the text, the longer learners halt within it.
_LONGEST_PAUSE: Seconds = 3.0
_PAUSE_IF_UNFINISHED: Seconds = 5.0
_FASTEST_UNIT: Seconds = 0.05  # Nobody says a text in less than this for each phone or mora.
_FAINTEST_VOICE: Decibels = -45.0  # A breath or a rustle stays under it.

# Longer than the margin that the engine keeps, and than a consonant's closure. On learners'
# training clips, waiting up to 0.5 s saved no more last words.
QUIET: Seconds = 0.35


class Endpoint:
    """Where the room is too noisy or the voice too faint to be sure, it never says so."""

    def __init__(self, rate: int) -> None:
        self._least_speech, self._pause = 0.0, math.inf
        self._hop = round(rate * FRAME)
        self._levels: Floats = np.zeros(0)
        self._smooth: Floats = np.zeros(0)
        self._spoken: Ints = np.zeros(0, int)
        self._unread: Floats = np.zeros(0, np.float32)

    def expect(self, prompt: Prompt) -> None:
        """Without this, the end is never `reached`."""
        units = sum(len(word.pronunciations[0]) for word in prompt.words)
        self._least_speech = units * _FASTEST_UNIT
        self._pause = min(
            _PAUSE_AFTER_WORD + _PAUSE_PER_WORD * (len(prompt.words) - 1), _LONGEST_PAUSE
        )

    def hear(self, samples: Floats) -> None:
        samples = np.concatenate([self._unread, samples])
        levels = frame_levels(samples, hop=self._hop)
        self._levels = np.concatenate([self._levels, levels])
        self._unread = samples[len(levels) * self._hop :]
        if len(self._levels) * FRAME > QUIET:
            self._smooth = smoothed(self._levels)
            voiced = self._smooth.max() >= _FAINTEST_VOICE
            self._spoken = spoken_frames(self._smooth) if voiced else self._spoken[:0]

    @property
    def waited(self) -> float:
        """How much of the pause that ends the take has passed: 1 is all of it."""
        if not len(self._spoken) or self._pause == math.inf:
            return 0.0
        finished = len(self._spoken) * FRAME >= self._least_speech
        silence = (len(self._levels) - 1 - self._spoken[-1]) * FRAME
        return float(silence / (self._pause if finished else _PAUSE_IF_UNFINISHED))

    @property
    def reached(self) -> bool:
        return self.waited >= 1

    @property
    def quiet(self) -> Seconds:
        """Since the last sound as loud as speech; 0 until there has been speech."""
        return _time_under(self._faintest, self._smooth) if len(self._spoken) else 0.0

    @property
    def hushed(self) -> Seconds:
        """Since the last frame of even a weak sound; 0 until there has been speech."""
        if not len(self._spoken):
            return 0.0
        return _time_under(min(audible_level(self._smooth), self._faintest), self._levels)

    @property
    def _faintest(self) -> Decibels:
        # By level and not by place: a word that has just begun is too short to count as spoken.
        return float(self._smooth[self._spoken].min())


def _time_under(limit: Decibels, levels: Floats) -> Seconds:
    return int(np.argmax(levels[::-1] >= limit)) * FRAME
