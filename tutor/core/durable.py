"""Writing a file so that a crash or a power cut leaves the old one or the whole new one."""

import os
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write to, which reaches the disk and then takes the place of `path`."""
    draft = path.with_name(f"{uuid.uuid4()}.part")
    try:
        yield draft
        flush(draft)
        draft.replace(path)
        if os.name == "posix":  # Windows cannot open a folder, and journals the rename itself.
            flush(path.parent, os.O_RDONLY)
    finally:
        draft.unlink(missing_ok=True)


def flush(path: Path, mode: int = os.O_RDWR) -> None:
    descriptor = os.open(path, mode)
    try:
        sync(descriptor)
    finally:
        os.close(descriptor)


def sync(descriptor: int) -> None:
    """On macOS, fsync alone leaves the data in the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # Network drives do not have it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
