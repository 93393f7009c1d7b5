"""A teacher's right or wrong on a take, and the tutor's suggestion before they give it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial

from tutor.core.units import Score
from tutor.records import Records, TakeSummary
from tutor.records.rating.ratings import TeacherMarks
from tutor.records.takes import engine_version_of
from tutor.workflows.scoring.rescale import in_force, version_under

_PASS_MARK: Score = 50.0


@dataclass(frozen=True, slots=True)
class Suggestion:
    right: bool
    doubt: float
    """From 0 for certain to 1."""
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
    calibration_of, found = cache(partial(in_force, records)), {}
    for take in takes:
        overall = take.overall if take.latest_overall is None else take.latest_overall
        if overall is not None:
            version = take.latest_version or take.model_version
            used = calibration_of(take.language, engine_version_of(version))
            learnt = bool(used and not used.graded and version == version_under(used))
            right = overall >= _PASS_MARK if learnt else passes(overall, take.sounds_right)
            # The chance that the suggestion is mistaken, as far as the score tells.
            mistaken = 1 - overall / 100 if right else overall / 100
            found[take.id] = Suggestion(right, 2 * mistaken if learnt else mistaken, learnt)
    return dict(sorted(found.items(), key=lambda each: -each[1].doubt))


def passes(overall: Score, sounds_right: Score | None) -> bool:
    """What the tutor suggests until it has learnt a teacher's right and wrong."""
    return overall >= _PASS_MARK and sounds_right == 100
