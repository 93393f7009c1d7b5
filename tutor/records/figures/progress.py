"""The small rows that progress figures are made from. Nothing here reads a result's JSON."""

from datetime import datetime
from typing import NamedTuple

from tutor.core.assessment import EngineName
from tutor.core.units import Score
from tutor.records.database import Database
from tutor.records.learners import Learner

# One talk has more sounds than hundreds of takes, and its transcript may hide errors.
_COUNTS = "overall IS NOT NULL AND NOT is_talk"
_SCORED = f"FROM takes WHERE learner_id = ? AND language = ? AND {_COUNTS}"


class Mark(NamedTuple):
    """A scored take that is not a talk."""

    id: int
    time: datetime
    text: str
    overall: Score
    """The teacher's, where they have overruled the engine."""
    engine: EngineName
    model_version: str


class Tally(NamedTuple):
    label: str
    said: int
    flagged: int
    score_sum: float


class TakeScores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, learner: Learner, language: str) -> list[Mark]:
        """Oldest first."""
        rows = self._database.execute(
            "SELECT id, time, text, coalesce(teacher_score, latest_overall, overall),"
            " coalesce(latest_engine, engine), coalesce(latest_version, model_version)"
            f" {_SCORED} ORDER BY time, id",
            learner.id,
            language,
        )
        return [Mark(take, datetime.fromisoformat(time), *rest) for take, time, *rest in rows]

    def languages(self, learner: Learner, *, with_talks: bool = False) -> list[str]:
        """Those with a scored take, the one practised last first."""
        rows = self._database.execute(
            "SELECT language FROM takes WHERE learner_id = ? AND overall IS NOT NULL"
            " AND (? OR NOT is_talk) GROUP BY language ORDER BY max(time) DESC",
            learner.id,
            with_talks,
        )
        return [language for (language,) in rows]

    def last_said(self, learner: Learner, language: str) -> dict[str, datetime]:
        """When each text was last scored."""
        rows = self._database.execute(
            f"SELECT text, max(time) {_SCORED} GROUP BY text", learner.id, language
        )
        return {text: datetime.fromisoformat(time) for text, time in rows}
