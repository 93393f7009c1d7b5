"""The main window: a sidebar, and the page that is chosen in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMargins, QSize
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QPushButton, QStackedWidget, QWidget

from tutor.ui.banner import ModelBanner
from tutor.ui.history import HistoryList
from tutor.ui.learner_chooser import LearnerChooser
from tutor.ui.parts import button, column, frame, label, row
from tutor.ui.practice.page import PracticePage
from tutor.ui.settings_page import SettingsPage
from tutor.ui.theme import icon
from tutor.ui.workspace import Workspace

_SIDEBAR_PIXELS = 224
_USUAL_SIZE = QSize(1320, 800)
# Room on a small screen for the title bar and borders.
_FRAME = QMargins(8, 36, 8, 8)


class MainWindow(QMainWindow):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.learners = LearnerChooser(workspace)
        self.history = HistoryList(workspace)
        self.banner = ModelBanner(workspace)
        self.practice = PracticePage(workspace)
        self._stack = QStackedWidget()
        self._navigation = column(spacing=2)
        self._buttons = QButtonGroup(self)
        self._makers: dict[str, tuple[Callable[[], QWidget], QPushButton]] = {}
        self._pages: dict[str, QWidget] = {}

        self.add_page("practice", self.tr("Practice"), lambda: self.practice)
        self.add_page("settings", self.tr("Settings"), partial(SettingsPage, workspace))

        content = column(self.banner, (self._stack, 1), spacing=0)
        self.setCentralWidget(frame(row(self._sidebar(), (content, 1), spacing=0), ""))
        self.setWindowTitle(self.tr("Pronunciation Tutor"))
        self.resize(self.screen().availableSize().shrunkBy(_FRAME).boundedTo(_USUAL_SIZE))
        self.history.chosen.connect(self.open_take)
        self.banner.refresh()
        self.show_page("practice")

    def add_page(self, name: str, title: str, make: Callable[[], QWidget]) -> None:
        """A page is made when it is first shown, so that it costs nothing at start-up."""
        entry = button(title, partial(self.show_page, name), "page")
        entry.setCheckable(True)
        entry.setShortcut(QKeySequence(f"Ctrl+{len(self._makers) + 1}"))
        self._buttons.addButton(entry)
        self._navigation.addWidget(entry)
        self._makers[name] = make, entry

    def show_page(self, name: str) -> QWidget:
        make, entry = self._makers[name]
        if name not in self._pages:
            self._pages[name] = make()
            self._stack.addWidget(self._pages[name])
        entry.setChecked(True)
        self._stack.setCurrentWidget(self._pages[name])
        self._pages[name].setFocus()
        return self._pages[name]

    def open_take(self, take_id: int) -> None:
        if not self.practice.isVisible():
            self.show_page("practice")
        self.practice.open_take(take_id)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hide()  # The wait for a job under way should not look like a hang.
        self.workspace.close()

    def _sidebar(self) -> QWidget:
        logo = label()
        logo.setPixmap(icon("app").pixmap(26, 26))
        name = label(self.tr("Pronunciation Tutor"), "heading")
        history = label(self.tr("History"), "section")
        history.setIndent(10)
        sidebar = frame(
            column(
                row(logo, (name, 1), spacing=10, margins=(6, 2, 0, 2)),
                self.learners,
                self._navigation,
                (column(history, self.history, spacing=4), 1),
                spacing=14,
                margins=(12, 16, 12, 8),
            ),
            "sidebar",
        )
        sidebar.setFixedWidth(_SIDEBAR_PIXELS)
        return sidebar
