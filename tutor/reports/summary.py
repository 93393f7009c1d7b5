"""What a report says about a learner or a class over a period."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby
from statistics import fmean
from typing import NamedTuple, TypeVar

from tutor.core.assessment import Scores
from tutor.core.units import Score, Seconds
from tutor.habits import Habit
from tutor.records import Learner, Records, SchoolClass, TakeSummary
from tutor.records.figures.periods import Period, Sounds
from tutor.records.figures.progress import Mark, Tally
from tutor.records.takes import TalkScript
from tutor.reports.homework import HabitNote
from tutor.reports.progress import (
    Level,
    Series,
    level_of,
    trend_of,
)
from tutor.reports.talk import TalkFigures, figures_of
from tutor.reports.trend import Trend, trend_in

Group = TypeVar("Group")

_SOUND_TAKES = 200
"""Sounds are counted in the latest takes, so that a mended fault is forgotten."""


@dataclass(frozen=True)
class GivenTalk:
    """Its result runs to megabytes, so it is read only if it is shown, and then let go."""

    take: TakeSummary
    script: TalkScript
    records: Records

    @cached_property
    def result(self) -> tuple[Scores, TalkFigures] | None:
        """With the teacher's rulings. None unless it was scored."""
        ruled = self.records.takes.get(self.take.id).ruled
        figures = figures_of(ruled, self.script.time_limit)
        return (ruled.scores, figures) if ruled.scores and figures else None


@dataclass(frozen=True)
class Work:
    """The takes of a learner, or of a class, in one language.

    Talks are among the takes and count as time speaking, but not in the level, trend or sounds.
    """

    language: str
    takes: tuple[TakeSummary, ...]
    """Oldest first."""
    sounds: tuple[Tally, ...]
    """The most often flagged first."""
    flags: tuple[tuple[int, str], ...]
    """Each take's id with each label flagged in it."""
    talks: tuple[GivenTalk, ...]

    @cached_property
    def marks(self) -> list[Mark]:
        """A teacher's score counts in place of the engine's, and today's of an earlier one."""
        marks = []
        for take in (each for each in self.takes if not each.is_talk):
            score = take.score
            if take.teacher_score is None and take.latest_overall is not None:
                score = take.latest_overall
            engine = take.latest_engine or take.engine
            version = take.latest_version or take.model_version
            if score is not None and engine and version:
                marks.append(Mark(take.id, take.time, take.text, score, engine, version))
        return marks

    @cached_property
    def level(self) -> Level | None:
        return level_of(self.marks)

    @cached_property
    def trend(self) -> tuple[Series, ...]:
        return trend_of(self.marks)

    @cached_property
    def change(self) -> Trend | None:
        return trend_in(self.marks)

    @cached_property
    def practice(self) -> dict[date, Seconds]:
        """The length of each day's recordings."""
        days: dict[date, Seconds] = defaultdict(float)
        for take in self.takes:
            days[take.time.astimezone().date()] += take.seconds
        return dict(days)

    @property
    def seconds(self) -> Seconds:
        return sum(self.practice.values())


class WeakPoints(NamedTuple):
    habits: tuple[HabitNote, ...]
    words: tuple[tuple[str, int], ...]
    """Those that are still said wrongly, each with how often it was."""
    kinds: tuple[tuple[str, int], ...]
    """Each kind of fault, with the number of words that had it."""


class HomeworkLine(NamedTuple):
    title: str
    due: date
    mark: Score | None
    confirmed: bool
    handed_in: bool
    comment: str


@dataclass(frozen=True, slots=True)
class Glossary:
    """What a report needs to be told about the languages, the lessons and the homework."""

    spell: Callable[[str, str], str]
    """From a language and a unit's label."""
    checked: Callable[[str, str], bool]
    """Whether scores in a language, by a `model_version`, have been checked against teachers."""
    habits: Callable[[Learner, str], Sequence[Habit]]
    weak_points: Callable[[Learner | None, str], WeakPoints]
    """In a language. With no learner, the class's."""
    homework: Callable[[Learner], Sequence[HomeworkLine]]
    lessons: Mapping[str, str]
    """Their titles, by id."""
    languages: Mapping[str, str]


@dataclass(frozen=True)
class Report:
    period: Period
    learners: dict[Learner, tuple[Work, ...]]
    """Each learner's languages, the one with most takes first."""
    school_class: SchoolClass | None = None

    @cached_property
    def together(self) -> tuple[Work, ...]:
        """Everyone's work in each language."""
        works = [work for each in self.learners.values() for work in each]
        languages = dict.fromkeys(work.language for work in works)
        return _most_first(_pooled([w for w in works if w.language == one]) for one in languages)

    @cached_property
    def days(self) -> tuple[date, date]:
        """The period, with an open end closed at the first or last take."""
        first, last = self.period.first, self.period.last
        known = [day for work in self.together for day in work.practice]
        known += filter(None, (first, last))
        return first or min(known, default=date.today()), last or max(known, default=date.today())

    def each(self) -> Iterator[tuple[Learner, Work]]:
        return ((learner, work) for learner, works in self.learners.items() for work in works)

    def in_language(self, language: str) -> dict[Learner, Work | None]:
        return {
            learner: next((work for work in works if work.language == language), None)
            for learner, works in self.learners.items()
        }


def report_on(
    records: Records,
    learners: Iterable[Learner],
    period: Period,
    school_class: SchoolClass | None = None,
) -> Report:
    return Report(period, {each: _works(records, each, period) for each in learners}, school_class)


def grouped(series: Series, group_of: Callable[[date], Group]) -> dict[Group, tuple[int, Score]]:
    """The number of takes and their mean score, in each group of days."""
    groups = {key: list(days) for key, days in groupby(series.days, lambda day: group_of(day.day))}
    takes = {key: [day.takes for day in days] for key, days in groups.items()}
    return {
        key: (sum(takes[key]), fmean([day.mean for day in days], takes[key]))
        for key, days in groups.items()
    }


def _works(records: Records, learner: Learner, period: Period) -> tuple[Work, ...]:
    by_language: dict[str, list[TakeSummary]] = defaultdict(list)
    for take in records.takes.during(learner, period):
        by_language[take.language].append(take)
    sounds, works = Sounds(records.database), []
    for language, takes in by_language.items():
        counted = [take.id for take in takes if take.overall is not None and not take.is_talk]
        ranked = sorted(sounds.tallies(counted[-_SOUND_TAKES:]), key=lambda n: -n.flagged / n.said)
        flags = sounds.flagged([take.id for take in takes])
        talks = tuple(
            GivenTalk(take, script, records)
            for take in takes
            if take.is_talk and (script := records.takes.script_of(take.id))
        )
        works.append(Work(language, tuple(takes), tuple(ranked), tuple(flags), talks))
    return _most_first(works)


def _pooled(works: Sequence[Work]) -> Work:
    takes = sorted((take for work in works for take in work.takes), key=lambda take: take.time)
    talks = tuple(talk for work in works for talk in work.talks)
    return Work(works[0].language, tuple(takes), (), (), talks)


def _most_first(works: Iterable[Work]) -> tuple[Work, ...]:
    return tuple(sorted(works, key=lambda work: -len(work.takes)))
