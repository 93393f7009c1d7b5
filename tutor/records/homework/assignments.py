"""Homework, on the computer that set it and on those that received it."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from tutor.core.assessment import Strictness
from tutor.records.database import Database, to_stamp
from tutor.records.learners import Learner

Counts = Literal["first", "best", "last"]


@dataclass(frozen=True, slots=True)
class Assignment:
    uuid: str
    """Also the id of its lesson, and so the `lesson` of every take that answers it."""
    lesson: str
    """JSON, which `workflows.study.homework.lesson_of` reads."""
    due: date
    strictness: Strictness
    counts: Counts
    """Which of a learner's takes of each item is marked."""
    set_here: bool = False
    class_id: int | None = None
    instructions: str = ""
    term: str = ""
    """The closed term that it belongs to, if it does."""


class Assignments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, assignment: Assignment) -> None:
        self._database.execute(
            "INSERT INTO assignments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            assignment.uuid,
            assignment.lesson,
            assignment.due.isoformat(),
            assignment.strictness,
            assignment.counts,
            assignment.set_here,
            assignment.class_id,
            assignment.instructions,
            assignment.term,
        )

    def change(self, assignment: Assignment) -> None:
        """Of its class, its instructions and its term. What it asks for never changes."""
        self._database.execute(
            "UPDATE assignments SET class_id = ?, instructions = ?, term = ? WHERE uuid = ?",
            assignment.class_id,
            assignment.instructions,
            assignment.term,
            assignment.uuid,
        )

    def all(self) -> list[Assignment]:
        """The latest due first."""
        return self._select("ORDER BY due DESC, rowid DESC")

    def get(self, uuid: str | None) -> Assignment | None:
        return next(iter(self._select("WHERE uuid = ?", uuid)), None)

    def delete(self, assignment: Assignment) -> None:
        """Its takes stay in the learners' histories."""
        with self._database.transaction():
            self._database.execute("DELETE FROM marks WHERE assignment = ?", assignment.uuid)
            self._database.execute("DELETE FROM assignments WHERE uuid = ?", assignment.uuid)

    def note_hand_in(self, uuid: str, learner: Learner, time: datetime) -> None:
        """The latest hand-in stands, in whatever order they are noted."""
        self._database.execute(
            "INSERT INTO hand_ins VALUES (?, ?, ?) ON CONFLICT (assignment, learner_id)"
            " DO UPDATE SET time = excluded.time WHERE excluded.time > time",
            uuid,
            learner.id,
            to_stamp(time),
        )

    def forget_hand_in(self, uuid: str, learner: Learner) -> None:
        query = "DELETE FROM hand_ins WHERE assignment = ? AND learner_id = ?"
        self._database.execute(query, uuid, learner.id)

    def hand_ins(self, assignment: Assignment) -> dict[int, datetime]:
        """By learner's id."""
        rows = self._database.execute(
            "SELECT learner_id, time FROM hand_ins WHERE assignment = ?", assignment.uuid
        )
        return {learner_id: datetime.fromisoformat(time) for learner_id, time in rows}

    def _select(self, clauses: str, *values: object) -> list[Assignment]:
        rows = self._database.execute(f"SELECT * FROM assignments {clauses}", *values)
        return [
            Assignment(uuid, lesson, date.fromisoformat(due), strictness, counts, bool(here), *rest)
            for uuid, lesson, due, strictness, counts, here, *rest in rows
        ]
