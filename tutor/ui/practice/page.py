"""Choosing a prompt, saying it, and seeing the result."""

from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.records import Source
from tutor.ui.parts import button, column, label, named, row, set_role
from tutor.ui.practice.attempt import Attempt
from tutor.ui.practice.correction import CorrectionDialog
from tutor.ui.practice.stage import Stage
from tutor.ui.practice.toolbar import Toolbar
from tutor.ui.workspace import Workspace
from tutor.workflows.prompts import starters
from tutor.workflows.takes import recording_in

if TYPE_CHECKING:
    from tutor.ui.take.view import TakeView


class PracticePage(QWidget):
    take_scored = Signal(object)
    """Each new Take that gets a score, even if the page has since moved on."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._sound = workspace, workspace.sound
        self.attempt = Attempt(workspace, self)
        self.toolbar, self.stage = Toolbar(workspace), Stage()
        self.field = self.toolbar.field
        self.notice = label(wrap=True)
        self.score_button = button(self.tr("Score it now"), self.attempt.score, "link")
        self.back_button = button(self.tr("Back to the text"), self.attempt.clear, "link")
        self._body = QStackedWidget()
        self._body.addWidget(self.stage)
        self.notice.setMinimumHeight(26)
        notices = row((self.notice, 1), self.score_button, self.back_button, margins=(4, 0, 0, 0))
        self.setLayout(
            column(self.toolbar, notices, (self._body, 1), spacing=4, margins=(20, 14, 20, 16))
        )
        named(self, self.tr("Practice")).setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._connect()
        last = workspace.history(limit=1, skip=0)
        self.set_text(last[0].text if last else next(iter(starters().values()))[0])
        # Queued behind the first prompt, so that it holds up neither that nor the first result.
        workspace.jobs.run(partial(import_module, "pyqtgraph"))

    @cached_property
    def take_view(self) -> "TakeView":
        from tutor.ui.take.view import TakeView

        view = TakeView()
        view.play_requested.connect(self._sound.play)
        self._body.addWidget(view)
        return view

    def set_prompt(self, prompt: Prompt) -> None:
        """Practise any prompt, read exactly as given."""
        self._start_afresh()
        self.field.set_prompt(prompt)

    def set_text(self, text: str) -> None:
        self._start_afresh()
        self.field.set_text(text)

    def toggle_recording(self) -> None:
        if self._sound.state != "idle":
            self._sound.stop_recording()
        elif self._has_prompt():
            self._start_afresh()
            submit = self._submission("microphone")
            self._sound.record(lambda recording: submit(lambda: recording))

    def open_file(self, path: Path) -> None:
        if self._sound.state == "idle" and self._has_prompt():
            self._start_afresh()
            self._sound.dismiss_problem()
            self._submission("file")(partial(recording_in, path))

    def open_take(self, take_id: int) -> None:
        if self._sound.state == "idle":
            self._sound.dismiss_problem()
            self.attempt.reopen(take_id)

    def showEvent(self, event: QShowEvent) -> None:
        self._sound.listen(self)

    def hideEvent(self, event: QHideEvent) -> None:
        self._sound.stop_listening(self)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if len(files) == 1:
            self.open_file(Path(files[0]))
        else:
            self.attempt.refuse(self.tr("Drop one recording at a time."))

    def _connect(self) -> None:
        # A text field claims the keys that it types, so spaces still reach it.
        QShortcut(Qt.Key.Key_Space, self, self.toggle_recording).setAutoRepeat(False)
        QShortcut(Qt.Key.Key_Escape, self, self._sound.discard_recording)
        self.toolbar.record_button.clicked.connect(self.toggle_recording)
        self.toolbar.example_chosen.connect(self.set_text)
        self.toolbar.file_chosen.connect(self.open_file)
        self.field.textEdited.connect(self.attempt.clear)
        self.field.returnPressed.connect(self._leave_field)
        self.field.changed.connect(self._show_script)
        self.field.delayed.connect(self.stage.show_waiting)
        self.stage.sentence.clicked.connect(self._correct)
        self.attempt.changed.connect(self._show_attempt)
        self.attempt.reopened.connect(self._adopt_prompt)
        self.attempt.scored.connect(self.take_scored)
        self._sound.state_changed.connect(self._show_state)
        self._sound.problem_changed.connect(self._show_state)
        self._sound.heard.connect(self._show_level)
        self._workspace.learner_changed.connect(self._start_afresh)
        self._workspace.settings_changed.connect(self._show_script)
        self._workspace.settings_changed.connect(self._show_attempt)

    def _submission(self, source: Source) -> Callable[[Callable[[], Recording]], None]:
        """The learner and the prompt are fixed now, whatever is chosen before the sound arrives."""
        learner, prompt = self._workspace.learner, self.field.prompt_source()
        return partial(self.attempt.submit, learner, prompt, source)

    def _has_prompt(self) -> bool:
        self.field.settle()
        if self.field.text().strip() and not self.field.problem:
            return True
        self.attempt.refuse(self.field.problem or self.tr("First type the words to say."))
        self.field.setFocus()
        return False

    def _start_afresh(self) -> None:
        self._sound.discard_recording()
        self.attempt.clear()
        self.setFocus()

    def _leave_field(self) -> None:
        self.field.settle()
        self.setFocus()

    def _adopt_prompt(self) -> None:
        if (review := self.attempt.review) and review.take.text != self.field.text().strip():
            # Not the take's own prompt: the reading may have been corrected since.
            self.field.set_text(review.take.text)

    def _correct(self, index: int) -> None:
        if (script := self.field.script) and self._sound.state == "idle":
            prompt = script.prompt
            dialog = CorrectionDialog(self._workspace, prompt, prompt.words[index], self)
            dialog.saved.connect(self.field.set_script)
            dialog.open()

    def _show_script(self) -> None:
        if self.field.problem:
            self._sound.discard_recording()
        self.stage.show_script(self.field.script, romanise=self._workspace.settings.romaji)
        self._show_state()

    def _show_attempt(self) -> None:
        if review := self.attempt.review:
            self.take_view.show_review(review, romanise=self._workspace.settings.romaji)
        self._body.setCurrentWidget(self.take_view if review else self.stage)
        self._show_state()

    def _show_state(self) -> None:
        review, busy, idle = self.attempt.review, self.attempt.busy, self._sound.state == "idle"
        self.toolbar.show_recording(not idle)
        self.back_button.setVisible(bool(review))
        self.score_button.setVisible(bool(review and review.take.status == "unscored" and not busy))
        problem = self.attempt.problem or self.field.problem or self._sound.problem
        again = self.tr("Scoring…") if busy else self.tr("Press Space to try again.")
        self.notice.setText(problem or (again if review else ""))
        set_role(self.notice, "problem" if problem else "note")
        if idle and not busy:
            self.stage.waveform.clear()
        self._show_headline()

    def _show_level(self, level: float) -> None:
        self.stage.level.set_value(level)
        if self._sound.state in ("recording", "finishing"):
            self.stage.waveform.add(level)
            self._show_headline()

    def _show_headline(self) -> None:
        scoring = self.tr("Scoring…")
        state = self._sound.state
        headline = {
            "idle": scoring if self.attempt.busy else self.tr("Press Space and say it"),
            "opening": self.tr("Opening the microphone…"),
            "recording": self.tr("Recording, {seconds:.0f} s. Press Space to stop"),
            "finishing": scoring,
        }["opening" if state == "recording" and not self._sound.seconds else state]
        self.stage.headline.setText(headline.format(seconds=self._sound.seconds))
