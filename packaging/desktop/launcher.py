"""Where the bundle's executables start: it points libraries at the bundle, then runs `tutor`."""

import ctypes.util
import multiprocessing
import os
import sys
from pathlib import Path

BUNDLE = Path(__file__).parent
_MAY_BE_ABSENT = (
    "torch",
    "sklearn",
    "hmmlearn",
    "spacy",
    "_typeshed",
    "fcntl",
    "msvcrt",
    "resource",
)
"""For training, for mypy, or for another platform."""


def main() -> int:
    os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "kernel_cache.Lasting,kernel_cache.Temporary"
    # An executable without a console has no streams on Windows.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    if sys.platform == "linux":
        use_bundled_portaudio()
        os.environ.setdefault("FONTCONFIG_FILE", str(BUNDLE / "fonts" / "fonts.conf"))
    # A worker of `tutor batch` is this executable again, and goes no further than here.
    multiprocessing.freeze_support()
    if sys.argv[1:] == ["--check-bundle"]:
        return check_imports()
    if sys.platform == "linux" and not sys.argv[1:]:
        hide_libraries_from_other_programs()
    from tutor.cli import main

    return main()


def use_bundled_portaudio() -> None:
    """sounddevice asks `find_library`, which looks only among the system's libraries."""
    find = ctypes.util.find_library
    bundled = str(BUNDLE / "libportaudio.so.2")
    ctypes.util.find_library = lambda name: bundled if name == "portaudio" else find(name)


def hide_libraries_from_other_programs() -> None:
    """The window opens reports in the user's own viewer. This process has read the path already."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = users


def check_imports() -> int:
    """A module that was left out would otherwise fail only when its feature is first used."""
    failed = False
    for statement in (BUNDLE / "imports.txt").read_text(encoding="utf-8").splitlines():
        try:
            exec(statement, {})
        except Exception as error:
            if getattr(error, "name", None) not in _MAY_BE_ABSENT:
                print(f"{statement}: {error!r}", file=sys.stderr)
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
