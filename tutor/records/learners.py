"""The people who practise."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from uuid import uuid4

from tutor.records.database import Database

LEARNER_COLUMNS = "id, uuid, name, number, email"


@dataclass(frozen=True, slots=True)
class Learner:
    id: int
    """On this computer."""
    uuid: str
    """On every computer. Names may repeat."""
    name: str
    number: str = ""
    """The school's student number, if it has given one."""
    email: str = ""


def in_roll_order(learners: Iterable[Learner]) -> list[Learner]:
    """By student number, A2 before A10, and then those without one by name."""

    def place(learner: Learner) -> tuple[bool, str, str, int]:
        padded = re.sub(r"\d+", lambda digits: digits[0].zfill(20), learner.number.casefold())
        return not learner.number, padded, learner.name.casefold(), learner.id

    return sorted(learners, key=place)


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, name: str, *, number: str = "", email: str = "", uuid: str | None = None
    ) -> Learner:
        uuid = uuid or str(uuid4())
        row = self._database.insert("learners", uuid=uuid, name=name, number=number, email=email)
        return Learner(row, uuid, name, number, email)

    def all(self) -> list[Learner]:
        return self._select("ORDER BY name COLLATE NOCASE, id")

    def present(self) -> list[Learner]:
        """All but those whose every class is of a closed term."""
        return self._select(
            "WHERE id NOT IN (SELECT learner_id FROM class_members JOIN classes ON id = class_id"
            " GROUP BY learner_id HAVING min(term != '')) ORDER BY name COLLATE NOCASE, id"
        )

    def get(self, learner_id: int) -> Learner | None:
        return next(iter(self._select("WHERE id = ?", learner_id)), None)

    def known_as(self, uuid: str) -> Learner | None:
        """The learner with this UUID, or the one that they were merged into."""
        found = self._select(
            "WHERE uuid = ? OR id = (SELECT learner_id FROM learner_aliases WHERE uuid = ?)",
            uuid,
            uuid,
        )
        return next(iter(found), None)

    def add_alias(self, learner: Learner, uuid: str) -> None:
        self._database.execute("REPLACE INTO learner_aliases VALUES (?, ?)", uuid, learner.id)

    def change(self, learner: Learner, *, name: str, number: str) -> Learner:
        self._database.execute(
            "UPDATE learners SET name = ?, number = ? WHERE id = ?", name, number, learner.id
        )
        return replace(learner, name=name, number=number)

    def set_email(self, learner: Learner, email: str) -> Learner:
        self._database.execute("UPDATE learners SET email = ? WHERE id = ?", email, learner.id)
        return replace(learner, email=email)

    def merge(self, duplicate: Learner, *, into: Learner) -> None:
        """Move every row that cites `duplicate`. Where only one may exist, `into` keeps its own."""
        with self._database.transaction():
            # Or undoing the import that added the duplicate would delete the one who stays.
            query = "DELETE FROM imported_learners WHERE learner_id IN (?, ?)"
            self._database.execute(query, duplicate.id, into.id)
            for table, column in self._database.citing("learners"):
                self._database.execute(
                    f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?",
                    into.id,
                    duplicate.id,
                )
            self.delete(duplicate)
            self.add_alias(into, duplicate.uuid)
            self.change(into, name=into.name, number=into.number or duplicate.number)
            self.set_email(into, into.email or duplicate.email)

    def delete(self, learner: Learner) -> None:
        """Every row that cites the learner goes too. The audio files are left to the caller."""
        self._database.execute("DELETE FROM learners WHERE id = ?", learner.id)

    def _select(self, clauses: str, *values: object) -> list[Learner]:
        rows = self._database.execute(f"SELECT {LEARNER_COLUMNS} FROM learners {clauses}", *values)
        return [Learner(*row) for row in rows]
