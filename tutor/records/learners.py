"""The people who practise."""

from dataclasses import dataclass
from uuid import uuid4

from tutor.records.database import Database


@dataclass(frozen=True, slots=True)
class Learner:
    id: int
    """On this computer."""
    uuid: str
    """On every computer. Names may repeat."""
    name: str


class Learners:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str) -> Learner:
        uuid = str(uuid4())
        return Learner(self._database.insert("learners", uuid=uuid, name=name), uuid, name)

    def all(self) -> list[Learner]:
        rows = self._database.execute(
            "SELECT id, uuid, name FROM learners ORDER BY name COLLATE NOCASE, id"
        )
        return [Learner(*row) for row in rows]
