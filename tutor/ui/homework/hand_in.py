"""A learner's handing in, from the Lessons page or from the end of the homework itself."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.records import Assignment
from tutor.ui.desk.state import reread_learner
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, Task, form, tell
from tutor.ui.widgets.parts import label
from tutor.workflows import bundles
from tutor.workflows.people import access
from tutor.workflows.people.learners import rename_learner
from tutor.workflows.study.homework import lesson_of


class HandingIn(QObject):
    def __init__(self, workspace: Workspace, page: QWidget) -> None:
        super().__init__(page)
        self._workspace, self._records, self._page = workspace, workspace.records, page

    def ask(self, assignment: Assignment) -> None:
        learner = self._workspace.learner
        if assignment.set_here:
            self._hand_in(assignment, None)
            return
        name, number = QLineEdit(learner.name), QLineEdit(learner.number)
        for field in (name, number):  # A teacher who has locked this computer keeps its roster.
            field.setReadOnly(bool(learner.number) and access.has_password(self._records))

        def save() -> None:
            named = rename_learner(self._records, learner, name.text(), number.text())
            reread_learner(self._workspace)
            suggestion = bundles.file_name(lesson_of(assignment).title, named.number, named.name)
            then = partial(self._hand_in, assignment)
            files.ask_to_save(self._page, self.tr("Hand in"), suggestion, then)

        advice = self.tr(
            "Write your name and number as they are on your teacher's list. "
            "The file holds every take of this assignment, with its audio, and nothing else."
        )
        Sheet(self._page, self.tr("Hand in"), self.tr("Save the file…")).present(
            label(advice, "muted", wrap=True),
            form({self.tr("Name"): name, self.tr("Student number"): number}),
            submit=save,
        )

    def _hand_in(self, assignment: Assignment, path: Path | None) -> None:
        workspace, learner, title = self._workspace, self._workspace.learner, self.tr("Hand in")
        saved = self.tr("Saved {file}. Now send it to your teacher.")
        message = saved.format(file=path.name) if path else self.tr("It has been handed in.")
        Task(
            self._page,
            workspace.jobs,
            title,
            lambda _: bundles.hand_in(self._records, assignment, learner, path),
            done=lambda _: tell(self._page, title, message),
            ended=workspace.takes_changed.emit,
        )
