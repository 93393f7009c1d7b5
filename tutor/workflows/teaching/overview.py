"""A class at a glance, and its takes as practice sessions."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, partial
from statistics import fmean

from tutor.core.errors import Message
from tutor.core.units import Score
from tutor.habits import Habit
from tutor.records import Learner, Records, TakeSummary
from tutor.records.history import (
    Practice,
    Search,
    find_takes,
    latest_language,
    lessons_taken,
    practice_of,
)
from tutor.records.progress import TakeScores
from tutor.reports.habits import SharedHabit, habits_of, shared_habits
from tutor.reports.progress import Level, level_of, scorer_of
from tutor.reports.trend import Trend, trend_in
from tutor.workflows.study.daily import DAILY
from tutor.workflows.study.homework import lesson_of
from tutor.workflows.study.lessons import lesson_by_id

__all__ = ["Search", "find_takes", "latest_language"]

SESSION_GAP = timedelta(minutes=30)
"""A longer break between two takes starts a new session."""
HABITS_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Glance:
    """One row of the class table. `practice` counts every language, and the rest one."""

    learner: Learner
    practice: Practice
    level: Level | None
    trend: Trend | None
    other_scorers: bool
    """Whether takes of another engine or calibration were left out of the level and trend."""
    habits: tuple[Habit, ...]


@dataclass(frozen=True, slots=True)
class Sitting:
    takes: tuple[TakeSummary, ...]
    """Of one learner, newest first."""

    @property
    def mean(self) -> Score | None:
        """None too where engines or calibrations differ. Talks count only where they are all."""
        scored = [take for take in self.takes if take.score is not None]
        scored = [take for take in scored if not take.is_talk] or scored
        if len({(take.engine, take.model_version) for take in scored}) != 1:
            return None
        return fmean(take.score or 0 for take in scored)


def glance_at(records: Records, learner: Learner, language: str) -> Glance:
    marks = TakeScores(records.database).of(learner, language)
    latest = scorer_of(marks[-1]) if marks else None
    alike = [mark for mark in marks if (mark.engine, mark.model_version) == latest]
    practice = practice_of(records, learner)
    trend, mixed = trend_in(alike, lately=True), len(alike) < len(marks)
    habits = habits_of(records, learner, language)
    return Glance(learner, practice, level_of(alike), trend, mixed, habits)


class Glances:
    """Remembers them until anything is written, since a school's take a second. For one thread."""

    def __init__(self, records: Records) -> None:
        self._database = records.database
        self._revision = records.database.revision
        self._glance = cache(partial(glance_at, records))

    def at(self, learners: Iterable[Learner], language: str) -> list[Glance]:
        if (revision := self._database.revision) != self._revision:
            self._revision = revision
            self._glance.cache_clear()
        return [self._glance(learner, language) for learner in learners]


def habits_in_class(glances: Iterable[Glance]) -> tuple[SharedHabit, ...]:
    return shared_habits({glance.learner: glance.habits for glance in glances})


def sessions_of(takes: Iterable[TakeSummary]) -> list[Sitting]:
    """From takes newest first, in the same order."""
    sessions: list[list[TakeSummary]] = []
    open_sessions: dict[int, list[TakeSummary]] = {}
    for take in takes:
        session = open_sessions.get(take.learner_id)
        if session is None or session[-1].time - take.time > SESSION_GAP:
            session = open_sessions[take.learner_id] = []
            sessions.append(session)
        session.append(take)
    return [Sitting(tuple(session)) for session in sessions]


def lesson_titles(records: Records, interface: str) -> dict[str, str]:
    """By id, for every lesson or assignment that has a take and still exists."""
    titles = {}
    for lesson_id in lessons_taken(records):
        if assignment := records.assignments.get(lesson_id):
            titles[lesson_id] = f"{lesson_of(assignment).title_in(interface)} ({assignment.due})"
        elif lesson := lesson_by_id(records, lesson_id):
            titles[lesson_id] = lesson.title_in(interface)
        elif lesson_id == DAILY:
            titles[lesson_id] = Message("Today's set")
        elif lesson_id.endswith("-check"):
            titles[lesson_id] = Message("Three-minute check")
        elif lesson_id.startswith("sound-"):
            titles[lesson_id] = Message("A drill of one sound")
    return titles
