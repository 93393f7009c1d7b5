"""Opens the window as `tutor` does, and works it from inside, beside a heartbeat.

Whatever this imports is timed as part of the start, so it imports only what the window does.
"""

import json
import os
import pkgutil
import sys
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from tutor.cli import main

Action = Callable[[], object]

_BEAT_MS = 4
_PATIENCE_SECONDS = 600
# What follows a result, such as the history's new row, counts towards its stall.
AFTERMATH = 0.1


class Driver:
    def __init__(self, language: str, corpora: str, folder: str, born: str) -> None:
        self.language, self.corpora, self.folder = language, Path(corpora), Path(folder)
        self.born = float(born)
        (self.window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, QMainWindow))
        self.workspace, self.page = self.window.workspace, self.window.practice
        self.records = self.workspace.records
        self._longest, self._last = 0.0, monotonic()
        self._heart = QTimer(interval=_BEAT_MS, timerType=Qt.TimerType.PreciseTimer)
        self._heart.timeout.connect(self._beat)
        self._heart.start()

    def wait(self, until: Action, action: Action = bool) -> float:
        """Act from within the event loop. Returns when `until` held and the screen showed it."""
        loop, deadline = QEventLoop(), monotonic() + _PATIENCE_SECONDS

        def look() -> None:
            if until() or monotonic() > deadline:
                loop.quit()

        def begin() -> None:
            self._heart.timeout.connect(look)
            action()

        QTimer.singleShot(0, begin)
        loop.exec()
        self._heart.timeout.disconnect(look)
        if monotonic() > deadline:
            raise TimeoutError("The window did not answer.")
        for _ in range(2):  # Laying out, and then the painting that it asks for.
            QApplication.sendPostedEvents()
        return monotonic()

    def pause(self, seconds: float) -> None:
        end = monotonic() + seconds
        self.wait(lambda: monotonic() > end)

    def time(self, what: str, action: Action, until: Action, target: str = "") -> None:
        started = self._watch()
        self._note_until(what, started, self.wait(until, action), target)

    def time_from(self, what: str, before: Action, until: Action, target: str = "") -> None:
        """From the last beat at which `before` held."""
        beats = [self._watch()]
        ended = self.wait(lambda: beats.append(monotonic()) if before() else until())
        self._note_until(what, beats[-1], ended, target)

    def _note_until(self, what: str, started: float, ended: float, target: str) -> None:
        self.pause(AFTERMATH)
        self.note(what, 1000 * (ended - started), target, stall=self._longest)

    def note(
        self, what: str, value: float, target: str = "", *, unit: str = "ms", stall: float = 0.0
    ) -> None:
        row = {"what": what, "value": value, "unit": unit, "target": target, "stall": 1000 * stall}
        print(json.dumps(row))

    def note_since_birth(self, what: str, until: Action, target: str = "") -> None:
        self._longest = 0.0
        self.note(what, 1000 * (self.wait(until) - self.born), target, stall=self._longest)

    def idle(self, jobs=None) -> Action:
        """Holds once a worker has done all that it was given before this is first asked."""
        asked, answers = [], []

        def answered() -> bool:
            if not asked:
                asked.append((jobs or self.workspace.jobs).run(bool, done=answers.append))
            return bool(answers)

        return answered

    def idle_engine(self) -> Action:
        return self.idle(self.workspace._engine_jobs)

    def shown(self, kind: type[QWidget]) -> QWidget | None:
        return next((each for each in self.window.findChildren(kind) if each.isVisible()), None)

    def result(self) -> bool:
        """Whether the practice page has drawn one."""
        assert not self.page.attempt.problem, self.page.attempt.problem
        return bool(self.page.attempt.review) and self.page.take_view.updatesEnabled()

    def warm_up(self) -> None:
        self.wait(lambda: self.page.field.script)
        self.wait(self.idle_engine())

    def _beat(self) -> None:
        now = monotonic()
        self._longest, self._last = max(self._longest, now - self._last), now

    def _watch(self) -> float:
        """Start looking for a stall."""
        self._longest, self._last = 0.0, monotonic()
        return self._last


def start(driver: Driver) -> None:
    window = driver.window.windowHandle()
    driver.note("The window drawn", 1000 * (driver.wait(window.isExposed) - driver.born))
    driver.note_since_birth("The words shown", lambda: driver.page.field.script, "1,500 ms")
    driver.note_since_birth("The engine loaded", driver.idle_engine())
    driver.note_since_birth("The background checks over", lambda: monotonic() > driver.born + 5)


def _give_up(*error: object) -> None:
    """The window would show a dialog, and the benchmark wait on."""
    sys.__excepthook__(*error)
    os._exit(1)


def _drive(_: QApplication) -> None:
    sys.excepthook = _give_up
    driver = Driver(*sys.argv[2:])
    part = sys.argv[1]
    (start if part == "driver:start" else pkgutil.resolve_name(part))(driver)
    driver.window.close()


if __name__ == "__main__":
    QApplication.exec = _drive
    sys.exit(main([]))
