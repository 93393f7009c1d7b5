"""Every measure of a take or a talk, each with a line on what it means."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.core.progress import Progress
from tutor.core.recording import Recording
from tutor.records import Take
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet
from tutor.ui.widgets.parts import Meter, button, frame, label, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.scoring import all_measures


class DetailsSheet(Sheet):
    """The slow measures are shown and not kept, since they depend on the in-domain text."""

    def __init__(
        self, workspace: Workspace, parent: QWidget, take: Take, recording: Recording | None
    ) -> None:
        super().__init__(parent, self.tr("Details"))
        self._workspace, self._take, self._recording = workspace, take, recording
        self._job: Job | None = None
        self._wanted = False
        self.table = Table(self.tr("Measures"))
        self.table.hint = self.tr("Only a scored take has measures.")
        self.table.set_columns(
            (self.tr("Measure"), 230), (self.tr("Value"), 90), (self.tr("What it means"), 0)
        )
        self.compute_button = button(self.tr("Compute the slow measures"), self._compute)
        self.stop_button = button(self.tr("Cancel"), self._stop, "link")
        self.meter = Meter(self.tr("Progress"))
        self.domain = label(role="muted")
        self.give_button = button(self.tr("Use my own text…"), self._ask_for_text, "link")
        self.give_button.setToolTip(self.tr("A text file on your class’s subject, in English"))
        self.remove_button = button(self.tr("Remove my text"), partial(self._keep, None), "link")
        computing = self.compute_button, (self.meter, 1), self.stop_button, None
        self._slow = frame(row(*computing, self.domain, self.give_button, self.remove_button), "")
        self.resize(min(960, parent.width() - 40), parent.height() - 40)
        self.finished.connect(self._stop)
        self.present((self.table, 1), self._slow)
        self._slow.setVisible(bool(recording and take.assessment.scores))
        self._show(take.assessment.measures)
        self._show_domain(all_measures.kept_domain_text())
        self._show_state()

    def _show(self, values: Mapping[str, float]) -> None:
        names = [name for name in {**all_measures.MEANINGS, **values} if name in values]
        rows = []
        for name in names:
            meaning, value = explain(all_measures.MEANINGS.get(name, "")), values[name]
            figure = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3f}"
            cells = Cell(name), Cell(figure), Cell(meaning, colour="muted", tip=meaning)
            rows.append(DeskRow(name, cells))
        self.table.set_rows(rows)

    def _show_domain(self, text: str | None) -> None:
        own = self.tr("In-domain text: your own, of {count:,} words")
        shipped = self.tr("In-domain text: the tutor’s")
        self.domain.setText(own.format(count=len(text.split())) if text else shipped)
        self.remove_button.setVisible(bool(text))

    def _show_state(self) -> None:
        self.compute_button.setVisible(not self._wanted)
        self.meter.setVisible(bool(self._job))
        self.stop_button.setVisible(bool(self._job))

    def _compute(self) -> None:
        take, recording = self._take, self._recording
        assert recording

        def work(progress: Progress) -> Mapping[str, float]:
            whole = all_measures.with_all_measures(
                take.assessment, recording, take.text, progress=progress
            )
            return whole.measures

        self._stop()
        self.complain("")
        self.meter.set_value(0.0)
        self._wanted = True
        self._job = self._workspace.long_jobs.run_with_progress(
            work,
            progress=self.meter.show_progress,
            done=self._finish,
            failed=self._fail,
        )
        self._show_state()

    def _finish(self, values: Mapping[str, float]) -> None:
        self._job = None
        self._show(values)
        self.table.scrollToBottom()
        if values == self._take.assessment.measures:
            self.complain(self.tr("The slow measures are for English only."))
        self._show_state()

    def _fail(self, problem: str) -> None:
        self._stop()
        self.complain(problem)

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._wanted = None, False
        self._show_state()

    def _ask_for_text(self) -> None:
        files.ask_to_open(self, self.tr("In-domain text"), "*.txt", self._keep)

    def _keep(self, path: Path | None) -> None:
        def work() -> str | None:
            text = all_measures.read_domain_text(path) if path else None
            all_measures.keep_domain_text(text)
            return text

        self.complain("")
        job = self._workspace.file_jobs.run(work, done=self._kept, failed=self.complain)
        self.finished.connect(lambda: job.cancel())

    def _kept(self, text: str | None) -> None:
        self._show_domain(text)
        self._show(self._take.assessment.measures)
        if self._wanted:
            self._compute()
