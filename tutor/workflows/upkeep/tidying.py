"""Removing what a crash left in the data folder, and nothing that may be someone's only copy."""

import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from uuid import UUID

from tutor.audio.spool import Spool
from tutor.core.paths import data_folder
from tutor.core.units import Seconds
from tutor.records import Records

STAGING_PREFIX = "incoming-"
# Anything newer may be the work of another running copy.
_ABANDONED_AFTER: Seconds = 24 * 3600.0
_OWN_FOLDERS = ("", "audio", "calibrations", "models", "texts")


def tidy(records: Records) -> None:
    remove_drafts()
    # A database that was set aside may yet be mended, and would want its sound.
    databases = [path for path in data_folder().glob("records*") if _is_database(path)]
    if databases == [records.database.path]:
        for path in filter(_is_old, [*_orphan_audio(records), *_useless_spools(records)]):
            with suppress(OSError):
                path.unlink()


def remove_drafts() -> None:
    """They may hold a deleted learner's voice."""
    for name in _OWN_FOLDERS:
        remove_drafts_in(data_folder() / name)
    for folder in filter(_is_old, data_folder().glob(f"{STAGING_PREFIX}*")):
        shutil.rmtree(folder, ignore_errors=True)


def remove_drafts_in(folder: Path) -> None:
    for draft in folder.glob("*.part*"):
        with suppress(OSError):
            if _is_named_by_us(draft) and _is_old(draft):
                draft.unlink()


def _orphan_audio(records: Records) -> Iterator[Path]:
    """Sound whose row was never written. It is still in its spool, file or bundle."""
    files = {path: _changed(path) for path in (data_folder() / "audio").glob("*.wav")}
    uuids = records.takes.uuids()
    cited = {path for path in files if path.stem in uuids}
    # What is older than all of this database's takes belongs to one that was moved away.
    first = min((files[path] for path in cited), default=time.time())
    return (path for path in files.keys() - cited if files[path] > first and _is_named_by_us(path))


def _useless_spools(records: Records) -> Iterator[Path]:
    """Those with no learner, and those that were cut off before any sound."""
    for path in filter(_is_old, records.spools.all()):
        if records.spools.owner_of(path) is None or Spool.is_blank(path):
            yield path


def _is_database(path: Path) -> bool:
    return not path.name.endswith(("-wal", "-shm", "-suspect"))


def _is_named_by_us(path: Path) -> bool:
    """The data folder may be one that holds a user's other files too."""
    try:
        UUID(path.name.partition(".")[0])
    except ValueError:
        return False
    return True


def _is_old(path: Path) -> bool:
    return time.time() - _changed(path) > _ABANDONED_AFTER


def _changed(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return time.time()
