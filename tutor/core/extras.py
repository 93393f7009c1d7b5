"""Libraries that only training or a rare feature needs, installed when they are first used."""

import importlib
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from shutil import which

from tutor.core.errors import Message, TutorError
from tutor.core.paths import PINS

_LISTS = ("train.txt", "words.txt")
_PACKAGES = {"sklearn": "scikit-learn"}
"""Where a package is not named after its module."""
_NO_WHEEL_FROM = {"hmmlearn": (3, 14), "pocketsphinx": (3, 14)}


def provide(*modules: str) -> None:
    """Make these importable, at their pinned versions. It may take minutes."""
    if not _missing(modules):
        return
    from filelock import FileLock

    _check_installable(_missing(modules))
    try:
        # Every worker of a batch gets here at once.
        with FileLock(Path(sys.prefix, "installing.lock")):
            if packages := _missing(modules):
                _install(packages)
                importlib.invalidate_caches()
    except OSError as error:
        raise _not_installed(_missing(modules), error.strerror) from error


def _missing(modules: tuple[str, ...]) -> list[str]:
    importlib.invalidate_caches()
    return [_PACKAGES.get(module, module) for module in modules if not find_spec(module)]


def _check_installable(packages: list[str]) -> None:
    if getattr(sys, "frozen", False):
        raise TutorError(
            "This needs {0}, which the desktop bundle lacks. Use a clone.", ", ".join(packages)
        )
    # Only Linux tends to have a compiler. A Mac's `cc` may be an offer to install one.
    if (unbuilt := _without_wheels(packages)) and not (sys.platform == "linux" and which("cc")):
        raise _not_built(unbuilt)
    # The system's own Python is not ours to change.
    if sys.prefix == sys.base_prefix:
        raise TutorError("This needs more libraries: run `pip install {0}`.", " ".join(packages))


def _install(packages: list[str]) -> None:
    print(f"Installing {', '.join(packages)}. This is done once.", file=sys.stderr)
    # These lists leave out the app's own libraries, so none changes while it is loaded.
    options = [f"--constraint={name}" for name in _LISTS] + ["--only-binary=:all:"]
    unbuilt = _without_wheels(packages)
    for package in unbuilt:
        options += [f"--no-binary={package}", _newest_pin(package)]
    done = subprocess.run(
        [sys.executable, "-m", "pip", "install", *options, *packages],
        cwd=PINS,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
    )
    if done.returncode and unbuilt and "subprocess-exited-with-error" in done.stderr:
        raise _not_built(unbuilt)
    if done.returncode:
        # With no connection, pip reports a conflict with the pins.
        local = re.search(r"(?<=OSError: ).*|No module named pip", done.stderr)
        raise _not_installed(
            packages, local[0] if local else Message("check the internet connection and try again")
        )


def _without_wheels(packages: list[str]) -> list[str]:
    return [
        name
        for name in packages
        if name in _NO_WHEEL_FROM and sys.version_info >= _NO_WHEEL_FROM[name]
    ]


def _newest_pin(package: str) -> str:
    """Whichever Python it is meant for."""
    pins = "".join((PINS / name).read_text() for name in _LISTS)
    return re.findall(rf"^{package}==\S+", pins, re.MULTILINE)[-1]


def _not_built(packages: list[str]) -> TutorError:
    return TutorError(
        "This needs {0}, which is not built for this Python. Install Python 3.13, and set the "
        "tutor up again in a new environment.",
        ", ".join(packages),
    )


def _not_installed(packages: list[str], cause: str | None) -> TutorError:
    return TutorError("Cannot install {0}: {1}.", ", ".join(packages), cause)
