"""Write constraints.txt and pins/ from pyproject.toml, or check them. Needs uv.

Versions already pinned are kept: pass uv's --upgrade or --upgrade-package NAME to move them.
"""

import argparse
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from systems import NEWEST_PYTHON, OLDEST_GLIBC, OLDEST_MACOS, OLDEST_PYTHON

ROOT = Path(__file__).resolve().parent.parent
CONSTRAINTS, PINS = ROOT / "constraints.txt", ROOT / "pins"
PYTHONS = [f"3.{minor}" for minor in range(OLDEST_PYTHON[1], NEWEST_PYTHON[1] + 1)]
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-manylinux_{}_{}".format(*OLDEST_GLIBC),
)
# Libraries ask for these, for features of theirs that the tutor never uses.
NEVER_USED = (
    "docopt",  # num2words's command. It has no wheel.
    "hf-xet",  # The hub's other protocol.
    "sudachidict-core",  # Open JTalk's second dictionary, of 200 MB.
)
WHEELS_ONLY = ("--only-binary=:all:",)
_HEADER = "# Written by packaging/pins.py.\n"
_EVERYWHERE = ("pyproject.toml", "--universal", "--python-version", PYTHONS[0])


def write(options: list[str]) -> None:
    compiled(*_EVERYWHERE, "--all-extras", "--output-file", CONSTRAINTS.name, *options)
    CONSTRAINTS.write_text(_HEADER + CONSTRAINTS.read_text(), newline="\n")
    for path, text in lists().items():
        path.write_text(text, newline="\n")


def lists() -> dict[Path, str]:
    """All that the app needs, and what each extra adds, to be installed with --no-deps."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    options = [*_EVERYWHERE, "--constraint", CONSTRAINTS.name]
    options += [f"--no-emit-package={name}" for name in NEVER_USED]
    app = compiled(*options)
    found = {"app": app}
    for extra in project["optional-dependencies"]:
        found[extra] = [pin for pin in compiled(*options, "--extra", extra) if pin not in app]
    return {PINS / f"{name}.txt": _HEADER + "".join(pins) for name, pins in found.items()}


def check() -> None:
    for path, text in lists().items():
        if path.read_text() != text:
            sys.exit(f"pins/{path.name} is out of date: run packaging/pins.py.")
    options = [*map(str, PINS.glob("*.txt")), "--no-deps", *WHEELS_ONLY]
    for platform in PLATFORMS:
        for python in PYTHONS:
            pins = compiled(*options, "--python-platform", platform, "--python-version", python)
            print(f"Python {python} on {platform}: {len(pins)} pins have wheels.")


def compiled(*options: str) -> list[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--no-header", "--no-annotate"]
    settings = {"MACOSX_DEPLOYMENT_TARGET": f"{OLDEST_MACOS[0]}.0"}
    done = subprocess.run(
        [*command, *options], cwd=ROOT, env=os.environ | settings, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(done.stderr)
    return done.stdout.splitlines(keepends=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="that every pin has its wheels")
    arguments, for_uv = parser.parse_known_args()
    check() if arguments.check else write(for_uv)
