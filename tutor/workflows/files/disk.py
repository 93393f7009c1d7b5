"""Reading and writing the files that users name, with one line for whatever goes wrong."""

import os
import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from zipfile import ZipFile

from tutor.core.durable import replacing
from tutor.core.errors import InputError, TutorError

MAX_TABLE_BYTES = 200_000_000
# What Excel and Notepad write in the West, Japan, Korea, Taiwan and China.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("cp1252", "cp932", "cp949", "big5hkscs", "gb18030"),
)
_TELLING_CELL = re.compile(rb"(?<![^,;\t\r\n])[^,;\t\r\n\x80-\xff]*+[\x80-\xff][^,;\t\r\n]*")
_OPEN_FILES = Path("/proc/self/fd")


def read_text(path: Path, *, limit: int = MAX_TABLE_BYTES) -> str:
    """A text file in any of the usual encodings."""
    from chardet import detect

    with reading(path, limit=limit):
        data = path.read_bytes()
    # chardet weighs a text's start, and takes ASCII for English. UTF-16 cannot be cut by bytes.
    is_plain = data.isascii() or b"\0" in data or data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    telling = data if is_plain else b",".join(_TELLING_CELL.findall(data))
    # What fits no language at all is a lone kanji.
    found = detect(
        telling, include_encodings=_ENCODINGS, no_match_encoding="cp932", max_bytes=len(telling) + 1
    )
    with suppress(UnicodeError):
        if found["encoding"] and "\0" not in (text := data.decode(found["encoding"])):
            return text
    raise InputError("{0} is not text. Save it as UTF-8 text, CSV or .xlsx.", path.name)


@contextmanager
def reading(path: Path, *, limit: int = MAX_TABLE_BYTES) -> Iterator[None]:
    """Refuse a file of over `limit` bytes, and say in one line why one cannot be read."""
    try:
        if path.stat().st_size > limit:
            raise too_big(path, limit)
        yield
    except OSError as error:
        raise InputError("Cannot read {0}: {1}.", path, error.strerror) from error


def too_big(path: Path, limit: int) -> InputError:
    return InputError("{0} is over the limit of {1} MB.", path.name, limit // 10**6)


def unpacked_bytes(archive: ZipFile, *endings: str) -> int:
    """Of the members with one of these endings, or of all."""
    members = archive.infolist()
    return sum(each.file_size for each in members if each.filename.endswith(endings or ""))


@contextmanager
def parsing(refusal: InputError) -> Iterator[None]:
    """For libraries that pass on whatever error a spoilt file happens to cause."""
    try:
        yield
    except TutorError:
        raise
    except Exception as error:
        raise refusal from error


@contextmanager
def writing(path: Path, *, private: bool = False) -> Iterator[Path]:
    """Yield a draft that replaces `path` once it is whole. A failure leaves `path` as it was.

    A private file can be read by its owner alone.
    """
    mode = 0o600 if private else 0o666
    try:
        if path.exists():
            # Excel locks what it shows. Find that out before the work, not after.
            path.open("ab").close()
        with replacing(path) as draft, _named_last(draft, mode) as file:
            yield file
    except OSError as error:
        raise InputError("Cannot write {0}: {1}.", path, error.strerror) from error


@contextmanager
def _named_last(draft: Path, mode: int) -> Iterator[Path]:
    """On Linux the file has no name until it is whole, so that not even a kill leaves it behind."""
    with ExitStack() as opened:
        try:
            folder = os.open(draft.parent, os.O_RDONLY)
            opened.callback(os.close, folder)
            file = os.open(draft.parent, getattr(os, "O_TMPFILE") | os.O_RDWR, mode)  # noqa: B009
            opened.callback(os.close, file)
            nameless = _OPEN_FILES / str(file)
            nameless.stat()
        except (AttributeError, OSError):
            nameless = draft
            draft.touch(mode)
        yield nameless
        if nameless != draft:
            os.fsync(file)
            os.link(nameless, draft.name, dst_dir_fd=folder)
