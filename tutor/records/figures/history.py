"""Finding takes, and totalling practice, across many learners."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from tutor.core.units import Score, Seconds
from tutor.records import Records
from tutor.records.database import to_json, to_stamp
from tutor.records.learners import Learner
from tutor.records.takes import TakeSummary

_AMONG = "learner_id IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True, slots=True)
class Search:
    """None lets every take through. Both ends of a range are in it, and days are local."""

    learners: tuple[Learner, ...]
    since: date | None = None
    until: date | None = None
    lesson: str | None = None
    language: str | None = None
    lowest: Score | None = None
    highest: Score | None = None


class Practice(NamedTuple):
    takes: int
    seconds: Seconds
    last: datetime | None


def find_takes(records: Records, search: Search, *, limit: int = -1) -> list[TakeSummary]:
    """Newest first."""
    conditions = {
        _AMONG: _ids(search.learners),
        "time >= ?": search.since and _midnight(search.since),
        "time < ?": search.until and _midnight(search.until + timedelta(days=1)),
        "lesson = ?": search.lesson,
        "language = ?": search.language,
        # Rounded as it is shown, or a take that reads 60 would be missing from "up to 60".
        "round(coalesce(teacher_score, overall)) >= ?": search.lowest,
        "round(coalesce(teacher_score, overall)) <= ?": search.highest,
    }
    given = {condition: value for condition, value in conditions.items() if value is not None}
    # Only ids are sorted, so that whole rows are read for one page alone.
    page = f"SELECT id FROM takes WHERE {' AND '.join(given)} ORDER BY time DESC, id DESC LIMIT ?"
    return records.takes.select(
        f"id IN ({page}) ORDER BY time DESC, id DESC", *given.values(), limit
    )


def lessons_taken(records: Records) -> list[str]:
    """The id of every lesson that has a take."""
    rows = records.database.execute("SELECT DISTINCT lesson FROM takes WHERE lesson IS NOT NULL")
    return [lesson for (lesson,) in rows]


def practice_of(records: Records, learner: Learner) -> Practice:
    ((takes, seconds, last),) = records.database.execute(
        "SELECT count(*), total(seconds), max(time) FROM takes WHERE learner_id = ?", learner.id
    )
    return Practice(takes, seconds, last and datetime.fromisoformat(last))


def stored_bytes(records: Records, takes: Sequence[TakeSummary]) -> int:
    """Of these takes' results."""
    ((size,),) = records.database.execute(
        "SELECT total(length(CAST(assessment AS BLOB))) FROM assessments"
        " WHERE take_id IN (SELECT value FROM json_each(?))",
        to_json([take.id for take in takes]),
    )
    return int(size)


def latest_language(records: Records, learners: Sequence[Learner]) -> str | None:
    """The language that most of these learners practised last."""
    rows = records.database.execute(
        "SELECT (SELECT language FROM takes WHERE learner_id = value ORDER BY time DESC LIMIT 1)"
        " AS latest FROM json_each(?) WHERE latest IS NOT NULL"
        " GROUP BY latest ORDER BY count(*) DESC",
        _ids(learners),
    )
    return rows[0][0] if rows else None


def _ids(learners: Sequence[Learner]) -> str:
    return to_json([learner.id for learner in learners])


def _midnight(day: date) -> str:
    return to_stamp(datetime.combine(day, time.min))
