"""Lessons that learners and teachers made."""

import sqlite3
from dataclasses import dataclass

import msgspec

from tutor.core.prompt import Correction
from tutor.records.database import Database, to_json
from tutor.records.learners import Learner


@dataclass(frozen=True, slots=True)
class StoredItem:
    text: str
    language: str
    meaning: str = ""
    definition: str = ""
    reading: str = ""
    corrections: tuple[Correction, ...] = ()


@dataclass(frozen=True, slots=True)
class StoredLesson:
    """tutor.workflows.study.lessons turns it into a `Lesson` and back."""

    id: str
    language: str
    title: str
    items: tuple[StoredItem, ...]


class Lessons:
    """A lesson whose owner is None is a teacher's."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, lesson: StoredLesson, owner: Learner | None = None) -> None:
        """Add a lesson, or update the one with its id, whose owner stays."""
        self._database.execute(
            "INSERT INTO lessons VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
            " SET language = excluded.language, title = excluded.title, items = excluded.items",
            lesson.id,
            owner.id if owner else None,
            lesson.language,
            lesson.title,
            to_json(lesson.items),
        )

    def get(self, lesson_id: str) -> StoredLesson | None:
        rows = self._database.execute("SELECT * FROM lessons WHERE id = ?", lesson_id)
        return _lesson(rows[0]) if rows else None

    def of(self, owner: Learner | None) -> list[StoredLesson]:
        """Newest first."""
        rows = self._database.execute(
            "SELECT * FROM lessons WHERE owner_id IS ? ORDER BY rowid DESC",
            owner.id if owner else None,
        )
        return [_lesson(row) for row in rows]

    def delete(self, lesson_id: str) -> None:
        """The takes that were made in it stay."""
        self._database.execute("DELETE FROM lessons WHERE id = ?", lesson_id)


def _lesson(row: sqlite3.Row) -> StoredLesson:
    items = msgspec.json.decode(row["items"], type=tuple[StoredItem, ...])
    return StoredLesson(row["id"], row["language"], row["title"], items)
