"""The table that most of the desk is made of."""

import html
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from tutor.ui.widgets.theme import colours, font

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role, _Align = Qt.ItemDataRole, Qt.AlignmentFlag
_ROW_PIXELS = 30
# Padding by style sheet would lose the cells' own backgrounds.
_INSET = "\u2009\u2009"


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    order: float | None = None
    """What it sorts by, in place of its text. Empty cells come last."""
    colour: str = ""
    """The name of one of the theme's."""
    tip: str = ""
    shade: QColor | None = None


class LateCells(Sequence[Cell]):
    """Made when they are first shown or sorted, since most rows of a long table never are."""

    def __init__(self, make: Callable[[], Sequence[Cell]]) -> None:
        self._cells = cache(make)

    def __len__(self) -> int:
        return len(self._cells())

    def __getitem__(self, place: Any) -> Any:
        return self._cells()[place]


@dataclass(frozen=True, slots=True)
class DeskRow:
    subject: Any
    cells: Sequence[Cell]
    is_heading: bool = False
    name: str = ""
    """For the side heading, where a table shows one."""


_ROLES: dict[int, Callable[[Cell, DeskRow], Any]] = {
    _Role.DisplayRole: lambda cell, _: cell.text if cell.shade else _INSET + cell.text,
    _Role.ForegroundRole: lambda cell, _: (
        QColor(getattr(colours(), cell.colour)) if cell.colour else None
    ),
    _Role.BackgroundRole: lambda cell, row: (
        QColor(colours().window) if row.is_heading else cell.shade
    ),
    _Role.FontRole: lambda _, row: font(13, QFont.Weight.Bold) if row.is_heading else None,
    _Role.TextAlignmentRole: lambda cell, _: _Align.AlignCenter if cell.shade else None,
    _Role.ToolTipRole: lambda cell, _: f"<p>{html.escape(cell.tip)}</p>" if cell.tip else None,
    _Role.AccessibleDescriptionRole: lambda cell, _: cell.tip,
}


class _Model(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.headings: Sequence[str] = ()
        self.rows: list[DeskRow] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def headerData(self, section: int, side: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role != _Role.DisplayRole:
            return None
        if side == Qt.Orientation.Horizontal:
            return self.headings[section] if section < len(self.headings) else None
        return self.rows[section].name if section < len(self.rows) else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if (read := _ROLES.get(role)) is None:
            return None
        row, place = self.rows[index.row()], index.column()
        return read(row.cells[place], row) if place < len(row.cells) else None


class Table(QTableView):
    opened = Signal(object)
    """The subject of the row that was double-clicked, or given Enter."""
    selected = Signal()

    def __init__(self, name: str, *, sortable: bool = False, many: bool = False) -> None:
        super().__init__()
        self.hint = ""
        """Shown while there are no rows."""
        self._model = _Model(self)
        self._given: Sequence[DeskRow] = ()
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        mode = self.SelectionMode
        self.setSelectionMode(mode.ExtendedSelection if many else mode.SingleSelection)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_PIXELS)
        header = self.horizontalHeader()
        header.setDefaultAlignment(_Align.AlignLeft | _Align.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(sortable)
        header.setSortIndicatorClearable(True)
        header.setSectionsClickable(sortable)
        header.sortIndicatorChanged.connect(lambda *_: self.set_rows(self._given))
        self.activated.connect(lambda index: self.opened.emit(self.rows[index.row()].subject))
        self.selectionModel().selectionChanged.connect(self.selected)

    @property
    def rows(self) -> list[DeskRow]:
        """In the order shown."""
        return self._model.rows

    def set_columns(self, *columns: tuple[str, int]) -> None:
        """Each heading with its width in pixels, or 0 for a share of what is left."""
        self._model.beginResetModel()
        self._model.headings = [heading for heading, _ in columns]
        self._model.endResetModel()
        header, mode = self.horizontalHeader(), QHeaderView.ResizeMode
        for place, (heading, pixels) in enumerate(columns):
            header.setSectionResizeMode(place, mode.Interactive if pixels else mode.Stretch)
            if pixels:
                least = self.fontMetrics().horizontalAdvance(heading) + 18
                header.resizeSection(place, max(pixels, least))

    def show_names(self, pixels: int) -> None:
        """Each row's name, in a side heading that stays as the columns scroll."""
        names = self.verticalHeader()
        names.setDefaultSectionSize(26)
        names.setSectionResizeMode(names.ResizeMode.Fixed)
        names.setFixedWidth(pixels)
        names.setTextElideMode(Qt.TextElideMode.ElideRight)
        names.show()
        self.horizontalHeader().setSortIndicatorShown(False)
        self.horizontalHeader().setDefaultAlignment(_Align.AlignCenter)

    def set_rows(self, rows: Sequence[DeskRow]) -> None:
        """The selection, the order and the place that was scrolled to all stay."""
        chosen, top = self.chosen(), self.verticalScrollBar().value()
        self._given = rows
        self._model.beginResetModel()
        self._model.rows = self._sorted(rows)
        self._model.endResetModel()
        self.clearSpans()
        for place, row in enumerate(self.rows):
            if row.is_heading:
                self.setSpan(place, 0, 1, self._model.columnCount())
        self.choose(*chosen)
        self.verticalScrollBar().setValue(top)
        self.selected.emit()

    def chosen(self) -> list[Any]:
        places = sorted(index.row() for index in self.selectionModel().selectedRows())
        return [self.rows[place].subject for place in places]

    def choose(self, *subjects: Any) -> None:
        flag, selection = QItemSelectionModel.SelectionFlag, self.selectionModel()
        selection.clearSelection()
        for place, row in enumerate(self.rows if subjects else ()):
            if row.subject in subjects:
                selection.setCurrentIndex(self._model.index(place, 0), flag.Select | flag.Rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colours().muted)
                area = self.viewport().rect().adjusted(40, 0, -40, 0)
                painter.drawText(area, _Align.AlignCenter | Qt.TextFlag.TextWordWrap, self.hint)

    def _sorted(self, rows: Sequence[DeskRow]) -> list[DeskRow]:
        header = self.horizontalHeader()
        place = header.sortIndicatorSection()
        if not 0 <= place < self._model.columnCount():
            return list(rows)
        filled = [row for row in rows if row.cells[place].text or row.cells[place].order]
        filled.sort(
            key=lambda row: (row.cells[place].order or 0, row.cells[place].text.casefold()),
            reverse=header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
        )
        return filled + [r for r in rows if not (r.cells[place].text or r.cells[place].order)]
