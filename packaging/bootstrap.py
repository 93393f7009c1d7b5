"""What `run` and `run.cmd` do: set up .venv, then start the tutor, its tests or its build.

This runs before anything is installed, so it uses the standard library alone.
"""

import hashlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import linux_libraries

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "constraints.txt"


def main(arguments: list[str]) -> None:
    extra = arguments[0] if arguments[:1] in (["test"], ["package"]) else ""
    if sys.platform == "linux":
        linux_libraries.provide(window=bool(extra) or not arguments, venv=not stamp_of("").exists())
    install(extra)
    if extra == "test":
        os.chdir(ROOT)
        hand_over("-m", "pytest", *arguments[1:])
    elif extra == "package":
        hand_over(str(ROOT / "packaging" / "desktop" / "build.py"))
    else:
        # -P keeps a folder named "tutor" in the user's current folder from being imported.
        hand_over("-P", "-m", "tutor", *arguments)


def install(extra: str) -> None:
    """Install the tutor with one of its extras, unless that was done from the same pins."""
    stamp = stamp_of(extra)
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint():
        return
    print("Setting up .venv. The first time takes a few minutes.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-c", "import pip"]).returncode:
        # Inside a broken .venv, sys.executable is among the files that --clear deletes.
        step(Path(sys.executable).resolve(), "-m", "venv", "--clear", VENV)
    project = f".[{extra}]" if extra else "."
    step(PYTHON, "-m", "pip", "install", "--constraint", PINS.name, "--editable", project)
    # Compiled now, the searches do not hold up the first take or talk.
    for module in ("search.viterbi", "talk.matching"):
        step(PYTHON, "-c", f"from tutor.engine.{module} import load_kernels; load_kernels()")
    for done in (stamp, stamp_of("")):
        done.write_text(fingerprint())


def stamp_of(extra: str) -> Path:
    return VENV / f"installed-{extra or 'app'}"


def fingerprint() -> str:
    """Changes with the pins, the dependencies and the checkout's place."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return hashlib.sha256(ascii((PINS.read_bytes(), project, ROOT)).encode()).hexdigest()


def step(*command: str | Path) -> None:
    # Standard output is kept for the tutor's results.
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The set-up failed, for the reason above. Run this again once that is put right.")


def hand_over(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name == "nt":  # Its exec neither waits nor quotes arguments.
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
