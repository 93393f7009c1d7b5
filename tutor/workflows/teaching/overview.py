"""A class at a glance, and its takes as practice sessions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cache, partial
from math import sqrt
from statistics import fmean
from typing import Literal

from tutor.core.units import Score
from tutor.records import Learner, Records, TakeSummary
from tutor.records.history import (
    Practice,
    Search,
    find_takes,
    latest_language,
    lessons_taken,
    practice_of,
)
from tutor.records.progress import Mark, TakeScores, Tally
from tutor.reports.progress import Level, SoundRecord, level_of, ranked_sounds, scorer_of, sounds_of
from tutor.workflows.study.homework import lesson_of
from tutor.workflows.study.lessons import lesson_by_id

__all__ = ["Search", "find_takes", "latest_language"]

SESSION_GAP = timedelta(minutes=30)
"""A longer break between two takes starts a new session."""
WEAKEST_SHOWN = 4
# The trend sets the latest takes against as many before them.
_TREND_MOST, _TREND_FEWEST = 30, 5
_STANDARD_ERRORS = 2


@dataclass(frozen=True, slots=True)
class Trend:
    change: Score
    takes: int
    """On each side of the comparison."""
    direction: Literal["up", "down", "steady"]
    """Steady unless the change is more than the takes' own scatter explains."""


@dataclass(frozen=True, slots=True)
class Glance:
    """One row of the class table. `practice` counts every language, and the rest one."""

    learner: Learner
    practice: Practice
    level: Level | None
    trend: Trend | None
    other_scorers: bool
    """Whether takes of another engine or calibration were left out of the level and trend."""
    sounds: tuple[SoundRecord, ...]

    @property
    def weakest(self) -> list[SoundRecord]:
        return [sound for sound in self.sounds if sound.standing == "weak"][:WEAKEST_SHOWN]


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
    sounds = sounds_of(records, [learner], language)
    mixed = len(alike) < len(marks)
    return Glance(learner, practice, level_of(alike), _trend(alike), mixed, sounds)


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


def class_sounds(glances: Iterable[Glance]) -> tuple[SoundRecord, ...]:
    """From weak to strong."""
    return ranked_sounds(
        Tally(sound.label, sound.said, sound.flagged, sound.mean * sound.said)
        for glance in glances
        for sound in glance.sounds
    )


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
    return titles


def _trend(marks: Sequence[Mark]) -> Trend | None:
    count = min(_TREND_MOST, len(marks) // 2)
    if count < _TREND_FEWEST:
        return None
    scores = [mark.overall for mark in marks[-2 * count :]]
    halves = [(fmean(half), half) for half in (scores[:count], scores[count:])]
    change = halves[1][0] - halves[0][0]
    squares = sum((score - mean) ** 2 for mean, half in halves for score in half)
    if abs(change) <= _STANDARD_ERRORS * sqrt(squares / (count - 1) / count):
        return Trend(change, count, "steady")
    return Trend(change, count, "up" if change > 0 else "down")
