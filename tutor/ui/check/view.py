"""The check from its first sentence to its plan, for the welcome page or in a dialog."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from tutor.lessons import Lesson
from tutor.records.profiles import Profile
from tutor.ui.check.outcome import CheckOutcomeView
from tutor.ui.check.reading import CheckReading
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import column
from tutor.workflows.study.check import CheckOutcome, check_lesson, outcome_of

_DIALOG_SIZE = QSize(1000, 620)


class CheckView(QWidget):
    lesson_chosen = Signal(object)
    left = Signal()
    """Before there was enough for a result."""

    def __init__(self, workspace: Workspace, profile: Profile) -> None:
        super().__init__()
        self._workspace, self._profile = workspace, profile
        self.reading = CheckReading(workspace, check_lesson(profile))
        self.outcome: CheckOutcomeView | None = None
        self.reading.left.connect(self.left)
        self.reading.finished.connect(self._finish)
        self._stack = QStackedLayout()
        self.setLayout(column(self._stack, margins=(24, 18, 24, 18)))
        self._stack.addWidget(self.reading)
        self.setFocusProxy(self.reading)

    def _finish(self) -> None:
        workspace = self._workspace
        if not self.reading.scored:
            self.left.emit()
            return
        self.reading.setEnabled(False)
        find = partial(
            outcome_of, workspace.records, workspace.learner, self._profile, workspace.interface
        )
        workspace.jobs.run(find, done=self._show, failed=self.reading.report)

    def _show(self, outcome: CheckOutcome) -> None:
        self.outcome = CheckOutcomeView(self._workspace, outcome, self.reading.scored)
        self.outcome.lesson_chosen.connect(self.lesson_chosen)
        self._stack.setCurrentIndex(self._stack.addWidget(self.outcome))
        self.setFocusProxy(self.outcome)
        self.outcome.setFocus()


class CheckDialog(QDialog):
    """It stays with its parent once closed, since a take may still be on its way to a score."""

    def __init__(self, workspace: Workspace, profile: Profile, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.view = CheckView(workspace, profile)
        self.view.left.connect(self.reject)
        self.view.lesson_chosen.connect(self._practise)
        self.setLayout(column(self.view))
        self.setWindowTitle(self.tr("Three-minute check"))
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.resize(_DIALOG_SIZE.boundedTo(parent.window().size()))

    def _practise(self, lesson: Lesson) -> None:
        self.accept()
        self._workspace.practise(lesson)


def open_check(workspace: Workspace, parent: QWidget, language: str | None = None) -> CheckDialog:
    """By default in the language that the learner is learning."""
    profile = workspace.profile
    dialog = CheckDialog(workspace, replace(profile, language=language or profile.language), parent)
    dialog.open()
    dialog.view.setFocus()
    return dialog
