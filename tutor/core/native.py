"""Giving compiled libraries what they need of the system: plain paths, and C++'s runtime."""

import atexit
import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from tutor.core.errors import TutorError

_LONGEST_PATH = 130
"""Characters. eSpeak cuts a folder's path at 160, and Windows a file's at 260."""


def plain_path(source: Path, *, without: Callable[[str], object] = lambda _: False) -> Path:
    """`source` where its path is short and in ASCII, or else a copy that lasts until exit.

    On Windows eSpeak, the HTS engine and PocketSphinx read a UTF-8 path in the local code page, and
    eSpeak ends the process if its files are not there. `without` picks names not worth copying.
    """
    if not source.exists():
        raise TutorError("{0} is missing. Install the tutor again.", source)
    if _is_plain(source):
        return source
    for place in _temporary_folders():
        if _is_plain(place / "tutor-12345678" / source.name):
            with suppress(OSError):
                return _copy(source, place, without)
    raise TutorError(
        "Cannot use {0}. Move the tutor to a folder with a short path in English letters.", source
    )


def lend_cpp_runtime() -> None:
    """A new Windows has none, and Python brings only C's. Qt's wheel holds a copy."""
    if sys.platform == "win32":
        try:
            ctypes.WinDLL("msvcp140_1.dll")
        except OSError:
            if (qt := find_spec("shiboken6")) and qt.origin:
                os.add_dll_directory(str(Path(qt.origin).parent))


def _is_plain(path: Path) -> bool:
    return str(path).isascii() and len(str(path)) <= _LONGEST_PATH


def _temporary_folders() -> list[Path]:
    """On Windows the usual one is under the user's name too."""
    shared = [os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC"), "/tmp"]
    return [Path(place) for place in (tempfile.gettempdir(), *shared) if place]


def _copy(source: Path, place: Path, without: Callable[[str], object]) -> Path:
    folder = tempfile.mkdtemp(prefix="tutor-", dir=place)
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    copy = Path(folder, source.name)
    if source.is_dir():
        shutil.copytree(source, copy, ignore=lambda _, names: list(filter(without, names)))
    else:
        shutil.copyfile(source, copy)
    return copy
