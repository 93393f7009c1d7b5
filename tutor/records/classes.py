"""Groups of learners. A learner may be in several."""

from dataclasses import dataclass

from tutor.records.database import Database
from tutor.records.learners import LEARNER_COLUMNS, Learner, in_roll_order


@dataclass(frozen=True, slots=True)
class SchoolClass:
    id: int
    name: str
    term: str = ""
    """The closed term that it belongs to, if it does."""


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str) -> SchoolClass:
        return SchoolClass(self._database.insert("classes", name=name), name)

    def all(self) -> list[SchoolClass]:
        """Those of the present term first."""
        query = "SELECT id, name, term FROM classes ORDER BY term, name COLLATE NOCASE"
        return [SchoolClass(*row) for row in self._database.execute(query)]

    def set_term(self, school_class: SchoolClass, term: str) -> None:
        self._database.execute("UPDATE classes SET term = ? WHERE id = ?", term, school_class.id)

    def rename(self, school_class: SchoolClass, name: str) -> None:
        self._database.execute("UPDATE classes SET name = ? WHERE id = ?", name, school_class.id)

    def delete(self, school_class: SchoolClass) -> None:
        """Its learners and their takes stay."""
        self._database.execute("DELETE FROM classes WHERE id = ?", school_class.id)

    def members(self, school_class: SchoolClass) -> list[Learner]:
        """By student number, then by name."""
        rows = self._database.execute(
            f"SELECT {LEARNER_COLUMNS} FROM learners JOIN class_members ON learner_id = id"
            " WHERE class_id = ?",
            school_class.id,
        )
        return in_roll_order(Learner(*row) for row in rows)

    def enrol(self, school_class: SchoolClass, learner: Learner) -> None:
        self._database.execute(
            "INSERT OR IGNORE INTO class_members VALUES (?, ?)", school_class.id, learner.id
        )

    def withdraw(self, school_class: SchoolClass, learner: Learner) -> None:
        self._database.execute(
            "DELETE FROM class_members WHERE class_id = ? AND learner_id = ?",
            school_class.id,
            learner.id,
        )
