"""The teacher's own lessons."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.lessons import Lesson
from tutor.ui.desk.editor import LessonEditor
from tutor.ui.desk.state import Desk
from tutor.ui.homework.assigning import AssignSheet
from tutor.ui.homework.collecting import Collecting
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet
from tutor.ui.widgets.parts import button, column, label, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.study.lessons import delete_lesson, kept_lessons
from tutor.workflows.study.own_lessons import LESSON_ENDINGS
from tutor.workflows.teaching.lesson_files import lesson_lines


class LessonsTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, collecting = desk, Collecting(desk, self)
        self._shown: list[Lesson] = []
        self.table = Table(self.tr("Your lessons"), sortable=True)
        self.table.hint = self.tr(
            "Write a lesson, or import one from text, CSV or Excel. "
            "The tutor's own lessons can be set under Homework."
        )
        self.table.set_columns(
            (self.tr("Title"), 280),
            (self.tr("Items"), 70),
            (self.tr("In your voice"), 110),
            (self.tr("Begins"), 0),
        )
        self.new_button = button(self.tr("New lesson…"), lambda: LessonEditor(desk, self))
        self.import_button = button(self.tr("Import…"), self._ask_to_import)
        self.edit_button = button(self.tr("Edit…"), lambda: self._edit(*self.table.chosen()))
        self.delete_button = button(self.tr("Delete…"), self._ask_to_delete)
        self.folder_button = button(
            self.tr("Score a folder of recordings…"),
            lambda: collecting.ask_for_recordings(next(iter(self.table.chosen()), None)),
        )
        self.assign_button = button(
            self.tr("Set as homework…"),
            lambda: AssignSheet(desk, self, *self.table.chosen()),
            "primary",
        )
        left = self.new_button, self.import_button, self.edit_button, self.delete_button
        top = row(*left, None, self.folder_button, self.assign_button)
        self.setLayout(column(top, (self.table, 1)))
        self.table.opened.connect(self._edit)
        self.table.selected.connect(self._enable)

    def refresh(self) -> None:
        lessons = kept_lessons(self._desk.records, None)
        self.table.set_rows([DeskRow(lesson, self._cells(lesson)) for lesson in lessons])
        # The one that was just saved, whether new or edited.
        saved, self._shown = [each for each in lessons if each not in self._shown], lessons
        if saved:
            self.table.choose(saved[0])
        elif not self.table.chosen():
            self.table.choose(*lessons[:1])

    def _cells(self, lesson: Lesson) -> list[Cell]:
        texts = [item.text for item in lesson.items]
        voiced = len(self._desk.records.voices.texts(lesson.language).intersection(texts))
        counts = (Cell(str(count), count) for count in (len(texts), voiced))
        return [Cell(lesson.title), *counts, Cell(" / ".join(texts[:8]), colour="muted")]

    def _enable(self) -> None:
        for each in (self.edit_button, self.delete_button):
            each.setEnabled(bool(self.table.chosen()))

    def _edit(self, lesson: Lesson) -> None:
        LessonEditor(self._desk, self, lesson=lesson)

    def _ask_to_import(self) -> None:
        title = self.tr("Import a lesson")

        def read(path: Path) -> None:
            self._desk.run(
                self,
                title,
                lambda _: lesson_lines(path),
                lambda lines: LessonEditor(self._desk, self, title=path.stem, lines=lines),
            )

        files.ask_to_open(self, title, files.patterns(LESSON_ENDINGS), read)

    def _ask_to_delete(self) -> None:
        (lesson,) = self.table.chosen()

        def delete() -> None:
            delete_lesson(self._desk.records, lesson)
            self.refresh()

        title = self.tr("Delete “{title}”?").format(title=lesson.title)
        Sheet(self, title, self.tr("Delete"), grave=True).present(
            label(self.tr("Homework that was set from it, and its takes, stay."), wrap=True),
            submit=delete,
        )
