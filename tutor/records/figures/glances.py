"""Each learner's row of the class table, as it was last worked out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.records.database import Database, to_json
from tutor.records.learners import Learner


class KnownGlance(NamedTuple):
    learner: int
    basis: str
    """It differs once the learner's takes have changed, or the rules."""
    glance: str | None
    """As JSON. None where there is none on this basis."""


class GlanceStore:
    def __init__(self, database: Database, language: str, rules: str) -> None:
        self._database, self._language, self._rules = database, language, rules

    def of(self, learners: Sequence[Learner]) -> dict[int, KnownGlance]:
        """By id, less any learner who has been deleted."""
        rows = self._database.execute(
            "SELECT id, now, glance FROM (SELECT id, ? || ' ' || uuid || ' ' || changes AS now"
            " FROM learners WHERE id IN (SELECT value FROM json_each(?)))"
            " LEFT JOIN known_glances ON learner_id = id AND language = ? AND basis = now",
            self._rules,
            to_json([learner.id for learner in learners]),
            self._language,
        )
        return {row[0]: KnownGlance(*row) for row in rows}

    def keep(self, entries: Iterable[KnownGlance]) -> None:
        with self._database.transaction():
            for learner, basis, glance in entries:
                self._database.execute(
                    "REPLACE INTO known_glances SELECT id, ?, ?, ? FROM learners WHERE id = ?",
                    *(self._language, basis, glance, learner),
                )
