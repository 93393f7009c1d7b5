"""Opening a ZIP file from elsewhere, and the steps that bundles and backups share."""

import errno
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tutor.core.errors import InputError, TutorError
from tutor.core.paths import data_folder, private_folder
from tutor.workflows.files.disk import unpacked_bytes, writing
from tutor.workflows.upkeep.tidying import STAGING_PREFIX, remove_drafts, remove_drafts_in

# zipfile raises RuntimeError for a password, and ValueError for a name or an offset that is wrong.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_NO_ROOM = frozenset({errno.ENOSPC, errno.EDQUOT, errno.EFBIG})


@contextmanager
def packing(path: Path, *, private: bool = True) -> Iterator[ZipFile]:
    """Voices and marks are for the file's owner alone, until they choose to send it."""
    remove_drafts_in(path.parent)
    # Speech shrinks no further at the slower levels.
    with (
        writing(path, private=private) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        yield archive


@contextmanager
def unpacking(path: Path) -> Iterator[ZipFile]:
    """No member yields more bytes than it declares, and each is checked as it is read."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError("Cannot read {0}: {1}.", path, error.strerror) from error
    try:
        with file, ZipFile(file) as archive:
            # The other methods can swell a few bytes without limit in a single read.
            if any(m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for m in archive.infolist()):
                raise BadZipFile
            yield archive
    except _DAMAGE as error:
        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            raise _unwritable(error) from error
        raise InputError(
            "{0} is damaged, or is not one of the tutor's files.", path.name
        ) from error


@contextmanager
def staging() -> Iterator[Path]:
    """A private folder on the data folder's disk, so that files move from it in one step."""
    remove_drafts()
    try:
        scratch = tempfile.TemporaryDirectory(prefix=STAGING_PREFIX, dir=private_folder())
    except OSError as error:
        raise _unwritable(error) from error
    with scratch as folder:
        yield Path(folder)


@contextmanager
def staging_beside(path: Path) -> Iterator[Path]:
    """A private folder on the disk that `path` is to be written to."""
    try:
        with tempfile.TemporaryDirectory(prefix=STAGING_PREFIX, dir=path.parent) as folder:
            yield Path(folder)
    except OSError as error:
        raise InputError("Cannot write {0}: {1}.", path, error.strerror) from error


def _unwritable(error: OSError) -> TutorError:
    return TutorError("Cannot keep data in {0}: {1}.", data_folder(), error.strerror)


def check_room(archive: ZipFile) -> None:
    needed = unpacked_bytes(archive)
    if needed > shutil.disk_usage(data_folder()).free:
        raise TutorError(
            "The disk of {0} needs {1:,.0f} MB free for it.", data_folder(), needed / 1000000.0
        )


def extract(archive: ZipFile, name: str, target: Path) -> None:
    """The caller makes `target`. A member's own name is never trusted as a path."""
    with archive.open(name) as member, target.open("wb") as file:
        shutil.copyfileobj(member, file)
