"""Unexpected errors: a dialog for the user and a rotating log for a bug report."""

import logging
import sys
import threading
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from tutor.core.errors import TutorError
from tutor.core.paths import data_folder, private_folder
from tutor.ui.services.messages import explain

_LOG_BYTES = 500_000
_OLD_LOGS = 2
# Their messages name only code. Any other may quote a learner's name or text.
_ABOUT_CODE = (AttributeError, ImportError, IndexError, NameError, ZeroDivisionError)

_log = logging.getLogger("tutor")


def error_box(message: str, parent: QWidget | None = None) -> QMessageBox:
    box = QMessageBox(parent or QApplication.activeWindow())
    box.setIcon(QMessageBox.Icon.Warning)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    return box


def without_user_text(error: BaseException | None) -> str:
    """Where the error and its causes were raised, and their kinds."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or error.__context__
    return "\nCaused by:\n".join(
        f"{''.join(traceback.format_tb(each.__traceback__))}{type(each).__name__}: {_cause(each)}"
        for each in chain
    )


def _cause(error: BaseException) -> str:
    if isinstance(error, _ABOUT_CODE):
        return str(error)
    return getattr(error, "strerror", None) or getattr(error, "sqlite_errorname", "(withheld)")


class CrashReporter(QObject):
    """Catches what nothing else does, on any thread, until `close`."""

    _caught = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        with suppress(OSError):  # The dialog is wanted all the more where nothing can be written.
            private_folder("logs")
        self.log_path = data_folder() / "logs" / "tutor.log"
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

    def show_now(self, error: Exception) -> None:
        """For an error that leaves no window. It returns once the dialog has been closed."""
        self._write(error)
        self._box(error).exec()

    def close(self) -> None:
        sys.excepthook, threading.excepthook = self._hooks
        _log.removeHandler(self._handler)
        self._handler.close()

    def _report(self, error: BaseException | None) -> None:
        self._write(error)
        self._caught.emit(error)

    def _write(self, error: BaseException | None) -> None:
        _log.error("Unexpected error\n%s", without_user_text(error))

    def _show(self, error: BaseException) -> None:
        # An error in a timer or in painting repeats many times a second.
        if not self.dialog:
            self.dialog = self._box(error)
            self.dialog.finished.connect(self._dismiss)
            self.dialog.open()

    def _box(self, error: BaseException) -> QMessageBox:
        if isinstance(error, TutorError):
            return error_box(explain(error))
        message = self.tr("Something went wrong. The details are in {log}.")
        box = error_box(message.format(log=self.log_path))
        box.setDetailedText("".join(traceback.format_exception(error)))
        return box

    def _dismiss(self) -> None:
        if self.dialog:
            self.dialog.deleteLater()
            self.dialog = None
