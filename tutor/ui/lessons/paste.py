"""Pasting a text or a list to keep as a lesson."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from tutor.core.progress import Progress
from tutor.lessons import Lesson
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, label, named, row, set_role
from tutor.workflows.study.own_lessons import (
    LONGEST_TITLE,
    LessonDraft,
    draft_from_text,
    keep_draft,
)

_TYPING_PAUSE_MILLISECONDS = 200


class PasteDialog(QDialog):
    kept = Signal()
    drafted = Signal(object)
    """A LessonDraft that the learner should look at: a list, or a text with a faulty line."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._job: Job | None = None
        self.finished.connect(self._drop_job)
        self.text = named(QPlainTextEdit(), self.tr("Text"))
        self.text.setPlaceholderText(self.tr("Paste English or Japanese here."))
        self.text.setTabChangesFocus(True)
        self.title = named(QLineEdit(), self.tr("Title"))
        self.title.setPlaceholderText(self.tr("Title (optional)"))
        self.title.setMaxLength(LONGEST_TITLE)
        self.status = label(role="muted", wrap=True)
        self.keep_button = button(self.tr("Keep as a lesson"), self._keep, "primary")
        how = self.tr(
            "Each sentence becomes one item to practise. So does each line of a list, which may "
            "have a reading and a meaning after the word."
        )
        self.setLayout(
            column(
                label(self.tr("Paste a text or a list"), "title"),
                label(how, "muted", wrap=True),
                (self.text, 1),
                self.title,
                self.status,
                row(None, button(self.tr("Cancel"), self.reject), self.keep_button),
                spacing=10,
                margins=(22, 18, 22, 18),
            )
        )
        self.keep_button.setDefault(True)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.keep_button.click)
        pause = QTimer(self, interval=_TYPING_PAUSE_MILLISECONDS, singleShot=True)
        pause.timeout.connect(self._count)
        self.text.textChanged.connect(pause.start)
        self._pause = pause
        self.setWindowTitle(self.tr("Paste a text or a list"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(600, 460)

    def _draft(self) -> Callable[[], LessonDraft]:
        language, title = self._workspace.profile.language, self.title.text()
        return partial(draft_from_text, self.text.toPlainText(), language, title=title)

    def _count(self) -> None:
        def show(draft: LessonDraft) -> None:
            self._tell(self.tr("Items: {count}").format(count=len(draft.rows)))

        self._drop_job()
        self.keep_button.setEnabled(True)
        if self.text.toPlainText().strip():
            self._job = self._workspace.jobs.run(self._draft(), done=show, failed=self._refuse)
        else:
            self._tell("")

    def _keep(self) -> None:
        records, learner, make = self._workspace.records, self._workspace.learner, self._draft()

        def work(progress: Progress) -> list[Lesson] | LessonDraft:
            draft = make()
            return draft if draft.grids else keep_draft(records, learner, draft, progress)

        self._drop_job()
        self.keep_button.setEnabled(False)
        self._tell(self.tr("Reading the text…"))
        self._job = self._workspace.file_jobs.run_with_progress(
            work, progress=self._advance, done=self._finish, failed=self._refuse
        )

    def _drop_job(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()

    def _advance(self, done: int, total: int) -> None:
        reading = self.tr("Reading sentence {done} of {total}…")
        self.status.setText(reading.format(done=done, total=total))

    def _finish(self, outcome: list[Lesson] | LessonDraft) -> None:
        if isinstance(outcome, list):
            self.accept()
            self.kept.emit()
        elif all(each.problem for each in outcome.rows):
            self._refuse(explain(outcome.rows[0].problem))
        else:
            self.accept()
            self.drafted.emit(outcome)

    def _refuse(self, problem: str) -> None:
        self.keep_button.setEnabled(True)
        self._tell(problem, "problem")
        self.text.setFocus()

    def _tell(self, message: str, role: str = "muted") -> None:
        set_role(self.status, role).setText(message)
        self.text.setAccessibleDescription(message)
