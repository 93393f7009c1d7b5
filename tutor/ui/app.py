"""Starting the desktop app."""

import signal
import sys
from contextlib import ExitStack, closing

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tutor.core.errors import TutorError
from tutor.core.settings import load_settings
from tutor.records import Records, open_records
from tutor.ui import theme
from tutor.ui.crashes import CrashReporter, error_box
from tutor.ui.translation import translated
from tutor.ui.window import MainWindow
from tutor.ui.workspace import Workspace


def run() -> int:
    """Show the window until it is closed, and return the exit status."""
    app = QApplication(sys.argv[:1])
    app.setApplicationName("pronunciation-tutor")
    app.setWindowIcon(theme.icon("app"))
    theme.follow_system(app)
    with ExitStack() as stack:
        try:
            records = stack.enter_context(open_records())
        except TutorError as error:
            # Someone who started the app from an icon has no terminal to read this in.
            error_box(str(error)).exec()
            raise
        stack.enter_context(closing(CrashReporter()))
        # Python would raise Ctrl+C inside some slot, where it looks like a bug and ends nothing.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        while show_window(app, records):
            pass
    return 0


def show_window(app: QApplication, records: Records) -> bool:
    """Whether the window closed only to open again in another language."""
    language = load_settings().interface
    with translated(language), closing(Workspace(records)) as workspace:
        window = MainWindow(workspace)
        app.setApplicationDisplayName(window.windowTitle())
        window.show()
        app.exec()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return workspace.settings.interface != language
