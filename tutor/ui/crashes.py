"""Unexpected errors: a dialog for the user and a rotating log for a bug report."""

import logging
import sys
import threading
import traceback
from logging.handlers import RotatingFileHandler

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from tutor.core.errors import TutorError
from tutor.core.paths import private_folder
from tutor.ui.messages import explain

_LOG_BYTES = 500_000
_OLD_LOGS = 2

_log = logging.getLogger("tutor")


def error_box(message: str) -> QMessageBox:
    box = QMessageBox(QApplication.activeWindow())
    box.setIcon(QMessageBox.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    return box


class CrashReporter(QObject):
    """Catches what nothing else does, on any thread, until `close`."""

    _caught = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.log_path = private_folder("logs") / "tutor.log"
        self.dialog: QMessageBox | None = None
        self._handler = RotatingFileHandler(
            self.log_path, maxBytes=_LOG_BYTES, backupCount=_OLD_LOGS, encoding="utf-8", delay=True
        )
        self._handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        _log.addHandler(self._handler)
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda _kind, error, _trace: self._report(error)
        threading.excepthook = lambda caught: self._report(caught.exc_value)

    def close(self) -> None:
        sys.excepthook, threading.excepthook = self._hooks
        _log.removeHandler(self._handler)
        self._handler.close()

    def _report(self, error: BaseException | None) -> None:
        _log.error("Unexpected error", exc_info=error)
        self._caught.emit(error)

    def _show(self, error: BaseException) -> None:
        # An error in a timer or in painting repeats many times a second.
        if self.dialog:
            return
        if isinstance(error, TutorError):
            self.dialog = error_box(explain(error))
        else:
            message = self.tr("Something went wrong. The details are in {log}.")
            self.dialog = error_box(message.format(log=self.log_path))
            self.dialog.setDetailedText("".join(traceback.format_exception(error)))
        self.dialog.finished.connect(self._dismiss)
        self.dialog.open()

    def _dismiss(self) -> None:
        if self.dialog:
            self.dialog.deleteLater()
            self.dialog = None
