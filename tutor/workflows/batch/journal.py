"""The results of a batch so far, from which the same command goes on after an interruption."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path
from uuid import UUID, uuid4, uuid5

import msgspec

from tutor.core.errors import InputError
from tutor.core.locking import lock
from tutor.workflows.batch.results import Result

_KEY_BYTES = 32


def key_of(*causes: object) -> str:
    """It differs wherever one of the causes of a result does."""
    return hashlib.sha256(repr(causes).encode()).hexdigest()[:_KEY_BYTES]


class Journal:
    """A line with the run's UUID, and then a line with a key and its result for each row."""

    def __init__(self, file: FileIO) -> None:
        self._file = file
        self._places: dict[str, tuple[int, int]] = {}
        self._run = uuid4()
        whole = 0
        file.seek(0)
        with (
            open(file.fileno(), "rb", closefd=False) as lines,
            suppress(ValueError, msgspec.DecodeError),
        ):
            for line in lines:
                if not line.endswith(b"\n"):  # The run ended as it was written.
                    break
                if whole:
                    msgspec.json.decode(line[_KEY_BYTES:], type=msgspec.Raw)
                    self._places[line[:_KEY_BYTES].decode()] = whole, len(line)
                else:
                    self._run = UUID(line.decode().strip())
                whole += len(line)
        file.truncate(whole)
        if not whole:
            self._append(f"{self._run}\n".encode())

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def __len__(self) -> int:
        return len(self._places)

    def take_uuid(self, key: str) -> str:
        """The same after an interruption, so that no take is stored twice."""
        return str(uuid5(self._run, key))

    def result(self, key: str) -> Result:
        start, size = self._places[key]
        self._file.seek(start + _KEY_BYTES)
        return msgspec.json.decode(self._file.read(size - _KEY_BYTES))

    def add(self, key: str, result: Result) -> None:
        line = key.encode() + msgspec.json.encode(result) + b"\n"
        self._places[key] = self._append(line), len(line)

    def _append(self, line: bytes) -> int:
        start = self._file.seek(0, 2)
        while line:  # A disk that fills takes part of it, and refuses the rest.
            line = line[self._file.write(line) :]
        return start


@contextmanager
def journal_for(results: Path) -> Iterator[Journal]:
    """It lies beside the results until they are written."""
    path = results.with_name(f"{results.name}.unfinished")
    worth_keeping = True
    try:
        path.touch(0o600)
        with FileIO(path, "r+") as file:
            if not lock(file):
                raise InputError("Another batch is writing {0}.", results)
            journal = Journal(file)
            try:
                yield journal
            except InputError:
                worth_keeping = len(journal) > 0
                raise
            worth_keeping = False
    except OSError as error:
        raise InputError("Cannot write {0}: {1}.", results, error.strerror) from error
    finally:
        if not worth_keeping:
            path.unlink(missing_ok=True)
