"""What the plots of a take share: a time axis, labels that never overlap, and clicks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QSizePolicy

from tutor.core.units import Seconds
from tutor.ui.take.wording import Span
from tutor.ui.widgets.parts import ENTER_KEYS
from tutor.ui.widgets.theme import colours, faded, font

Shown = TypeVar("Shown")

LABEL_PIXELS = 13
_LINE_PIXELS = 16
_STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    **dict.fromkeys((Qt.Key.Key_Up, Qt.Key.Key_Down, *ENTER_KEYS), 0),
}


@dataclass(frozen=True, slots=True)
class PlotLabel:
    span: Span
    text: str
    colour: str
    bold: bool = False


class TimePlot(pg.GraphicsView, Generic[Shown]):
    """Subclasses keep their items for life and refill them in `draw`.

    It is no PlotWidget, whose hidden axes and menus take most of the time to make one.
    """

    clicked = Signal(object)
    """The Span of what was clicked."""
    scrolled = Signal(int)
    lines_above = 1
    lines_below = 1

    def __init__(self, name: str) -> None:
        super().__init__(background=None)
        self.above: list[PlotLabel] = []
        self.below: list[PlotLabel] = []
        self.targets: list[Span] = []
        """What can be clicked. The first that holds the time of a click is taken."""
        self.sounds: list[Span] = []
        """Finer targets, for clicks on the labels below and for the down arrow."""
        self._shown: Shown | None = None
        self._selected: Span | None = None
        self._by_sound = False
        self.surround = pg.GraphicsLayout()
        self.area = self.surround.addViewBox(enableMenu=False, enableMouse=False)
        self.area.disableAutoRange()
        self.setCentralItem(self.surround)
        margins = (self.lines_above * _LINE_PIXELS + 2, self.lines_below * _LINE_PIXELS + 2)
        self.surround.setContentsMargins(0, margins[0], 0, margins[1])
        self.setAntialiasing(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAcceptDrops(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        # Left to itself, the scene has each take painted three or four times over.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.area.sigRangeChanged.connect(self._repaint_soon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(sum(margins) + 24)
        self.setAccessibleName(name)
        self.setAccessibleDescription(self.tr("The left and right arrows play each part in turn."))

    def show_take(self, shown: Shown) -> None:
        self._shown = shown
        self.above, self.below, self.targets, self.sounds = [], [], [], []
        self.setBackground(colours().card)
        self.draw(shown)
        self._repaint_soon()

    def draw(self, shown: Shown) -> None:
        raise NotImplementedError

    def select(self, span: Span | None) -> None:
        self._selected = span
        self._repaint_soon()

    def x_of(self, time: Seconds) -> float:
        return self.area.mapViewToScene(QPointF(time, 0)).x()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Qt sends this from the base class's constructor too.
        if event.type() == QEvent.Type.StyleChange and (shown := vars(self).get("_shown")):
            self.show_take(shown)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        time = self.area.mapSceneToView(event.position()).x()
        on_labels = event.position().y() > self.height() - self.lines_below * _LINE_PIXELS - 2
        targets = self.sounds + self.targets if on_labels else self.targets
        if found := next((span for span in targets if span[0] <= time <= span[1]), None):
            self.clicked.emit(found)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.scrolled.emit(-(event.angleDelta().x() or event.angleDelta().y()))

    def event(self, event: QEvent) -> bool:
        # The arrows are also the page's keys for the next and the previous item.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.key() in _STEPS:
            event.accept()
            return True
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selected = Qt.Key(event.key()), self._selected
        if key not in _STEPS or not self.targets:
            event.ignore()
            return
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._by_sound = key == Qt.Key.Key_Down
        spans = self.sounds if self._by_sound and self.sounds else self.targets
        reached = [index for index, span in enumerate(spans) if selected and span[0] <= selected[0]]
        index = reached[-1] + _STEPS[key] if reached else 0
        self.clicked.emit(spans[index % len(spans)])

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._selected:
            left, right = map(self.x_of, self._selected)
            area = QRectF(left, 0, right - left, self.height())
            painter.fillRect(area, faded(colours().accent, 0.1))
        if self.hasFocus():
            painter.setPen(colours().accent)
            painter.drawRect(self.viewport().rect().adjusted(0, 0, -1, -1))
        self._paint_labels(painter, self.above, 0, self.lines_above)
        top = self.height() - self.lines_below * _LINE_PIXELS - 1
        self._paint_labels(painter, self.below, top, self.lines_below)

    def _repaint_soon(self) -> None:
        self.viewport().update()

    def _paint_labels(
        self, painter: QPainter, labels: list[PlotLabel], top: float, lines: int
    ) -> None:
        """A label that would touch another drops a line, or is left out. Bold ones go first."""
        taken: list[QRectF] = []
        first, last = self.area.viewRange()[0]
        visible = [each for each in labels if first < sum(each.span) / 2 < last]
        for each in sorted(visible, key=lambda each: not each.bold):
            painter.setFont(
                font(LABEL_PIXELS, QFont.Weight.Bold) if each.bold else font(LABEL_PIXELS)
            )
            painter.setPen(each.colour)
            width = QFontMetricsF(painter.font()).horizontalAdvance(each.text) + 1
            middle = self.x_of(sum(each.span) / 2)
            left = min(max(0, middle - width / 2), self.width() - width)
            for line in range(lines):
                box = QRectF(left, top + line * _LINE_PIXELS, width, _LINE_PIXELS)
                if not any(box.intersects(other) for other in taken):
                    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                    painter.drawText(box, flags, each.text)
                    taken.append(box)
                    break


class Bars(pg.BarGraphItem):
    """Rectangles of one colour."""

    def __init__(self, plot: TimePlot) -> None:
        super().__init__(x0=[0], x1=[0], y0=[0], y1=[0], pen=pg.mkPen(None))
        plot.area.addItem(self)

    def fill(self, boxes: Sequence[tuple[float, float, float, float]], colour: object) -> None:
        """Each box is (start, end, bottom, top)."""
        self.setVisible(bool(boxes))
        if boxes:
            x0, x1, y0, y1 = map(list, zip(*boxes, strict=True))
            self.setOpts(x0=x0, x1=x1, y0=y0, y1=y1, brush=pg.mkBrush(colour))


class PlotLine(pg.PlotCurveItem):
    def __init__(self, plot: TimePlot) -> None:
        super().__init__(antialias=True)
        plot.area.addItem(self)

    def segments(self, ends: Sequence[tuple[float, float, float, float]], pen: object) -> None:
        """Separate strokes, each (start, end, level at the start, level at the end)."""
        times = [time for each in ends for time in each[:2]]
        levels = [level for each in ends for level in each[2:]]
        self.setData(times, levels, pen=pen, connect="pairs")
