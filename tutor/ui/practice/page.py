"""Choosing a prompt, saying it, and seeing the result."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from tutor.core.assessment import Assessment
from tutor.core.prompt import Prompt
from tutor.lessons import Lesson
from tutor.ui.following.along import FollowAlong
from tutor.ui.homework.hand_in_button import HandInButton
from tutor.ui.practice.advice import Coach
from tutor.ui.practice.attempt import CurrentTake
from tutor.ui.practice.correction import CorrectionDialog
from tutor.ui.practice.course import Course
from tutor.ui.practice.listen_bar import ListenBar
from tutor.ui.practice.stage import Stage
from tutor.ui.practice.summary import LessonSummary
from tutor.ui.practice.toolbar import Toolbar
from tutor.ui.practice.unsaved import UnsavedOffer
from tutor.ui.services.workspace import Workspace
from tutor.ui.take.view import TakeView
from tutor.ui.widgets.parts import ElidedLabel, button, column, label, named, row
from tutor.ui.widgets.roomy import PageStack
from tutor.workflows.practice.following import place_in_prompt
from tutor.workflows.practice.prompts import meaning_of, starters
from tutor.workflows.practice.review import Review
from tutor.workflows.scoring.takes import recording_in
from tutor.workflows.study.resuming import lesson_in_hand


class PracticePage(QWidget):
    take_scored = Signal(object)
    """Each new Take that gets a score, even if the page has since moved on."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._sound = workspace, workspace.sound
        self._learner_id = workspace.learner.id
        self._drawn_ahead: Review | None = None
        self.attempt, self.course = CurrentTake(workspace, self), Course(self)
        self.coach = Coach(workspace, self)
        self.toolbar, self.stage = Toolbar(workspace, self.course), Stage(workspace)
        self.field = self.toolbar.field
        self._along = FollowAlong(self._sound, self)
        self.listening = ListenBar(workspace.voice)
        self.summary = LessonSummary(self.course, HandInButton(workspace))
        self.notice, self.unsaved = label(role="problem", wrap=True), UnsavedOffer(workspace)
        self.hint = ElidedLabel("note")
        self.score_button = button(self.tr("Score it now"), self.attempt.score, "link")
        self.back_button = button(self.tr("Back to the text"), self.attempt.clear, "link")
        self.take_view = TakeView()
        self.take_view.play_button.hide()  # The row above has one.
        self._body = PageStack()
        for part in (self.stage, self.summary, self.take_view):
            self._body.addWidget(part)
        self.hint.setMinimumHeight(30)
        tools = row(self.listening, (self.hint, 1), self.score_button, self.back_button)
        parts = self.toolbar, tools, self.notice, (self._body, 1)
        work = column(*parts, spacing=6, margins=(16, 12, 16, 12))
        self.setLayout(column(self.unsaved, (work, 1), spacing=0))
        named(self, self.tr("Practice")).setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._connect()
        self._show_usual_text()

    def set_prompt(self, prompt: Prompt) -> None:
        """Practise any prompt, read exactly as given."""
        self.course.close()
        self._start_afresh()
        self.field.set_prompt(prompt)

    def set_text(self, text: str) -> None:
        self.course.close()
        self._start_afresh()
        self.field.set_text(text)

    def toggle_recording(self) -> None:
        if self._sound.state != "idle":
            self._sound.stop_recording()
        elif self._has_prompt():
            self._start_afresh()
            prompt, script = self.field.prompt_source(), self.field.script
            self.attempt.record(
                prompt,
                self._lesson_id(),
                text=self.field.text().strip(),
                corrections=script.prompt.corrections if script else None,
            )
            self._stop_after_speech()
            self._follow_along()

    def open_file(self, path: Path) -> None:
        if self._sound.state == "idle" and self._has_prompt():
            self._start_afresh()
            self._sound.dismiss_problem()
            learner, prompt = self._workspace.learner, self.field.prompt_source()
            read = partial(recording_in, path)
            self.attempt.submit(learner, prompt, "file", self._lesson_id(), read)

    def open_take(self, take_id: int) -> None:
        if self._sound.state == "idle":
            self._sound.dismiss_problem()
            self.attempt.reopen(take_id)

    def showEvent(self, event: QShowEvent) -> None:
        self._sound.listen(self)
        self._show_attempt()  # A teacher may have recorded a model meanwhile.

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
        # A text field claims the keys that it types, so spaces and letters still reach it.
        QShortcut(Qt.Key.Key_Space, self, self.toggle_recording).setAutoRepeat(False)
        QShortcut(Qt.Key.Key_Escape, self, self._sound.interrupt).activated.connect(
            self.listening.loop.stop
        )
        for signal, slot in (
            (self.toolbar.record_button.clicked, self.toggle_recording),
            (self.toolbar.example_chosen, self.set_text),
            (self.toolbar.file_chosen, self.open_file),
            (self.toolbar.lesson_bar.left, self._leave_lesson),
            (self.summary.left, self._leave_lesson),
            (self.course.moved, self._show_item),
            (self.coach.comparison_requested, self.listening.compare),
            (self.coach.drill_requested, self._drill),
            (self.field.textEdited, self.attempt.clear),
            (self.field.returnPressed, self._leave_field),
            (self.field.changed, self._show_script),
            (self.field.delayed, self.stage.show_waiting),
            (self._along.moved, self.stage.light_up_to),
            (self.stage.sentence.clicked, self._correct),
            (self.take_view.play_requested, self.listening.play),
            (self.take_view.drawn, partial(QTimer.singleShot, 0, self, self._lay_out_ahead)),
            (self.take_view.selected, self.listening.select),
            (self.unsaved.kept, self._score_kept),
            (self.attempt.changed, self._show_attempt),
            (self.attempt.foreseen, self._draw_ahead),
            (self.attempt.reopened, self._adopt_prompt),
            (self.attempt.scored, self.take_scored),
            (self.attempt.scored, self.course.note),
            (self._sound.state_changed, self._show_state),
            (self._sound.problem_changed, self._show_state),
            (self._workspace.voice.changed, self._show_state),
            (self._workspace.learner_changed, self._follow_learner),
            (self._workspace.settings_changed, self._show_script),
        ):
            signal.connect(slot)

    def _lesson_id(self) -> str | None:
        return self.course.run.lesson.id or None if self.course.run else None

    def _stop_after_speech(self) -> None:
        if self.field.script and self._workspace.settings.auto_stop:
            self._sound.stop_after(self.field.script.prompt)

    def _follow_along(self) -> None:
        if self.field.script and self._sound.state != "idle" and self.isVisible():
            self._along.begin(partial(place_in_prompt, self.field.script.prompt))

    def _has_prompt(self) -> bool:
        if self.course.finished:
            return False
        self.field.settle()
        if self.field.text().strip() and not self.field.problem:
            return True
        self.attempt.refuse(self.field.problem or self.tr("First type the words to say."))
        self.field.setFocus()
        return False

    def _start_afresh(self) -> None:
        if self.isVisible():  # Or it is another page's recording.
            self._sound.interrupt()
        self._workspace.voice.cancel()
        self.attempt.clear()
        self.setFocus()

    def _show_usual_text(self) -> None:
        records, learner = self._workspace.records, self._workspace.learner
        if place := lesson_in_hand(records, learner, self.tr("Today's set")):
            self.course.begin(*place)
            return
        last = self._workspace.history(limit=1, skip=0)
        self.set_text(last[0].text if last else starters()[self._workspace.profile.language][0])

    def _follow_learner(self) -> None:
        if self._learner_id != self._workspace.learner.id or not self.course.run:
            self._learner_id = self._workspace.learner.id
            self._show_usual_text()

    def _score_kept(self, take_id: int) -> None:
        if self._sound.state == "idle":
            self.attempt.reopen(take_id, score=True)

    def _leave_field(self) -> None:
        self.field.settle()
        self.setFocus()

    def _leave_lesson(self) -> None:
        if text := self.course.leave():
            self.set_text(text)

    def _drill(self, drill: Lesson, start: int) -> None:
        self.course.interrupt(drill, start, self.field.text())

    def _show_item(self) -> None:
        if self.course.run:
            self._start_afresh()
        if item := self.course.item:
            self.field.set_item(item)
        elif self.course.finished:
            self.summary.refresh()
            self.summary.onward_button.setFocus()
        self._show_attempt()

    def _adopt_prompt(self) -> None:
        review = self.attempt.review
        if review and (self.course.finished or review.take.text != self.field.text().strip()):
            self.course.close()
            # Not the take's own prompt: the reading may have been corrected since.
            self.field.set_text(review.take.text)

    def _correct(self, index: int) -> None:
        if (script := self.field.script) and self._sound.state == "idle":
            prompt = script.prompt
            dialog = CorrectionDialog(self._workspace, prompt, prompt.words[index], self)
            dialog.saved.connect(self.field.set_script)
            dialog.open()

    def _show_script(self) -> None:
        if self.field.problem and self.isVisible():
            self._sound.discard_recording()
        self._stop_after_speech()  # Recording may have begun before the reading was found.
        self._follow_along()
        item = self.course.item
        self.stage.show_script(
            self.field.script,
            romanise=self._workspace.settings.romaji,
            meaning=meaning_of(item, self._workspace.profile.first_language) if item else "",
        )
        self._show_attempt()

    def _show_attempt(self) -> None:
        review = self.attempt.review
        script = review.script if review else self.field.script
        model = self._workspace.model_of(script.prompt) if script else None
        self.listening.offer(model, review)
        if review and self._drawn_ahead and review.looks_like(self._drawn_ahead):
            self.take_view.review = review
        elif review:
            self._draw(review)
        if not (review and self.attempt.busy):
            self._drawn_ahead = None
        if review and review.assessment.scores and not self.attempt.busy:
            self.coach.remember(review)
            if model:
                self._workspace.voice.study(model, done=partial(self._show_model, review))
        self._show_state()
        if self._drawn_ahead:
            # Now, or the painting would take turns with the thread that saves the take.
            for kind in (QEvent.Type.LayoutRequest, QEvent.Type.UpdateRequest):
                QCoreApplication.sendPostedEvents(None, kind)

    def _draw(self, review: Review) -> None:
        self.coach.consider(review, self.course.run.lesson if self.course.run else None)
        romanise = self._workspace.settings.romaji
        self.take_view.show_review(review, romanise=romanise, adviser=self.coach)

    def _draw_ahead(self, review: Review) -> None:
        """Out of sight, so that only the painting is left for when the take ends."""
        if not self.attempt.review:
            self._drawn_ahead = review
            self._draw(review)

    def _lay_out_ahead(self) -> None:
        if self._drawn_ahead and not self.attempt.review:
            self._body.prepare(self.take_view)

    def _show_model(self, review: Review, model: Assessment) -> None:
        if review is self.attempt.review:
            self.take_view.show_model(model)

    def _show_state(self) -> None:
        review, busy, idle = self.attempt.review, self.attempt.busy, self._sound.state == "idle"
        voice, finished = self._workspace.voice, self.course.finished
        waiting = self.summary if finished else self.stage
        self._body.setCurrentWidget(self.take_view if review else waiting)
        self.toolbar.show_state(recording=not idle, retrying=bool(review))
        self.listening.setVisible(not finished)
        self.listening.setEnabled(idle)
        self.back_button.setVisible(bool(review))
        self.score_button.setVisible(bool(review and review.take.status == "unscored" and not busy))
        problem = self.attempt.problem or self.field.problem or self._sound.problem or voice.problem
        self.notice.setText(problem)
        self.notice.setVisible(bool(problem))
        self.hint.setText("" if problem else self._note())
        self.stage.show_state(scoring=busy)

    def _note(self) -> str:
        if self._workspace.voice.busy:
            return self.tr("Preparing the sound…")
        if not self.attempt.review:
            return ""
        if self.attempt.busy and not self._drawn_ahead:
            return self.tr("Scoring…")
        if self.course.run:
            return self.tr("Space: try again · →: next")
        return self.tr("Press Space to try again.")
