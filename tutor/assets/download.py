"""Getting a model's file from the Hugging Face hub or from a folder, and checking it."""

import hashlib
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tqdm import tqdm

from tutor.core.errors import InputError, Message, TutorError
from tutor.core.paths import private_folder
from tutor.core.progress import Progress, unwatched
from tutor.core.units import Seconds

_SCRATCH_PREFIX = "download-"
_ABANDONED_AFTER: Seconds = 24 * 3600


@dataclass(frozen=True, slots=True)
class HubFile:
    repo: str
    filename: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.filename.rpartition("/")[2]

    def matches(self, path: Path) -> bool:
        if not path.is_file() or path.stat().st_size != self.size:
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


class _Cancelled(BaseException):
    """Carries what `progress` raised past the hub client's retries."""

    def __init__(self, reason: Exception) -> None:
        self.reason = reason


@contextmanager
def fetched(
    file: HubFile, *, folder: Path | None = None, progress: Progress | None = None
) -> Iterator[Path]:
    """A checked copy of the file: one from anywhere in `folder`, else a temporary download.

    `progress` counts bytes.
    """
    report = progress or unwatched
    report(0, file.size)
    with scratch_folder() as scratch:
        path = _find(file, folder) if folder else _download(file, scratch, report)
        report(file.size, file.size)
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


def _download(file: HubFile, scratch: Path, progress: Progress) -> Path:
    from huggingface_hub import constants, hf_hub_download

    constants.HF_HUB_DISABLE_TELEMETRY = True
    # Xet reports from threads of its own, where raising cannot cancel.
    constants.HF_HUB_DISABLE_XET = True
    try:
        path = hf_hub_download(
            file.repo,
            file.filename,
            local_dir=scratch,
            cache_dir=scratch,
            token=False,
            tqdm_class=_reporting_bar(progress, file.size),
        )
    except _Cancelled as cancelled:
        raise cancelled.reason from None
    # The hub client lets through the errors of whichever HTTP library it is built on.
    except Exception as error:
        cause = getattr(error, "strerror", None) or Message(
            "check the internet connection and try again"
        )
        raise TutorError(
            "Cannot download {0} from {1}: {2}.", file.name, file.repo, cause
        ) from error
    if not file.matches(Path(path)):
        raise TutorError("The download of {0} is damaged: try again.", file.name)
    return Path(path)


def _reporting_bar(progress: Progress, total: int) -> type[tqdm]:
    """The hub client reports progress only to a class of progress bar."""

    class Bar(tqdm):
        def __init__(self, *, initial: int = 0, **_: Any) -> None:
            super().__init__(initial=initial, disable=True)

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            try:
                progress(min(int(self.n), total), total)
            except Exception as reason:
                raise _Cancelled(reason) from reason

    return Bar
