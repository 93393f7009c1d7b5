"""Whether scores have really moved. docs/reports.md has the rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean
from typing import Literal

from tutor.core.units import Score
from tutor.records.figures.progress import Mark
from tutor.reports.progress import student_95, trend_of

TREND_FROM_DAYS, _TREND_FROM_TAKES = 4, 10
_MOST_DAYS_A_SIDE = 10
# A few days can agree by luck, so their spread is pooled with a usual one, worth this many degrees
# of freedom. Our judgement of what a microphone, a room or another lesson does to a day's mean.
_USUAL_SPREAD: Score = 4.0
_USUAL_DEGREES = 2


@dataclass(frozen=True, slots=True)
class Trend:
    first: Score
    latest: Score
    days: int
    """On each side of the comparison."""
    direction: Literal["up", "down", "steady"]

    @property
    def change(self) -> Score:
        return self.latest - self.first


def trend_in(marks: Sequence[Mark], *, lately: bool = False) -> Trend | None:
    """The first days against as many last ones or, `lately`, the last against those just before.

    The takes of one day share a room and a lesson, so each day is one observation.
    Only those count that were scored as the latest was.
    """
    days = trend_of(marks)[-1].days if marks else ()
    if len(days) < TREND_FROM_DAYS or sum(day.takes for day in days) < _TREND_FROM_TAKES:
        return None
    count, means = min(len(days) // 2, _MOST_DAYS_A_SIDE), [day.mean for day in days]
    sides = means[-2 * count : -count] if lately else means[:count], means[-count:]
    first, latest = map(fmean, sides)
    squares = sum((mean - fmean(side)) ** 2 for side in sides for mean in side)
    degrees = 2 * count - 2 + _USUAL_DEGREES
    variance = (squares + _USUAL_DEGREES * _USUAL_SPREAD**2) / degrees
    if abs(latest - first) <= student_95(degrees) * sqrt(2 * variance / count):
        return Trend(first, latest, count, "steady")
    return Trend(first, latest, count, "up" if latest > first else "down")
