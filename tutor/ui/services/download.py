"""Downloading the English voice and the neural model while the classic engine serves."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject, Signal

from tutor.ui.services.jobs import Job, Jobs
from tutor.workflows.upkeep.downloads import Part, download_bytes, install_parts, missing_parts

State = Literal["absent", "downloading", "failed", "installed"]


def megabytes(parts: Sequence[Part]) -> float:
    return download_bytes(parts) / 1e6


class ModelDownload(QObject):
    changed = Signal()
    installed = Signal()
    voice_needed = Signal()
    """Someone asked to hear English, and the voice is missing."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.missing = missing_parts()
        self.parts = self.missing
        """Of the latest download."""
        self.state: State = "absent" if self.missing else "installed"
        self.share_done = 0.0
        self.failure = ""
        self._jobs = Jobs(self)
        self._job: Job | None = None

    def start(self, *parts: Part) -> None:
        """By default, all that is missing."""
        if self.state != "downloading":
            self.parts, self.share_done = parts or self.missing, 0.0
            self._job = self._jobs.run_with_progress(
                partial(install_parts, self.parts),
                progress=self._advance,
                done=self._finish,
                failed=self._fail,
            )
            self._set_state("downloading")

    def dismiss(self) -> None:
        """Cancel the download, or forget how it ended."""
        if self._job:
            self._job.cancel()
        self._set_state("absent" if missing_parts() else "installed")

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
        self.state, self.missing = state, missing_parts()
        self.changed.emit()
