"""Confirming a homework's marks, and saving all that goes back to the class."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from tutor.core.errors import InputError
from tutor.core.progress import Progress
from tutor.records import Assignment
from tutor.ui.desk.state import Desk
from tutor.ui.services.messages import explain
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, tell, who
from tutor.ui.widgets.parts import ElidedLabel, button, label, row
from tutor.workflows.bundles import file_name
from tutor.workflows.marking.deciding import confirm_marks
from tutor.workflows.marking.handing_back import (
    HandedBack,
    hand_back,
    load_pdf_writers,
    make_folder,
)
from tutor.workflows.marking.moodle import Worksheet, read_worksheet
from tutor.workflows.marking.standings import Standing
from tutor.workflows.study.homework import lesson_of


class HandBackSheet(Sheet):
    def __init__(
        self, desk: Desk, parent: QWidget, assignment: Assignment, found: Sequence[Standing]
    ) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("HandBackSheet", "Hand back"),
            QCoreApplication.translate("HandBackSheet", "Choose a folder…"),
        )
        self._desk, self._page, self._assignment, self._found = desk, parent, assignment, found
        self._worksheet: Worksheet | None = None
        self.worksheet_name = ElidedLabel("muted")
        self.worksheet_button = button(self.tr("Moodle's grading worksheet…"), self._ask_for_sheet)
        lines = [self.tr("This saves a PDF for each learner, the gradebook, and Moodle's files.")]
        if count := sum(each.mark is not None and not each.confirmed for each in found):
            text = self.tr("Suggested marks that this confirms as yours: {count}.")
            lines.append(text.format(count=count))
        if count := sum(each.state == "needs attention" for each in found):
            text = self.tr(
                "Learners who still need your attention: {count}. "
                "What was not found or scored is left out of their marks."
            )
            lines.append(text.format(count=count))
        moodle = self.tr("For Moodle, download the assignment's grading worksheet and choose it:")
        self.present(
            *(label(line, wrap=True) for line in lines),
            label(moodle, "muted", wrap=True),
            row(self.worksheet_button, (self.worksheet_name, 1)),
            submit=lambda: files.ask_for_folder(parent, self.windowTitle(), self._saver()),
        )

    def _ask_for_sheet(self) -> None:
        def read(path: Path) -> None:
            try:
                self._worksheet = read_worksheet(path)
            except InputError as error:
                self.complain(explain(error))
            else:
                self.complain("")
                self.worksheet_name.setText(path.name)

        files.ask_to_open(self, self.tr("Moodle's grading worksheet"), "*.csv", read)

    def _saver(self) -> files.Then:
        """It outlives the sheet."""
        desk, page, assignment, found = self._desk, self._page, self._assignment, self._found
        title, sheet, interface = self.windowTitle(), self._worksheet, desk.workspace.interface
        name = file_name(lesson_of(assignment).title, assignment.due.isoformat(), suffix="")
        saved = self.tr("Saved the gradebook and the PDFs ({count}) in {folder}.")
        upload = self.tr(
            "In Moodle, first choose “Upload grading worksheet” with the moodle-grades file, and "
            "then “Upload multiple feedback files in a zip” with moodle-feedback.zip."
        )
        unlisted = self.tr("Not in the worksheet: {names}.")
        load_pdf_writers()

        def save(parent_folder: Path) -> None:
            folder = parent_folder / name

            def work(progress: Progress) -> HandedBack:
                make_folder(folder)
                confirm_marks(desk.records, assignment, found)
                return hand_back(
                    desk.records,
                    assignment,
                    folder,
                    worksheet=sheet,
                    interface=interface,
                    progress=progress,
                )

            def report(done: HandedBack) -> None:
                names = ", ".join(map(who, done.not_in_worksheet))
                lines = [saved.format(count=done.pdfs, folder=folder), upload * done.for_moodle]
                lines.append(names and unlisted.format(names=names))
                tell(page, title, "\n\n".join(filter(None, lines)))

            desk.run(page, title, work, report)

        return save
