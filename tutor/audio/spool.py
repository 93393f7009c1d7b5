"""A recording's copy on disk, written as it is made so that it outlasts a crash.

The file is one line of JSON and then 16-bit mono samples, so it is readable wherever it is cut.
"""

import os
import threading
import time
import wave
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from io import FileIO
from pathlib import Path
from typing import Self

import msgspec

from tutor.core.durable import sync
from tutor.core.locking import lock
from tutor.core.prompt import Correction
from tutor.core.recording import Recording, from_pcm, to_pcm
from tutor.core.units import Floats, Seconds

_SAMPLE_BYTES = 2
# What a power cut can cost. A crash of the app alone costs only the block in hand.
_SYNC_EVERY: Seconds = 1.0
_COMPARED_SAMPLES = 1 << 19


class SpoolLabel(msgspec.Struct, frozen=True):
    """What is needed to make a take of a spool."""

    time: datetime
    rate: int
    text: str
    talk: bool = False
    lesson: str | None = None
    corrections: tuple[Correction, ...] | None = None
    """None where the reading had not been found yet."""
    title: str = ""
    time_limit: Seconds | None = None


class Spool:
    """Locked for as long as it is open. Only `append` and `finish` never wait for the disk."""

    def __init__(self, path: Path, label: SpoolLabel) -> None:
        self.path, self.label = path, label
        self.failure = ""
        """Why the disk is refusing it, while it does. The sound waits in memory meanwhile."""
        heading = msgspec.json.encode(label) + b"\n"
        self._start = self._size = len(heading)
        self._unwritten = deque([heading])
        self._file: FileIO | None = None
        self._closed = False
        self._synced = 0.0
        self._lock = threading.RLock()
        self._writer = ThreadPoolExecutor(max_workers=1)

    @classmethod
    def abandoned(cls, path: Path) -> Self | None:
        """The spool in a file, unless a running copy has it or it has no label."""
        # A new file is empty until it has been locked.
        with suppress(OSError, msgspec.MsgspecError, UnicodeError):
            if path.stat().st_size:
                file = FileIO(path, "r+")
                try:
                    if lock(file):
                        return cls._read(path, file)
                except BaseException:
                    file.close()
                    raise
                file.close()
        return None

    @staticmethod
    def is_blank(path: Path) -> bool:
        """Whether a file ends before its label does."""
        with suppress(OSError), path.open("rb") as file:
            return not file.readline().endswith(b"\n")
        return False

    @classmethod
    def _read(cls, path: Path, file: FileIO) -> Self:
        with open(file.fileno(), "rb", closefd=False) as lines:
            heading = lines.readline()
        spool = cls(path, msgspec.json.decode(heading, type=SpoolLabel))
        if spool.label.rate <= 0:
            raise msgspec.ValidationError("A rate is positive.")
        spool._unwritten.clear()
        spool._file, spool._start, spool._size = file, len(heading), file.seek(0, os.SEEK_END)
        return spool

    @property
    def seconds(self) -> Seconds:
        return self._samples / self.label.rate

    def append(self, samples: Floats) -> None:
        block = to_pcm(samples)
        self._size += len(block)
        self._unwritten.append(block)
        self._writer.submit(self._write)

    def finish(self) -> None:
        self._writer.shutdown(wait=False)

    def recording(self) -> Recording:
        return Recording(from_pcm(self._first(self._samples)), self.label.rate)

    def is_in(self, wav: Path) -> bool:
        """Whether a 16-bit WAV file has this sound. After a crash it may have a little more."""
        count = min(self._samples, _COMPARED_SAMPLES)
        with suppress(OSError, EOFError, wave.Error), wave.open(str(wav)) as file:
            whole = file.getnframes() >= self._samples
            return whole and file.readframes(count) == self._first(count)
        return False

    def close(self) -> None:
        """Leave it for the next start."""
        with self._lock:
            self._write()
            self._closed = True
            if self._file:
                self._file.close()

    def remove(self) -> None:
        with self._lock:
            self._unwritten.clear()
            # Emptied while it is still locked, or another copy could take it as it is closed.
            with suppress(OSError):
                if self._file and not self._closed:
                    self._file.truncate(0)
            self.close()
            with suppress(OSError):
                self.path.unlink()

    @property
    def _samples(self) -> int:
        return (self._size - self._start) // _SAMPLE_BYTES

    def _first(self, count: int) -> memoryview:
        end = self._start + count * _SAMPLE_BYTES
        with self._lock:
            written = b""
            if self._file:
                with open(self._file.fileno(), "rb", closefd=False) as file:
                    file.seek(0)
                    written = file.read(end)
            return memoryview(b"".join([written, *self._unwritten.copy()]))[self._start : end]

    def _write(self) -> None:
        with self._lock:
            if self._closed or not self._unwritten:
                return
            try:
                self._file = file = self._file or self._create()
                file.seek(0, os.SEEK_END)
                while self._unwritten:
                    if rest := self._unwritten[0][file.write(self._unwritten[0]) :]:
                        self._unwritten[0] = rest
                    else:
                        self._unwritten.popleft()
                if time.monotonic() > self._synced + _SYNC_EVERY:
                    sync(file.fileno())
                    self._synced = time.monotonic()
                self.failure = ""
            except OSError as error:
                self.failure = error.strerror or str(error)

    def _create(self) -> FileIO:
        self.path.parent.mkdir(mode=0o700, exist_ok=True)
        file = FileIO(self.path, "w+", opener=lambda path, flags: os.open(path, flags, 0o600))
        # Some network folders have no locks. No other copy can then take it either.
        with suppress(OSError):
            lock(file)
        return file
