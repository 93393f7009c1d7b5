"""Reading the check's sentences in turn. No result is shown, so that none changes the next."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.lessons import Lesson
from tutor.ui.practice.attempt import CurrentTake
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.settings.switch import SettingSwitch
from tutor.ui.widgets.parts import (
    Meter,
    button,
    column,
    frame,
    label,
    named,
    row,
    set_role,
    show_recording,
)
from tutor.ui.widgets.sentence import SentenceView
from tutor.ui.widgets.word_button import ShownWord
from tutor.workflows.practice.prompts import ShownPrompt, script_of_item
from tutor.workflows.study.progress import LEVEL_FROM_TAKES


class CheckReading(QWidget):
    finished = Signal()
    left = Signal()

    def __init__(self, workspace: Workspace, lesson: Lesson) -> None:
        super().__init__()
        self._workspace, self._sound, self._lesson = workspace, workspace.sound, lesson
        self.index = self.scored = 0
        self.script: ShownPrompt | None = None
        self._attempt = CurrentTake(workspace, self)
        self.sentence = named(SentenceView(pixels=44, tallest=320), self.tr("Words to say"))
        self.position, self.notice = label(role="note"), label(wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice.setMinimumHeight(44)
        self.record_button = button("", self.toggle_recording)
        self.record_button.setMinimumWidth(180)
        self.skip_button = button(self.tr("Skip this one"), self._go_on)
        self.leave_button = button("", self._leave)
        self._romaji = SettingSwitch(workspace, self.tr("Romaji"), "romaji")
        self._progress = Meter(self.tr("Progress through the check"))
        self._level = Meter(self.tr("Microphone level"), colour="good")
        self._level.setFixedWidth(180)
        self._lay_out()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        QShortcut(Qt.Key.Key_Space, self, self.toggle_recording).setAutoRepeat(False)
        self._attempt.changed.connect(self._show_state)
        self._attempt.scored.connect(self._count)
        self._sound.state_changed.connect(self._show_state)
        self._sound.problem_changed.connect(self._show_state)
        self._sound.heard.connect(self._level.set_value)
        workspace.settings_changed.connect(self._show_sentence)
        workspace.warm_up(lesson.language)
        self._load()

    def toggle_recording(self) -> None:
        if self._sound.state != "idle":
            self._sound.stop_recording()
        elif self.script and not self._attempt.busy:
            prompt = self.script.prompt
            self._attempt.clear()
            self._attempt.record(
                lambda: prompt, self._lesson.id, text=prompt.text, corrections=prompt.corrections
            )
            if self._workspace.settings.auto_stop:
                self._sound.stop_after(prompt)

    def report(self, problem: str) -> None:
        self.setEnabled(True)
        self._attempt.refuse(problem)

    def showEvent(self, event: QShowEvent) -> None:
        self._sound.listen(self)

    def hideEvent(self, event: QHideEvent) -> None:
        self._sound.stop_listening(self)

    def _lay_out(self) -> None:
        how = self.tr("Read each sentence aloud in your usual way. The results come at the end.")
        stage = column(
            None,
            self.sentence,
            row(None, self._romaji, None),
            None,
            self.notice,
            row(None, self.record_button, None),
            row(None, self._level, None),
            spacing=10,
            margins=(32, 20, 32, 22),
        )
        self.setLayout(
            column(
                row(label(self.tr("Three-minute check"), "title"), None, self.position),
                label(how, "muted", wrap=True),
                self._progress,
                (frame(stage), 1),
                row(self.leave_button, None, self.skip_button),
                spacing=12,
            )
        )

    def _load(self) -> None:
        count, self.script = len(self._lesson.items), None
        position = self.tr("{number} of {count}").format(number=self.index + 1, count=count)
        self.position.setText(position)
        self._progress.set_value(self.index / count)
        self._attempt.clear()
        self._show_sentence()
        records, learner = self._workspace.records, self._workspace.learner
        read = partial(script_of_item, records, learner, self._lesson.items[self.index])
        done = partial(self._loaded, self.index)
        self._workspace.jobs.run(read, done=done, failed=self.report)

    def _loaded(self, index: int, script: ShownPrompt) -> None:
        if index == self.index:
            self.script = script
            self._show_sentence()
            self._show_state()

    def _show_sentence(self) -> None:
        captions = self.script.captions if self.script else ()
        romanise = self._workspace.settings.romaji
        self.sentence.show_tokens([ShownWord(each) for each in captions], romanise=romanise)
        for word in self.sentence.buttons:
            word.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            word.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._romaji.setVisible(any(each.morae for each in captions))

    def _count(self) -> None:
        self.scored += 1
        self._go_on()

    def _go_on(self) -> None:
        self.index += 1
        if self.index < len(self._lesson.items):
            self._load()
        else:
            self.finished.emit()

    def _leave(self) -> None:
        self._sound.discard_recording()
        (self.finished if self.scored >= LEVEL_FROM_TAKES else self.left).emit()

    def _show_state(self) -> None:
        idle, busy, review = self._sound.state == "idle", self._attempt.busy, self._attempt.review
        refusal = review.assessment.message if review and review.take.status != "scored" else ""
        problem = self._attempt.problem or self._sound.problem or explain(refusal or "")
        if not idle:
            note = self.tr("Listening…")
        elif busy or not self.script:
            note = self.tr("One moment…")
        else:
            note = self.tr("Press Space, and read.")
        set_role(self.notice, "problem" if problem else "muted").setText(problem or note)
        action = self.tr("Record") if idle else self.tr("Stop")
        show_recording(self.record_button, action, recording=not idle)
        self.skip_button.setEnabled(idle and not busy)
        self.leave_button.setEnabled(not busy)
        enough = self.scored >= LEVEL_FROM_TAKES
        self.leave_button.setText(self.tr("Finish now") if enough else self.tr("Leave the check"))
