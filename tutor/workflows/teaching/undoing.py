"""Deleting a take, and undoing what an import added."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from tutor.records import Learner, Records, SchoolClass, TakeSummary
from tutor.records.homework.imports import Import
from tutor.workflows.people.learners import delete_audio, delete_learner

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Holdings:
    """What a roster or a folder of hand-ins can add to the records."""

    learners: frozenset[int]
    classes: frozenset[SchoolClass]
    places: frozenset[tuple[SchoolClass, int]]
    """Each class with each of its learners."""
    takes: frozenset[str]
    hand_ins: frozenset[tuple[str, int, datetime]]


Addition = tuple[Holdings, Holdings]
"""Before an import, and after it."""


def delete_take(records: Records, take: TakeSummary) -> None:
    """With its audio and all that was said of it. A mark that was confirmed stays."""
    _delete_takes(records, [take], for_good=True)
    records.database.forget_deleted()


def undo_collecting(records: Records, collected: Import) -> None:
    """Its takes go, and the learners whom it added, unless they have other work."""
    lesson, imports = collected.assignment, records.imports
    files = {file.id: file for file in imports.files(lesson) if file.import_id == collected.id}
    found = {take for take, origin in imports.origins(lesson).items() if origin.file_id in files}
    senders = {file.learner_id for file in files.values() if file.learner_id}
    with records.database.transaction():
        # One with a student number has since been found on a roster.
        named = _learners(records, imports.learners_added(collected.id))
        added = [each.id for each in named if not each.number]
        takes = [take for take in records.takes.of_lesson(lesson) if take.id in found]
        _delete_takes(records, takes, for_good=False)
        imports.delete(collected.id)
        for learner in _learners(records, senders):
            times = [take.time for take in records.takes.of_lesson(lesson, learner)]
            times += (file.time for file in imports.files(lesson) if file.learner_id == learner.id)
            _reset_hand_in(records, lesson, learner, max(times, default=None))
    _delete_idle(records, added)


def watched(records: Records, work: Callable[[], T]) -> tuple[T, Addition]:
    before = _holdings(records)
    return work(), (before, _holdings(records))


def undo_addition(records: Records, addition: Addition) -> None:
    before, after = addition
    earlier = {(lesson, learner_id): time for lesson, learner_id, time in before.hand_ins}
    with records.database.transaction():
        takes = filter(None, map(records.takes.find, after.takes - before.takes))
        _delete_takes(records, takes, for_good=False)
        for lesson, learner_id, _ in after.hand_ins - before.hand_ins:
            for learner in _learners(records, [learner_id]):
                _reset_hand_in(records, lesson, learner, earlier.get((lesson, learner_id)))
        for school_class, learner_id in after.places - before.places:
            for learner in _learners(records, [learner_id]):
                records.classes.withdraw(school_class, learner)
        for school_class in after.classes - before.classes:
            records.classes.delete(school_class)
    _delete_idle(records, after.learners - before.learners)


def _holdings(records: Records) -> Holdings:
    classes = records.classes.all()
    return Holdings(
        frozenset(each.id for each in records.learners.all()),
        frozenset(classes),
        frozenset((each, one.id) for each in classes for one in records.classes.members(each)),
        frozenset(records.takes.uuids()),
        frozenset(
            (each.uuid, *hand_in)
            for each in records.assignments.all()
            for hand_in in records.assignments.hand_ins(each).items()
        ),
    )


def _delete_takes(records: Records, takes: Iterable[TakeSummary], *, for_good: bool) -> None:
    """The audio goes first: after a failure the take is still there to be deleted again."""
    for take in takes:
        delete_audio(records, take)
        records.deletions.delete(take, for_good=for_good)


def _reset_hand_in(records: Records, lesson: str, learner: Learner, time: datetime | None) -> None:
    records.assignments.forget_hand_in(lesson, learner)
    if time:
        records.assignments.note_hand_in(lesson, learner, time)
    else:
        records.marks.forget(lesson, learner)


def _delete_idle(records: Records, learner_ids: Iterable[int]) -> None:
    for learner in _learners(records, learner_ids):
        has_work = records.takes.latest(learner, limit=1) or records.marks.of_learner(learner)
        if not (has_work or records.imports.has_files(learner)):
            delete_learner(records, learner)
    records.database.forget_deleted()


def _learners(records: Records, ids: Iterable[int]) -> list[Learner]:
    return list(filter(None, map(records.learners.get, ids)))
