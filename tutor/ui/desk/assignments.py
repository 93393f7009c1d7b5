"""Homework that has been set: who has handed it in, and how they did."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.core.progress import Progress
from tutor.records import Assignment
from tutor.ui.desk.recordings import ask_for_recordings
from tutor.ui.desk.set_homework import AssignSheet, ask_to_send
from tutor.ui.desk.state import Desk
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, choice, menu_button, moment_text, offer, tell, who
from tutor.ui.widgets.parts import button, column, label, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows import bundles
from tutor.workflows.bundles import Receipt
from tutor.workflows.study.homework import delete_homework, lesson_of
from tutor.workflows.teaching.gradebook import Standing, standings, write_gradebook

_NAMES_SHOWN = 12


class AssignmentsTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._records = desk, desk.records
        self._set: list[Assignment] = []
        self.standings: list[Standing] = []
        self.assignments = choice(self.tr("Assignment"))
        self.summary, self.footnote = label(wrap=True), label(role="note", wrap=True)
        self.table = Table(self.tr("Hand-ins"), sortable=True)
        self.table.hint = self.tr("No homework has been set for this class.")
        self.table.set_columns(
            (self.tr("Number"), 100),
            (self.tr("Name"), 0),
            (self.tr("Status"), 130),
            (self.tr("When"), 140),
            (self.tr("Items"), 76),
            (self.tr("Sounds right"), 104),
            (self.tr("Score"), 70),
            (self.tr("From a file"), 96),
        )
        self.new_button = button(self.tr("Set homework…"), self._assign, "primary")
        self.collect_menu = menu_button(
            self.tr("Collect"),
            {
                self.tr("A folder of learners' files…"): partial(self._ask_to_import, folder=True),
                self.tr("One file…"): partial(self._ask_to_import, folder=False),
                self.tr("A folder of phone recordings…"): self._ask_for_recordings,
            },
        )
        self.send_menu = menu_button(
            self.tr("Send and export"),
            {
                self.tr("The assignment, for learners…"): self._ask_to_send,
                self.tr("Comments, one file a learner…"): self._ask_to_send_comments,
                self.tr("Gradebook of this assignment…"): lambda: self._ask_to_grade([self.chosen]),
                self.tr("Gradebook of all the assignments…"): lambda: self._ask_to_grade(self._set),
            },
        )
        self.delete_button = button(self.tr("Delete…"), self._ask_to_delete)
        menus = self.collect_menu, self.send_menu, self.delete_button, self.new_button
        top = row((self.assignments, 1), *menus)
        self.setLayout(column(top, self.summary, (self.table, 1), self.footnote))
        self.assignments.activated.connect(self._show)
        self.table.opened.connect(self._open)

    @property
    def chosen(self) -> Assignment:
        assignment: Assignment = self.assignments.currentData()
        return assignment

    def refresh(self) -> None:
        school_class = self._desk.school_class
        found = [
            each
            for each in self._records.assignments.all()
            if each.set_here and (school_class is None or each.class_id == school_class.id)
        ]
        name = self.tr("{title}, due {day}")
        options = [(name.format(title=lesson_of(each).title, day=each.due), each) for each in found]
        offer(self.assignments, options)
        if len(new := [each for each in found if each not in self._set]) == 1:
            self.assignments.setCurrentIndex(found.index(new[0]))
        self._set = found
        for each in (self.assignments, self.send_menu, self.delete_button):
            each.setEnabled(bool(found))
        self._show()

    def import_from(self, path: Path) -> None:
        def work(progress: Progress) -> Receipt:
            engines = self._desk.engines
            return bundles.import_bundles(self._records, engines, [path], progress=progress)

        self._desk.run(self, self.tr("Importing and scoring"), work, self._imported)

    def _show(self) -> None:
        self.standings = standings(self._records, self.chosen) if self._set else []
        self.table.set_rows([DeskRow(each.learner, self._cells(each)) for each in self.standings])
        missing = [each.learner.name for each in self.standings if each.handed_in is None]
        names = ", ".join(missing[:_NAMES_SHOWN]) + " …" * (len(missing) > _NAMES_SHOWN)
        text = self.tr("Not handed in ({count} of {total}): {names}")
        text = text.format(count=len(missing), total=len(self.standings), names=names)
        self.summary.setText(text if missing else self.tr("Everyone has handed in."))
        self.summary.setVisible(bool(self.standings))
        notes = [
            self.tr("Double-click a learner to hear the takes that count. An item not done is 0.")
        ]
        if any(each.sounds_right is not None and each.score is None for each in self.standings):
            notes.append(
                self.tr("Japanese has no score here until you calibrate it under Ratings.")
            )
        self.footnote.setText(" ".join(notes) if self.standings else "")

    def _cells(self, standing: Standing) -> list[Cell]:
        state = {
            "not handed in": Cell(self.tr("Not handed in"), 0, "bad"),
            "not scored yet": Cell(
                self.tr("Not scored yet"), 1, "doubtful", self.tr("Rescore it under History.")
            ),
            "late": Cell(self.tr("Late"), 2, "doubtful"),
            "handed in": Cell(self.tr("Handed in"), 3, "good"),
        }[standing.state]
        cells = [Cell(standing.learner.number, colour="muted"), Cell(standing.learner.name), state]
        if standing.handed_in is None:
            return cells + [Cell()] * 5
        done, right, score = len(standing.takes), standing.sounds_right, standing.score
        return [
            *cells,
            Cell(moment_text(standing.handed_in), colour="muted"),
            Cell(f"{done} / {len(standing.counted)}", done),
            Cell() if right is None else Cell(f"{right:.0f}%", right),
            Cell() if score is None else Cell(f"{score:.0f}", score),
            Cell(str(standing.from_files or ""), standing.from_files, "doubtful"),
        ]

    def _open(self, learner: object) -> None:
        """From this learner's takes, Next goes on to the next learner's."""
        by_learner = {each.learner: each.takes for each in self.standings}
        ids = [take.id for each in self.table.rows for take in by_learner[each.subject]]
        if takes := next((its for each, its in by_learner.items() if each == learner), None):
            TakeSheet(self._desk, self, ids, ids.index(takes[0].id))

    def _assign(self) -> None:
        AssignSheet(self._desk, self)

    def _ask_to_send(self) -> None:
        ask_to_send(self._desk, self, self.chosen)

    def _ask_for_recordings(self) -> None:
        ask_for_recordings(self._desk, self, lesson_of(self.chosen) if self._set else None)

    def _ask_to_import(self, *, folder: bool) -> None:
        title = self.tr("Collect homework")
        if folder:
            files.ask_for_folder(self, title, self.import_from)
        else:
            files.ask_to_open(self, title, f"*{bundles.SUFFIX}", self.import_from)

    def _imported(self, receipt: Receipt) -> None:
        text = self.tr("Files read: {files}. Refused: {refused}. New takes: {takes}.")
        lines = [
            text.format(files=receipt.files, refused=len(receipt.refused), takes=receipt.takes)
        ]
        if receipt.learners:
            text = self.tr(
                "Not on a roster, so added as new: {names}. "
                "If one is a learner you already have, merge the two under Class."
            )
            lines.append(text.format(names=", ".join(map(who, receipt.learners[:_NAMES_SHOWN]))))
        details = receipt.refused + receipt.problems
        tell(self, self.tr("Collect homework"), "\n\n".join(lines), details)

    def _ask_to_send_comments(self) -> None:
        title, learners = self.tr("Save comments"), [each.learner for each in self.standings]
        saved = self.tr("Files saved: {count}. Send each learner their own.")
        none = self.tr("You have not commented on or overruled any of these learners' takes.")

        def send(folder: Path) -> None:
            self._desk.run(
                self,
                title,
                lambda _: bundles.send_comments(self._records, learners, folder),
                lambda paths: tell(self, title, saved.format(count=len(paths)) if paths else none),
            )

        files.ask_for_folder(self, title, send)

    def _ask_to_grade(self, assignments: Sequence[Assignment]) -> None:
        title, school_class = self.tr("Gradebook"), self._desk.school_class

        def write(path: Path) -> None:
            self._desk.run(
                self,
                title,
                lambda _: write_gradebook(self._records, assignments, path),
                lambda _: tell(self, title, self.tr("Saved {file}.").format(file=path.name)),
            )

        name = bundles.file_name(title, school_class.name if school_class else "", suffix=".xlsx")
        files.ask_to_save(self, title, name, write, also=".csv")

    def _ask_to_delete(self) -> None:
        assignment = self.chosen

        def delete() -> None:
            delete_homework(self._records, assignment)
            self._desk.announce()

        warning = self.tr("Its takes stay, but its marks go, and nobody can hand it in any more.")
        title = self.tr("Delete “{title}”?").format(title=lesson_of(assignment).title)
        Sheet(self, title, self.tr("Delete"), grave=True).present(
            label(warning, wrap=True), submit=delete
        )
