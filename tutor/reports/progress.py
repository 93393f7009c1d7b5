"""A learner's level and trend. docs/methods.md explains each method."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from tutor.core.assessment import EngineName, band_of
from tutor.core.units import Score
from tutor.records import Learner, Records
from tutor.records.figures.progress import Mark, TakeScores

LEVEL_FROM_TAKES = 5
LEVEL_TEXTS = 20
"""The level rests on the texts that were said last, so that it follows the learner."""

_LEVEL_TAKES = 100
# A few texts can agree by luck, so their spread is pooled with a usual one, worth this many
# degrees of freedom. The experts' mean rating of one speaker varies by 6.6 points from sentence to
# sentence in speechocean762's train split; we allow more, for single words and the engine's noise.
_USUAL_SPREAD: Score = 10.0
_USUAL_DEGREES = 4


class ScoreSource(NamedTuple):
    """Scores are comparable only where this is the same. The version names any calibration."""

    engine: EngineName
    model_version: str


@dataclass(frozen=True, slots=True)
class Level:
    """On the teachers' scale of 1 to 5, with its 95% interval."""

    band: float
    low: float
    high: float
    takes: int
    texts: int
    scorer: ScoreSource


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    """In this computer's time zone."""
    mean: Score
    takes: int


@dataclass(frozen=True, slots=True)
class Series:
    """One line of the trend. Never join two."""

    scorer: ScoreSource
    days: tuple[Day, ...]


@dataclass(frozen=True, slots=True)
class ScoreHistory:
    """Of one learner in one language."""

    language: str
    marks: tuple[Mark, ...]
    """Every scored take, oldest first."""
    level: Level | None
    trend: tuple[Series, ...]

    @property
    def takes_until_level(self) -> int:
        return max(0, LEVEL_FROM_TAKES - len(_comparable(self.marks)))


def progress_of(records: Records, learner: Learner, language: str) -> ScoreHistory:
    marks = tuple(TakeScores(records.database).of(learner, language))
    return ScoreHistory(language, marks, level_of(marks), trend_of(marks))


def scorer_of(mark: Mark) -> ScoreSource:
    return ScoreSource(mark.engine, mark.model_version)


def level_of(marks: Sequence[Mark]) -> Level | None:
    """From marks oldest first. None until the latest one's scorer has scored five."""
    comparable = _comparable(marks)
    if len(comparable) < LEVEL_FROM_TAKES:
        return None
    # Tries at one text share their faults, so together they count as one observation.
    tries: dict[str, list[Score]] = defaultdict(list)
    for mark in reversed(comparable[-_LEVEL_TAKES:]):
        if mark.text not in tries and len(tries) == LEVEL_TEXTS:
            break
        tries[mark.text].append(mark.overall)
    scores = [fmean(each) for each in tries.values()]
    mean, degrees = fmean(scores), _USUAL_DEGREES + len(scores) - 1
    squares = _USUAL_DEGREES * _USUAL_SPREAD**2 + sum((score - mean) ** 2 for score in scores)
    margin = student_95(degrees) * sqrt(squares / degrees / len(scores))
    return Level(
        band=band_of(mean),
        low=band_of(max(0.0, mean - margin)),
        high=band_of(min(100.0, mean + margin)),
        takes=sum(map(len, tries.values())),
        texts=len(tries),
        scorer=scorer_of(marks[-1]),
    )


def trend_of(marks: Iterable[Mark]) -> tuple[Series, ...]:
    """Daily means of one learner's marks or many learners', the series used last at the end."""
    scored: dict[ScoreSource, list[Mark]] = defaultdict(list)
    for mark in sorted(marks, key=lambda mark: mark.time):
        scored[scorer_of(mark)].append(mark)
    in_order = sorted(scored.items(), key=lambda entry: entry[1][-1].time)
    return tuple(Series(scorer, tuple(_days(its_marks))) for scorer, its_marks in in_order)


def first_and_latest(marks: Sequence[Mark], *, limit: int = 30) -> list[tuple[Mark, Mark]]:
    """The first and latest take of each repeated text, those furthest apart in time first."""
    first = {mark.text: mark for mark in reversed(marks)}
    latest = {mark.text: mark for mark in marks}
    pairs = [(first[text], mark) for text, mark in latest.items() if mark != first[text]]
    return sorted(pairs, key=lambda pair: pair[0].time - pair[1].time)[:limit]


def _comparable(marks: Sequence[Mark]) -> list[Mark]:
    latest = scorer_of(marks[-1]) if marks else None
    return [mark for mark in marks if (mark.engine, mark.model_version) == latest]


def _days(marks: Sequence[Mark]) -> Iterable[Day]:
    for day, group in groupby(marks, lambda mark: mark.time.astimezone().date()):
        scores = [mark.overall for mark in group]
        yield Day(day, fmean(scores), len(scores))


def student_95(degrees: int) -> float:
    """Student's t by its series in 1/degrees, which spares importing scipy.stats."""
    return 1.96 + 2.372 / degrees + 2.823 / degrees**2 + 2.556 / degrees**3
