"""Choosing what a report covers, and saving it."""

from datetime import date, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QPlainTextEdit,
    QWidget,
)

from tutor.core.errors import InputError
from tutor.records import Learner, SchoolClass
from tutor.records.figures.periods import Period
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import DayField
from tutor.ui.widgets.parts import Meter, button, column, frame, label, row, set_role
from tutor.workflows.bundles import file_name
from tutor.workflows.teaching.reports import write_report

_CHOSEN_DATES = -1


class ReportDialog(QDialog):
    """It offers the learner and the class that it is given, or every one if given neither."""

    def __init__(
        self,
        workspace: Workspace,
        *,
        learner: Learner | None = None,
        school_class: SchoolClass | None = None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._job: Job | None = None
        self._saved: Path | None = None
        given = [each for each in (learner, school_class) if each]
        self._subjects = given or [*workspace.records.classes.all(), *workspace.learners()]
        self.subject, self.period, self.kind = QComboBox(), QComboBox(), QComboBox()
        self.first = DayField(self.tr("First day"), date.today())
        self.last = DayField(self.tr("Last day"), date.today())
        self.note = QPlainTextEdit()
        self.note.setPlaceholderText(self.tr("Optional. It is printed on each learner's page."))
        self.note.setTabChangesFocus(True)
        self.note.setFixedHeight(66)
        self.note.setFrameShape(QPlainTextEdit.Shape.NoFrame)
        self._note_card = frame(column(self.note, margins=(7, 4, 7, 4)))
        self.message = label(role="muted", wrap=True)
        self.progress = Meter(self.tr("Writing the report"))
        self.open_button = button(self.tr("Open"), self._open)
        self.save_button = button(self.tr("Save…"), self._choose_file, "primary")
        self._fill_choices()
        self._form = self._make_form()
        close = button(self.tr("Close"), self.reject)
        self.setLayout(
            column(
                label(self.tr("Progress report"), "title"),
                self._form,
                self.progress,
                self.message,
                None,
                row(self.open_button, None, close, self.save_button),
                spacing=14,
                margins=(24, 20, 24, 20),
            )
        )
        self.setWindowTitle(self.tr("Progress report"))
        self.setMinimumWidth(540)
        self.save_button.setDefault(True)
        self.open_button.hide()
        self.progress.hide()
        self.period.currentIndexChanged.connect(self._refresh)
        self.kind.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def save(self, path: Path) -> None:
        try:
            period = self._period()
        except InputError as error:
            self._finish(None, explain(error))
            return
        write = partial(
            write_report,
            self._workspace.records,
            self._subjects[self.subject.currentIndex()],
            path,
            period,
            note=self.note.toPlainText(),
            interface=self._workspace.interface,
        )
        self.save_button.setEnabled(False)
        self.progress.set_value(0)
        self.progress.show()
        self._job = self._workspace.jobs.run_with_progress(
            lambda progress: write(progress=progress),
            progress=self.progress.show_progress,
            done=partial(self._written, path),
            failed=partial(self._finish, None),
        )

    def done(self, result: int) -> None:
        if self._job:
            self._job.cancel()
        super().done(result)

    def _fill_choices(self) -> None:
        for subject in self._subjects:
            if isinstance(subject, SchoolClass):
                self.subject.addItem(self.tr("{name} (whole class)").format(name=subject.name))
            else:
                self.subject.addItem(f"{subject.name}  {subject.number}".strip())
        self.subject.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        for name, days in (
            (self.tr("All time"), 0),
            (self.tr("The last 7 days"), 7),
            (self.tr("The last 30 days"), 30),
            (self.tr("The last 90 days"), 90),
            (self.tr("Between two dates"), _CHOSEN_DATES),
        ):
            self.period.addItem(name, days)
        self.first.setDate(QDate.currentDate().addMonths(-3))
        self.kind.addItem(self.tr("PDF, to print or hand out"), ".pdf")
        self.kind.addItem(self.tr("Excel workbook: learners, homework, habits and takes"), ".xlsx")
        self.kind.addItem(self.tr("CSV for scripts: one row a take"), ".csv")

    def _make_form(self) -> QFormLayout:
        form = QFormLayout()
        form.setSpacing(10)
        self._dates = row((self.first, 1), label("–"), (self.last, 1))
        form.addRow(self.tr("About"), self.subject)
        form.addRow(self.tr("Period"), self.period)
        form.addRow("", self._dates)
        form.addRow(self.tr("Format"), self.kind)
        form.addRow(self.tr("Message"), self._note_card)
        return form

    def _refresh(self) -> None:
        self._form.setRowVisible(self._dates, self.period.currentData() == _CHOSEN_DATES)
        self._form.setRowVisible(self._note_card, self.kind.currentData() == ".pdf")

    def _period(self) -> Period:
        days, today = self.period.currentData(), date.today()
        if days == _CHOSEN_DATES:
            return Period(self.first.day, self.last.day)
        return Period(today - timedelta(days=days - 1), today) if days else Period()

    def _choose_file(self) -> None:
        kind, name = self.kind.currentData(), self._subjects[self.subject.currentIndex()].name
        suggestion = file_name(name, date.today().isoformat(), suffix=kind)
        files.ask_to_save(self, self.tr("Save the report"), suggestion, self.save)

    def _written(self, path: Path, takes: int) -> None:
        saved = self.tr("Saved {file}.")
        empty = self.tr("Saved {file}, but no take was recorded in that period.")
        self._finish(path, (saved if takes else empty).format(file=path.name))

    def _finish(self, path: Path | None, message: str) -> None:
        self._job, self._saved = None, path
        set_role(self.message, "muted" if path else "problem").setText(message)
        self.progress.hide()
        self.open_button.setVisible(path is not None)
        self.save_button.setEnabled(True)

    def _open(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved)))
