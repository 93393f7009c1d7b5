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
import systems

from pins import PINS, ROOT, WHEELS_ONLY

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Compiled now, the searches and the modules that every start imports hold up no take.
WARM_UP = """
import sys
sys.dont_write_bytecode = False
import tutor.cli, tutor.voice.english, tutor.voice.japanese, tutor.languages.japanese.text
from tutor.engine.lists import spotting
from tutor.engine.search import viterbi
from tutor.engine.talk import matching
for search in (viterbi, matching, spotting):
    search.load_kernels()
"""


def main(arguments: list[str]) -> None:
    systems.refuse_unsuitable()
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
    if stamp.exists() and stamp.read_text() == fingerprint() and succeeds("-S", "-c", ""):
        return
    print("Setting up .venv. The first time takes a few minutes.", file=sys.stderr)
    if not is_worth_keeping():
        # Inside a broken .venv, sys.executable is among the files that --clear deletes.
        step(Path(sys.executable).resolve(), "-m", "venv", "--clear", VENV)
    # Python compiles a module as it is first imported. Most never are, and would take 100 MB.
    pip = (PYTHON, "-m", "pip", "install", "--no-deps", "--no-compile")
    lists = [f"--requirement={PINS.name}/{name}.txt" for name in ("app", extra) if name]
    step(*pip, *WHEELS_ONLY, *lists)
    step(*pip, "--editable", ".")
    name_the_clone_relatively()
    step(PYTHON, "-c", WARM_UP)
    for done in (stamp, stamp_of("")):
        done.write_text(fingerprint())


def is_worth_keeping() -> bool:
    """Not if it was made by a Python that has gone, or that the pins have no wheels for."""
    return succeeds(systems.__file__) and succeeds("-c", "import pip")


def succeeds(*arguments: str) -> bool:
    return (
        PYTHON.exists() and not subprocess.run([PYTHON, *arguments], capture_output=True).returncode
    )


def name_the_clone_relatively() -> None:
    """The install writes its path in UTF-8, which Python 3.11 reads in the local code page."""
    for pattern in ("Lib", "lib/python*"):
        for file in VENV.glob(f"{pattern}/site-packages/*pronunciation_tutor*.pth"):
            file.write_text(os.path.relpath(ROOT, file.parent.resolve()), encoding="utf-8")


def stamp_of(extra: str) -> Path:
    return VENV / f"installed-{extra or 'app'}"


def fingerprint() -> str:
    """Changes with the pins, the dependencies and the checkout's place."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = [path.read_bytes() for path in sorted(PINS.glob("*.txt"))]
    return hashlib.sha256(ascii((pins, project, ROOT)).encode()).hexdigest()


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
