"""Keeping a speaker's place in a text while they read it.

A Viterbi search that only goes forward in time: the best state so far is the answer. Each state is
scored against an online garbage model (Boite et al. 1993), so no cost depends on a model's scale.
"""

from collections.abc import Sequence

import numpy as np

from tutor.audio.speech import FRAME
from tutor.core.prompt import Prompt, Word
from tutor.core.recording import Recording
from tutor.core.units import Decibels, Floats, Ints, Seconds
from tutor.engine.pipeline import Engine
from tutor.engine.search.states import SILENCE, inventory_in
from tutor.engine.verdicts import screening

_UNSETTLED_FRAMES = 3  # The newest frames' slopes need sound that has not arrived.
_FAR_QUIETER: Decibels = 20.0  # Than the voice so far: a pause, which levelling would blow up.
_FORGETTING: Decibels = 1.0  # A second, so that one loud noise does not deafen it.
_GARBAGE = 0.9  # Each frame's fits count from the state at this quantile.
# In a frame's spread, from its garbage up to its best state. Chosen on `train` speakers.
_WORST_FRAME = 1.0
_OFF_THE_TEXT = 0.2
_LOST_SOUND = 8.0
_LOST_WORDS, _PER_WORD = 18.0, 2.0
_NEAR_LINE, _FAR_LINE = 10.0, 28.0  # People skip a little ahead more often than they go back.
_NEAR_WORDS, _NEAR_LINES = 8, 3
_NEVER = -1e9


class Follower:
    """For one reading. Each word is a chain of states, after a state for waiting before it."""

    def __init__(self, engine: Engine, language: str, lines: Sequence[Sequence[Word]]) -> None:
        self.said = 0
        """How many of the text's words lie behind the speaker."""
        self._engine, self._prompt = engine, Prompt("", language, tuple(lines[0]))
        self._inventory = inventory = inventory_in(language)
        self._sound_size = inventory.table.shape[1]
        states: list[int] = []
        for word in (word for line in lines for word in line):
            units = word.pronunciations[0]
            needed = [unit for unit in units if not unit.optional] or units
            states += SILENCE, *(s for unit in needed for s in inventory.chains[unit.sounds[0]])
        self._states: Ints = np.array([*states, SILENCE])
        self._waits = np.flatnonzero(self._states == SILENCE)
        self._openings = self._waits[np.cumsum([0, *map(len, lines[:-1])])]
        self._scores = np.full(len(self._states), _NEVER, np.float32)
        self._scores[0] = 0
        self._frames = 0
        self._voice: Decibels = -np.inf

    def hear(self, latest: Recording, now: Seconds) -> int:
        """`latest` ends `now`, and may overlap what was heard before. Gives `said`."""
        for fits in self._new_frames(latest, now):
            self._advance(fits)
        # A word counts once its last state is reached.
        reached = int(self._scores.argmax()) + 1
        self.said = int(np.searchsorted(self._waits, reached, side="right")) - 1
        return self.said

    def _new_frames(self, latest: Recording, now: Seconds) -> Floats:
        """How well each state fits, from -`_WORST_FRAME` to 1, shape (frames, states)."""
        first = round((now - latest.seconds) / FRAME)
        frames = np.arange(max(self._frames, first), round(now / FRAME) - _UNSETTLED_FRAMES)
        fits = np.full((len(frames), self._inventory.size), -_WORST_FRAME, np.float32)
        fits[:, SILENCE] = 0
        if not len(frames):
            return fits
        self._frames = int(frames[-1]) + 1
        sound = self._engine.listen(latest, faint=True)
        speech = sound.speech
        self._voice = max(self._voice - _FORGETTING * FRAME * len(frames), speech.level)
        rows = frames - first - round(speech.offset / FRAME)
        spoken = (rows >= 0) & (rows < speech.frames)
        faint = screening.is_silent(speech) or speech.level < self._voice - _FAR_QUIETER
        if spoken.any() and not faint:
            hearing = self._engine.attempt(sound, self._prompt).hearing
            fits[spoken] = _against_garbage(
                np.maximum(hearing.native, hearing.adapted)[rows[spoken]]
            )
        return fits

    def _advance(self, fits: Floats) -> None:
        old, waits, size = self._scores, self._waits, self._sound_size
        new = old.copy()
        np.maximum(new[1:], old[:-1], out=new[1:])
        np.maximum(new[size + 1 :], old[: -size - 1] - _LOST_SOUND, out=new[size + 1 :])
        joins = waits[1:-1]  # One word may run into the next.
        new[joins + 1] = np.maximum(new[joins + 1], old[joins - 1])
        best = int(old.argmax())
        word = int(np.searchsorted(waits, best))
        ahead = waits[word : word + _NEAR_WORDS]
        lost = _LOST_WORDS + _PER_WORD * np.arange(len(ahead))
        new[ahead] = np.maximum(new[ahead], old[best] - lost)
        line = int(np.searchsorted(self._openings, best))
        jumps = np.full(len(self._openings), _FAR_LINE)
        jumps[line : line + _NEAR_LINES] = _NEAR_LINE
        new[self._openings] = np.maximum(new[self._openings], old[best] - jumps)
        self._scores = new + (fits[self._states] - old[best])


def _against_garbage(scores: Floats) -> Floats:
    """Waiting fits silence, and any speech a little better than garbage does."""
    garbage = np.quantile(scores, _GARBAGE, axis=1, keepdims=True)
    fits = (scores - garbage) / (scores.max(axis=1, keepdims=True) - garbage + 1e-6)
    fits[:, SILENCE] = fits[:, SILENCE].clip(_OFF_THE_TEXT)
    return fits.clip(-_WORST_FRAME)
