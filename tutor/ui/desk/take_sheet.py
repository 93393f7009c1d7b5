"""One take after another, with its audio and result, for the teacher to comment on or overrule."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QPushButton, QScrollArea, QWidget

from tutor.records import Ruling, Take
from tutor.records.rulings import WHOLE_WORD
from tutor.ui.desk.details import DetailsSheet
from tutor.ui.desk.state import Desk
from tutor.ui.rating.praat_button import PraatButton
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.take.facts import Facts
from tutor.ui.take.view import TakeView
from tutor.ui.talk.prepared import Prepared, prepare
from tutor.ui.talk.view import TalkView
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.dialogs import moment_text, score_field, tell, who
from tutor.ui.widgets.parts import ElidedLabel, button, column, frame, label, named, row, scrolling
from tutor.workflows.practice.rehearsals import Rehearsal, open_talk
from tutor.workflows.practice.review import Review, open_take
from tutor.workflows.study.drills import sound_name
from tutor.workflows.teaching import marking

_USUAL_SIZE = QSize(1280, 800)
_FRAME = QMargins(8, 36, 8, 8)


class TakeSheet(QDialog):
    """Every change is saved as it is made."""

    def __init__(self, desk: Desk, parent: QWidget, take_ids: Sequence[int], place: int) -> None:
        super().__init__(parent)
        self._desk, self._records, self._ids, self._place = desk, desk.records, take_ids, place
        self.review: Review | None = None
        self.talk: Rehearsal | None = None
        """In place of `review`, for a talk."""
        self._job: Job | None = None
        self.flags: dict[Ruling, QPushButton] = {}
        self.heading, self.position = ElidedLabel("heading"), label(role="muted")
        self.praat_button = PraatButton(desk.workspace)
        self.previous_button = self._stepper(self.tr("‹ Previous"), -1, "PgUp")
        self.next_button = self._stepper(self.tr("Next ›"), 1, "PgDown")
        self.comment = named(QLineEdit(), self.tr("Comment"))
        self.comment.setPlaceholderText(self.tr("A comment for the learner"))
        self.comment.setMaxLength(marking.MAX_COMMENT_CHARACTERS)
        self.own_score = QCheckBox(self.tr("My score"))
        self.score, self.engine_score = score_field(self.tr("My score"), 0), label(role="muted")
        self.problem = label(role="problem", wrap=True)
        self.details_button = button(self.tr("Details…"), self._show_details)
        self.warning = label(TalkWording().transcript_warning(), "note", wrap=True)
        self._strip, self._views = scrolling(QWidget()), column()
        hint = label(self.tr("Click a sound to flag\nor to pass it."), "note")
        self._flagging = frame(row(hint, (self._strip, 1), spacing=16), "")
        self._lay_out()
        self.praat_button.reported.connect(lambda line: tell(self, "Praat", explain(line)))
        desk.workspace.sound.problem_changed.connect(self._show_problem)
        self.comment.editingFinished.connect(self._save)
        self.own_score.clicked.connect(self._save)
        self.score.editingFinished.connect(self._save)
        self.setWindowTitle(self.tr("Review a take"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(self.screen().availableSize().shrunkBy(_FRAME).boundedTo(_USUAL_SIZE))
        self._step(0)
        self.open()

    @cached_property
    def view(self) -> TakeView:
        view = TakeView()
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

    def _lay_out(self) -> None:
        close = button(self.tr("Close"), self.accept)
        steps = self.position, self.previous_button, self.next_button
        self._strip.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self._strip.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._strip.setSizeAdjustPolicy(QScrollArea.SizeAdjustPolicy.AdjustIgnored)
        self._strip.setFixedHeight(58)
        marking = column(
            self._flagging,
            self.warning,
            row((self.comment, 1), self.own_score, self.score, self.engine_score, spacing=10),
            spacing=2,
            margins=(14, 6, 14, 10),
        )
        tools = self.details_button, self.praat_button, close
        top = row((self.heading, 1), self.problem, *steps, *tools)
        self.setLayout(column(top, (self._views, 1), frame(marking), margins=(14, 10, 14, 12)))
        self._flagging.hide()
        self.warning.hide()
        self._views.addStretch(0)
        self.comment.setFocus()

    def _step(self, step: int) -> None:
        self._save()
        self._place += step
        if self.talk:
            self.talk_view.playback.stop()
        self.review = self.talk = None
        self.previous_button.setEnabled(self._place > 0)
        self.next_button.setEnabled(self._place < len(self._ids) - 1)
        self.position.setText(f"{self._place + 1} / {len(self._ids)}")
        if self._job:
            self._job.cancel()
        records, take_id = self._records, self._ids[self._place]
        is_talk = records.takes.script_of(take_id) is not None

        def read() -> Review | Prepared:
            return prepare(open_talk(records, take_id)) if is_talk else open_take(records, take_id)

        self._job = self._desk.workspace.jobs.run(read, done=self._show, failed=self._show_problem)
        self._use(self.talk_view if is_talk else self.view)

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
        self.engine_score.setText("" if take.overall is None else engine)
        self.score.setEnabled(take.teacher_score is not None)
        self._flagging.setVisible(not take.is_talk)
        self.warning.setVisible(bool(take.script and take.script.transcribed))
        if isinstance(opened, Review):
            self.review = opened
            self._make_flags(take)
            self._show_take(take)
            self.view.show()
            if opened.recording:
                self._desk.workspace.sound.play(opened.recording)
        else:
            self.talk = opened.rehearsal
            self.talk_view.show_talk(opened)
            self.talk_view.show()
            self._spare_enter()

    def _show_details(self) -> None:
        if shown := self.review or self.talk:
            DetailsSheet(self._desk.workspace, self, shown.take, shown.recording)

    def _make_flags(self, take: Take) -> None:
        self.flags, words = {}, []
        for index, group in groupby(marking.verdicts_of(take.assessment), lambda each: each.word):
            buttons = {each: button("", partial(self._toggle, each), "sound") for each in group}
            self.flags |= buttons
            name = label(take.assessment.words[index].text, "note")
            words.append(column(name, row(*buttons.values(), spacing=2), spacing=0))
        self._strip.setWidget(
            frame(row(*words, None, spacing=14, margins=(0, 0, 0, 8)), "scrolled")
        )

    def _show_take(self, take: Take) -> None:
        assert self.review
        self.review = replace(self.review, take=take)
        self.view.show_review(self.review)
        self.score.setEnabled(take.teacher_score is not None)
        names = {
            "stress": self.tr("stress"),
            "accent": self.tr("accent"),
            "added": self.tr("added"),
        }
        for verdict, flag in self.flags.items():
            wrong, is_word = marking.is_flagged(take, verdict), verdict.unit == WHOLE_WORD
            name = names[verdict.label] if is_word else sound_name(take.language, verdict.label)
            flag.setCheckable(True)
            flag.setChecked(wrong)
            flag.setText(name + " ✕" * wrong + " ✎" * (wrong != verdict.flagged))
            flag.setAccessibleName(self.tr("{sound} is wrong").format(sound=name))
            engine = self.tr("The engine flagged it.") if verdict.flagged else ""
            flag.setToolTip(engine or self.tr("The engine passed it."))
        self._spare_enter()

    def _spare_enter(self) -> None:
        for each in self.findChildren(QPushButton):
            each.setAutoDefault(False)  # Or Enter in the comment would press one.

    def _toggle(self, verdict: Ruling) -> None:
        self._save()
        if self.review:
            take = self.review.take
            wrong = not marking.is_flagged(take, verdict)
            self._show_take(marking.overrule(self._records, take, verdict, flagged=wrong))

    def _save(self) -> None:
        shown, comment = self.review or self.talk, self.comment.text().strip()
        score = float(self.score.value()) if self.own_score.isChecked() else None
        if shown and (comment, score) != (shown.take.comment, shown.take.teacher_score):
            remark = partial(
                marking.remark, self._records, shown.take, comment=comment, score=score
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
