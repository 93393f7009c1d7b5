"""The ways out of a damaged database, offered in place of the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog

from tutor.core.paths import data_folder
from tutor.ui.services.jobs import Jobs
from tutor.ui.widgets import files
from tutor.ui.widgets.parts import button, column, label, row
from tutor.workflows.upkeep.backup import recover, restore


class RescueDialog(QDialog):
    """It is accepted once the records can be opened. Neither way deletes anything."""

    def __init__(self) -> None:
        super().__init__()
        self._jobs, self._busy = Jobs(self), False
        self.problem = label(role="problem", wrap=True)
        self.progress = label(role="muted")
        self.restore_button = button(self.tr("Restore a backup…"), self._ask_for_backup)
        self.recover_button = button(
            self.tr("Recover what can be read"), partial(self._try, recover), "primary"
        )
        ways = self.tr(
            "The tutor can carry on with the learners and takes that it can still read, or with "
            "a backup. Either way, the damaged file and all the recordings stay in {folder}."
        )
        leave = button(self.tr("Quit"), self.reject)
        self.setWindowTitle(self.tr("Pronunciation Tutor"))
        self.setLayout(
            column(
                label(self.tr("The file of learners and scores is damaged"), "title", wrap=True),
                label(ways.format(folder=data_folder()), wrap=True),
                self.problem,
                row(leave, (self.progress, 1), self.restore_button, self.recover_button),
                spacing=12,
                margins=(24, 20, 24, 20),
            )
        )
        self.problem.hide()
        self.recover_button.setDefault(True)
        self.setMinimumWidth(620)

    def restore_from(self, backup: Path) -> None:
        self._try(partial(restore, None, backup))

    def done(self, result: int) -> None:
        if not self._busy:
            self._jobs.close()
            super().done(result)

    def _ask_for_backup(self) -> None:
        files.ask_to_open(self, self.tr("Restore a backup"), "*.zip", self.restore_from)

    def _try(self, work: Callable[[], None]) -> None:
        self._show(busy=True)
        self._jobs.run(work, done=self._succeed, failed=partial(self._show, busy=False))

    def _succeed(self, _: None) -> None:
        self._show(busy=False)
        self.accept()

    def _show(self, problem: str = "", *, busy: bool) -> None:
        self._busy = busy
        self.setEnabled(not busy)
        self.progress.setText(self.tr("Working…") if busy else "")
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
