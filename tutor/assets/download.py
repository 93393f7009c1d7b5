"""Getting a model's file from the Hugging Face hub or from a folder, and checking it."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tutor.assets.hub import HubError, read_span
from tutor.core.errors import InputError, TutorError
from tutor.core.paths import private_folder
from tutor.core.progress import Progress, unwatched
from tutor.core.units import Seconds

_BLOCK_BYTES = 1 << 20
_REPORTS = 500
_SCRATCH_PREFIX = "download-"
_ABANDONED_AFTER: Seconds = 24 * 3600


@dataclass(frozen=True, slots=True)
class HubFile:
    repo: str
    revision: str
    filename: str
    size: int
    sha256: str
    """Of the wanted bytes, in order."""
    spans: tuple[range, ...] = ()
    """The only bytes that are wanted. A download has zeros in place of the rest."""

    @property
    def name(self) -> str:
        return self.filename.rpartition("/")[2]

    @property
    def wanted(self) -> tuple[range, ...]:
        return self.spans or (range(self.size),)

    @property
    def download_bytes(self) -> int:
        return sum(map(len, self.wanted))

    def matches(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        digest = hashlib.sha256()
        with path.open("rb") as file:
            for span in self.wanted:
                file.seek(span.start)
                for start in span[::_BLOCK_BYTES]:
                    digest.update(file.read(min(_BLOCK_BYTES, span.stop - start)))
        return digest.hexdigest() == self.sha256


@contextmanager
def fetched(
    file: HubFile, *, folder: Path | None = None, progress: Progress | None = None
) -> Iterator[Path]:
    """A checked copy of the file: one from anywhere in `folder`, else a temporary download.

    `progress` counts bytes.
    """
    report = progress or unwatched
    report(0, file.download_bytes)
    with scratch_folder() as scratch:
        path = _find(file, folder) if folder else _download(file, scratch / file.name, report)
        report(file.download_bytes, file.download_bytes)
        yield path


def _find(file: HubFile, folder: Path) -> Path:
    try:
        if not folder.is_dir():
            raise InputError("{0} is not a folder.", folder)
        named = sorted(folder.rglob(file.name))
        path = next(filter(file.matches, named), None)
    except OSError as error:
        raise InputError("Cannot read {0}: {1}.", error.filename, error.strerror) from error
    if path:
        return path
    if named:
        raise InputError(
            "{0} is damaged, or is not the {1} of {2}.", named[0], file.name, file.repo
        )
    raise InputError("{0} does not hold {1} from {2}.", folder, file.name, file.repo)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Beside the models. One that a crash leaves is removed by a later one."""
    try:
        models = private_folder("models")
        _remove_abandoned(models)
        scratch = Path(tempfile.mkdtemp(prefix=_SCRATCH_PREFIX, dir=models))
    except OSError as error:
        raise TutorError("Cannot write to {0}: {1}.", error.filename, error.strerror) from error
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _remove_abandoned(models: Path) -> None:
    """A power cut leaves a download behind. A recent one may be another window's, still running."""
    for scratch in models.glob(f"{_SCRATCH_PREFIX}*"):
        with suppress(FileNotFoundError):
            if time.time() - scratch.stat().st_mtime > _ABANDONED_AFTER:
                shutil.rmtree(scratch, ignore_errors=True)


def _download(file: HubFile, path: Path, progress: Progress) -> Path:
    done, reported, total = 0, 0, file.download_bytes
    try:
        with path.open("wb") as copy:
            for span in file.wanted:
                copy.seek(span.start)
                for block in read_span(file.repo, file.revision, file.filename, span):
                    done += copy.write(block)
                    if done - reported >= total / _REPORTS:
                        progress(reported := done, total)
            copy.truncate(file.size)
    except HubError as error:
        raise TutorError(
            "Cannot download {0} from {1}: {2}.", file.name, file.repo, error.message
        ) from error
    except OSError as error:
        if not error.strerror:  # The caller's own, from `progress`.
            raise
        raise TutorError("Cannot write to {0}: {1}.", path.parent, error.strerror) from error
    if not file.matches(path):
        raise TutorError("The download of {0} is damaged: try again.", file.name)
    return path
