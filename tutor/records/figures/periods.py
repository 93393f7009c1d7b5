"""Takes and sounds within a range of dates."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from tutor.core.errors import InputError
from tutor.records.database import Database, to_json, to_stamp
from tutor.records.figures.progress import Tally

EARLIEST, LATEST = date(2000, 1, 1), date(2999, 12, 31)

_AMONG = "take_id IN (SELECT value FROM json_each(?))"


@dataclass(frozen=True, slots=True)
class Period:
    """Both days are included, in this computer's time zone. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    def __post_init__(self) -> None:
        for day in filter(None, (self.first, self.last)):
            if not EARLIEST <= day <= LATEST:
                raise InputError("{0} is not between {1} and {2}.", day, EARLIEST.year, LATEST.year)
        if self.first and self.last and self.last < self.first:
            raise InputError(
                "The period ends on {0}, before it starts on {1}.", self.last, self.first
            )

    @property
    def stamps(self) -> tuple[str, str]:
        """Its first instant and the first one after it, as the database writes times."""
        start, end = (
            to_stamp(datetime.combine(day, time.min).astimezone()) if day else open_end
            for day, open_end in (
                (self.first, ""),
                (self.last and self.last + timedelta(days=1), "~"),
            )
        )
        return start, end


class Sounds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tallies(self, take_ids: Sequence[int]) -> list[Tally]:
        rows = self._database.execute(
            "SELECT label, sum(said), sum(flagged), sum(score_sum) FROM sound_tallies"
            f" WHERE {_AMONG} GROUP BY label",
            to_json(take_ids),
        )
        return [Tally(*row) for row in rows]

    def flagged(self, take_ids: Sequence[int]) -> list[tuple[int, str]]:
        """Each take with each label that is flagged in it, in the order of the takes' ids."""
        rows = self._database.execute(
            f"SELECT take_id, label FROM sound_tallies WHERE {_AMONG} AND flagged ORDER BY 1, 2",
            to_json(take_ids),
        )
        return [tuple(row) for row in rows]
