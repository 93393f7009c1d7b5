"""The main window: a sidebar, and the page that is chosen in it."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QMargins, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QMainWindow, QPushButton, QWidget

from tutor.lessons import Lesson, catalogue
from tutor.records import Learner
from tutor.ui.practice.page import PracticePage
from tutor.ui.services.workspace import Workspace
from tutor.ui.settings.page import SettingsPage
from tutor.ui.shell.banner import ModelBanner
from tutor.ui.shell.history import HistoryList
from tutor.ui.shell.learner_chooser import LearnerChooser
from tutor.ui.shell.sign_in import SignInPage
from tutor.ui.shell.welcome import WelcomePage
from tutor.ui.widgets.parts import button, column, frame, label, row
from tutor.ui.widgets.roomy import PageStack, RoomyArea
from tutor.ui.widgets.theme import icon
from tutor.workflows.people.access import has_pin
from tutor.workflows.people.profiles import is_first_run

if TYPE_CHECKING:
    from tutor.ui.talk.page import TalkPage

_SIDEBAR_PIXELS, _NARROW_SIDEBAR_PIXELS = 224, 148
_NARROW_UNDER = 1200
"""Pixels of the window's width, under which the page needs the room more."""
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
        self.door: WelcomePage | SignInPage | None = None
        """What stands in place of everything else until it is known who is practising."""
        self._stack = PageStack()
        self._navigation = column(spacing=2)
        self._buttons = QButtonGroup(self)
        self._makers: dict[str, tuple[Callable[[], QWidget], QPushButton]] = {}
        self._pages: dict[str, QWidget] = {}
        self._interface = workspace.settings.interface
        self._locked = has_pin(workspace.records, workspace.learner)

        self.add_page("practice", self.tr("Practice"), lambda: self.practice)
        for name, title, page in (
            ("lessons", self.tr("Lessons"), "LessonsPage"),
            ("talk", self.tr("Presentations"), "TalkPage"),
            ("progress", self.tr("Progress"), "ProgressPage"),
            ("desk", self.tr("Teacher’s desk"), "DeskPage"),
        ):
            self.add_page(name, title, partial(self._import_page, name, page))
        self.add_page("settings", self.tr("Settings"), partial(SettingsPage, workspace))

        self._page_area, self._side = RoomyArea(self._stack), self._sidebar()
        content = column(self.banner, (self._page_area, 1), spacing=0)
        self._room = frame(row(self._side, (content, 1), spacing=0), "")
        self._whole = column(self._room)
        self.setCentralWidget(frame(self._whole, ""))
        self.setWindowTitle(self.tr("Pronunciation Tutor"))
        self._restore_size()
        self._connect()
        self.banner.refresh()
        self.show_page("practice")
        if not workspace.knows_learner:
            self._sign_out()
        elif self._locked:
            self.switch_to(workspace.learner)
        elif is_first_run(workspace.records):
            self._welcome(first_run=True)

    def add_page(self, name: str, title: str, make: Callable[[], QWidget]) -> None:
        """A page is made when it is first shown, so that it costs nothing at start-up."""
        entry = button(title, partial(self.show_page, name), "page")
        entry.setCheckable(True)
        entry.setShortcut(QKeySequence(f"Ctrl+{len(self._makers) + 1}"))
        entry.setToolTip(entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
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
        if self.workspace.records.takes.script_of(take_id):
            cast("TalkPage", self.show_page("talk")).open_talk(take_id)
            return
        if not self.practice.isVisible():
            self.show_page("practice")
        self.practice.open_take(take_id)

    def switch_to(self, learner: Learner | None) -> None:
        """None adds a learner. One who has a PIN is asked for it."""
        workspace = self.workspace
        if learner is None:
            self._welcome(first_run=False)
        elif has_pin(workspace.records, learner) and (self._locked or learner != workspace.learner):
            door = SignInPage(workspace, learner, may_cancel=not self._locked)
            door.learners.chosen.connect(self.switch_to)
            door.admitted.connect(self._admit)
            self._set_door(door)
        else:
            self._admit(learner)

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < _NARROW_UNDER
        self._side.setFixedWidth(_NARROW_SIDEBAR_PIXELS if narrow else _SIDEBAR_PIXELS)
        self._brand.setVisible(not narrow)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.workspace.change_settings(window=bytes(self.saveGeometry().data()).hex())
        self.hide()  # The wait for a job under way should not look like a hang.
        self.workspace.close()

    def _connect(self) -> None:
        self.learners.chosen.connect(self.switch_to)
        self.history.chosen.connect(self.open_take)
        self.practice.unsaved.talk_kept.connect(self.open_take)
        self.practice.summary.page_requested.connect(self.show_page)
        self.workspace.practice_requested.connect(self._practise)
        self.workspace.signed_out.connect(self._sign_out)
        self.workspace.settings_changed.connect(self._follow_interface)

    def _import_page(self, package: str, name: str) -> QWidget:
        page: QWidget = getattr(import_module(f"tutor.ui.{package}.page"), name)(self.workspace)
        return page

    def _practise(self, lesson: Lesson, start: int = 0) -> None:
        self.show_page("practice")
        self.practice.course.begin(lesson, start)

    def _welcome(self, *, first_run: bool) -> None:
        door = WelcomePage(self.workspace, first_run=first_run)
        door.enrolled.connect(self._start_first_lesson)
        door.teacher_chosen.connect(partial(self.show_page, "desk"))
        self._set_door(door)

    def _start_first_lesson(self) -> None:
        self._admit(self.workspace.learner)
        self._practise(catalogue(self.workspace.profile.language)[0])

    def _sign_out(self) -> None:
        self._locked = True
        door = SignInPage(self.workspace, None, may_cancel=False)
        door.learners.chosen.connect(self.switch_to)
        self._set_door(door)

    def _admit(self, learner: Learner) -> None:
        self._locked = False
        self.workspace.choose_learner(learner)
        self._set_door(None)

    def _set_door(self, door: WelcomePage | SignInPage | None) -> None:
        old, self.door = self.door, door
        if old:
            old.hide()
            old.deleteLater()
        self._room.setVisible(door is None)
        if door:
            door.dismissed.connect(lambda: self.switch_to(self.workspace.learner))
            self._whole.addWidget(door)
            door.show()
        if shown := door or self._stack.currentWidget():
            shown.setFocus()

    def _follow_interface(self) -> None:
        if self.workspace.settings.interface != self._interface:
            self._interface = self.workspace.settings.interface
            QTimer.singleShot(0, self, self.close)  # tutor.ui.shell.app opens a new one.

    def _restore_size(self) -> None:
        """Qt keeps a restored window on the screens that there are now."""
        saved = QByteArray.fromHex(self.workspace.settings.window.encode(errors="replace"))
        if not self.restoreGeometry(saved):
            room = self.screen().availableSize().shrunkBy(_FRAME)
            self.resize(room.boundedTo(_USUAL_SIZE))

    def _sidebar(self) -> QWidget:
        logo = label()
        logo.setPixmap(icon("app").pixmap(26, 26))
        name = label(self.tr("Pronunciation Tutor"), "heading")
        self._brand = frame(row(logo, (name, 1), spacing=10, margins=(6, 2, 0, 2)), "")
        history = label(self.tr("History"), "section")
        history.setIndent(10)
        sidebar = frame(
            column(
                self._brand,
                self.learners,
                self._navigation,
                (column(history, self.history, spacing=4), 1),
                spacing=14,
                margins=(12, 16, 12, 8),
            ),
            "sidebar",
        )
        sidebar.setFixedWidth(_NARROW_SIDEBAR_PIXELS)
        return sidebar
