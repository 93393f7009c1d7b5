"""The engine's verdict on each word of a stored result, read without the rest of it."""

import msgspec

from tutor.records.database import Database


class AccentVerdict(msgspec.Struct):
    flagged: bool


class WordVerdict(msgspec.Struct):
    """Its fields are those of a `WordResult`."""

    error: str | None
    accent: AccentVerdict | None = None


class _WordVerdicts(msgspec.Struct):
    words: tuple[WordVerdict, ...] = ()


_DECODER = msgspec.json.Decoder(_WordVerdicts)


def word_verdicts(database: Database, take_id: int) -> tuple[WordVerdict, ...]:
    """Without the teacher's rulings."""
    query = "SELECT CAST(assessment AS BLOB) FROM assessments WHERE take_id = ?"
    rows = database.execute(query, take_id)
    return _DECODER.decode(rows[0][0]).words if rows else ()
