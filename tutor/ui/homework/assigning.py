"""Setting a lesson as homework."""

from datetime import date, timedelta
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from tutor.lessons import Lesson, catalogue
from tutor.records import Assignment
from tutor.ui.desk.state import Desk
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import DayField, Sheet, choice, form, language_options, pick, tell
from tutor.ui.widgets.parts import label, named
from tutor.workflows import bundles
from tutor.workflows.study.homework import (
    check_instructions,
    give_instructions,
    lesson_of,
    set_homework,
)
from tutor.workflows.study.lessons import kept_lessons


def lesson_choice(desk: Desk, lesson: Lesson | None) -> QComboBox:
    """The teacher's lessons and then the tutor's, with `lesson` chosen."""
    names = {code: name for name, code in language_options()}
    languages = dict.fromkeys((desk.language, *names))
    lessons = kept_lessons(desk.records, None) + [n for code in languages for n in catalogue(code)]
    if lesson and lesson not in lessons:
        lessons.insert(0, lesson)
    text = QCoreApplication.translate("AssignSheet", "{title} ({language}, items: {count})")
    box = choice("")
    for each in lessons:
        title, language = each.title_in(desk.workspace.interface), names[each.language]
        box.addItem(text.format(title=title, language=language, count=len(each.items)), each)
    pick(box, lesson)
    return box


def ask_to_send(desk: Desk, parent: QWidget, assignment: Assignment) -> None:
    title = QCoreApplication.translate("AssignSheet", "Save the assignment for learners")
    saved = QCoreApplication.translate(
        "AssignSheet", "Saved {file}. Send it to your learners, who open it under Lessons."
    )

    def send(path: Path) -> None:
        desk.run(
            parent,
            title,
            lambda _: bundles.send_assignment(desk.records, assignment, path),
            lambda _: tell(parent, title, saved.format(file=path.name)),
        )

    name = bundles.file_name(lesson_of(assignment).title, assignment.due.isoformat())
    files.ask_to_save(parent, title, name, send)


def ask_for_instructions(desk: Desk, parent: QWidget, assignment: Assignment) -> None:
    field = _instructions_field(assignment.instructions)

    def save() -> None:
        give_instructions(desk.records, assignment, field.toPlainText())
        desk.announce()

    title = QCoreApplication.translate("AssignSheet", "Instructions")
    sheet = Sheet(parent, title, QCoreApplication.translate("AssignSheet", "Save"))
    sheet.present(named(field, title), submit=save)


def _instructions_field(text: str) -> QPlainTextEdit:
    field = QPlainTextEdit()
    field.setPlainText(text)
    field.setTabChangesFocus(True)
    field.setFixedHeight(90)
    return field


class AssignSheet(Sheet):
    def __init__(self, desk: Desk, parent: QWidget, lesson: Lesson | None = None) -> None:
        title = QCoreApplication.translate("AssignSheet", "Set homework")
        super().__init__(parent, title, title)
        self._desk, self._page = desk, parent
        self.lesson = lesson_choice(desk, lesson)
        classes = [(each.name, each) for each in desk.records.classes.all() if not each.term]
        self.school_class = choice("", [(self.tr("All learners"), None), *classes])
        pick(self.school_class, desk.school_class)
        self.due = DayField("", date.today() + timedelta(days=7))
        levels = {
            self.tr("Lenient"): "lenient",
            self.tr("Standard"): "standard",
            self.tr("Strict"): "strict",
        }
        self.strictness = choice("", levels.items())
        pick(self.strictness, "standard")
        rules = {
            self.tr("The best take of each item"): "best",
            self.tr("The first take of each item"): "first",
            self.tr("The last take of each item"): "last",
        }
        self.counts = choice("", rules.items())
        self.instructions = _instructions_field("")
        fields = {
            self.tr("Lesson"): self.lesson,
            self.tr("Class"): self.school_class,
            self.tr("Due"): self.due,
            self.tr("Strictness"): self.strictness,
            self.tr("What counts"): self.counts,
            self.tr("Instructions"): self.instructions,
        }
        advice = self.tr(
            "Learners on this computer see it at once. For others, save the file next."
        )
        self.present(form(fields), label(advice, "note", wrap=True), submit=self._set)

    def _set(self) -> None:
        desk = self._desk
        desk.school_class = self.school_class.currentData()
        work = partial(
            set_homework,
            desk.records,
            self.lesson.currentData(),
            due=self.due.day,
            strictness=self.strictness.currentData(),
            counts=self.counts.currentData(),
            school_class=desk.school_class,
            instructions=check_instructions(self.instructions.toPlainText()),
        )
        send = partial(ask_to_send, desk, self._page)
        desk.run(self._page, self.windowTitle(), lambda _: work(), send)
