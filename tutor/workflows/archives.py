"""Opening a ZIP file from elsewhere, and the steps that bundles and backups share."""

import shutil
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from tutor.core.errors import InputError, TutorError
from tutor.core.paths import data_folder, private_folder
from tutor.core.units import Seconds
from tutor.workflows.tables import writing

# zipfile raises RuntimeError for a password, and ValueError for a name or an offset that is wrong.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
_STAGING = "incoming-"
_ABANDONED_AFTER: Seconds = 24 * 3600.0


@contextmanager
def packing(path: Path) -> Iterator[ZipFile]:
    # Speech shrinks no further at the slower levels.
    with (
        writing(path) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
    ):
        yield archive


@contextmanager
def unpacking(path: Path) -> Iterator[ZipFile]:
    """No member yields more bytes than it declares, and each is checked as it is read."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    try:
        with file, ZipFile(file) as archive:
            # The other methods can swell a few bytes without limit in a single read.
            if any(m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for m in archive.infolist()):
                raise BadZipFile
            yield archive
    except _DAMAGE as error:
        raise InputError(f"{path.name} is damaged, or is not one of the tutor's files.") from error


@contextmanager
def staging() -> Iterator[Path]:
    """A private folder on the data folder's disk, so that files move from it in one step."""
    for left in data_folder().glob(f"{_STAGING}*"):
        with suppress(OSError):  # What a crash left behind may hold a deleted learner's voice.
            if time.time() - left.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(left)
    with tempfile.TemporaryDirectory(prefix=_STAGING, dir=private_folder()) as folder:
        yield Path(folder)


def unpacked_bytes(archive: ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def check_room(archive: ZipFile) -> None:
    needed = unpacked_bytes(archive)
    if needed > shutil.disk_usage(data_folder()).free:
        raise TutorError(f"The disk of {data_folder()} needs {needed / 1e6:,.0f} MB free for it.")


def extract(archive: ZipFile, name: str, target: Path) -> None:
    """The caller makes `target`. A member's own name is never trusted as a path."""
    with archive.open(name) as member, target.open("wb") as file:
        shutil.copyfileobj(member, file)
