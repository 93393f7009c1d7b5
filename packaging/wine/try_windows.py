"""Try run.cmd under Wine, as 田中 on a Japanese Windows that has no Visual C++ runtime.

It tries the last commit. Arguments after the options go to `run.cmd test`.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
USER, LOCALE = "田中", "ja_JP.UTF-8"
TEXTS = {"en": "Our chatbot is called Zorblax.", "ja": "学校へ行きます。"}
"""eSpeak has to guess the name."""
_PATIENCE_SECONDS = 3600


class Windows:
    def __init__(self, work: Path, python: str) -> None:
        self.work, self.drive = work, work / "prefix" / "drive_c"
        self.clone = self.drive / "users" / USER / "デスクトップ" / "tutor"
        # What names a place on this computer would mean nothing there.
        passed = ("PATH", "DISPLAY", "XAUTHORITY", "PULSE_SERVER", "HF_HUB_", "OMP_", "OPENBLAS_")
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.startswith(passed)},
            **{
                name: f"Z:{os.environ[name]}"
                for name in ("PIP_CERT", "SSL_CERT_FILE")
                if name in os.environ
            },
            **{"USER": USER, "HOME": str(work), "LC_ALL": LOCALE, "LOCPATH": str(work)},
            **{"WINEPREFIX": str(self.drive.parent), "WINEDEBUG": "-all", "WINEPATH": r"C:\Python"},
            # Microsoft's C runtime, which comes with Python, and none of Wine's own for C++.
            "WINEDLLOVERRIDES": "ucrtbase,vcruntime140,vcruntime140_1=n,b;"
            "msvcp140,msvcp140_1,msvcp140_2,concrt140,vcomp140=n;"
            # The stand-in, and no dialog about a crash or about installing Mono.
            "mscms=n;winedbg.exe,mscoree,mshtml=",
        }
        if not (self.drive / "Python").exists():
            self._install(python)
        self._check_out()

    def _install(self, python: str) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        self._host("localedef", "-i", "ja_JP", "-f", "UTF-8", self.work / LOCALE)
        self._host("wine", "winecfg", "-v", "win10")
        system = self.drive / "windows" / "system32"
        for source in HERE.glob("*.c"):
            library = system / f"{source.stem}.dll"
            self._host("x86_64-w64-mingw32-gcc", "-shared", "-o", library, source)
        folder = self.drive / "Python"
        wanted = ("--platform", "win-64", "-c", "conda-forge", f"python={python}")
        subprocess.run(["micromamba", "create", "-qy", "-p", folder, *wanted], check=True)
        # python.org's installer brings no C++ runtime. _wmi calls what Wine 8 lacks.
        for pattern in ("msvcp140*.dll", "concrt140.dll", "vcomp140.dll", "_wmi.pyd"):
            for file in (*folder.rglob(pattern), *system.glob(pattern)):
                file.unlink()

    def _check_out(self) -> None:
        if not self.clone.exists():
            self._host("git", "init", "-q", self.clone)
        self._host("git", "-C", self.clone, "fetch", "-q", ROOT, "HEAD")
        self._host("git", "-C", self.clone, "checkout", "-qf", "FETCH_HEAD")

    def _host(self, *command: str | Path) -> None:
        subprocess.run(command, env=self.environment, check=True)

    def start(self, *arguments: str) -> subprocess.Popen:
        """run.cmd, with its standard output in a pipe."""
        command = ["wine", "cmd", "/c", "run.cmd", *arguments]
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        return subprocess.Popen(command, cwd=self.clone, env=self.environment, **streams)

    def run(self, *arguments: str) -> str:
        began, process = time.monotonic(), self.start(*arguments)
        streams = process.communicate(timeout=_PATIENCE_SECONDS)
        printed, said = (stream.decode(errors="replace") for stream in streams)
        if process.returncode:
            sys.exit(f"{printed}{said}\nrun.cmd {arguments} ended with {process.returncode}.")
        print(f"run.cmd {' '.join(arguments)}: {time.monotonic() - began:.0f} s", flush=True)
        return printed

    def shut_down(self) -> None:
        """Ends the programs of this prefix alone."""
        subprocess.run(["wineserver", "--kill"], env=self.environment)


def try_commands(windows: Windows) -> None:
    windows.run("models", "install")
    for language, text in TEXTS.items():
        take = f"録音-{language}.wav"
        windows.run("say", text, "--out", take)
        for options in (("--engine", "classic"), ("--all-measures", "--learner", USER)):
            result = json.loads(windows.run("score", take, "--text", text, "--json", *options))
            if result["status"] != "scored":
                sys.exit(f"It was not scored: {result}")
            print(f"  {result['engine']}: {result['scores']['overall']:.0f}", flush=True)
    windows.run("report", "--learner", USER, "--out", "報告.pdf")


def try_window(windows: Windows) -> None:
    windows.run("--help")  # Any set-up comes first.
    process = windows.start()
    with suppress(subprocess.TimeoutExpired):
        sys.exit(f"The window closed by itself: {process.communicate(timeout=60)}")
    picture = windows.work / "window.png"
    subprocess.run(["import", "-window", "root", picture], check=True)
    print(f"The window: {picture}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, default=ROOT / "build" / "wine", help="kept for reuse")
    parser.add_argument("--python", default="3.11")
    parser.add_argument("--only", choices=("commands", "window", "tests"))
    options, tests = parser.parse_known_args()
    tools = ("wine", "x86_64-w64-mingw32-gcc", "micromamba", "localedef", "import")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"This needs {', '.join(missing)}: see docs/development.md.")
    windows = Windows(options.work.resolve() / options.python, options.python)
    steps = {
        "commands": try_commands,
        "tests": lambda windows: print(windows.run("test", *tests)),
        "window": try_window,
    }
    try:
        for name in [options.only] if options.only else steps:
            steps[name](windows)
    finally:
        windows.shut_down()


if __name__ == "__main__":
    main()
