"""Lessons as tiles in a grid."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from tutor.ui.widgets.parts import clear, column, fill_rounded, row, smooth_painter
from tutor.ui.widgets.theme import colours, font

_COLUMNS = 3
_SIZE = QSize(200, 78)
_INSET = 14


class Tile(QPushButton):
    """A title, a line under it and a bar for the share that is done, with one more action."""

    def __init__(
        self,
        title: str,
        detail: str,
        share: float,
        action: Callable[[], object],
        extra: QPushButton | None = None,
    ) -> None:
        super().__init__()
        self.title, self.detail, self.extra, self._share = title, detail, extra, share
        self.setAccessibleName(f"{title}, {detail}")
        self.setAutoDefault(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: action())
        if extra:
            self.setLayout(column(None, row(None, extra), margins=(0, 0, 6, 20)))

    def sizeHint(self) -> QSize:
        return _SIZE

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, area = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        width = area.width() - 2 * _INSET
        with smooth_painter(self) as painter:
            focused = self.hasFocus()
            painter.setPen(QPen(QColor(theme.accent if focused else theme.line), 1 + focused))
            painter.setBrush(QColor(theme.tint if self.underMouse() else theme.card))
            painter.drawRoundedRect(area, 10, 10)
            beside = self.extra.width() if self.extra else 0
            for words, typeface, colour, baseline, room in (
                (self.title, font(14, QFont.Weight.Bold), theme.text, 27, width),
                (self.detail, font(12), theme.muted, 50, width - beside),
            ):
                painter.setFont(typeface)
                painter.setPen(colour)
                elide = Qt.TextElideMode.ElideRight
                shown = painter.fontMetrics().elidedText(words, elide, int(room))
                painter.drawText(_INSET + 1, baseline, shown)
            bar = QRectF(_INSET + 1, area.bottom() - 15, width, 4)
            fill_rounded(painter, bar, theme.line, 2)
            bar.setWidth(width * self._share)
            fill_rounded(painter, bar, theme.good if self._share == 1 else theme.accent, 2)


class TileGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: Sequence[Tile] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)
        for place in range(_COLUMNS):
            self._grid.setColumnStretch(place, 1)

    def set_tiles(self, tiles: Sequence[Tile], *, after: QWidget) -> None:
        """Tab leads from `after` through the tiles, and the focus keeps its place among them."""
        focused = [place for place, tile in enumerate(self.tiles) if _holds_focus(tile)]
        clear(self._grid)
        self.tiles = tiles
        for place, tile in enumerate(tiles):
            self._grid.addWidget(tile, *divmod(place, _COLUMNS))
            tile.show()
            for stop in filter(None, (tile, tile.extra)):
                QWidget.setTabOrder(after, stop)
                after = stop
        if focused:
            (tiles[min(focused[0], len(tiles) - 1)] if tiles else after).setFocus()


def _holds_focus(tile: Tile) -> bool:
    return tile.hasFocus() or bool(tile.extra and tile.extra.hasFocus())
