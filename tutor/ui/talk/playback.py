"""Playing any stretch of a talk, and knowing how far it has got."""

import time
from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.ui.services.sound import SoundService
from tutor.ui.take.wording import Span
from tutor.workflows.practice.devices import PADDING

# The player resamples all that it is given before it starts, so half an hour goes in pieces.
_LONGEST_PIECE: Seconds = 45.0
# Boundaries are good to a frame or two, and a word cut exactly sounds clipped.
_MARGIN: Seconds = 0.04
_TICK_MILLISECONDS = 50


class Playback(QObject):
    moved = Signal(object)
    """The time that is being heard, or None once it is silent."""

    def __init__(self, sound: SoundService, parent: QObject) -> None:
        super().__init__(parent)
        self.position: Seconds | None = None
        self._sound = sound
        self._recording: Recording | None = None
        self._breaks: Sequence[Seconds] = ()
        self._piece: Span = (0.0, 0.0)
        self._end: Seconds = 0.0
        self._began = 0.0
        self._timer = QTimer(self, interval=_TICK_MILLISECONDS)
        self._timer.timeout.connect(self._tick)
        sound.problem_changed.connect(self._give_up)

    def load(self, recording: Recording | None, breaks: Sequence[Seconds] = ()) -> None:
        """`breaks` are the times, in order, at which a short silence will not be noticed."""
        self.stop()
        self._recording, self._breaks = recording, breaks

    def play(self, span: Span) -> None:
        if self._recording:
            self._sound.dismiss_problem()
            self._end = min(span[1] + _MARGIN, self._recording.seconds)
            self._play_from(max(0.0, span[0] - _MARGIN))

    def stop(self) -> None:
        if self.position is not None:
            self._timer.stop()
            if self._sound.state == "idle":
                self._sound.interrupt()
            self._move(None)

    def _play_from(self, start: Seconds) -> None:
        assert self._recording
        end, furthest = self._end, start + _LONGEST_PIECE
        if end > furthest:
            end = max((each for each in self._breaks if start < each < furthest), default=furthest)
        self._piece, self._began = (start, end), time.monotonic()
        self._sound.play(self._recording.between(start, end))
        self._timer.start()
        self._move(start)

    def _tick(self) -> None:
        start, end = self._piece
        reached = start + max(0.0, time.monotonic() - self._began - PADDING)
        if reached < end + PADDING:
            self._move(min(reached, end))
        elif end < self._end:
            self._play_from(end)
        else:
            self._timer.stop()
            self._move(None)

    def _give_up(self, problem: str) -> None:
        if problem:
            self.stop()

    def _move(self, position: Seconds | None) -> None:
        self.position = position
        self.moved.emit(position)
