"""Lists whose rows have a line of text, a line of detail and a figure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from tutor.ui.widgets.parts import ENTER_KEYS, fill_rounded, named, set_role
from tutor.ui.widgets.theme import colours, font

Index = QModelIndex | QPersistentModelIndex
Lines = Callable[[int], tuple[str, str, str]]
"""A row's text, detail and figure."""

_FIGURE_PIXELS = 34


class _RowPainter(QStyledItemDelegate):
    def __init__(self, lines: Lines, parent: QListView) -> None:
        super().__init__(parent)
        self._lines = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 48)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text, detail, figure = self._lines(index.row())
        area, state, align = QRectF(option.rect), QStyle.StateFlag, Qt.AlignmentFlag
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & (state.State_Selected | state.State_MouseOver | state.State_HasFocus):
            fill_rounded(painter, area.adjusted(0, 1, 0, -1), colours().hover, 8)
        area.adjust(10, 4, -8, -6)
        for words, typeface, colour, place, room in (
            (text, font(13), colours().text, align.AlignTop, area.width() - _FIGURE_PIXELS),
            (figure, font(14, QFont.Weight.Bold), colours().text, align.AlignRight, area.width()),
            (detail, font(11), colours().muted, align.AlignBottom, area.width()),
        ):
            painter.setFont(typeface)
            painter.setPen(colour)
            shown = painter.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, int(room))
            painter.drawText(area, place, shown)


class RowList(QListView):
    """A subclass sets the model."""

    def __init__(self, name: str, lines: Lines, hint: str = "") -> None:
        super().__init__()
        self.hint = hint
        """Shown while there are no rows."""
        self.setItemDelegate(_RowPainter(lines, self))
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        named(set_role(self, "history"), name)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(colours().muted)
                painter.setFont(font(13))
                area = self.viewport().rect().adjusted(10, 4, -10, 0)
                painter.drawText(area, Qt.TextFlag.TextWordWrap, self.hint)


@dataclass(frozen=True, slots=True)
class ListEntry:
    subject: Any
    text: str
    detail: str = ""
    figure: str = ""


class EntryList(RowList):
    chosen = Signal(object)
    """The subject of the entry that was clicked, or given Enter."""

    def __init__(self, name: str, hint: str = "") -> None:
        super().__init__(name, self._lines, hint)
        self.entries: Sequence[ListEntry] = ()
        self._spoken = QStringListModel(self)
        self.setModel(self._spoken)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._choose)

    def show_entries(self, entries: Sequence[ListEntry]) -> None:
        self.entries = entries
        rows = map(self._lines, range(len(entries)))
        self._spoken.setStringList([", ".join(filter(None, lines)) for lines in rows])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Not `activated`, which some desktops send for a click as well.
        if event.key() in ENTER_KEYS and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _lines(self, row: int) -> tuple[str, str, str]:
        entry = self.entries[row]
        return entry.text, entry.detail, entry.figure

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.entries[index.row()].subject)
