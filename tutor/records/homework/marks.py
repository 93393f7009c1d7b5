"""The mark and the comment that a teacher gave for homework, and their saved phrases."""

import sqlite3
from dataclasses import dataclass
from datetime import date

from tutor.core.units import Score
from tutor.records.database import Database
from tutor.records.learners import Learner


@dataclass(frozen=True, slots=True)
class GivenMark:
    assignment: str
    learner_id: int
    title: str
    due: date
    mark: Score | None
    """None where there is only a comment, and the tutor's suggestion stands."""
    comment: str


class HomeworkMarks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, given: GivenMark) -> None:
        self._database.execute(
            "REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?)",
            given.assignment,
            given.learner_id,
            given.title,
            given.due.isoformat(),
            given.mark,
            given.comment,
        )

    def forget(self, assignment: str, learner: Learner) -> None:
        for table in ("marks", "missing_items"):
            self._database.execute(
                f"DELETE FROM {table} WHERE assignment = ? AND learner_id = ?",
                assignment,
                learner.id,
            )

    def of_assignment(self, assignment: str) -> dict[int, GivenMark]:
        """By learner's id."""
        rows = self._database.execute("SELECT * FROM marks WHERE assignment = ?", assignment)
        return {row["learner_id"]: _given(row) for row in rows}

    def of_learner(self, learner: Learner) -> list[GivenMark]:
        """The earliest due first."""
        query = "SELECT * FROM marks WHERE learner_id = ? ORDER BY due"
        return list(map(_given, self._database.execute(query, learner.id)))

    def rule_on_missing(
        self, assignment: str, learner: Learner, item: int, *, excused: bool
    ) -> None:
        self._database.execute(
            "REPLACE INTO missing_items VALUES (?, ?, ?, ?)", assignment, learner.id, item, excused
        )

    def missing_items(self, assignment: str) -> dict[tuple[int, int], bool]:
        """Whether each is excused, by the learner's id and the item's place."""
        rows = self._database.execute(
            "SELECT learner_id, item, excused FROM missing_items WHERE assignment = ?", assignment
        )
        return {(learner_id, item): bool(excused) for learner_id, item, excused in rows}

    def overruled_takes(self, assignment: str) -> set[int]:
        query = "SELECT id FROM takes WHERE lesson = ? AND rulings != '[]'"
        return {take_id for (take_id,) in self._database.execute(query, assignment)}

    def phrases(self) -> list[str]:
        rows = self._database.execute("SELECT text FROM saved_phrases ORDER BY rowid")
        return [text for (text,) in rows]

    def keep_phrase(self, text: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO saved_phrases VALUES (?)", text)

    def forget_phrase(self, text: str) -> None:
        self._database.execute("DELETE FROM saved_phrases WHERE text = ?", text)


def _given(row: sqlite3.Row) -> GivenMark:
    return GivenMark(**{**dict(row), "due": date.fromisoformat(row["due"])})
