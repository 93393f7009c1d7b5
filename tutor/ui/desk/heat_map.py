"""Each learner against each of the class's habits."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from tutor.habits import Habit
from tutor.reports.habits import SharedHabit
from tutor.ui.desk.state import Desk
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.services.messages import explain
from tutor.ui.widgets.parts import column, label, set_role
from tutor.ui.widgets.table import Cell, DeskRow, LateCells, Table
from tutor.ui.widgets.theme import colours, faded
from tutor.workflows.teaching.glances import habits_in_class

_CELL_PIXELS, _NAME_PIXELS = 70, 170
# Darker than this and the figure on it could not be read.
_DARKEST = 0.5
_FULL_AT = 0.7


class HeatMapTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shared: Sequence[SharedHabit] = ()
        self._is_drawn = False
        self.table = Table(self.tr("Habits by learner"), sortable=True)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.table.setShowGrid(True)
        self.table.show_names(_NAME_PIXELS)
        set_role(self.table, "heat")
        legend = self.tr(
            "How often each habit shows, the commonest first. Blank: the learner does not have it, "
            "or has said too little to tell. Double-click a cell to hear examples."
        )
        self.setLayout(column(label(legend, "muted", wrap=True), (self.table, 1)))
        self.table.activated.connect(self._open)
        desk.glanced.connect(self._show)

    def refresh(self) -> None:
        self._is_drawn = False
        self._desk.read_glances()

    def _show(self) -> None:
        if not self.isVisible():
            return
        glances = self._desk.glances
        # While the rest are read, the columns stay where they are.
        if self._desk.reading and self._is_drawn:
            return
        self._shared = shared = habits_in_class(glances)
        self._is_drawn = bool(shared)
        none = self.tr("No habit shows in this language yet.")
        self.table.hint = "…" if self._desk.reading else none
        self.table.set_rows([])
        self.table.set_columns(*((explain(each.name), _CELL_PIXELS) for each in shared))
        rows = [
            DeskRow(n.habits, LateCells(partial(self._cells, n.habits)), name=n.learner.name)
            for n in glances
        ]
        self.table.set_rows(rows if shared else [])

    def _cells(self, habits: Sequence[Habit]) -> list[Cell]:
        by_topic = {habit.topic: habit for habit in habits}
        return [_cell(by_topic.get(each.topic)) for each in self._shared]

    def _open(self, index: QModelIndex) -> None:
        topic = self._shared[index.column()].topic
        habits = (each for each in self.table.rows[index.row()].subject if each.topic == topic)
        if takes := [example.take for habit in habits for example in habit.examples]:
            TakeSheet(self._desk, self, list(dict.fromkeys(takes)), 0)


def _cell(habit: Habit | None) -> Cell:
    if habit is None:
        return Cell()
    share = habit.count / habit.of
    shade = faded(colours().bad, _DARKEST * min(1, share / _FULL_AT))
    return Cell(f"{share:.0%}", share, "", explain(habit.sentence), shade)
