"""Deleting single takes."""

from tutor.records.database import Database
from tutor.records.takes import TakeSummary


class Deletions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def delete(self, take: TakeSummary, *, for_good: bool) -> None:
        """A take deleted `for_good` is not collected again. The audio is left to the caller."""
        with self._database.transaction():
            self._database.execute("DELETE FROM takes WHERE id = ?", take.id)
            if for_good:
                self._database.execute(
                    "REPLACE INTO deleted_takes VALUES (?, ?)", take.uuid, take.learner_id
                )

    def uuids(self) -> set[str]:
        return {uuid for (uuid,) in self._database.execute("SELECT uuid FROM deleted_takes")}
