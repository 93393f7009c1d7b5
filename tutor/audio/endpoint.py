"""Telling, while a take is recorded, that the speaker has finished."""

import math

import numpy as np

from tutor.audio.speech import FRAME, frame_levels, smoothed, spoken_frames
from tutor.core.prompt import Prompt
from tutor.core.units import Decibels, Floats, Seconds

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

    @property
    def reached(self) -> bool:
        if len(self._levels) * FRAME < self._pause:
            return False
        levels = smoothed(self._levels)
        if levels.max() < _FAINTEST_VOICE:
            return False
        spoken = spoken_frames(levels)
        finished = len(spoken) * FRAME >= self._least_speech
        silence = (len(levels) - 1 - spoken[-1]) * FRAME
        return bool(silence >= (self._pause if finished else _PAUSE_IF_UNFINISHED))

    @property
    def quiet(self) -> bool:
        """Whether there was speech, and nothing like it in the last `QUIET`."""
        latest = round(QUIET / FRAME)
        if len(self._levels) <= latest:
            return False
        levels = smoothed(self._levels)
        # By level and not by place: a word that has just begun is too short to count as spoken.
        faintest = levels[spoken_frames(levels)].min()
        return bool(levels.max() >= _FAINTEST_VOICE and levels[-latest:].max() < faintest)
