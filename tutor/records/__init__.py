"""Learners, takes and corrected readings in SQLite."""

from pathlib import Path
from typing import Self

from tutor.core.errors import InputError
from tutor.core.paths import data_folder, private_folder
from tutor.records.database import Database
from tutor.records.learners import Learner, Learners
from tutor.records.readings import Readings
from tutor.records.takes import Source, Take, Takes, TakeSummary

__all__ = ["Learner", "Records", "Source", "Take", "TakeSummary", "open_records"]


class Records:
    """Everything that is kept, one attribute a table. Safe to share between threads."""

    def __init__(self, database: Database, audio_folder: Path) -> None:
        self.database = database
        self.learners = Learners(database)
        self.takes = Takes(database, audio_folder)
        self.readings = Readings(database)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_records() -> Records:
    """The data folder's records, created or brought up to date if need be."""
    try:
        audio_folder = private_folder("audio")
    except OSError as error:
        raise InputError(f"Cannot keep data in {data_folder()}: {error.strerror}.") from error
    return Records(Database(data_folder() / "records.sqlite"), audio_folder)
