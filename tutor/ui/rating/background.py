"""Rescoring, learning from new marks and totalling classes, while no one waits for a score."""

import logging
import threading

from PySide6.QtCore import QObject, QTimer

from tutor.core.progress import Progress
from tutor.ui.services.jobs import Jobs
from tutor.ui.services.workspace import Workspace
from tutor.workflows.rating.learning import catch_up
from tutor.workflows.teaching.glances import keep_glances

# Longer than a take needs to be scored, and than a learner takes to start the next.
_QUIET_MS = 5000
_LOOK_AGAIN_MS = 60_000  # For marks, which change no take, and for what commands have stored.


class BackgroundLearning(QObject):
    def __init__(self, workspace: Workspace, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.running = False
        self._workspace, self._jobs = workspace, Jobs(self)
        self._may_work = threading.Event()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.run)
        workspace.sound.state_changed.connect(self._give_way)
        workspace.takes_changed.connect(self._give_way)
        workspace.reading_awaited.connect(self._give_way)
        workspace.download.installed.connect(self._give_way)
        self._give_way()

    def run(self) -> None:
        self._timer.stop()
        if self._workspace.sound.state != "idle":
            return
        self._may_work.set()
        if not self.running:
            self.running = True
            self._job = self._jobs.run_with_progress(
                self._work, progress=lambda *_: None, done=self._finished, failed=self._failed
            )

    def close(self) -> None:
        self._timer.stop()
        if self.running:
            self._job.cancel()
        self._may_work.set()
        self._jobs.close()

    def _give_way(self) -> None:
        self._may_work.clear()
        self._timer.start(_QUIET_MS)

    def _work(self, report: Progress) -> bool:
        def wait_for_quiet(done: int, total: int) -> None:
            self._may_work.wait()
            report(done, total)

        # An engine of its own, which is let go with its memory when the work is done.
        records = self._workspace.records
        changed = catch_up(records, self._workspace.own_engine(), wait_for_quiet)
        keep_glances(records, wait_for_quiet)
        return changed

    def _finished(self, changed: bool) -> None:
        self.running = False
        if changed:
            self._workspace.takes_changed.emit()
        elif not self._timer.isActive():
            self._timer.start(_LOOK_AGAIN_MS)

    def _failed(self, message: str) -> None:
        """It stays `running`, and so waits for the next start. A learner's take shows the cause."""
        logging.getLogger(__name__).warning("Background scoring stopped: %s", message)
