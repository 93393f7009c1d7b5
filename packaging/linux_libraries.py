"""What Linux must supply besides Python: libraries for Qt and PortAudio, and a Japanese font."""

import ctypes
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from typing import NamedTuple


class Package(NamedTuple):
    """One package, as each package manager names it."""

    apt: str
    dnf: str
    pacman: str


INSTALL = Package(
    apt="apt-get install -y --no-install-recommends",
    dnf="dnf install -y",
    pacman="pacman -S --needed --noconfirm",
)
LIBRARIES = {
    "libportaudio.so.2": Package("libportaudio2", "portaudio", "portaudio"),
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Package("fontconfig", "fontconfig", "fontconfig"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Package("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": Package("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": Package("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": Package("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Package("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
}
FONT = Package("fonts-noto-cjk", "google-noto-sans-cjk-fonts", "noto-fonts-cjk")
# Debian and Ubuntu split this from Python.
VENV = Package(f"python3.{sys.version_info.minor}-venv", "python3-pip", "python-pip")


def provide(*, window: bool, venv: bool) -> None:
    """Install what is missing, or say how to. Never stops the run: much works without it."""
    missing = missing_for_window() if window else []
    if venv and not importlib.util.find_spec("ensurepip"):
        missing.append(VENV)
    if not missing:
        return
    manager = next((name for name, line in INSTALL._asdict().items() if is_present(line)), None)
    names = sorted({getattr(package, manager or "apt") for package in missing})
    say(f"The tutor needs these system packages: {', '.join(names)}.")
    if manager is None:
        say("Those are Debian's names for them. Install them with your package manager.")
        return
    command = [*getattr(INSTALL, manager).split(), *names]
    if not install(command, refresh=manager == "apt"):
        say(f"Carrying on without them. To install them, run as root: {shlex.join(command)}")


def is_present(command_line: str) -> bool:
    return shutil.which(command_line.split()[0]) is not None


def missing_for_window() -> list[Package]:
    missing = [package for library, package in LIBRARIES.items() if not loads(library)]
    return missing if has_japanese_font() else [*missing, FONT]


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def has_japanese_font() -> bool:
    listing = ["fc-list", ":lang=ja"]
    return is_present(listing[0]) and bool(subprocess.run(listing, capture_output=True).stdout)


def install(command: list[str], *, refresh: bool) -> bool:
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if as_root and not may_use_sudo():
        return False
    if refresh:
        subprocess.run([*as_root, "apt-get", "update"], stdout=sys.stderr)
    return subprocess.run([*as_root, *command], stdout=sys.stderr).returncode == 0


def may_use_sudo() -> bool:
    """True where sudo wants no password, or the user agrees to give it."""
    if not is_present("sudo"):
        return False
    if subprocess.run(["sudo", "-n", "true"], capture_output=True).returncode == 0:
        return True
    if not sys.stdin.isatty():
        return False
    say("Install them now? sudo will ask for your password. [Y/n]")
    return sys.stdin.readline().lower() in ("\n", "y\n", "yes\n")


def say(message: str) -> None:
    print(message, file=sys.stderr)
