"""Starting the desktop app."""

import signal
import sys
from contextlib import closing

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tutor.core.settings import load_settings
from tutor.records import Records, open_records
from tutor.records.database import DamagedError
from tutor.ui.services.heap import keep_heap_small, shrink_praat
from tutor.ui.services.interpreter import Interpreter
from tutor.ui.services.translation import translated
from tutor.ui.services.workspace import Workspace
from tutor.ui.shell.crashes import CrashReporter
from tutor.ui.shell.housekeeping import Housekeeping
from tutor.ui.shell.window import MainWindow
from tutor.ui.widgets import theme


def run() -> int:
    """Show the window until it is closed, and return the exit status."""
    shrink_praat()
    app = QApplication(sys.argv[:1])
    keep_heap_small(app)
    app.setApplicationName("pronunciation-tutor")
    app.setWindowIcon(theme.icon("app"))
    theme.follow_system(app)
    # Python would raise Ctrl+C inside some slot, where it looks like a bug and ends nothing.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    run_in(app)
    return 0


def run_in(app: QApplication) -> None:
    with closing(CrashReporter()) as reporter:
        try:
            while _open(app):
                pass
        except DamagedError:  # Its dialog has been shown, and declined.
            raise
        except Exception as error:
            # Someone who started the app from an icon has no terminal to read this in.
            with translated(load_settings().interface):
                reporter.show_now(error)
            raise


def _open(app: QApplication) -> bool:
    """Whether to open again."""
    try:
        with open_records() as records:
            records.database.check_if_suspect()
            return show_window(app, records)
    except DamagedError:
        from tutor.ui.shell.rescue import RescueDialog

        with translated(load_settings().interface):
            if RescueDialog().exec():
                return True
        raise


def show_window(app: QApplication, records: Records) -> bool:
    """Whether the window closed only to open again in another language."""
    language = load_settings().interface
    with closing(Interpreter()), translated(language), closing(Workspace(records)) as workspace:
        window = MainWindow(workspace)
        app.setApplicationDisplayName(window.windowTitle())
        window.show()
        with closing(Housekeeping(workspace, window)):
            app.exec()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return workspace.settings.interface != language
