"""Setting a damaged database aside, and making a new one of the rows that can still be read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

import msgspec

from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.records.database import DamagedError, Database, forget_damage
from tutor.records.schema import MIGRATIONS
from tutor.records.takes import Takes

_SET_ASIDE = "damaged"
_LAST_ROWID = 2**32
_REMEDIES = (
    "DELETE FROM assessments WHERE take_id = ?",
    "UPDATE takes SET corrections = '[]', rulings = '[]' WHERE id = ?",
    "DELETE FROM takes WHERE id = ?",
)
_UNREADABLE = (sqlite3.DatabaseError, UnicodeError)


def set_aside(path: Path) -> None:
    """Rename it, with its log, to records.damaged, or records.damaged2 and so on."""
    names = (path.with_suffix(f".{_SET_ASIDE}{n if n > 1 else ''}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    # The log first: beside a new database it would be read as that one's.
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").replace(f"{aside}{ending}")
    forget_damage(path)


def salvage(path: Path) -> None:
    """Nothing changes until the new database is whole. At worst it is empty."""
    try:
        with replacing(path) as draft:
            draft.touch(mode=0o600)
            with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as old:
                _fill(draft, old)
            set_aside(path)
    except OSError as error:
        raise TutorError("Cannot change {0}: {1}.", path, error.strerror) from error


def mend_takes(database: Database) -> None:
    """A take whose result is lost or spoilt becomes unscored. One that is spoilt itself goes."""
    takes = Takes(database, Path())
    with database.transaction():
        for (take_id,) in database.execute("SELECT id FROM takes"):
            for remedy in _REMEDIES:
                with suppress(ValueError, TypeError, msgspec.MsgspecError, DamagedError):
                    takes.audio_path(takes.get(take_id).uuid)
                    takes.options_of(take_id)
                    break
                database.execute(remedy, take_id)
        database.execute(
            "UPDATE takes SET status = 'unscored', overall = NULL, sounds_right = NULL,"
            " rulings = '[]'"
            " WHERE status != 'unscored' AND id NOT IN (SELECT take_id FROM assessments)"
        )


def _fill(draft: Path, old: sqlite3.Connection) -> None:
    version = len(MIGRATIONS)
    with suppress(*_UNREADABLE):
        old.execute("PRAGMA writable_schema = ON")  # Or a file that is cut short is refused whole.
        version = min(max(old.execute("PRAGMA user_version").fetchone()[0], 1), version)
    with closing(Database(draft, MIGRATIONS[:version])) as new:
        new.execute("PRAGMA foreign_keys = OFF")
        with new.transaction():
            for table, columns in new.tables().items():
                marks = ", ".join("?" * len(columns))
                read = _rows_by_id if _has_rowid(new, table) else _first_rows
                for row in read(old, table, ", ".join(columns)):
                    new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", *row)
    with closing(Database(draft)) as new, new.transaction():
        _mend(new)


def _has_rowid(database: Database, table: str) -> bool:
    ((definition,),) = database.execute("SELECT sql FROM sqlite_master WHERE name = ?", table)
    return not definition.endswith("WITHOUT ROWID")


def _first_rows(old: sqlite3.Connection, table: str, columns: str) -> Iterator[list[object]]:
    with suppress(*_UNREADABLE):
        yield from old.execute(f"SELECT {columns} FROM {table} NOT INDEXED")


def _rows_by_id(old: sqlite3.Connection, table: str, columns: str) -> Iterator[list[object]]:
    """Past a bad page, in ever longer steps until rows can be read again."""
    query = f"SELECT rowid, {columns} FROM {table} WHERE rowid > ? ORDER BY rowid"
    reached, step = 0, 1
    while reached < _LAST_ROWID:
        try:
            for rowid, *row in old.execute(query, (reached,)):
                reached, step = max(rowid, reached + 1), 1
                yield row
            return
        except _UNREADABLE:
            reached, step = reached + step, step + 1 + step // 8


def _mend(new: Database) -> None:
    """A take outlives the loss of its learner's name, its result or its script."""
    lost = "SELECT DISTINCT learner_id FROM takes WHERE learner_id NOT IN (SELECT id FROM learners)"
    for (learner_id,) in new.execute(lost):
        new.insert("learners", id=learner_id, uuid=str(uuid4()), name=f"Learner {learner_id}")
    new.execute(
        "INSERT OR IGNORE INTO talks (take_id, text, transcribed)"
        " SELECT id, '', 1 FROM takes WHERE is_talk"
    )
    mend_takes(new)
    citations = new.execute(
        'SELECT t.name, k."from", k."table", c.name, k.on_delete FROM sqlite_master t,'
        ' pragma_foreign_key_list(t.name) k, pragma_table_info(k."table") c'
        " WHERE t.type = 'table' AND c.pk"
    )
    for table, column, parent, key, on_delete in citations:
        kept = on_delete == "SET NULL"
        change = f"UPDATE {table} SET {column} = NULL" if kept else f"DELETE FROM {table}"
        new.execute(f"{change} WHERE {column} NOT IN (SELECT {key} FROM {parent})")
