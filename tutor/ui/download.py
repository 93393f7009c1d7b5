"""Downloading the neural model while the classic engine serves."""

from typing import Literal

from PySide6.QtCore import QObject, Signal

from tutor.ui.jobs import Job, Jobs, Progress
from tutor.workflows import engines

State = Literal["absent", "downloading", "failed", "installed"]


class ModelDownload(QObject):
    changed = Signal()
    installed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.state: State = "installed" if engines.encoder_installed() else "absent"
        self.megabytes = engines.DOWNLOAD_BYTES / 1e6
        self.share_done = 0.0
        self.failure = ""
        self._jobs = Jobs(self)
        self._job: Job | None = None

    def start(self) -> None:
        def install(progress: Progress) -> None:
            engines.install_encoder(progress=progress)

        if self.state in ("absent", "failed"):
            self.share_done = 0.0
            self._job = self._jobs.run_with_progress(
                install, progress=self._advance, done=self._finish, failed=self._fail
            )
            self._set_state("downloading")

    def cancel(self) -> None:
        if self._job and self.state != "installed":
            self._job.cancel()
            self._set_state("absent")

    def close(self) -> None:
        self._jobs.close()

    def _advance(self, done: int, total: int) -> None:
        self.share_done = done / total
        self.changed.emit()

    def _finish(self, _: None) -> None:
        self._set_state("installed")
        self.installed.emit()

    def _fail(self, message: str) -> None:
        self.failure = message
        self._set_state("failed")

    def _set_state(self, state: State) -> None:
        self.state = state
        self.changed.emit()
