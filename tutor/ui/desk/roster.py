"""Showing what a roster would change, before it does."""

from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.core.errors import Message
from tutor.ui.desk.state import Desk
from tutor.ui.services.messages import explain
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, form
from tutor.ui.widgets.parts import label
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.people.learners import find_class
from tutor.workflows.people.roster import (
    RosterLine,
    import_roster,
    likely_class,
    preview,
    read_roster,
)
from tutor.workflows.teaching.undoing import watched


def ask_for_roster(desk: Desk, parent: QWidget) -> None:
    title = QCoreApplication.translate("RosterSheet", "Import a roster")

    def read(path: Path) -> None:
        def show(lines: list[RosterLine]) -> None:
            RosterSheet(desk, parent, title, lines, path.stem)

        desk.run(parent, title, lambda _: read_roster(path), show)

    files.ask_to_open(parent, title, "*.xlsx *.csv *.tsv *.txt", read)


class RosterSheet(Sheet):
    def __init__(
        self, desk: Desk, parent: QWidget, title: str, lines: list[RosterLine], stem: str
    ) -> None:
        super().__init__(parent, title, QCoreApplication.translate("RosterSheet", "Import"))
        self._desk, self._lines = desk, lines
        self.class_name = QLineEdit(likely_class(desk.records, lines, desk.school_class) or stem)
        self.summary = label(wrap=True)
        self._page, self._unticked = parent, set[int]()
        self.table = Table(self.tr("Preview"))
        self.table.clicked.connect(lambda index: self._tick() if not index.column() else None)
        QShortcut(Qt.Key.Key_Space, self.table, self._tick, Qt.ShortcutContext.WidgetShortcut)
        self.table.set_columns(
            ("", 34),
            (self.tr("Row"), 50),
            (self.tr("Number"), 110),
            (self.tr("Name"), 200),
            (self.tr("Class"), 130),
            (self.tr("What will happen"), 0),
        )
        self.class_name.textChanged.connect(self._show)
        self._show()
        self.resize(880, 600)
        needs_class = not all(line.class_name or line.problem for line in lines)
        question = [form({self.tr("Into the class"): self.class_name})] if needs_class else []
        self.present(*question, (self.table, 1), self.summary, submit=self._import)

    def _tick(self) -> None:
        self._unticked ^= set(self.table.chosen())
        self._show()

    def _ticked(self) -> list[RosterLine]:
        why = Message("You unticked it.")
        return [
            replace(line, problem=why) if place in self._unticked and not line.problem else line
            for place, line in enumerate(self._lines)
        ]

    def _show(self) -> None:
        self._preview = preview(self._desk.records, self._ticked(), self.class_name.text().strip())
        self.table.set_rows([DeskRow(at, self._cells(n)) for at, n in enumerate(self._preview)])
        counts = Counter(line.action for line in self._preview)
        text = self.tr("New: {add}. Already known: {keep}. Left out: {skip}.")
        self.summary.setText(
            text.format(add=counts["add"], keep=counts["keep"], skip=counts["skip"])
        )
        self.main_button.setEnabled(counts["skip"] < len(self._lines))

    def _cells(self, line: RosterLine) -> list[Cell]:
        outcome = {
            "add": Cell(self.tr("New learner"), colour="good"),
            "keep": Cell(self.tr("Already known"), colour="muted"),
            "skip": Cell(
                self.tr("Left out: {reason}").format(reason=explain(line.problem)),
                colour="bad",
                tip=explain(line.problem),
            ),
        }[line.action]
        texts = line.number, line.name, line.class_name
        tick = Cell("☐", colour="muted") if line.problem else Cell("☑", colour="accent")
        return [tick, Cell(str(line.row), colour="muted"), *map(Cell, texts), outcome]

    def _import(self) -> None:
        records, name = self._desk.records, self.class_name.text().strip()
        _, addition = watched(records, partial(import_roster, records, self._ticked(), name))
        first = next(line for line in self._preview if not line.problem)
        self._desk.school_class = find_class(self._desk.records, first.class_name)
        self._desk.announce()
        self._desk.undoable.emit(addition)
