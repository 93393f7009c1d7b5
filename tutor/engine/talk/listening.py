"""Hearing a talk once, piece by piece: its sounds, and the encoder's layers for later."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import partial

import numpy as np

from tutor.audio.speech import FRAME, find_speech
from tutor.core.assessment import Stretch
from tutor.core.progress import Progress
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Floats, Ints, Seconds
from tutor.engine.attempt import Attempt
from tutor.engine.pipeline import Engine, Sound
from tutor.engine.talk.constants import SHARPNESS
from tutor.engine.talk.pieces import find_pieces
from tutor.engine.talk.workers import in_parallel
from tutor.engine.verdicts import screening

_SILENT_ROWS = np.arange(-9, -2)  # Of the margin that follows any piece's speech.


@dataclass(frozen=True, slots=True, eq=False)
class _Layers:
    """A piece's layers in one byte a value, which errs less than the encoder's own int8 does."""

    first: int
    """The frame of the talk at which they start."""
    owned: range
    """The frames of the talk that they speak for, without any padding."""
    codes: Ints
    lowest: Floats
    step: Floats

    @classmethod
    def of(cls, layers: Floats, first: int, piece: Stretch) -> "_Layers":
        lowest = layers.min(axis=0)
        step = np.maximum(layers.max(axis=0) - lowest, 1e-6) / 255
        codes = ((layers - lowest) / step + 0.5).astype(np.uint8)
        last = min(first + 2 * len(layers), _frame(piece.end))
        return cls(first, range(max(first, _frame(piece.start)), last), codes, lowest, step)

    def rows(self, rows: Ints) -> Floats:
        return self.codes[rows] * self.step + self.lowest


@dataclass(frozen=True, slots=True, eq=False)
class _Piece:
    times: Floats
    chances: Floats
    layers: _Layers | None


@dataclass(frozen=True, slots=True, eq=False)
class Heard:
    recording: Recording
    starts: Floats
    ends: Floats
    """When each freely recognised sound was said."""
    chances: Floats
    """What each may have been, shape (sounds heard, sounds of the language)."""
    layers: list[_Layers]

    def pauses(self) -> Floats:
        """The silence before each sound, and after the last."""
        return np.r_[self.starts, np.inf] - np.r_[-np.inf, self.ends]

    def sound(self, start: Seconds, end: Seconds) -> Sound:
        """As `Engine.listen` gives it for this part, but encoded along with what surrounds it."""
        speech = find_speech(self.recording.between(start, end), faint=True)
        if not self.layers:
            return Sound(speech, None)
        frames = _frame(start + speech.offset) + np.arange(0, speech.frames, 2)
        inside = (frames >= _frame(start) - 1) & (frames < _frame(end))
        pieces = self._pieces(start, end)
        layers = pieces[-1].rows(_SILENT_ROWS)[np.arange(len(frames)) % len(_SILENT_ROWS)]
        for piece in pieces:
            own = inside & (frames >= piece.owned.start) & (frames < piece.owned.stop)
            layers[own] = piece.rows((frames[own] - piece.first) // 2)
        return Sound(speech, layers)

    def surroundings(self, sounds: range) -> Seconds:
        """How much else the encoder heard along with these sounds."""
        if not self.layers:
            return 0.0
        first, last = self.starts[sounds[0]], self.ends[sounds[-1]]
        pieces = self._pieces(first + FRAME, last - FRAME)
        edges = FRAME * pieces[0].owned.start - FRAME / 2, FRAME * pieces[-1].owned.stop - FRAME / 2
        earliest, beyond = np.searchsorted(self.starts, edges)
        return float(max(first - self.starts[earliest], 0) + max(self.ends[beyond - 1] - last, 0))

    def _pieces(self, start: Seconds, end: Seconds) -> list[_Layers]:
        first, last = (
            max(bisect_right(self.layers, _frame(time), key=lambda piece: piece.owned.start), 1)
            for time in (start, end)
        )
        return self.layers[first - 1 : max(first, last)]


def listen(
    engine: Engine, recording: Recording, prompt: Prompt, progress: Progress | None
) -> Heard | None:
    """None where nothing was said. Of the prompt, only its language counts."""
    hear = partial(_hear, engine, recording, prompt)
    pieces = [piece for piece in in_parallel(hear, find_pieces(recording), progress) if piece]
    if not pieces:
        return None
    starts, ends = np.concatenate([piece.times for piece in pieces]).T
    chances = np.concatenate([piece.chances for piece in pieces])
    return Heard(recording, starts, ends, chances, [each.layers for each in pieces if each.layers])


def _hear(engine: Engine, recording: Recording, prompt: Prompt, piece: Stretch) -> _Piece | None:
    sound = engine.listen(recording.between(piece.start, piece.end), faint=True)
    if screening.is_silent(sound.speech):
        return None
    attempt = engine.attempt(sound, prompt)
    spans = [(start, end) for name, start, end in attempt.recognised.steps if name]
    if not spans:
        return None
    offset = piece.start + sound.speech.offset
    times = (offset + np.array(spans) * FRAME).clip(piece.start, piece.end)
    kept = None if sound.layers is None else _Layers.of(sound.layers, _frame(offset), piece)
    return _Piece(times, _chances(attempt, spans), kept)


def _chances(attempt: Attempt, spans: list[tuple[int, int]]) -> Floats:
    """Keeping the runners-up lets an accented sound still match the script."""
    scores = (attempt.hearing.native + attempt.hearing.adapted) / 2
    scores = (scores - scores.max(axis=1, keepdims=True)) * SHARPNESS / attempt.model.temperature
    peaks = np.array([scores[start:end].max(axis=0) for start, end in spans])
    fits = peaks[:, attempt.inventory.table].mean(axis=2)
    odds = np.exp(fits - fits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def _frame(time: Seconds) -> int:
    return round(time / FRAME)
