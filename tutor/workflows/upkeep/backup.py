"""Everything that users made, as one file, and back."""

import re
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from zipfile import ZipFile

from tutor.core.errors import InputError, Message, TutorError
from tutor.core.paths import data_folder, private_folder
from tutor.core.progress import Progress, unwatched
from tutor.records import DATABASE_NAME, Records, has_records, open_records
from tutor.records.database import DamagedError, Database
from tutor.records.upkeep.contents import is_empty
from tutor.records.upkeep.salvage import mend_takes, salvage, set_aside
from tutor.workflows.upkeep.archives import (
    check_room,
    extract,
    packing,
    staging,
    staging_beside,
    unpacking,
)

# Models can be downloaded again, and settings belong to the computer.
_FOLDERS = ("audio", "calibrations", "texts")
_MEMBER = re.compile(rf"({'|'.join(_FOLDERS)})/[0-9a-z-]+\.(wav|npz|txt)")
_SPARE_BYTES = 2_000_000


@contextmanager
def records_to_back_up(path: Path) -> Iterator[Records]:
    """On a full disk SQLite cannot even open them, so a copy beside the backup is opened."""
    with ExitStack() as opened:
        try:
            records = open_records()
        except TutorError as error:
            if isinstance(error, InputError) or not (has_records() and _is_cramped()):
                raise
            folder = opened.enter_context(staging_beside(path))
            for file in _database_files():
                shutil.copyfile(file, folder / file.name)
            records = Records(Database(folder / DATABASE_NAME), data_folder() / "audio")
        yield opened.enter_context(records)


def back_up(records: Records, path: Path, progress: Progress = unwatched) -> None:
    with packing(path) as archive:
        with staging_beside(path) if _is_cramped() else staging() as folder:
            with closing(Database(folder / DATABASE_NAME)) as snapshot:
                records.database.copy_to(snapshot)
            archive.write(folder / DATABASE_NAME, DATABASE_NAME)
        # Listed after the snapshot, so that every take in it has its audio.
        names = _kept_files()
        for done, name in enumerate(names, 1):
            with suppress(FileNotFoundError):
                archive.write(data_folder() / name, name)
            progress(done, len(names))


def restore(records: Records | None, path: Path, progress: Progress = unwatched) -> None:
    """Replace all that is kept. Until the backup has been read and checked, nothing changes.

    `records` is None where the present database is damaged. It is then set aside, and its audio
    stays.
    """
    with staging() as folder:
        with unpacking(path) as archive:
            names = _unpack(archive, folder, path, progress)
        with closing(_checked(folder / DATABASE_NAME, path)) as database:
            try:
                for place, name in enumerate(names):
                    (folder / str(place)).replace(private_folder(name.split("/")[0]).parent / name)
                _replace_database(records, database)
                for name in set(_kept_files() if records else ()) - set(names):
                    (data_folder() / name).unlink()
            except OSError as error:
                raise TutorError(
                    "Cannot change {0}: {1}.", error.filename, error.strerror
                ) from error


def recover() -> None:
    """Set a damaged database aside, and carry on with what can still be read from it."""
    salvage(data_folder() / DATABASE_NAME)


def holds_anything(records: Records) -> bool:
    """Whether a restore would delete something that a user made."""
    return not is_empty(records.database) or bool(_kept_files())


def _database_files() -> list[Path]:
    files = (data_folder() / f"{DATABASE_NAME}{ending}" for ending in ("", "-wal"))
    return list(filter(Path.exists, files))


def _is_cramped() -> bool:
    """A snapshot needs room for the database and for its log."""
    needed = 2 * sum(file.stat().st_size for file in _database_files()) + _SPARE_BYTES
    return shutil.disk_usage(data_folder()).free < needed


def _kept_files() -> list[str]:
    names = (
        f"{each}/{file.name}" for each in _FOLDERS for file in (data_folder() / each).glob("*")
    )
    return sorted(filter(_MEMBER.fullmatch, names))


def _unpack(archive: ZipFile, folder: Path, path: Path, progress: Progress) -> list[str]:
    names = sorted(set(archive.namelist()) - {DATABASE_NAME})
    if DATABASE_NAME not in archive.namelist() or not all(map(_MEMBER.fullmatch, names)):
        raise InputError("{0} is not a backup of the tutor's.", path.name)
    check_room(archive)
    extract(archive, DATABASE_NAME, folder / DATABASE_NAME)
    for place, name in enumerate(names):
        progress(place, len(names))
        extract(archive, name, folder / str(place))
    return names


def _checked(file: Path, path: Path) -> Database:
    """Brought up to date if it is an older tutor's."""
    with closing(Database(file.with_stem("blank"))) as blank:
        tables = blank.tables()
    if not file.stat().st_size:
        raise InputError("Cannot restore {0}: its database is empty.", path.name)
    try:
        with ExitStack() as undo:
            database = undo.enter_context(closing(Database(file)))
            if not database.is_sound() or database.tables() != tables:
                raise DamagedError("{0} is damaged.", file)
            mend_takes(database)
            undo.pop_all()
    except DamagedError as error:
        raise InputError("Cannot restore {0}: its database is damaged.", path.name) from error
    except TutorError as error:
        # The unpacked copy's path would mean nothing to the user.
        about = (Message("its database") if each == file else each for each in error.arguments)
        cause = Message(error.template, *about)
        raise InputError("Cannot restore {0}: {1}", path.name, cause) from error
    return database


def _replace_database(records: Records | None, database: Database) -> None:
    if records is None:
        set_aside(data_folder() / DATABASE_NAME)
        with open_records() as fresh:
            database.copy_to(fresh.database)
    else:
        database.copy_to(records.database)
        records.database.forget_deleted()


def records_unless_damaged() -> Records | None:
    """It reads the whole database."""
    with suppress(DamagedError):
        records = open_records()
        if records.database.is_sound():
            return records
        records.close()
    return None
