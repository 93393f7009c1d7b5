"""A phrase's highs and lows, drawn as accent dictionaries do: a dot above each mora."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tutor.ui.widgets.parts import smooth_painter
from tutor.ui.widgets.theme import colours, font

_WIDEST_MORA, _DOT = 36, 4.5
_HIGH, _LOW, _LETTERS, _HEIGHT = 9, 29, 38, 62  # Pixels from the top.


class PitchDiagram(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.morae: Sequence[str] = ()
        self.high: Sequence[bool] = ()
        self.setFixedHeight(_HEIGHT)
        self.setFont(font(16))

    def draw(self, morae: Sequence[str], high: Sequence[bool]) -> None:
        self.morae, self.high = morae, high
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step = min(_WIDEST_MORA, self.width() / max(len(self.morae), 1))
        first = (self.width() - step * (len(self.morae) - 1)) / 2
        dots = [
            QPointF(first + step * at, _HIGH if high else _LOW) for at, high in enumerate(self.high)
        ]
        with smooth_painter(self) as painter:
            painter.setPen(QPen(QColor(colours().accent), 2))
            painter.setBrush(QColor(colours().accent))
            painter.drawPolyline(dots)
            for dot in dots:
                painter.drawEllipse(dot, _DOT, _DOT)
            painter.setPen(QColor(colours().text))
            for dot, mora in zip(dots, self.morae, strict=True):
                box = QRectF(dot.x() - step, _LETTERS, 2 * step, _HEIGHT - _LETTERS)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, mora)
