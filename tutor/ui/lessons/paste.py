"""Pasting a text to keep as a lesson."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLineEdit, QPlainTextEdit, QWidget

from tutor.core.errors import InputError
from tutor.lessons import Lesson, lesson_from_text
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, label, named, row, set_role
from tutor.workflows.study.lessons import keep_text

_TYPING_PAUSE_MILLISECONDS = 200
_LONGEST_TITLE = 80


class PasteDialog(QDialog):
    kept = Signal(object)
    """The new Lesson."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.text = named(QPlainTextEdit(), self.tr("Text"))
        self.text.setPlaceholderText(self.tr("Paste English or Japanese here."))
        self.text.setTabChangesFocus(True)
        self.title = named(QLineEdit(), self.tr("Title"))
        self.title.setPlaceholderText(self.tr("Title (optional)"))
        self.title.setMaxLength(_LONGEST_TITLE)
        self.status = label(role="muted", wrap=True)
        self.keep_button = button(self.tr("Keep as a lesson"), self._keep, "primary")
        self.setLayout(
            column(
                label(self.tr("Paste a text"), "title"),
                label(self.tr("Each sentence becomes one item to practise."), "muted"),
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
        self.setWindowTitle(self.tr("Paste a text"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(600, 460)

    def _count(self) -> None:
        text = self.text.toPlainText()
        try:
            count = len(lesson_from_text("", text).items)
        except InputError as error:
            self._tell(explain(error) if text.strip() else "", "problem")
        else:
            self._tell(self.tr("Sentences: {count}").format(count=count))

    def _keep(self) -> None:
        self._pause.stop()
        self.keep_button.setEnabled(False)
        self._tell(self.tr("Reading the text…"))
        records, learner = self._workspace.records, self._workspace.learner
        work = partial(keep_text, records, learner, self.title.text(), self.text.toPlainText())
        job = self._workspace.jobs.run_with_progress(
            work, progress=self._advance, done=self._finish, failed=self._refuse
        )
        self.finished.connect(lambda: job.cancel())

    def _advance(self, done: int, total: int) -> None:
        reading = self.tr("Reading sentence {done} of {total}…")
        self.status.setText(reading.format(done=done, total=total))

    def _finish(self, lesson: Lesson) -> None:
        self.accept()
        self.kept.emit(lesson)

    def _refuse(self, problem: str) -> None:
        self.keep_button.setEnabled(True)
        self._tell(problem, "problem")
        self.text.setFocus()

    def _tell(self, message: str, role: str = "muted") -> None:
        set_role(self.status, role).setText(message)
        self.text.setAccessibleDescription(message)
