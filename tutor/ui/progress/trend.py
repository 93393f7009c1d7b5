"""Scores over time, one line for each way of scoring."""

from datetime import date

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from tutor.core.units import Score
from tutor.reports.progress import ScoreHistory, ScoreSource
from tutor.ui.lessons.dates import short_date
from tutor.ui.widgets.parts import column, label, row, set_role
from tutor.ui.widgets.theme import colours, faded, font
from tutor.workflows.study.progress import scorer_of

_Points = list[tuple[int, Score]]

# With fewer days than this, daily means would be a dot or two, so each take is drawn.
_DAILY_FROM_DAYS = 4
_MOST_TAKES = 60
_MOST_TICKS = 6
_CROWDED_POINTS = 90
# Each line has a shape of its own: pyqtgraph's name for it, and the same in the legend.
# Lines older than these five are left out.
_SHAPES = (("o", "●"), ("s", "■"), ("t1", "▲"), ("d", "◆"), ("t", "▼"))


class TrendCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[ScoreSource, _Points] = {}
        """The one in use first."""
        self.caption, self.legend = label(role="note"), label(role="note", wrap=True)
        self.plot = pg.PlotWidget(enableMenu=False)
        self.plot.setFrameShape(QFrame.Shape.NoFrame)
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.plot.setAccessibleName(self.tr("Trend"))
        self.plot.setAntialiasing(True)
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.hideButtons()
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.getAxis("left").setTicks([[(score, str(score)) for score in range(0, 101, 25)]])
        self.plot.setYRange(0, 100, padding=0.07)
        top = row(label(self.tr("Trend"), "heading"), None, self.caption)
        self.setLayout(column(top, (self.plot, 1), self.legend, spacing=4, margins=(18, 14, 18, 8)))
        set_role(self, "card")

    def show_progress(self, progress: ScoreHistory) -> None:
        days = {day.day for series in progress.trend for day in series.days}
        daily = len(days) >= _DAILY_FROM_DAYS
        lines = _by_day(progress) if daily else _by_take(progress)
        self.lines = {scorer: line for scorer, line in reversed(lines.items()) if line}
        places = [place for line in self.lines.values() for place, _ in line]
        first, last = min(places), max(places)
        ticks = range(first, last + 1, (last - first) // _MOST_TICKS + 1)
        self.plot.getAxis("bottom").setTicks(
            [[(x, short_date(date.fromordinal(x)) if daily else str(x)) for x in ticks]]
        )
        margin = max(0.5, (last - first) * 0.06)
        self.plot.setXRange(first - margin, last + margin, padding=0)
        self.caption.setText(
            self.tr("Mean overall score of each day")
            if daily
            else self.tr("Overall score of each take")
        )
        self.legend.setText(self._legend(progress))
        self.legend.setVisible(len(self.lines) > 1)
        latest = next(iter(self.lines.values()))
        summary = self.tr("{caption}: from {first:.0f} to {last:.0f}")
        self.plot.setAccessibleDescription(
            summary.format(caption=self.caption.text(), first=latest[0][1], last=latest[-1][1])
        )
        self._draw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.lines:
            self._draw()
        super().changeEvent(event)

    def _legend(self, progress: ScoreHistory) -> str:
        days = {series.scorer: series.days for series in progress.trend}
        now, earlier = self.tr("Scoring since {date}"), self.tr("Earlier scoring, to {date}")
        entries = []
        for age, (scorer, (_, sign)) in enumerate(zip(self.lines, _SHAPES, strict=False)):
            day = days[scorer][-1 if age else 0].day
            entries.append(f"{sign} {(earlier if age else now).format(date=short_date(day))}")
        return "  ·  ".join([*entries, self.tr("Scores on different lines do not compare.")])

    def _draw(self) -> None:
        theme = colours()
        self.plot.clear()
        self.plot.setBackground(theme.card)
        for side in ("left", "bottom"):
            axis = self.plot.getAxis(side)
            axis.setPen(pg.mkPen(None))
            axis.setTextPen(theme.muted)
            axis.setStyle(tickFont=font(11), tickLength=0, tickTextOffset=6)
        for score in range(0, 101, 25):
            self.plot.addLine(y=score, pen=pg.mkPen(faded(theme.line, 0.8)))
        for age, (line, (shape, _)) in enumerate(zip(self.lines.values(), _SHAPES, strict=False)):
            colour = theme.muted if age else theme.accent
            self.plot.plot(
                *map(list, zip(*line, strict=True)),
                pen=pg.mkPen(colour, width=1 if age else 2),
                antialias=True,
                symbol=shape,
                symbolSize=4 if len(line) > _CROWDED_POINTS else 7,
                symbolPen=None,
                symbolBrush=colour,
            )


def _by_day(progress: ScoreHistory) -> dict[ScoreSource, _Points]:
    return {s.scorer: [(day.day.toordinal(), day.mean) for day in s.days] for s in progress.trend}


def _by_take(progress: ScoreHistory) -> dict[ScoreSource, _Points]:
    lines: dict[ScoreSource, _Points] = {series.scorer: [] for series in progress.trend}
    for number, mark in list(enumerate(progress.marks, 1))[-_MOST_TAKES:]:
        lines[scorer_of(mark)].append((number, mark.overall))
    return lines
