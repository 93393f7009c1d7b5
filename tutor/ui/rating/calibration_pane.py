"""Trying a calibration, using it, and undoing it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from tutor.core.progress import Progress
from tutor.records.calibrations import Calibration
from tutor.ui.rating.figures import CARD_MARGINS, FigureTable, Line, Scatter, correlations, figure
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import Meter, button, column, frame, label, row
from tutor.workflows.rating import fit_calibration
from tutor.workflows.rating.agreement import SET_SIZES, EngineAgreement
from tutor.workflows.rating.fit_calibration import LEAST_SPEAKERS, LEAST_TAKES, Proposal
from tutor.workflows.scoring.rescale import in_force


class CalibrationPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._records = workspace, workspace.records
        self._language, self._version = "", ""
        self._engine: EngineAgreement | None = None
        self._calibration: Calibration | None = None
        self._job: Job | None = None
        self.proposal: Proposal | None = None
        self.state, self.supply = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self.verdict, self.problem = (
            label(role="small", wrap=True),
            label(role="problem", wrap=True),
        )
        self.try_button = button(self.tr("Calibrate"), self._try, "primary")
        self.undo_button = button(self.tr("Undo calibration"), self._undo)
        self.restate_button = button("", self._restate, "link")
        self.use_button = button(self.tr("Use it"), self._use, "primary")
        self.cancel_button = button(self.tr("Cancel"), self._cancel, "link")
        self.progress = Meter(self.tr("Calibration progress"))
        self.table, self.scatter = FigureTable(), Scatter()
        self._busy = frame(row((self.progress, 1), self.cancel_button), "")
        top = column(
            *(row((self.state, 1), self.restate_button, self.undo_button), self.supply),
            *(row(self.try_button, None), self._busy, self.problem),
            margins=CARD_MARGINS,
        )
        held_out = self.tr(
            "Leave-one-speaker-out: each learner was scored by a fit to the others alone."
        )
        figures = column(
            row((self.verdict, 1), self.use_button, spacing=12),
            *(self.table, label(held_out, "note", wrap=True), None),
            margins=CARD_MARGINS,
        )
        plot = column(self.scatter, margins=CARD_MARGINS)
        self._result = frame(row((frame(figures), 1), (frame(plot), 1), spacing=12), "")
        self.setLayout(column(frame(top), (self._result, 100), None, spacing=12))
        self._refresh()

    def show_engine(self, language: str, engine: EngineAgreement | None) -> None:
        if (language, engine) != (self._language, self._engine):
            self._language, self._engine = language, engine
            self._version = engine.version if engine else ""
            self.proposal = None
            self._cancel()
        self._refresh()

    def _refresh(self) -> None:
        self._calibration = in_force(self._records, self._language, self._version)
        takes, speakers = (self._engine.takes, self._engine.speakers) if self._engine else (0, 0)
        enough, idle = takes >= LEAST_TAKES and speakers >= LEAST_SPEAKERS, self._job is None
        supply = (
            self.tr(
                "Calibrate fits the overall score to your {takes} rated takes from {speakers} "
                "learners, and tests it. Nothing changes until you choose to use it."
            )
            if enough
            else self.tr(
                "Calibrating needs {least_takes} rated takes from {least_speakers} learners. "
                "So far: {takes} from {speakers}."
            )
        )
        least = {"least_takes": LEAST_TAKES, "least_speakers": LEAST_SPEAKERS}
        self.supply.setText(supply.format(takes=takes, speakers=speakers, **least))
        self.state.setText(self._state())
        self.try_button.setEnabled(enough and idle)
        self.undo_button.setVisible(idle and self._calibration is not None)
        self.use_button.setVisible(idle and bool(self.proposal and self.proposal.offered))
        self.problem.setVisible(bool(self.problem.text()))
        self._busy.setVisible(not idle)
        self._result.setVisible(self.proposal is not None)
        self.restate_button.hide()
        if idle and self._version:
            self._workspace.jobs.run(
                partial(fit_calibration.out_of_line, self._records, self._language, self._version),
                done=self._offer_restating,
            )

    def _state(self) -> str:
        if not (used := self._calibration):
            return self.tr("Scores are the engine's own.")
        return self.tr(
            "Scores are calibrated, since {day}, to {takes} takes from {speakers} learners."
        ).format(day=used.time.astimezone().date(), takes=used.takes, speakers=used.speakers)

    def _offer_restating(self, take_ids: list[int]) -> None:
        text = self.tr("Update the takes on another scale ({count})")
        self.restate_button.setText(text.format(count=len(take_ids)))
        self.restate_button.setVisible(bool(take_ids) and self._job is None)

    def _try(self) -> None:
        propose = partial(fit_calibration.propose, self._records, self._language, self._version)
        self.proposal = None
        self._run(propose, self._proposed)

    def _proposed(self, proposal: Proposal) -> None:
        self.proposal = proposal
        self.table.show_lines(self._lines(proposal))
        mean = self.tr("Raters' mean")
        self.scatter.show_comparisons(
            [
                (self.tr("Calibrated"), mean, proposal.after),
                (self.tr("Engine"), mean, proposal.before),
            ]
        )
        verdicts = {
            "better": self.tr(
                "It comes closer to your ratings. Using it changes the overall score of new and "
                "earlier takes, but no flag. You can undo it."
            ),
            "no_gain": self.tr(
                "It is no closer to your ratings than chance would explain, so it is not offered. "
                "More ratings may help."
            ),
            "worse_order": self.tr(
                "It is closer on average, but tells good takes from poor ones less well, so it is "
                "not offered. More ratings may help."
            ),
        }
        self.verdict.setText(verdicts[proposal.verdict])

    def _lines(self, proposal: Proposal) -> Iterator[Line]:
        sides = ((self.tr("Engine"), proposal.before), (self.tr("Calibrated"), proposal.after))
        yield [self.tr("Correlation")]
        yield from ([name, *correlations(each)] for name, each in sides)
        yield [self.tr("Error, in bands")]
        for name, each in sides:
            yield [name, *(figure(each[size].error) for size in SET_SIZES)]

    def _use(self) -> None:
        if proposal := self.proposal:
            self.proposal = None
            self._restate(partial(fit_calibration.adopt, self._records, proposal))

    def _undo(self) -> None:
        if self._calibration:
            self._restate(partial(fit_calibration.undo, self._records, self._calibration))

    def _restate(self, first: Callable[[], None] = lambda: None) -> None:
        restate = partial(fit_calibration.restate, self._records, self._language, self._version)

        def work(progress: Progress) -> None:
            first()
            restate(progress)

        self._run(work, lambda _: self._workspace.takes_changed.emit())

    def _run(self, work: Callable[[Progress], Any], then: Callable[[Any], object]) -> None:
        def finished(follow: Callable[[Any], object], result: object) -> None:
            self._job = None
            follow(result)
            self._refresh()

        self.problem.clear()
        self.progress.set_value(0)
        self._job = self._workspace.jobs.run_with_progress(
            work,
            progress=lambda done, total: self.progress.set_value(done / total),
            done=partial(finished, then),
            failed=partial(finished, self.problem.setText),
        )
        self._refresh()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()
            # Queued behind the job, so that the page shows how far it got.
            self._run(lambda _: None, lambda _: self._workspace.takes_changed.emit())
