"""The row above the stage: the text or the lesson, and the two ways to make a take."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFileDialog, QMenu, QSizePolicy, QWidget

from tutor.ui.practice.course import Course
from tutor.ui.practice.lesson_bar import LessonBar
from tutor.ui.practice.prompt_field import PromptField
from tutor.ui.services.language_names import language_names
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.files import RECORDINGS
from tutor.ui.widgets.parts import button, row, set_visible, show_recording
from tutor.workflows.practice.prompts import starters


class Toolbar(QWidget):
    example_chosen = Signal(str)
    file_chosen = Signal(object)
    """A Path."""

    def __init__(self, workspace: Workspace, course: Course) -> None:
        super().__init__()
        self._course = course
        self.lesson_bar = LessonBar(course, workspace.interface)
        self.field = PromptField(workspace)
        self.examples = button(self.tr("Examples"), role="menu")
        self.examples.setMenu(self._example_menu())
        self.open_button = button(self.tr("Open audio…"), self._ask_for_file)
        self.open_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Open))
        self.record_button = button("")
        self.record_button.setMinimumSize(128, 40)
        self.record_button.setToolTip(self.tr("Space starts and stops. Esc discards the take."))
        buttons = (self.examples, self.open_button, self.record_button)
        for each in buttons:
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setLayout(row((self.lesson_bar, 1), (self.field, 1), *buttons))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_state(recording=False, retrying=False)

    def show_state(self, *, recording: bool, retrying: bool) -> None:
        name = self.tr("Try again") if retrying else self.tr("Record")
        name = self.tr("Stop") if recording else name
        show_recording(self.record_button, name, recording=recording)
        for each in (self.field, self.examples, self.open_button, self.lesson_bar):
            each.setEnabled(not recording)
        in_lesson = self._course.run is not None
        set_visible(
            {
                self.lesson_bar: in_lesson,
                self.field: not in_lesson,
                self.examples: not in_lesson,
            }
        )
        self.open_button.setVisible(not self._course.finished)
        self.record_button.setVisible(not self._course.finished)

    def _example_menu(self) -> QMenu:
        menu = QMenu(self)
        names = language_names()
        for language, texts in starters().items():
            menu.addAction(names[language]).setEnabled(False)
            for text in texts:
                menu.addAction(text, partial(self.example_chosen.emit, text))
        return menu

    def _ask_for_file(self) -> None:
        kinds = self.tr("Audio and video ({patterns});;All files (*)").format(patterns=RECORDINGS)
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Open a recording"), "", kinds)
        if name:
            self.file_chosen.emit(Path(name))
