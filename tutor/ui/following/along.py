"""Passing a recording under way to what follows it, on a thread of its own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from tutor.core.following import CONTEXT, STEP
from tutor.core.units import Seconds
from tutor.ui.services.jobs import Job, Jobs
from tutor.ui.services.sound import SoundService
from tutor.workflows.practice.following import ReadingPlace

_SLACK: Seconds = 0.015  # Sound arrives in blocks, and one that is nearly due need not wait.


class FollowAlong(QObject):
    """One request is out at a time, so a slow computer follows in longer steps and never lags."""

    moved = Signal(int)
    """How many of the text's characters lie behind the reader."""

    def __init__(self, sound: SoundService, parent: QObject) -> None:
        super().__init__(parent)
        self._sound, self._jobs = sound, Jobs(self)
        self._place: ReadingPlace | None = None
        self._job: Job | None = None
        self._heard_until: Seconds = 0.0
        sound.heard.connect(self._listen)
        sound.state_changed.connect(self._stop_if_over)
        sound.closed.connect(self._jobs.close)

    def begin(self, find: Callable[[], ReadingPlace]) -> None:
        """Once the recording has been asked for. It ends with the recording."""
        self._stop()
        self.moved.emit(0)
        # Whatever fails here shows itself, with its message, when the recording is scored.
        self._job = self._jobs.run(find, done=self._start, failed=lambda _: None)
        self._stop_if_over()

    def _start(self, place: ReadingPlace) -> None:
        self._place, self._job, self._heard_until = place, None, 0.0

    def _listen(self) -> None:
        now = self._sound.seconds
        unheard = now - self._heard_until
        if not self._place or self._job or unheard < STEP - _SLACK:
            return
        if latest := self._sound.latest(max(CONTEXT, unheard + STEP)):
            self._heard_until = now
            hear = partial(self._place.hear, latest, now)
            self._job = self._jobs.run(hear, done=self._move, failed=lambda _: None)

    def _move(self, reached: int) -> None:
        self._job = None
        self.moved.emit(reached)

    def _stop_if_over(self) -> None:
        if self._sound.state in ("idle", "finishing"):
            self._stop()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._place = self._job = None
