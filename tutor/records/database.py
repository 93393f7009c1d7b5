"""One SQLite connection that any thread may use, and the migrator of its schema."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from tutor.core.errors import InputError, TutorError
from tutor.core.units import Seconds
from tutor.records.schema import APPLICATION_ID, MIGRATIONS, Migration

# The window and a batch run may write at once; each write takes milliseconds.
_LONGEST_WAIT: Seconds = 10.0
_DAMAGE = frozenset({sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB})


class DamagedError(InputError):
    """The file cannot be read as a database."""


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def to_stamp(time: datetime) -> str:
    """A time as it is stored, so that text order is time order."""
    return time.astimezone(UTC).isoformat(timespec="milliseconds")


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

    def copy_to(self, other: "Database") -> None:
        """Replace all that `other` holds, in one transaction, even while both are in use."""
        with self._guarded(), other._guarded():
            self._connection.backup(other._connection)

    def is_sound(self) -> bool:
        try:
            return self.execute("PRAGMA quick_check")[0][0] == "ok"
        except DamagedError:
            return False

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
        self.execute("PRAGMA journal_mode = WAL")
        self.execute("PRAGMA synchronous = FULL")
        # Or a deleted learner's name and takes would linger in the file's free pages.
        self.execute("PRAGMA secure_delete = ON")
        if self.version < len(migrations):
            self._migrate(migrations)
        # Only now, so that a migration may rebuild a table without deleting the rows that cite it.
        self.execute("PRAGMA foreign_keys = ON")

    def _refuse_unknown(self, newest: int) -> None:
        ((owner, tables),) = self.execute(
            "SELECT application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
        )
        if tables and owner != APPLICATION_ID:
            raise InputError(f"{self.path} belongs to another program. Move it away.")
        if self.version > newest:
            raise InputError(f"{self.path} was saved by a newer tutor. Update this one to open it.")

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
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                raise DamagedError(
                    f"{self.path} is damaged. Restore a backup, or move it away to start afresh."
                ) from error
            if isinstance(error, sqlite3.OperationalError):
                raise TutorError(f"Cannot use {self.path}: {error}.") from error
            raise
