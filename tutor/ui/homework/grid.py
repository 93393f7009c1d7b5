"""A homework's items against its learners."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent

from tutor.lessons import Item
from tutor.ui.widgets.dialogs import moment_text, who
from tutor.ui.widgets.parts import set_role
from tutor.ui.widgets.table import Cell, DeskRow, LateCells, Table
from tutor.ui.widgets.theme import colours, faded
from tutor.workflows.marking.standings import Answer, Standing

_BEFORE_ITEMS = 2
_NAME_PIXELS, _NARROWEST_ITEM, _WIDEST_HEADING = 170, 40, 84


class AnswerGrid(Table):
    """A click or Space plays a take, and a double-click or Enter opens it."""

    heard = Signal(object)
    """An Answer."""
    entered = Signal(object, object)
    """A Standing, and the item's place or None."""

    def __init__(self) -> None:
        super().__init__("", sortable=True)
        self.setAccessibleName(self.tr("Items by learner"))
        self.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.setShowGrid(True)
        self.show_names(_NAME_PIXELS)
        set_role(self, "answers")
        self._items: Sequence[Item] = ()
        self.clicked.connect(self._hear)
        self.activated.connect(self._enter)

    def show_standings(self, items: Sequence[Item], found: Sequence[Standing]) -> None:
        current, left = self.currentIndex(), self.horizontalScrollBar().value()
        if items != self._items:
            self._items = items
            self.set_rows([])
            cut, right = self.fontMetrics().elidedText, Qt.TextElideMode.ElideRight
            texts = (cut(item.text, right, _WIDEST_HEADING) for item in items)
            columns = ((text, _NARROWEST_ITEM) for text in texts)
            self.set_columns((self.tr("Mark"), 64), (self.tr("Status"), 136), *columns)
        self.set_rows(
            [DeskRow(n, LateCells(partial(self._cells, n)), name=who(n.learner)) for n in found]
        )
        self.setCurrentIndex(self.model().index(current.row(), current.column()))
        self.horizontalScrollBar().setValue(left)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._hear(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _hear(self, index: QModelIndex) -> None:
        if (place := index.column() - _BEFORE_ITEMS) >= 0:
            self.heard.emit(self.rows[index.row()].subject.answers[place])

    def _enter(self, index: QModelIndex) -> None:
        place = index.column() - _BEFORE_ITEMS
        self.entered.emit(self.rows[index.row()].subject, place if place >= 0 else None)

    def _cells(self, standing: Standing) -> list[Cell]:
        when = moment_text(standing.handed_in) if standing.handed_in else ""
        if standing.from_files:
            when += " " + self.tr("Takes from a file: {count}.").format(count=standing.from_files)
        state = {
            "not handed in": Cell(self.tr("Not handed in"), 0, "bad"),
            "not scored yet": Cell(
                self.tr("Not scored yet"), 1, "doubtful", self.tr("Rescore it under History.")
            ),
            "needs attention": Cell(self.tr("Needs attention"), 2, "doubtful", when),
            "late": Cell(self.tr("Late"), 3, "doubtful", when),
            "handed in": Cell(self.tr("Handed in"), 4, "good", when),
        }[standing.state]
        answers = zip(self._items, standing.answers, strict=True)
        cells = [self._answer(*each) if standing.handed_in else Cell() for each in answers]
        return [mark_cell(standing), state, *cells]

    def _answer(self, item: Item, answer: Answer) -> Cell:
        sign, colour, words = {
            "right": ("✓", "good", self.tr("Right")),
            "wrong": ("✕", "bad", self.tr("Wrong")),
            "not scored": ("?", "doubtful", self.tr("Could not be scored")),
            "not found": ("?", "doubtful", self.tr("Not found in the recording")),
            "not done": ("0", "muted", self.tr("Not done")),
            "excused": ("–", "muted", self.tr("Left out of the mark")),
        }[answer.outcome]
        shade = faded(getattr(colours(), colour), 0.04 if colour in ("good", "muted") else 0.16)
        order = -1 if answer.points is None else answer.points
        return Cell(sign + " ✎" * answer.judged, order, colour, f"{item.text}: {words}", shade)


def mark_cell(standing: Standing) -> Cell:
    """A suggestion is in brackets."""
    if (mark := standing.mark) is None:
        return Cell()
    return Cell(f"{mark:.0f}", mark) if standing.confirmed else Cell(f"({mark:.0f})", mark, "muted")
