"""Hearing a recording piece by piece: how well each HMM state fits each moment, and the pauses."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from tutor.audio.speech import FRAME
from tutor.core.assessment import Stretch
from tutor.core.progress import Progress
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Floats, Ints, Seconds
from tutor.engine.pipeline import Engine, Sound
from tutor.engine.search.states import SILENCE, inventory_in
from tutor.engine.talk.pieces import find_pieces
from tutor.engine.talk.workers import in_parallel
from tutor.engine.verdicts import screening

_LONGEST_KEPT: Seconds = 300.0  # The encoder's layers take 40 MB for a minute of speech.
_WORST_MISFIT = 3.5  # So that one sound said wrongly cannot hide a word.


@dataclass(frozen=True, slots=True, eq=False)
class HeardPiece:
    place: Stretch
    spans: Ints
    """The first frame and the end of each sound recognised, counted in the whole recording."""
    level: float
    sound: Sound | None
    """Kept so that a take which is this very piece need not be encoded again."""


@dataclass(frozen=True, slots=True, eq=False)
class HeardList:
    misfits: Floats
    """How far each state trails its frame's best, shape (frames, states).

    The unit is the model's cost for a frame of stray speech, so both engines share what follows.
    """
    pieces: list[HeardPiece]
    spans: Ints
    """Of every piece, end to end."""
    piece_of: Ints

    def pauses(self) -> Floats:
        """The silence before each sound, and after the last."""
        return FRAME * (np.r_[self.spans[:, 0], np.inf] - np.r_[-np.inf, self.spans[:, 1]])

    def cuts(self) -> Ints:
        """The frame halfway through each of those silences."""
        middles = (self.spans[1:, 0] + self.spans[:-1, 1]) // 2
        return np.r_[0, middles, len(self.misfits)].astype(np.int32)


def timeline_of(
    engine: Engine, recording: Recording, prompt: Prompt, progress: Progress | None
) -> HeardList | None:
    """None where nothing was said. Of the prompt, only its language counts."""
    states = inventory_in(prompt.language).size
    misfits = np.full((round(recording.seconds / FRAME) + 1, states), _WORST_MISFIT, np.float32)
    misfits[:, SILENCE] = 0
    hear = partial(_hear, engine, recording, prompt, misfits)
    pieces = [piece for piece in in_parallel(hear, find_pieces(recording), progress) if piece]
    if not pieces:
        return None
    piece_of = np.repeat(np.arange(len(pieces)), [len(piece.spans) for piece in pieces])
    return HeardList(misfits, pieces, np.concatenate([piece.spans for piece in pieces]), piece_of)


def _hear(
    engine: Engine, recording: Recording, prompt: Prompt, misfits: Floats, place: Stretch
) -> HeardPiece | None:
    """Fills in the piece's own rows of `misfits`."""
    sound = engine.listen(recording.between(place.start, place.end), faint=True)
    if screening.is_silent(sound.speech):
        return None
    attempt = engine.attempt(sound, prompt)
    offset = round((place.start + sound.speech.offset) / FRAME)
    first = max(offset, round(place.start / FRAME))
    last = min(offset + len(attempt.hearing.native), round(place.end / FRAME))
    steps = [(start, end) for name, start, end in attempt.recognised.steps if name]
    spans = (np.array(steps, np.int32).reshape(-1, 2) + offset).clip(first, last)
    spans = spans[spans[:, 1] > spans[:, 0]]
    if not len(spans):
        return None
    scores = (attempt.hearing.native + attempt.hearing.adapted)[first - offset : last - offset] / 2
    behind = (scores.max(axis=1, keepdims=True) - scores) / attempt.model.costs.filler_frame
    misfits[first:last] = _WORST_MISFIT * np.tanh(behind / _WORST_MISFIT)
    kept = sound if recording.seconds <= _LONGEST_KEPT else None
    return HeardPiece(place, spans, sound.speech.level, kept)
