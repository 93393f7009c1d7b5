"""The trend of the score, with the time spent speaking under it."""

import math
from collections import defaultdict
from datetime import date, timedelta

from PySide6.QtCore import QObject

from tutor.reports.pdf.paper import BLUE, LEFT, NOTE, PALE_BLUE, RIGHT, WHITE, Paper
from tutor.reports.pdf.wording import ReportWording
from tutor.reports.progress import Series
from tutor.reports.summary import Work, grouped

_PLOT_LEFT = LEFT + 32
_SCORE_HEIGHT, _TIME_HEIGHT = 84.0, 24.0
_MOST_DAYS, _MOST_WEEKS, _MOST_LABELS = 35, 53, 7
_EARLIER = "#9aa4b4"


class TrendChart(QObject):
    """Time runs in steps of a day, or of whole weeks in a long period."""

    def __init__(self, paper: Paper, words: ReportWording, first: date, last: date) -> None:
        super().__init__()
        self._paper, self._words, self._first = paper, words, first
        days = (last - first).days + 1
        self._step = 1 if days <= _MOST_DAYS else 7 * math.ceil(days / (7 * _MOST_WEEKS))
        self._steps = math.ceil(days / self._step)

    def draw(self, work: Work) -> None:
        paper = self._paper
        aside = {
            1: self.tr("Average score out of 100, day by day"),
            7: self.tr("Average score out of 100, week by week"),
        }.get(self._step, self.tr("Average score out of 100"))
        paper.heading(self.tr("Progress"), then=_SCORE_HEIGHT + _TIME_HEIGHT + 50, aside=aside)
        paper.y += 4
        self._scores([self._means(series) for series in work.trend])
        self._times(work)
        self._dates()
        if len(work.trend) > 1:
            changed = self.tr(
                "The way of scoring changed in this period. Grey points were scored in another "
                "way and cannot be compared with the blue line."
            )
            paper.paragraph(changed, NOTE)

    def _scores(self, lines: list[dict[int, float]]) -> None:
        paper, top = self._paper, self._paper.y
        lowest = min((mean for line in lines for mean in line.values()), default=0)
        floor = min(40, 20 * int(lowest // 20))

        def y_of(score: float) -> float:
            return top + _SCORE_HEIGHT * (100 - score) / (100 - floor)

        for score in range(floor, 101, 20):
            paper.rule(y_of(score), _PLOT_LEFT)
            paper.text(_PLOT_LEFT - 6, y_of(score) - 6, str(score), NOTE, align="right")
        for line in lines:
            colour = BLUE if line is lines[-1] else _EARLIER
            points = [(self._x(step), y_of(mean)) for step, mean in sorted(line.items())]
            paper.line(points, colour, 1.6)
            for point in points:
                paper.dot(*point, 3.2, WHITE)
                paper.dot(*point, 2.3, colour)
        paper.y += _SCORE_HEIGHT + 8

    def _times(self, work: Work) -> None:
        paper, totals = self._paper, defaultdict[int, float](float)
        for day, seconds in work.practice.items():
            totals[self._step_of(day)] += seconds
        longest = max(1.0, *totals.values())
        caption = self.tr("Time spent speaking (tallest bar: {time})")
        paper.text(_PLOT_LEFT, paper.y, caption.format(time=self._words.duration(longest)), NOTE)
        paper.y += NOTE.leading + 3 + _TIME_HEIGHT
        width = min(16.0, 0.66 * (RIGHT - _PLOT_LEFT) / self._steps)
        for step, seconds in totals.items():
            height = max(0.8, _TIME_HEIGHT * seconds / longest)
            paper.box(self._x(step) - width / 2, paper.y - height, width, height, PALE_BLUE, 1.2)
        paper.rule(paper.y, _PLOT_LEFT)

    def _dates(self) -> None:
        paper = self._paper
        for step in range(0, self._steps, math.ceil(self._steps / _MOST_LABELS)):
            day = self._first + timedelta(days=step * self._step)
            text = self._words.day(day, year=self._step > 7)
            paper.text(self._x(step), paper.y + 3, text, NOTE, align="centre")
        paper.y += NOTE.leading + 5

    def _means(self, series: Series) -> dict[int, float]:
        return {step: mean for step, (_, mean) in grouped(series, self._step_of).items()}

    def _step_of(self, day: date) -> int:
        return (day - self._first).days // self._step

    def _x(self, step: int) -> float:
        return _PLOT_LEFT + (RIGHT - _PLOT_LEFT) * (step + 0.5) / self._steps
