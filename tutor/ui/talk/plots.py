"""A talk's scores, pace and pitch along its time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QMouseEvent, QPainter

from tutor.core.assessment import Talk
from tutor.core.units import Seconds
from tutor.reports.talk import Passage
from tutor.ui.take.base_plot import Bars, PlotLabel, PlotLine, TimePlot
from tutor.ui.take.wording import Span, span_of
from tutor.ui.talk.passage import PAUSE_SIGN, around
from tutor.ui.widgets.theme import colours, faded, font
from tutor.workflows.practice.pitch_plot import Contour
from tutor.workflows.practice.rehearsals import clock

AXIS_PIXELS = 34
_MOST_DOTS = 60
_PIXELS_A_POINT = 3
_PIXELS_A_TICK = 80
_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600)
_NEAR_PIXELS = 8
_LEAST_SEMITONES = 6


@dataclass(frozen=True, slots=True, eq=False)
class TalkPlot:
    """What the plots show."""

    talk: Talk
    passages: Sequence[Passage]
    contour: Contour
    deadline: Seconds | None
    """When the time limit ran out."""


class Trace:
    """A figure of each passage, at its middle."""

    def __init__(self, plot: TimePlot, *, dashed: bool = False) -> None:
        self._line, self._dots, self._dashed = PlotLine(plot), pg.ScatterPlotItem(), dashed
        plot.area.addItem(self._dots)

    def show(self, passages: Sequence[Passage], figure: str, colour: str) -> list[float]:
        """Returns the figures, of which there may be none."""
        known = [each for each in passages if getattr(each, figure) is not None]
        times = [(each.start + each.end) / 2 for each in known]
        values = [getattr(each, figure) for each in known]
        style = Qt.PenStyle.DashLine if self._dashed else Qt.PenStyle.SolidLine
        few = len(known) <= _MOST_DOTS
        ends = [known[0].start, *times, known[-1].end] if known else []
        # Qt is slow at a long, wide line, unless in separate strokes, which cannot be dashed.
        pen = pg.mkPen(colour, width=1 if self._dashed and not few else 2, style=style)
        self._line.setSegmentedLineMode("off" if self._dashed or few else "on")
        self._line.setData(ends, values[:1] + values + values[-1:], pen=pen)
        shown, symbol = slice(None if few else 0), "s" if self._dashed else "o"
        self._dots.setData(times[shown], values[shown], pen=None, brush=colour, symbol=symbol)
        return values


class Lane(TimePlot[TalkPlot]):
    """A plot with a scale at its left. A click plays the nearest of its targets."""

    lines_above = lines_below = 0

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.levels: Sequence[int] = ()
        layout = self.surround.layout
        _, top, right, bottom = layout.getContentsMargins()
        layout.setContentsMargins(AXIS_PIXELS, top + 4, right, bottom + 4)
        self._grid, self._overtime, self._deadline = PlotLine(self), Bars(self), PlotLine(self)
        self._deadline.setZValue(1)

    def show_range(self, start: Seconds, end: Seconds) -> None:
        self.area.setXRange(start, end, padding=0)

    def set_scale(self, course: TalkPlot, low: int, high: int) -> None:
        palette, end, deadline = colours(), course.talk.seconds, course.deadline
        self.levels = (low, (low + high) // 2, high)
        self.area.setYRange(low, high, padding=0.06)
        self._grid.segments([(0, end, each, each) for each in self.levels], pg.mkPen(palette.line))
        late = [(deadline, end, low, high)] if deadline and deadline < end else []
        self._overtime.fill(late, faded(palette.bad, 0.07))
        edge = [(start, start, low, high) for start, *_ in late]
        self._deadline.segments(edge, pg.mkPen(palette.bad, width=2))

    def target_at(self, position: QPointF) -> Span | None:
        time = self.area.mapSceneToView(position).x()
        return min(
            self.targets,
            key=lambda span: (max(span[0] - time, time - span[1], 0), abs(sum(span) / 2 - time)),
            default=None,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if found := self.target_at(event.position()):
            self.clicked.emit(found)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawForeground(painter, rect)
        painter.fillRect(QRectF(1, 1, AXIS_PIXELS - 2, self.height() - 2), colours().card)
        painter.setFont(font(11))
        painter.setPen(colours().muted)
        roomy = self.area.height() > 40
        for level in self.levels if roomy else self.levels[::2]:
            y = self.area.mapViewToScene(QPointF(0, level)).y()
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(QRectF(0, y - 8, AXIS_PIXELS - 7, 16), right, str(level))


class ScoreLane(Lane):
    def __init__(self) -> None:
        super().__init__(self.tr("Scores along the talk"))
        self._understood, self._pronounced = Trace(self, dashed=True), Trace(self)

    def draw(self, course: TalkPlot) -> None:
        passages, palette = course.passages, colours()
        scores = self._pronounced.show(passages, "pronunciation", palette.accent)
        scores += self._understood.show(passages, "intelligibility", palette.good)
        self.set_scale(course, min(60, int(min(scores, default=0)) // 20 * 20), 100)
        self.targets = [(each.start, each.end) for each in passages]


class PaceLane(Lane):
    """The pauses inside phrases are marked under it."""

    lines_below = 1

    def __init__(self) -> None:
        super().__init__(self.tr("Pace along the talk"))
        self._pace = Trace(self)

    def draw(self, course: TalkPlot) -> None:
        paces = self._pace.show(course.passages, "pace", colours().accent) or [0.0]
        low = int(min(paces) - 10) // 20 * 20
        self.set_scale(course, max(low, 0), math.ceil((max(paces) + 10) / 20) * 20)
        self.targets = [(each.start, each.end) for each in course.passages]
        self.sounds = sorted(map(around, course.talk.hesitations))

    def show_range(self, start: Seconds, end: Seconds) -> None:
        super().show_range(start, end)
        near = (end - start) * _NEAR_PIXELS / max(self.width(), 1)
        apart = {round(sum(span) / 2 / near): span for span in self.sounds}
        self.below = [
            PlotLabel(span, PAUSE_SIGN, colours().doubtful, True) for span in apart.values()
        ]

    def target_at(self, position: QPointF) -> Span | None:
        def distance(span: Span) -> float:
            return abs(self.x_of(sum(span) / 2) - position.x())

        pause = min(self.sounds, key=distance, default=None)
        under = position.y() > self.area.sceneBoundingRect().bottom()
        if under and pause and distance(pause) <= _NEAR_PIXELS:
            return pause
        return super().target_at(position)


class PitchLane(Lane):
    """Where a pixel holds many syllables, a band shows how far the pitch ranges among them."""

    lines_below = 1

    def __init__(self) -> None:
        super().__init__(self.tr("Pitch along the talk"))
        self._flat, self._hatching = Bars(self), Bars(self)
        self._range, self._voice = Bars(self), PlotLine(self)
        self._contour = Contour(None)

    def draw(self, course: TalkPlot) -> None:
        self._contour, palette = course.contour, colours()
        reach = max(_LEAST_SEMITONES, math.ceil(course.contour.reach) + 1)
        self.set_scale(course, -reach, reach)
        flat = [(each.start, each.end) for each in course.talk.monotone]
        boxes = [(*span, -reach, reach) for span in flat]
        self._flat.fill(boxes, faded(palette.doubtful, 0.12))
        hatching = QBrush(faded(palette.doubtful, 0.6), Qt.BrushStyle.BDiagPattern)
        self._hatching.fill(boxes, hatching)
        said = filter(None, map(span_of, course.talk.sentences))
        lively = [span for span in said if not any(a <= sum(span) / 2 <= b for a, b in flat)]
        self.targets = sorted(flat + lively)

    def show_range(self, start: Seconds, end: Seconds) -> None:
        super().show_range(start, end)
        palette, points = colours(), max(self.width() // _PIXELS_A_POINT, 1)
        pitch = self._contour.between(start, end, points)
        voiced, half = np.isfinite(pitch.middle), (end - start) / points / 2
        times = pitch.times[voiced]
        boxes = zip(times - half, times + half, pitch.low[voiced], pitch.high[voiced], strict=True)
        self._range.fill(list(boxes), palette.sound)
        # pyqtgraph warns about a curve with no finite point.
        shown = slice(None if voiced.any() else 0)
        pen = pg.mkPen(palette.accent, width=1)
        self._voice.setData(pitch.times[shown], pitch.middle[shown], pen=pen, connect="finite")
        least = (end - start) * _PIXELS_A_TICK / max(self.width(), 1)
        step = next((each for each in _TICK_SECONDS if each >= least), _TICK_SECONDS[-1])
        ticks = range(math.ceil(start / step) * step, int(end) + 1, step)
        self.below = [PlotLabel((tick, tick), clock(tick), palette.muted) for tick in ticks]
