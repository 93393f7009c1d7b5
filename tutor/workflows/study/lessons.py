"""Keeping the lessons that learners and teachers make, and finding any lesson again."""

import msgspec

from tutor.lessons import Lesson, find_lesson
from tutor.records import Learner, Records
from tutor.records.material.lessons import Lessons, StoredLesson


def keep_lesson(records: Records, lesson: Lesson, owner: Learner | None = None) -> None:
    """With no owner it is a teacher's. Keeping it again updates it."""
    Lessons(records.database).keep(
        msgspec.convert(msgspec.to_builtins(lesson), StoredLesson), owner
    )


def kept_lessons(records: Records, owner: Learner | None) -> list[Lesson]:
    """A learner's own lessons, or with None the teachers', newest first."""
    return [_restored(stored) for stored in Lessons(records.database).of(owner)]


def lesson_by_id(records: Records, lesson_id: str) -> Lesson | None:
    """A kept lesson, or one of the catalogue's."""
    stored = Lessons(records.database).get(lesson_id)
    return _restored(stored) if stored else find_lesson(lesson_id)


def delete_lesson(records: Records, lesson: Lesson) -> None:
    Lessons(records.database).delete(lesson.id)


def _restored(stored: StoredLesson) -> Lesson:
    return msgspec.convert(msgspec.to_builtins(stored), Lesson)
