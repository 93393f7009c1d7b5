"""A user's account with the bundle installed in it, and their keyboard, screen and microphone."""

import json
import os
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from tests.pulseaudio import running

_PATIENCE_SECONDS = 300
_DRAWING_SECONDS = 3
_TEXT_FIELD = (500, 33)
"""A pixel of the practice page's, when no download is on offer."""
_INHERITED = ("DISPLAY", "PULSE_SERVER", "HF_HUB_", "SSL_CERT_", "HTTPS_PROXY", "https_proxy")


class TrialError(Exception):
    pass


def expect(condition: object, problem: str) -> None:
    if not condition:
        raise TrialError(problem)


def wait_for(what: str, found: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not found():
        expect(time.monotonic() < deadline, f"Gave up waiting for {what}.")
        time.sleep(0.2)


@contextmanager
def virtual_screen() -> Iterator[None]:
    options = ("-displayfd", "1", "-screen", "0", "1366x860x24", "-nolisten", "tcp")
    with running("Xvfb", *options, stdout=subprocess.PIPE, text=True) as server:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        camera = QGuiApplication(["trial", "-platform", "xcb"])
        try:
            yield
        finally:
            camera.shutdown()


class Account:
    """Its path is empty, so there is no Python, and its home has a space and kanji in its name."""

    def __init__(self, bundle: Path, scratch: Path) -> None:
        self.home = scratch / "学生 1"
        self.home.mkdir()
        self.data = self.home / ".local/share/pronunciation-tutor"
        self.cache = self.home / ".cache/pronunciation-tutor"
        self.installed = self.home / ".local/lib/pronunciation-tutor"
        self.command = self.home / ".local/bin/tutor"
        self.environment = {
            **{name: value for name, value in os.environ.items() if name.startswith(_INHERITED)},
            **{"HOME": str(self.home), "PATH": str(scratch / "nothing"), "LANG": "C.UTF-8"},
            "TUTOR_DEBUG": "1",
        }
        subprocess.run([bundle / "install", "--prefix", self.home / ".local"], check=True)

    def tutor(self, *arguments: str | Path, folder: Path | None = None) -> str:
        done = subprocess.run(
            [self.command, *arguments],
            cwd=folder or self.home,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=2 * _PATIENCE_SECONDS,
        )
        expect(done.returncode == 0, f"Exit status {done.returncode}: {done.stderr[-2000:]}")
        return done.stdout

    def score(self, *arguments: str | Path, folder: Path | None = None) -> dict:
        result = json.loads(self.tutor("score", *arguments, "--json", folder=folder))
        expect(result["status"] == "scored", f"{result['status']}: {result['message']}")
        return result

    def rows(self, query: str) -> list[tuple]:
        with closing(sqlite3.connect(self.data / "records.sqlite", timeout=30)) as database:
            return database.execute(query).fetchall()

    @contextmanager
    def window(self) -> Iterator["Window"]:
        self.data.mkdir(parents=True, exist_ok=True)
        (self.data / "settings.json").write_text('{"offer_downloads": false}')
        log = self.data / "logs" / "tutor.log"
        log.unlink(missing_ok=True)
        with running(self.command, cwd=self.home, env=self.environment) as process:
            yield Window(process)
            expect(process.poll() is None, "The window closed by itself.")
        errors = log.read_text(encoding="utf-8") if log.exists() else ""
        expect(not errors, f"The window logged an error: {errors[-2000:]}")


class Window:
    def __init__(self, process: subprocess.Popen) -> None:
        def named() -> list[str]:
            expect(process.poll() is None, "The window did not open.")
            return _output("xdotool", "search", "--onlyvisible", "--pid", str(process.pid)).split()

        wait_for("the window", named)
        self._id = named()[0]
        # With no window manager, nothing else gives it the keyboard.
        self._do("windowfocus", "--sync", self._id)
        wait_for("the microphone to open", lambda: _output("pactl", "list", "source-outputs"))

    def type(self, text: str) -> None:
        # A letter that the keyboard lacks borrows a key, and Qt must read it before the next does.
        self._do("type", "--delay", "20" if text.isascii() else "400", text)
        self.press("Return")

    def press(self, key: str) -> None:
        self._do("key", key)

    def set_text(self, text: str) -> None:
        self._do("mousemove", "--window", self._id, *map(str, _TEXT_FIELD), "click", "1")
        self.press("ctrl+a")
        self.type(text)
        time.sleep(_DRAWING_SECONDS)

    def speak(self, audio: Path) -> None:
        self.press("space")
        subprocess.run(["paplay", "-d", "mic", audio], check=True)

    def photograph(self, path: Path) -> None:
        time.sleep(_DRAWING_SECONDS)
        QGuiApplication.primaryScreen().grabWindow(int(self._id)).save(str(path))

    def _do(self, *action: str) -> None:
        subprocess.run(["xdotool", *action], env=os.environ | {"LC_ALL": "C.UTF-8"}, check=True)


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout
