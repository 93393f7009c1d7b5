"""Choosing a native speaker's recording and its words, and having it cut into sentences."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.ui.widgets.parts import ElidedLabel, Meter, button, column, label, named, row, set_role
from tutor.workflows.files.scripts import SCRIPT_ENDINGS
from tutor.workflows.study.own_lessons import LessonDraft
from tutor.workflows.study.shadowing import draft_from_recording, subtitles_beside


class ShadowingDialog(QDialog):
    drafted = Signal(object)
    """The LessonDraft."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._recording: Path | None = None
        self._words: Path | None = None
        self._job: Job | None = None
        self.recording_name, self.words_name = ElidedLabel("muted"), ElidedLabel("muted")
        self.text = named(QPlainTextEdit(), self.tr("Text"))
        self.text.setPlaceholderText(
            self.tr(
                "Or paste what is said. For English you may leave it empty, and the tutor listens."
            )
        )
        self.text.setTabChangesFocus(True)
        self.text.textChanged.connect(self._prefer_typed_text)
        self.meter, self.status = Meter(self.tr("Progress")), label(role="muted", wrap=True)
        self.cut_button = button(self.tr("Cut into sentences"), self._cut, "primary")
        about = self.tr(
            "Each sentence becomes an item, with this speaker as the model. Up to 30 minutes."
        )
        recording = button(self.tr("Audio or video…"), self._ask_for_recording)
        words = button(self.tr("Subtitles or text…"), self._ask_for_words)
        self.setWindowTitle(self.tr("Shadow a recording"))
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                label(about, "muted", wrap=True),
                row(recording, (self.recording_name, 1)),
                row(words, (self.words_name, 1)),
                (self.text, 1),
                self.meter,
                self.status,
                row(None, button(self.tr("Cancel"), self.reject), self.cut_button),
                spacing=10,
                margins=(22, 18, 22, 18),
            )
        )
        for each in (recording, words):
            each.setMinimumWidth(max(recording.sizeHint().width(), words.sizeHint().width(), 170))
        self.meter.hide()
        self.cut_button.setEnabled(False)
        self.finished.connect(self._drop_job)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(600, 440)

    def set_recording(self, path: Path) -> None:
        self._recording = path
        self.recording_name.setText(path.name)
        self.cut_button.setEnabled(not self._job)
        if not self.text.toPlainText().strip() and (beside := subtitles_beside(path)):
            self.set_words(beside)

    def set_words(self, path: Path | None) -> None:
        if path:
            self.text.clear()
        self._words = path
        self.words_name.setText(path.name if path else "")

    def _prefer_typed_text(self) -> None:
        self.set_words(None)

    def _ask_for_recording(self) -> None:
        files.ask_to_open(self, self.tr("Audio or video"), files.RECORDINGS, self.set_recording)

    def _ask_for_words(self) -> None:
        title = self.tr("Subtitles or text")
        files.ask_to_open(self, title, files.patterns(SCRIPT_ENDINGS), self.set_words)

    def _cut(self) -> None:
        assert self._recording
        words = self._words or self.text.toPlainText()
        work = partial(draft_from_recording, self._workspace.own_engine(), self._recording, words)
        self._job = self._workspace.long_jobs.run_with_progress(
            work,
            progress=self.meter.show_progress,
            done=self._finish,
            failed=self._refuse,
        )
        self.cut_button.setEnabled(False)
        self.meter.set_value(0)
        self.meter.show()
        set_role(self.status, "muted").setText(self.tr("Finding the sentences…"))

    def _finish(self, draft: LessonDraft) -> None:
        self.accept()
        self.drafted.emit(draft)

    def _refuse(self, problem: str) -> None:
        self._job = None
        self.meter.hide()
        self.cut_button.setEnabled(True)
        set_role(self.status, "problem").setText(problem)

    def _drop_job(self) -> None:
        if self._job:
            self._job.cancel()
