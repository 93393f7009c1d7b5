"""Keeping a page in step with the learner's records, at no cost while it is hidden."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QLabel, QWidget

from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace


class Loader(QObject):
    """Runs `read` off the UI thread whenever the page appears, or the records change under it."""

    def __init__(
        self,
        page: QWidget,
        workspace: Workspace,
        *,
        read: Callable[[], Any],
        show: Callable[[Any], None],
        problem: QLabel,
    ) -> None:
        super().__init__(page)
        self.busy = False
        self._page, self._workspace = page, workspace
        self._read, self._show, self._problem = read, show, problem
        self._job: Job | None = None
        problem.hide()
        page.installEventFilter(self)
        workspace.takes_changed.connect(self.reload)
        workspace.learner_changed.connect(self.reload)

    def reload(self, read: Callable[[], Any] | None = None) -> None:
        if self._job:
            self._job.cancel()
        self.busy = self._page.isVisible()
        if self.busy:
            self._job = self._workspace.jobs.run(
                read or self._read, done=self._loaded, failed=self.report
            )

    def report(self, problem: str) -> None:
        self.busy = False
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A spontaneous one is only the window coming back from the task bar.
        if event.type() == QEvent.Type.Show and not event.spontaneous():
            self.reload()
        return False

    def _loaded(self, result: Any) -> None:
        self.report("")
        self._show(result)
