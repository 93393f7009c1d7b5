"""What a teacher decided: right or wrong for a take, and a mark and a comment for homework."""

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


class Judgements:
    """True is right, and False is wrong."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, take_id: int, right: bool | None) -> None:
        """None withdraws it."""
        if right is None:
            self._database.execute("DELETE FROM judgements WHERE take_id = ?", take_id)
        else:
            self._database.execute(
                "REPLACE INTO judgements SELECT id, ? FROM takes WHERE id = ?", right, take_id
            )

    def of(self, take_id: int) -> bool | None:
        return self._select("id = ?", take_id).get(take_id)

    def of_lesson(self, lesson: str) -> dict[int, bool]:
        return self._select("lesson = ?", lesson)

    def in_language(self, language: str) -> dict[int, bool]:
        """By take, in the order of recording."""
        return self._select("language = ?", language)

    def _select(self, condition: str, value: object) -> dict[int, bool]:
        rows = self._database.execute(
            "SELECT id, is_right FROM judgements JOIN takes ON id = take_id"
            f" WHERE {condition} ORDER BY time, id",
            value,
        )
        return {take_id: bool(right) for take_id, right in rows}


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

    def phrases(self) -> list[str]:
        rows = self._database.execute("SELECT text FROM saved_phrases ORDER BY rowid")
        return [text for (text,) in rows]

    def keep_phrase(self, text: str) -> None:
        self._database.execute("INSERT OR IGNORE INTO saved_phrases VALUES (?)", text)

    def forget_phrase(self, text: str) -> None:
        self._database.execute("DELETE FROM saved_phrases WHERE text = ?", text)


def _given(row: sqlite3.Row) -> GivenMark:
    return GivenMark(**{**dict(row), "due": date.fromisoformat(row["due"])})
