"""Learners, classes, takes and homework in SQLite."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from tutor.core.errors import InputError
from tutor.core.paths import data_folder, private_folder
from tutor.records.classes import Classes, SchoolClass
from tutor.records.database import Database
from tutor.records.homework.assignments import Assignment, Assignments
from tutor.records.homework.imports import Imports
from tutor.records.homework.marks import HomeworkMarks
from tutor.records.homework.voices import Voices
from tutor.records.learners import Learner, Learners
from tutor.records.locks import Locks
from tutor.records.material.readings import Readings
from tutor.records.rulings import Ruling
from tutor.records.spools import Spools
from tutor.records.takes import Source, Take, Takes, TakeSummary
from tutor.records.upkeep.deletions import Deletions

__all__ = [
    "Assignment",
    "Learner",
    "Records",
    "Ruling",
    "SchoolClass",
    "Source",
    "Take",
    "TakeSummary",
    "has_records",
    "open_records",
]


DATABASE_NAME = "records.sqlite"
_OWN_NAMES = frozenset(
    {"records", "audio", "calibrations", "settings", "models", "logs", "spool", "texts"}
)


class Records:
    """Everything that is kept, one attribute a table. Safe to share between threads."""

    def __init__(self, database: Database, audio_folder: Path) -> None:
        self.database = database
        self.learners = Learners(database)
        self.takes = Takes(database, audio_folder)
        self.readings = Readings(database)
        self.classes = Classes(database)
        self.assignments = Assignments(database)
        self.marks = HomeworkMarks(database)
        self.imports = Imports(database)
        self.deletions = Deletions(database)
        self.voices = Voices(database)
        self.locks = Locks(database)
        self.spools = Spools(self.learners, audio_folder.with_name("spool"))

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def has_records() -> bool:
    return (data_folder() / DATABASE_NAME).exists()


def open_records() -> Records:
    """The data folder's records, created or brought up to date if need be."""
    try:
        audio_folder = private_folder("audio")
        _make_private(data_folder())
    except OSError as error:
        raise InputError("Cannot keep data in {0}: {1}.", data_folder(), error.strerror) from error
    return Records(Database(data_folder() / DATABASE_NAME), audio_folder)


def _make_private(folder: Path) -> None:
    """For a folder that the user made. One that holds other things too keeps its own mode."""
    database = folder / DATABASE_NAME
    if not database.exists():
        database.touch(mode=0o600)
    if all(path.stem in _OWN_NAMES for path in folder.iterdir()):
        with suppress(PermissionError):  # A memory stick's file system has no modes.
            folder.chmod(folder.stat().st_mode & 0o700)
