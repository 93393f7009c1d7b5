"""One SQLite connection that any thread may use, and the migrator of its schema."""

import shutil
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from tutor.core.errors import InputError, TutorError
from tutor.core.units import Seconds
from tutor.records.schema import APPLICATION_ID, MIGRATIONS, Migration

# The window and a batch run may write at once; each write takes milliseconds.
_LONGEST_WAIT: Seconds = 10.0
_DAMAGE = frozenset({sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB})
# Damage that has no error code of its own.
_SPOILT = ("Could not decode to UTF-8", "unsupported file format")
_RETRY_AFTER: Seconds = 0.01
# With less free than this, SQLite's "disk I/O error" means a full disk.
_LEAST_ROOM_BYTES = 1_000_000


class DamagedError(InputError):
    """The file cannot be read as a database."""


def forget_damage(path: Path) -> None:
    with suppress(OSError):
        _suspicion(path).unlink()


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def to_stamp(moment: datetime) -> str:
    """A time as it is stored, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


class Database:
    def __init__(self, path: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._guarded():
            self._connection = sqlite3.connect(
                path, timeout=_LONGEST_WAIT, isolation_level=None, check_same_thread=False
            )
        self._connection.row_factory = sqlite3.Row
        try:
            self._prepare(migrations)
        except BaseException:
            self.close()
            raise

    def execute(self, statement: str, *values: object) -> list[sqlite3.Row]:
        with self._guarded():
            return self._connection.execute(statement, values).fetchall()

    def insert(self, table: str, **columns: object) -> int:
        """Add a row and return its id. The table's and columns' names must be literals."""
        names, marks = ", ".join(columns), ", ".join("?" * len(columns))
        with self._lock:
            self.execute(f"INSERT INTO {table} ({names}) VALUES ({marks})", *columns.values())
            return self.execute("SELECT last_insert_rowid()")[0][0]

    def citing(self, table: str) -> list[tuple[str, str]]:
        """Each table and column with a foreign key to `table`."""
        rows = self.execute(
            'SELECT t.name, k."from" FROM sqlite_master t, pragma_foreign_key_list(t.name) k'
            " WHERE t.type = 'table' AND k.\"table\" = ?",
            table,
        )
        return [(name, column) for name, column in rows]

    def tables(self) -> dict[str, tuple[str, ...]]:
        """Each table's columns."""
        rows = self.execute(
            "SELECT t.name, group_concat(c.name) FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' GROUP BY t.name"
        )
        return {name: tuple(columns.split(",")) for name, columns in rows}

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's writes or none. A block inside another joins it."""
        with self._guarded():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield

    @contextmanager
    def rolled_back(self) -> Iterator[None]:
        """The block reads its own writes, but nothing else ever does."""
        with self.transaction():
            yield
            self._connection.rollback()

    def copy_to(self, other: "Database") -> None:
        """Replace all that `other` holds, in one transaction, even while both are in use."""
        with self._guarded(), other._guarded():
            self._connection.backup(other._connection)

    def is_sound(self) -> bool:
        with suppress(DamagedError), self._guarded():
            if self.execute("PRAGMA integrity_check(1)")[0][0] != "ok":
                return False
            for table in self.tables():  # SQLite's check does not look inside text.
                deque(self._connection.execute(f'SELECT * FROM "{table}"'), maxlen=0)
            return True
        return False

    def check_if_suspect(self) -> None:
        """Reading it all is too slow for every start, so it waits until damage has been met."""
        if _suspicion(self.path).exists():
            if not self.is_sound():
                raise self._damaged()
            forget_damage(self.path)

    def forget_deleted(self) -> None:
        """Empty the write-ahead log, which still has the pages as they were."""
        self.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @property
    def version(self) -> int:
        return self.execute("PRAGMA user_version")[0][0]

    def _prepare(self, migrations: Sequence[Migration]) -> None:
        self._refuse_unknown(newest=len(migrations))
        self.execute("PRAGMA fullfsync = ON")  # macOS alone has it, and needs it.
        self._start_log()
        self.execute("PRAGMA synchronous = FULL")
        # Or a deleted learner's name and takes would linger in the file's free pages.
        self.execute("PRAGMA secure_delete = ON")
        if self.version < len(migrations):
            self._migrate(migrations)
        # Only now, so that a migration may rebuild a table without deleting the rows that cite it.
        self.execute("PRAGMA foreign_keys = ON")

    def _start_log(self) -> None:
        # Where two copies make a new database at once, SQLite fails one of them without waiting.
        deadline = time.monotonic() + _LONGEST_WAIT
        while True:
            try:
                self.execute("PRAGMA journal_mode = WAL")
                return
            except TutorError as error:
                if _code(error.__cause__) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(_RETRY_AFTER)

    def _refuse_unknown(self, newest: int) -> None:
        ((owner, tables),) = self.execute(
            "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
        )
        if tables and owner != APPLICATION_ID:
            raise InputError("{0} belongs to another program. Move it away.", self.path)
        if self.version > newest:
            raise InputError(
                "{0} was saved by a newer tutor. Update this one to open it.", self.path
            )

    def _migrate(self, migrations: Sequence[Migration]) -> None:
        with self.transaction():
            # The version is read again under the lock: another process may have just migrated.
            for migration in migrations[self.version :]:
                for statement in migration:
                    self.execute(statement)
            self.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            self.execute(f"PRAGMA user_version = {len(migrations)}")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except UnicodeDecodeError as error:  # SQLite's message quotes the spoilt schema.
            raise self._damaged() from error
        except sqlite3.DatabaseError as error:
            code = _code(error)
            if code in _DAMAGE or str(error).startswith(_SPOILT):
                raise self._damaged() from error
            if isinstance(error, sqlite3.OperationalError):
                raise self._failure(code, str(error)) from error
            raise

    def _damaged(self) -> DamagedError:
        with suppress(OSError):
            _suspicion(self.path).touch()
        return DamagedError(
            "{0} is damaged. Open the tutor's window afresh to recover it or restore a backup.",
            self.path,
        )

    def _failure(self, code: int, cause: str) -> TutorError:
        folder = self.path.parent
        if code == sqlite3.SQLITE_BUSY:
            return TutorError("Another copy of the tutor is busy with {0}. Try again.", self.path)
        with suppress(OSError):
            cramped = code != sqlite3.SQLITE_ERROR and (
                shutil.disk_usage(folder).free < _LEAST_ROOM_BYTES
            )
            if code == sqlite3.SQLITE_FULL or cramped:
                return TutorError("The disk of {0} is full. Free some space and try again.", folder)
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            return TutorError(
                "Cannot write in {0}. Allow writing there, or set TUTOR_HOME to another folder.",
                folder,
            )
        return TutorError("Cannot use {0}: {1}.", self.path, cause)


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _suspicion(path: Path) -> Path:
    return path.with_name(f"{path.name}-suspect")
