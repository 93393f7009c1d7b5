"""Build the desktop bundle for this platform, in dist/. `./run package` runs this."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from contents import HERE, NAME, ROOT

DIST = ROOT / "dist"
FOLDER = DIST / NAME
APP = DIST / "Pronunciation Tutor.app"


def main() -> None:
    if sys.platform == "linux" and not all(map(shutil.which, ("dpkg-query", "objdump"))):
        sys.exit("Build on Debian or Ubuntu, with binutils: dpkg supplies libraries' licences.")
    places = ("--distpath", DIST, "--workpath", ROOT / "build", HERE / "tutor.spec")
    step(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places)
    built = {"linux": finish_linux, "darwin": finish_macos, "win32": finish_windows}[sys.platform]()
    print(f"{built}: {megabytes(built):,.0f} MB")


def finish_linux() -> Path:
    for file in ("install", f"{NAME}.desktop"):
        shutil.copy(HERE / "linux" / file, FOLDER)
    shutil.copy(ROOT / "resources" / "icons" / "app.svg", FOLDER / f"{NAME}.svg")
    # Only these have much to lose, and strip can break a library that a wheel has patched.
    for pattern in ("libpython*", "python3*/lib-dynload/*.so", "pyopenjtalk/*.so"):
        for library in (FOLDER / "_internal").glob(pattern):
            step("strip", "--strip-debug", library)
    (FOLDER / "licences").symlink_to("_internal/licences")
    step(FOLDER / "tutor", "--check-bundle")
    return FOLDER


def finish_macos() -> Path:
    step(APP / "Contents" / "MacOS" / "tutor", "--check-bundle")
    return APP


def finish_windows() -> Path:
    step(FOLDER / "tutor.exe", "--check-bundle")
    # NSIS's own installer leaves it off the path.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if makensis := shutil.which("makensis") or shutil.which("makensis", path=usual):
        step(makensis, f"-DVERSION={version(NAME)}", HERE / "windows" / "installer.nsi")
    else:
        print("NSIS is not installed, so there is no installer.", file=sys.stderr)
    return FOLDER


def step(*command: str | Path) -> None:
    if subprocess.run(command).returncode:
        sys.exit("The build failed, for the reason above.")


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 1e6


if __name__ == "__main__":
    main()
