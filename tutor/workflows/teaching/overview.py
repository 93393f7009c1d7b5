"""A class's takes, as practice sessions."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from statistics import fmean

from tutor.core.errors import Message
from tutor.core.units import Score
from tutor.records import Records, TakeSummary
from tutor.records.figures.history import (
    Search,
    find_takes,
    latest_language,
    lessons_taken,
)
from tutor.workflows.study.daily import DAILY
from tutor.workflows.study.homework import lesson_of
from tutor.workflows.study.lessons import lesson_by_id

__all__ = ["Search", "find_takes", "latest_language"]

SESSION_GAP = timedelta(minutes=30)
"""A longer break between two takes starts a new session."""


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
