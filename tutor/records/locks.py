"""The hashes of the teacher's password and of learners' PINs."""

from tutor.records.database import Database
from tutor.records.learners import Learner


class Locks:
    """In each method, None in place of a learner stands for the teacher."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def hash_of(self, learner: Learner | None) -> str | None:
        table, column, key = _place(learner)
        rows = self._database.execute(f"SELECT hash FROM {table} WHERE {column} = ?", key)
        return rows[0][0] if rows else None

    def set_hash(self, learner: Learner | None, hashed: str | None) -> None:
        table, column, key = _place(learner)
        if hashed is None:
            self._database.execute(f"DELETE FROM {table} WHERE {column} = ?", key)
        else:
            self._database.execute(f"REPLACE INTO {table} VALUES (?, ?)", key, hashed)

    def with_pins(self) -> list[int]:
        """The ids of the learners who have one."""
        return [row[0] for row in self._database.execute("SELECT learner_id FROM pins")]


def _place(learner: Learner | None) -> tuple[str, str, int]:
    return ("pins", "learner_id", learner.id) if learner else ("teacher_password", "id", 1)
