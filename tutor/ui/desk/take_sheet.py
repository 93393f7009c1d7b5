"""One take after another, with its audio and result, for the teacher to comment on or overrule."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import QMargins, QSize, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QPushButton, QWidget

from tutor.records import Ruling, Take
from tutor.ui.desk.details import DetailsSheet
from tutor.ui.desk.flags import FlagStrip
from tutor.ui.desk.state import Desk
from tutor.ui.rating.praat_button import PraatButton
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.take.facts import Facts
from tutor.ui.take.view import TakeView
from tutor.ui.talk.prepared import Prepared, prepare
from tutor.ui.talk.view import TalkView
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.dialogs import Sheet, moment_text, score_field, tell, who
from tutor.ui.widgets.parts import ElidedLabel, button, column, frame, keyed, label, named, row
from tutor.workflows.marking import overruling
from tutor.workflows.marking.deciding import judge
from tutor.workflows.practice.rehearsals import Rehearsal, open_talk
from tutor.workflows.practice.review import Review, open_take
from tutor.workflows.rating.marks import marks_of
from tutor.workflows.teaching.undoing import delete_take

_USUAL_SIZE = QSize(1280, 800)
_FRAME = QMargins(8, 36, 8, 8)
_WORDS_IN_A_LONG_TAKE = 12
_FIRST_PAINT_MS = 15


class TakeSheet(QDialog):
    """Every change is saved as it is made. In a `queue`, right or wrong goes on to the next."""

    def __init__(
        self,
        desk: Desk,
        parent: QWidget,
        take_ids: Sequence[int],
        place: int,
        *,
        queue: bool = False,
    ) -> None:
        super().__init__(parent)
        self._desk, self._records, self._queue = desk, desk.records, queue
        self._ids, self._place = list(take_ids), place
        self.review: Review | None = None
        self.talk: Rehearsal | None = None
        """In place of `review`, for a talk."""
        self._job: Job | None = None
        self.heading, self.position = ElidedLabel("heading"), label(role="muted")
        self.praat_button = PraatButton(desk.workspace)
        self.previous_button = self._stepper(self.tr("‹ Previous"), -1, "PgUp")
        self.next_button = self._stepper(self.tr("Next ›"), 1, "PgDown")
        self.comment = named(QLineEdit(), self.tr("Comment"))
        self.comment.setPlaceholderText(self.tr("A comment for the learner"))
        self.comment.setMaxLength(overruling.MAX_COMMENT_CHARACTERS)
        self.own_score = QCheckBox(self.tr("My score"))
        self.score, self.engine_score = score_field(self.tr("My score"), 0), label(role="muted")
        self.problem = label(role="problem", wrap=True)
        self.details_button = button(self.tr("Details…"), self._show_details)
        self.warning = label(TalkWording().transcript_warning(), "note", wrap=True)
        self.delete_button = button(self.tr("Delete…"), self._ask_to_delete)
        self.strip, self._views = FlagStrip(), column()
        self.only_flagged = QCheckBox(self.tr("Flagged words only"))
        hint = column(
            label(self.tr("Click a sound to flag\nor to pass it."), "note"),
            self.only_flagged,
            spacing=0,
        )
        self._flagging = frame(row(hint, (self.strip, 1), spacing=16), "")
        self.right_button = self._judging(self.tr("Right (R)"), Qt.Key.Key_R, right=True)
        self.wrong_button = self._judging(self.tr("Wrong (W)"), Qt.Key.Key_W, right=False)
        self._lay_out()
        self._add_keys()
        self.strip.toggled.connect(self._toggle)
        self.strip.added.connect(self._add_fault)
        self.only_flagged.clicked.connect(self._filter_flags)
        self.praat_button.reported.connect(lambda line: tell(self, "Praat", explain(line)))
        desk.workspace.sound.problem_changed.connect(self._show_problem)
        self.comment.editingFinished.connect(self._save)
        self.own_score.clicked.connect(self._save)
        self.score.editingFinished.connect(self._save)
        self.setWindowTitle(self.tr("Check takes") if queue else self.tr("Review a take"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(self.screen().availableSize().shrunkBy(_FRAME).boundedTo(_USUAL_SIZE))
        self._show_position()
        self.open()
        # Making the sheet and its view at one go would hold up the window.
        QTimer.singleShot(
            _FIRST_PAINT_MS, self, lambda: self._step(0) if self.isVisible() else None
        )

    @cached_property
    def view(self) -> TakeView:
        view = TakeView()
        view.drawn.connect(self._spare_enter)
        view.play_requested.connect(self._desk.workspace.sound.play)
        return view

    @cached_property
    def talk_view(self) -> TalkView:
        return TalkView(self._desk.workspace.sound)

    def done(self, result: int) -> None:
        self._save()
        self.review = self.talk = None
        if self._job:
            self._job.cancel()
        super().done(result)
        self._desk.workspace.takes_changed.emit()
        self._desk.changed.emit()

    def _stepper(self, text: str, step: int, key: str) -> QPushButton:
        result = button(text, partial(self._step, step))
        result.setShortcut(QKeySequence(key))
        result.setToolTip(result.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        return result

    def _judging(self, text: str, key: Qt.Key, *, right: bool) -> QPushButton:
        result = keyed(button(text, partial(self._judge, right), "verdict"), key)
        result.setCheckable(True)
        return result

    def _add_keys(self) -> None:
        keys = {
            Qt.Key.Key_N: self.next_button.click,
            Qt.Key.Key_B: self.previous_button.click,
            Qt.Key.Key_P: self._play,
            Qt.Key.Key_C: self.comment.setFocus,
        }
        for key, action in keys.items():
            QShortcut(key, self, action)
        self.comment.returnPressed.connect(self.setFocus)

    def _lay_out(self) -> None:
        close = button(self.tr("Close"), self.accept)
        steps = self.position, self.previous_button, self.next_button
        keys = label(self.tr("N next · B back · P play again · C comment"), "note")
        marking = column(
            self._flagging,
            self.warning,
            row(
                *(self.right_button, self.wrong_button, (self.comment, 1)),
                *(self.own_score, self.score, self.engine_score),
                spacing=10,
            ),
            keys,
            spacing=2,
            margins=(14, 6, 14, 10),
        )
        tools = self.details_button, self.praat_button, self.delete_button, close
        top = row((self.heading, 1), self.problem, *steps, *tools)
        self.setLayout(column(top, (self._views, 1), frame(marking), margins=(14, 10, 14, 12)))
        self._flagging.hide()
        self.warning.hide()
        self._views.addStretch(0)
        self.setFocus()

    def _step(self, step: int) -> None:
        self._save()
        self._place += step
        if self.talk:
            self.talk_view.playback.stop()
        self.review = self.talk = None
        self._show_position()
        if self._job:
            self._job.cancel()
        records, take_id = self._records, self._ids[self._place]
        is_talk = records.takes.script_of(take_id) is not None

        def read() -> Review | Prepared:
            return prepare(open_talk(records, take_id)) if is_talk else open_take(records, take_id)

        self._job = self._desk.workspace.jobs.run(read, done=self._show, failed=self._show_problem)
        self._use(self.talk_view if is_talk else self.view)

    def _show_position(self) -> None:
        self.previous_button.setEnabled(self._place > 0)
        self.next_button.setEnabled(self._place < len(self._ids) - 1)
        self.position.setText(f"{self._place + 1} / {len(self._ids)}")

    def _use(self, view: QWidget) -> None:
        """It is shown once there is something in it."""
        if self._views.indexOf(view) < 0:
            view.hide()
            self._views.insertWidget(0, view, 1)
        for other in (*self.findChildren(TakeView), *self.findChildren(TalkView)):
            if other is not view:
                other.hide()

    def _show_problem(self, problem: str) -> None:
        self.problem.setText(explain(problem))

    def _show(self, opened: Review | Prepared) -> None:
        take = opened.take if isinstance(opened, Review) else opened.rehearsal.take
        self._show_problem(self._desk.workspace.sound.problem)
        learner = self._records.learners.get(take.learner_id)
        parts = who(learner) if learner else "", moment_text(take.time), Facts().title(take)
        self.heading.setText("  ·  ".join(parts))
        self.praat_button.set_take(take.id)
        self.comment.setText(take.comment)
        self.own_score.setChecked(take.teacher_score is not None)
        self.score.setValue(round(take.score or 0))
        engine = self.tr("Engine: {score:.0f}").format(score=take.overall or 0)
        results = () if take.is_talk else self._records.takes.earlier_results(take.id)
        if earlier := [each.scores for each in results if each.scores]:
            engine += " " + self.tr("(before the update: {0:.0f})").format(earlier[-1].overall)
        self.engine_score.setText("" if take.overall is None else engine)
        for each in (self.right_button, self.wrong_button):
            each.setVisible(not take.is_talk)
        self.score.setEnabled(take.teacher_score is not None)
        self._flagging.setVisible(not take.is_talk)
        self.warning.setVisible(bool(take.script and take.script.transcribed))
        if isinstance(opened, Review):
            self.review = opened
            is_long = len(take.assessment.words) > _WORDS_IN_A_LONG_TAKE
            self.strip.only_flagged = is_long and take.sounds_right != 100
            self.only_flagged.setChecked(self.strip.only_flagged)
            self.only_flagged.setVisible(is_long)
            self._play()
            self._show_take(take)
            self.view.show()
        else:
            self.talk = opened.rehearsal
            self.talk_view.show_talk(opened)
            self.talk_view.show()
            self._spare_enter()

    def _show_details(self) -> None:
        if shown := self.review or self.talk:
            DetailsSheet(self._desk.workspace, self, shown.take, shown.recording)

    def _play(self) -> None:
        if self.review and self.review.recording:
            self._desk.workspace.sound.play(self.review.recording)

    def _show_take(self, take: Take) -> None:
        assert self.review
        self.review = replace(self.review, take=take)
        self.view.show_review(self.review)
        self.score.setEnabled(take.teacher_score is not None)
        self.strip.show_take(take)
        right = marks_of(self._records, [take]).get(take.id)
        self.right_button.setChecked(right is True)
        self.wrong_button.setChecked(right is False)
        self._spare_enter()

    def _spare_enter(self) -> None:
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)  # Or Enter in the comment would press one.

    def _toggle(self, verdict: Ruling) -> None:
        self._save()
        if self.review:
            take = self.review.take
            wrong = not overruling.is_flagged(take, verdict)
            self._show_take(overruling.overrule(self._records, take, verdict, flagged=wrong))

    def _add_fault(self, fault: Ruling) -> None:
        self._save()
        if self.review:
            self._show_take(overruling.add_fault(self._records, self.review.take, fault))

    def _filter_flags(self, on: bool) -> None:
        self.strip.only_flagged = on
        if self.review:
            self._show_take(self.review.take)

    def _judge(self, right: bool) -> None:
        """Outside a queue, the same verdict again takes it back."""
        self._save()
        if not self.review:
            return
        take = self.review.take
        again = not self._queue and marks_of(self._records, [take]).get(take.id) == right
        take = judge(self._records, take, right=None if again else right)
        if not self._queue:
            self._show_take(take)
        elif self._place + 1 < len(self._ids):
            self._step(1)
        else:
            self.accept()

    def _ask_to_delete(self) -> None:
        if (shown := self.review or self.talk) is None:
            return

        def delete() -> None:
            delete_take(self._records, shown.take)
            if self.talk:
                self.talk_view.playback.stop()
            self.review = self.talk = None
            self._ids = [each for each in self._ids if each != shown.take.id]
            if self._ids:
                self._step(min(0, len(self._ids) - 1 - self._place))
            else:
                self.accept()

        warning = self.tr("Its recording, result and comment go. This cannot be undone.")
        Sheet(self, self.tr("Delete this take?"), self.tr("Delete"), grave=True).present(
            label(warning, wrap=True), submit=delete
        )

    def _save(self) -> None:
        shown, comment = self.review or self.talk, self.comment.text().strip()
        score = float(self.score.value()) if self.own_score.isChecked() else None
        if shown and (comment, score) != (shown.take.comment, shown.take.teacher_score):
            remark = partial(
                overruling.remark, self._records, shown.take, comment=comment, score=score
            )
            if self.talk:
                marked = replace(shown.take, comment=comment, teacher_score=score)
                self._save_talk(replace(self.talk, take=marked), remark)
            else:
                self._show_take(remark())

    def _save_talk(self, talk: Rehearsal, remark: Callable[[], Take]) -> None:
        """Its sounds are tallied again, which is too slow for this thread."""
        self.talk, desk = talk, self._desk
        self.score.setEnabled(talk.take.teacher_score is not None)
        if talk.figures:
            self.talk_view.summary.show_talk(talk)
        desk.workspace.jobs.run(remark, done=lambda _: desk.announce())
