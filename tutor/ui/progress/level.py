"""The level from 1 to 5, with the range that it probably lies in."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from tutor.reports.progress import Level, ScoreHistory
from tutor.ui.widgets.parts import Meter, column, fill_rounded, label, row, set_role, smooth_painter
from tutor.ui.widgets.theme import colours, faded, font
from tutor.workflows.study.progress import LEVEL_FROM_TAKES

_BANDS = range(1, 6)


class Scale(QWidget):
    """The interval as a band on a ruler, and the estimate as a dot."""

    def __init__(self) -> None:
        super().__init__()
        self.level: Level | None = None
        self.setFixedHeight(40)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (level := self.level):
            return
        theme = colours()
        with smooth_painter(self) as painter:
            fill_rounded(painter, self._between(1, 5, 4), theme.line, 2)
            interval = self._between(level.low, level.high, 16)
            fill_rounded(painter, interval, faded(theme.accent, 0.35), 4)
            painter.setPen(QPen(QColor(theme.card), 2))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(QPointF(self._x(level.band), 11), 6, 6)
            painter.setPen(theme.muted)
            painter.setFont(font(12))
            for band in _BANDS:
                place = QRectF(self._x(band) - 8, 22, 16, 18)
                painter.drawText(place, Qt.AlignmentFlag.AlignCenter, str(band))

    def _x(self, band: float) -> float:
        return 8 + (self.width() - 16) * (band - 1) / 4

    def _between(self, low: float, high: float, height: float) -> QRectF:
        return QRectF(self._x(low), 11 - height / 2, self._x(high) - self._x(low), height)


class LevelCard(QFrame):
    def __init__(self, *actions: QWidget) -> None:
        super().__init__()
        self.figure, self.range = label(), label(wrap=True)
        self.figure.setFont(font(34, QFont.Weight.Bold))
        self.basis = label(role="note", wrap=True)
        self._scale, self._meter = Scale(), Meter(self.tr("Takes towards a level"))
        heading = row(label(self.tr("Level"), "heading"), None, *actions)
        parts = (heading, self.figure, self.range, self._scale, self._meter, None, self.basis)
        self.setLayout(column(*parts, spacing=6, margins=(18, 14, 18, 14)))
        set_role(self, "card")

    def show_progress(self, progress: ScoreHistory) -> None:
        have = LEVEL_FROM_TAKES - progress.takes_until_level
        self.show_level(progress.level, have, rescaled=len(progress.trend) > 1)

    def show_level(self, level: Level | None, takes: int, *, rescaled: bool = False) -> None:
        """`takes` are those that count towards a level that is still to come."""
        self._scale.level = level
        self._scale.setVisible(bool(level))
        self._scale.update()
        self._meter.setVisible(not level)
        if level:
            self._show_level(level)
        else:
            self._show_wait(takes, rescaled=rescaled)
        self.setAccessibleName(f"{self.tr('Level')}: {self.figure.text()}. {self.range.text()}")

    def _show_level(self, level: Level) -> None:
        self.figure.setText(self.tr("{band:.1f} of 5").format(band=level.band))
        interval = self.tr("Probably between {low:.1f} and {high:.1f}")
        self.range.setText(interval.format(low=level.low, high=level.high))
        basis = self.tr("An estimate from your latest {takes} takes, not a teacher's grade.")
        self.basis.setText(basis.format(takes=level.takes))

    def _show_wait(self, have: int, *, rescaled: bool) -> None:
        self.figure.setText(self.tr("Not yet"))
        count = self.tr("{have} of the {needed} takes that it needs")
        self.range.setText(count.format(have=have, needed=LEVEL_FROM_TAKES))
        self._meter.set_value(have / LEVEL_FROM_TAKES)
        self.basis.setText(
            self.tr("The scoring has changed, and earlier scores do not mix with the new ones.")
            if rescaled
            else self.tr("One take's score is too noisy to give a level.")
        )
