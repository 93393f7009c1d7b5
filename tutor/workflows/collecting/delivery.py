"""The files in a zip or a folder, as a course site or a teacher's mail left them."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from tutor.core.errors import InputError
from tutor.core.recording import SOUND_SUFFIXES
from tutor.workflows.upkeep.archives import extract, staging, unpacking

MAX_RECORDINGS = 3000
MAX_SENT_BYTES = 2_000_000_000
"""Of one file. A phone's video of a few minutes has some hundreds of megabytes."""
_SYSTEM_NAMES = frozenset({"__macosx", "thumbs.db", "desktop.ini"})
_UTF_8_NAME = 0x800


@dataclass(frozen=True, slots=True)
class DeliveredFile:
    name: PurePosixPath
    """Inside the zip or the folder."""
    time: datetime
    source: Path
    member: ZipInfo | None = None

    @property
    def is_sound(self) -> bool:
        return self.name.suffix.lower() in SOUND_SUFFIXES

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """One at a time, so that a class's videos need not all be unpacked at once."""
        if (self.member.file_size if self.member else _size(self.source)) > MAX_SENT_BYTES:
            raise InputError(
                "{0} is over the limit of {1} GB.", self.name.name, MAX_SENT_BYTES // 10**9
            )
        if self.member is None:
            yield self.source
            return
        with staging() as folder:
            path = folder / f"recording{self.name.suffix if self.is_sound else ''}"
            with unpacking(self.source) as archive:
                extract(archive, self.member.filename, path)
            yield path


def files_in(source: Path) -> list[DeliveredFile]:
    """By name. Zips in a folder are opened, since Drive sends a big folder in several."""
    if not source.exists():
        raise InputError("There is no folder or zip named {0}.", source)
    if source.is_dir():
        found = _in_folder(source)
    elif source.suffix.lower() in SOUND_SUFFIXES:
        found = iter([_on_disk(source, source.parent)])
    else:
        found = _in_zip(source, PurePosixPath())
    shown = (file for file in found if not _is_hidden(file.name))
    files = sorted(islice(shown, MAX_RECORDINGS + 1), key=lambda file: file.name)
    if len(files) > MAX_RECORDINGS:
        raise InputError(
            "{0} has over {1:,} files. Collect one class at a time.", source.name, MAX_RECORDINGS
        )
    if not any(file.is_sound for file in files):
        raise InputError("{0} has no recordings in it.", source.name)
    return files


def _in_folder(folder: Path) -> Iterator[DeliveredFile]:
    for path in filter(Path.is_file, folder.rglob("*")):
        file, inside = _on_disk(path, folder), []
        if path.suffix.lower() == ".zip":
            with suppress(InputError):  # A damaged one is listed, as any unusable file is.
                inside = list(_in_zip(path, file.name.with_suffix("")))
        yield from inside or [file]


def _on_disk(path: Path, folder: Path) -> DeliveredFile:
    name = _plain(path.relative_to(folder).as_posix())
    return DeliveredFile(name, _no_later(path.stat().st_mtime), path)


def _in_zip(path: Path, under: PurePosixPath) -> Iterator[DeliveredFile]:
    try:
        with ZipFile(path) as archive:
            members = archive.infolist()
    except OSError as error:
        raise InputError("Cannot read {0}: {1}.", path, error.strerror) from error
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise InputError("{0} is not a zip file, or is damaged.", path.name) from error
    for member in members:
        name = _name_of(member).replace("\\", "/")
        if not name.endswith("/"):
            yield DeliveredFile(under / _plain(name), _time_of(member), path, member)


def _name_of(member: ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and Japanese Windows its own code page."""
    if not member.flag_bits & _UTF_8_NAME:
        for encoding in ("utf-8", "cp932"):
            with suppress(UnicodeError):
                return member.filename.encode("cp437").decode(encoding)
    return member.filename


def _plain(name: str) -> PurePosixPath:
    shown = "".join(each if each.isprintable() else " " for each in name)
    parts = unicodedata.normalize("NFC", shown).split("/")
    return PurePosixPath(*(part for part in parts if part != ".."))


def _time_of(member: ZipInfo) -> datetime:
    try:
        return _no_later(datetime(*member.date_time).timestamp())
    except ValueError:
        return datetime.now(UTC)


def _no_later(stamp: float) -> datetime:
    return datetime.fromtimestamp(min(max(stamp, 1e9), datetime.now(UTC).timestamp()), UTC)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError as error:
        raise InputError("Cannot read {0}: {1}.", path, error.strerror) from error


def _is_hidden(name: PurePosixPath) -> bool:
    hidden = (part.startswith((".", "~$")) or part.lower() in _SYSTEM_NAMES for part in name.parts)
    return not name.parts or any(hidden)
