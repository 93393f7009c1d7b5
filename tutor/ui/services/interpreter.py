"""Keeping Python's own housekeeping from holding up the window, or crashing it."""

import gc
import sys

from PySide6.QtCore import QObject, QTimer

from tutor.core.units import Seconds

# Each call from Qt into Python waits this long for a busy worker, and one painting makes
# hundreds. Python's default is 5 ms.
_SWITCH_INTERVAL: Seconds = 0.0002
_COLLECT_EVERY_MS = 50


class Interpreter(QObject):
    """Until `close`, garbage is collected on the UI thread alone, and in short turns.

    Python would collect on whichever thread allocates, and a widget that is destroyed on a worker
    crashes the process.
    """

    def __init__(self) -> None:
        super().__init__()
        self._usual_interval = sys.getswitchinterval()
        self._modules = 0
        self._timer = QTimer(self, interval=_COLLECT_EVERY_MS)
        self._timer.timeout.connect(self._collect)
        self._timer.start()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        gc.disable()

    def close(self) -> None:
        self._timer.stop()
        sys.setswitchinterval(self._usual_interval)
        gc.unfreeze()
        gc.enable()

    def _collect(self) -> None:
        if self._modules != len(sys.modules):
            # What an import makes stays for good, and going through it all takes 0.1 s.
            self._modules = len(sys.modules)
            gc.freeze()
        ages = enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
        if due := [age for age, (count, threshold) in ages if count > threshold]:
            gc.collect(max(due))
