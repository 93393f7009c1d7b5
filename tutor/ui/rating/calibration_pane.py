"""What the tutor has learnt from the teacher's marks, in plain words."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.core.progress import Progress
from tutor.core.trial import LEAST_LEARNERS, Trial
from tutor.records import Records
from tutor.ui.rating.figures import CARD_MARGINS, FigureTable, Line, share
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import Meter, button, column, frame, label, row, set_visible
from tutor.workflows.rating import learning
from tutor.workflows.rating.learning import LearningState
from tutor.workflows.scoring.engines import BestEngine


class CalibrationPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._records = workspace, workspace.records
        self._language = ""
        self._job: Job | None = None
        self.headline, self.detail = label(role="heading", wrap=True), label(wrap=True)
        self.supply, self.problem = label(role="muted", wrap=True), label(role="problem", wrap=True)
        self.learn_button = button(
            self.tr("Learn from my marks now"),
            partial(self._run, learning.start_learning),
            "primary",
        )
        self.stop_button = button(
            self.tr("Use the tutor's own scores"), partial(self._run, learning.stop_learning)
        )
        self.cancel_button = button(self.tr("Cancel"), self._cancel, "link")
        self.progress = Meter(self.tr("Learning progress"))
        self.table = FigureTable((self.tr("Untaught"), self.tr("Taught by you")))
        self._busy = frame(row((self.progress, 1), self.cancel_button), "")
        top = column(
            *(self.headline, self.detail, self.supply),
            *(row(self.learn_button, self.stop_button, None), self._busy, self.problem),
            spacing=10,
            margins=CARD_MARGINS,
        )
        fair = self.tr("To be fair, each learner was marked as if the tutor had never heard them.")
        self._result = frame(
            column(self.table, label(fair, "note", wrap=True), margins=CARD_MARGINS)
        )
        self.setLayout(column(frame(top), self._result, None, spacing=12))
        for hidden in (self._busy, self._result, self.problem, self.stop_button):
            hidden.hide()
        self.learn_button.setEnabled(False)
        workspace.takes_changed.connect(self._refresh)

    def show_language(self, language: str) -> None:
        self._language = language
        self._refresh()

    def _refresh(self) -> None:
        if self._language and self.isVisible():
            records, engines, language = self._records, self._workspace.own_engine(), self._language
            self._workspace.jobs.run(
                lambda: (
                    learning.state_of(records, engines, language),
                    learning.takes_to_rescore(records, engines),
                ),
                done=lambda found: self._show(*found),
            )

    def _show(self, state: LearningState, waiting: int) -> None:
        idle = self._job is None
        self.headline.setText(self._headline(state))
        self.detail.setText(" ".join(self._details(state)))
        supply = self.tr("Your marks and ratings so far: {marks}, from {learners} learners.")
        rescoring = self.tr("Takes still to be scored again since the update: {count}.")
        self.supply.setText(
            supply.format(marks=state.marks, learners=state.learners)
            + (f" {rescoring.format(count=waiting)}" if waiting else "")
        )
        if state.trial:
            self.table.show_lines(self._lines(state.trial))
        self.learn_button.setEnabled(idle and state.enough)
        set_visible(
            {
                self.stop_button: idle and (state.wanted or state.calibration is not None),
                self.problem: bool(self.problem.text()),
                self._busy: not idle,
                self._result: state.trial is not None,
            }
        )

    def _headline(self, state: LearningState) -> str:
        if not state.calibration:
            return self.tr("Scores are the tutor's own.")
        if not (state.trial and state.trial.helps):
            return self.tr("Scores follow your earlier marks.")
        agrees = (
            self.tr("The tutor comes within half a point of your rating on {count} takes in 100.")
            if state.trial.graded
            else self.tr("The tutor gives the same mark as you on {count} takes in 100.")
        )
        return agrees.format(count=round(100 * state.trial.learnt.agreed))

    def _details(self, state: LearningState) -> Iterator[str]:
        used, trial = state.calibration, state.trial
        if used:
            yield self.tr(
                "Overall scores follow {takes} of your marks, as of {day}. Flags stay as they are, "
                "and so does homework that has been scored."
            ).format(takes=used.takes, day=used.time.astimezone().date())
            if used.items and not used.line:
                only = self.tr("This holds for the {count} texts that you have marked.")
                yield only.format(count=len(used.items))
        elif not state.enough:
            yield self.tr("Every right, wrong or rating that you give teaches it.")
            if state.more_marks:
                more = self.tr("It needs at least {count} more marks.")
                yield more.format(count=state.more_marks)
            if state.learners < LEAST_LEARNERS:
                more = self.tr("It needs marks from {count} more learners.")
                yield more.format(count=LEAST_LEARNERS - state.learners)
        elif trial and not trial.helps:
            yield self.tr("What it has learnt from your marks is not clearly better yet.")
            if state.more_marks:
                yield self.tr("It needs about {count} more marks.").format(count=state.more_marks)
        else:
            yield self.tr("It has enough marks to try, and will use them only if they help.")
        if state.wanted and state.enough:
            yield self.tr("It goes on learning as you mark.")

    def _lines(self, trial: Trial) -> Iterator[Line]:
        own, learnt = trial.own, trial.learnt
        agreed, caught = (
            (
                self.tr("Within half a point of your rating"),
                self.tr("Finds those you rated under 3"),
            )
            if trial.graded
            else (self.tr("Gives the same mark as you"), self.tr("Finds those you marked wrong"))
        )
        yield [self.tr("How often the tutor agrees with you")]
        yield [agreed, share(own.agreed), share(learnt.agreed)]
        yield [caught, share(own.caught), share(learnt.caught)]
        order = self.tr("Of two takes, scores higher the one that you did")
        yield [order, share(own.order), share(learnt.order)]

    def _run(self, work: Callable[[Records, BestEngine, str, Progress], object]) -> None:
        self.problem.clear()
        self.progress.set_value(0)
        self.learn_button.setEnabled(False)
        self._job = self._workspace.long_jobs.run_with_progress(
            partial(work, self._records, self._workspace.own_engine(), self._language),
            progress=self.progress.show_progress,
            done=lambda _: self._finished(),
            failed=self._finished,
        )
        self._refresh()

    def _finished(self, problem: str = "") -> None:
        self._job = None
        self.problem.setText(problem)
        self._workspace.takes_changed.emit()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            self._finished()
