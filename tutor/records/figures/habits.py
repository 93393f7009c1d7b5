"""The results that habits are worked out from, and the habits as they were last worked out."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import msgspec

from tutor.core.assessment import Assessment
from tutor.core.units import Score, Seconds
from tutor.records.database import Database, to_json
from tutor.records.figures.periods import Period
from tutor.records.learners import Learner
from tutor.records.rulings import Ruling

_RESULT = msgspec.json.Decoder(Assessment)
_RULINGS = msgspec.json.Decoder(tuple[Ruling, ...])


class ScoredRow(NamedTuple):
    """A take or a talk. Some field differs once it has been rescored or overruled."""

    id: int
    text: str
    is_talk: bool
    seconds: Seconds
    rulings: str
    model_version: str
    overall: Score
    sounds_right: Score | None


class KnownHabits(NamedTuple):
    learner: int
    language: str
    newest: int
    basis: str
    habits: str
    """As JSON."""


class HabitStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(
        self, learner: Learner, language: str, period: Period, *, limit: int
    ) -> list[ScoredRow]:
        """Newest first."""
        rows = self._database.execute(
            f"SELECT {', '.join(ScoredRow._fields)} FROM takes"
            " WHERE learner_id = ? AND time >= ? AND time < ? AND language = ?"
            " AND overall IS NOT NULL ORDER BY time DESC, id DESC LIMIT ?",
            learner.id,
            *period.stamps,
            language,
            limit,
        )
        return [ScoredRow(*row) for row in rows]

    def results(
        self, rows: Sequence[ScoredRow]
    ) -> Iterator[tuple[int, Assessment, tuple[Ruling, ...]]]:
        """In the same order, less any that has been deleted since."""
        found = self._database.execute(
            "SELECT take_id, assessment FROM assessments"
            " WHERE take_id IN (SELECT value FROM json_each(?))",
            to_json([row.id for row in rows]),
        )
        stored = dict(map(tuple, found))
        for row in rows:
            if row.id in stored:
                yield row.id, _RESULT.decode(stored[row.id]), _RULINGS.decode(row.rulings)

    def known(self, learner: Learner, language: str, basis: str) -> str | None:
        rows = self._database.execute(
            "SELECT habits FROM known_habits WHERE learner = ? AND language = ? AND basis = ?",
            learner.id,
            language,
            basis,
        )
        return rows[0][0] if rows else None

    def keep(self, entries: Iterable[KnownHabits]) -> None:
        with self._database.transaction():
            for entry in entries:
                self._database.execute(
                    "REPLACE INTO known_habits SELECT ?, ?, ?, ?, ?"
                    " WHERE EXISTS (SELECT 1 FROM assessments WHERE take_id = ?)",
                    *entry,
                    entry.newest,
                )
