"""The notes in another program's database: Anki's collection."""

import sqlite3
from contextlib import closing

_FIELD_SEPARATOR = "\x1f"
# SQLite opens no database from memory whose header says that it has a write-ahead log.
_LOG_FLAGS, _NO_LOG = slice(18, 20), b"\1\1"


def notes_in(collection: bytes, *, most: int) -> list[tuple[int, list[str]]]:
    """Each note's type and fields, oldest first. sqlite3's errors are passed on."""
    pages = bytearray(collection)
    pages[_LOG_FLAGS] = _NO_LOG
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(pages)
        # A view could run for ever.
        if connection.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
            raise sqlite3.DatabaseError
        rows = connection.execute("SELECT mid, flds FROM notes ORDER BY id LIMIT ?", (most,))
        return [(kind, fields.split(_FIELD_SEPARATOR)) for kind, fields in rows]
