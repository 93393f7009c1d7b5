"""A teacher's right or wrong on a take, and the tutor's suggestion before they give it."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.records import Records, TakeSummary
from tutor.records.ratings import TeacherMarks


@dataclass(frozen=True, slots=True)
class Suggestion:
    right: bool
    doubt: float
    """From 0 for certain to 1 for a coin's toss."""
    learnt: bool
    """Whether it comes from this teacher's own marks."""


def give_mark(records: Records, take_id: int, *, right: bool | None) -> None:
    """Only for a take that the teacher has heard: the tutor learns from it. None takes it back."""
    TeacherMarks(records.database).keep(take_id, right=right)


def marks_of(records: Records, takes: Iterable[TakeSummary]) -> dict[int, bool]:
    """By the take's id, for those that have one."""
    return TeacherMarks(records.database).of(take.id for take in takes)


def suggestions(records: Records, takes: Iterable[TakeSummary]) -> dict[int, Suggestion]:
    """By the take's id, the most doubtful first. A take with no score has none."""
    found = {take.id: _suggestion(take) for take in takes if take.overall is not None}
    return dict(sorted(found.items(), key=lambda each: -each[1].doubt))


def _suggestion(take: TakeSummary) -> Suggestion:
    right = take.sounds_right == 100
    chance = (take.overall or 0) / 100
    return Suggestion(right, 1 - abs(2 * chance - 1) if right else chance, learnt=False)
