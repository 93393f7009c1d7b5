"""The one thread that calls PortAudio, which can hang for good (its issue 1174, on macOS)."""

import atexit
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import Any, TypeVar

from tutor.audio.devices import DeviceError
from tutor.core.units import Seconds

T = TypeVar("T")

STOPPING: Seconds = 4.0
STARTING: Seconds = 120.0
"""The system may first ask the user for permission."""
_HURRIED: Seconds = 2.0
_GLANCE: Seconds = 0.05


class DeviceThread:
    """A daemon, so that the app can quit while it hangs."""

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], Any], Future] | None] = SimpleQueue()
        self._overdue: Future | None = None
        self._hurried = False
        threading.Thread(target=self._serve, name="devices", daemon=True).start()

    def call(self, work: Callable[[], T], patience: Seconds) -> T:
        """After one call has run out of time, the others fail at once until it returns."""
        if self._overdue and not self._overdue.done():
            raise _hung()
        outcome: Future[T] = Future()
        self._calls.put((work, outcome))
        began = time.monotonic()
        while not wait([outcome], _GLANCE).done:
            if time.monotonic() - began > min(patience, _HURRIED if self._hurried else patience):
                self._overdue = outcome
                _keep_portaudio_from_tidying_up()
                raise _hung()
        return outcome.result()

    def hurry(self) -> None:
        """For quitting: no call gets long from now on, not even the one under way."""
        self._hurried = True

    def close(self) -> None:
        self._calls.put(None)

    def _serve(self) -> None:
        while call := self._calls.get():
            work, outcome = call
            try:
                outcome.set_result(work())
            except Exception as error:
                outcome.set_exception(error)
            del call, work, outcome  # They hold the sound that was played.


def _keep_portaudio_from_tidying_up() -> None:
    """sounddevice would stop the same stream again at exit, and hang there too."""
    if handler := getattr(sys.modules.get("sounddevice"), "_exit_handler", None):
        atexit.unregister(handler)


def _hung() -> DeviceError:
    return DeviceError(
        "The sound system has stopped answering. Your takes are safe. To record or listen again, "
        "close the tutor and open it again."
    )
