"""The learner's side of homework, which needs no password."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from tutor.core.errors import InputError
from tutor.core.progress import Progress
from tutor.records import Assignment, Learner
from tutor.ui.desk.state import reread_learner
from tutor.ui.desk.style import DeskStyle
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import (
    Sheet,
    Task,
    choice,
    form,
    menu_button,
    moment_text,
    offer,
    tell,
)
from tutor.ui.widgets.parts import ElidedLabel, button, label, row, set_role
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows import bundles
from tutor.workflows.bundles import Receipt
from tutor.workflows.people import access
from tutor.workflows.people.learners import rename_learner
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.study.homework import homework_for, items_done, lesson_of
from tutor.workflows.teaching.marking import remarked_takes


class HomeworkPanel(QFrame):
    """One line: open the teacher's file, hand an assignment in, read the comments."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._records = workspace, workspace.records
        self.assignments = choice(self.tr("Assignment"))
        self.assignments.setMinimumContentsLength(16)
        self.state = ElidedLabel("muted")
        self.hand_in_button = button(self.tr("Hand in…"), self._ask_to_hand_in)
        self.comments_button = button(self.tr("Comments"), self._show_comments)
        actions = {
            self.tr("Open an assignment or comments…"): self._ask_to_open,
            self.tr("Save all my takes as one file…"): self._ask_to_export,
        }
        self.files_button = menu_button(self.tr("Files"), actions)
        self.setLayout(
            row(
                label(self.tr("Homework"), "heading"),
                self.assignments,
                (self.state, 1),
                self.hand_in_button,
                self.comments_button,
                self.files_button,
                spacing=10,
                margins=(16, 8, 10, 8),
            )
        )
        DeskStyle(set_role(self, "card"))
        self.assignments.activated.connect(self._show_state)
        workspace.learner_changed.connect(self.refresh)
        workspace.takes_changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        learner = self._workspace.learner
        work = homework_for(self._records, learner)
        offer(self.assignments, ((lesson_of(each).title, each) for each in work))
        self.assignments.setVisible(bool(work))
        self.hand_in_button.setVisible(bool(work))
        self.comments_button.setVisible(bool(remarked_takes(self._records, learner)))
        self._show_state()

    def open_file(self, path: Path) -> None:
        def work(progress: Progress) -> Receipt:
            return bundles.import_bundles(
                self._records, BestEngine(), [path], permit=self._permit, progress=progress
            )

        self._run(self.tr("Opening the file"), work, self._opened)

    def hand_in(self, assignment: Assignment, path: Path | None) -> None:
        learner, title = self._workspace.learner, self.tr("Hand in")
        message = self.tr("Saved {file}. Now send it to your teacher.")
        self._run(
            title,
            lambda _: bundles.hand_in(self._records, assignment, learner, path),
            lambda _: tell(self, title, message.format(file=path.name)) if path else None,
        )

    def _run(self, title: str, work: Callable[[Progress], object], done: Callable) -> None:
        changed = self._workspace.takes_changed.emit
        Task(self, self._workspace.jobs, title, work, done=done, ended=changed)

    def _permit(self, learner: Learner | None) -> None:
        if learner is None:
            if access.has_password(self._records):
                raise InputError(self.tr("That file holds takes. Import it at the teacher's desk."))
        elif learner.id != self._workspace.learner.id and access.has_pin(self._records, learner):
            raise InputError(self.tr("Those comments are for another learner."))

    def _show_state(self) -> None:
        assignment, learner = self.assignments.currentData(), self._workspace.learner
        if assignment is None:
            self.state.setText(self.tr("Has your teacher sent you a file? Open it under Files."))
            return
        done = items_done(self._records, assignment, learner)
        parts = [self.tr("{done} of {total} done").format(done=sum(done), total=len(done))]
        if time := self._records.assignments.hand_ins(assignment).get(learner.id):
            words = self.tr("handed in {time}") if assignment.set_here else self.tr("saved {time}")
            parts.append(words.format(time=moment_text(time)))
        else:
            parts.append(self.tr("due {day}").format(day=assignment.due))
        rules = {
            "first": self.tr("your first take counts"),
            "best": self.tr("your best take counts"),
            "last": self.tr("your last take counts"),
        }
        self.state.setText(" · ".join([*parts, rules[assignment.counts]]))
        self.hand_in_button.setEnabled(any(done))

    def _ask_to_open(self) -> None:
        title = self.tr("Open a file from your teacher")
        files.ask_to_open(self, title, f"*{bundles.SUFFIX}", self.open_file)

    def _opened(self, receipt: Receipt) -> None:
        if receipt.refused:
            tell(self, self.tr("The file was not opened"), explain(receipt.refused[0]))
        elif receipt.comments:
            self._show_comments()
        elif receipt.assignments:
            self.assignments.setCurrentIndex(0)
            self._show_state()
            message = self.tr(
                "The assignment is in your Homework tab. Practise it, then hand it in."
            )
            tell(self, self.tr("New homework"), message)
        else:
            reread_learner(self._workspace)
            message = self.tr("New takes: {count}.").format(count=receipt.takes)
            nothing = self.tr("You already have everything in that file.")
            tell(self, self.tr("Homework"), message if receipt.takes else nothing)

    def _ask_to_hand_in(self) -> None:
        assignment, learner = self.assignments.currentData(), self._workspace.learner
        if assignment.set_here:
            self.hand_in(assignment, None)
            return
        name, number = QLineEdit(learner.name), QLineEdit(learner.number)
        for field in (name, number):  # A teacher who has locked this computer keeps its roster.
            field.setReadOnly(bool(learner.number) and access.has_password(self._records))
        title = lesson_of(assignment).title

        def save() -> None:
            named = rename_learner(self._records, learner, name.text(), number.text())
            reread_learner(self._workspace)
            suggestion = bundles.file_name(title, named.number, named.name)
            files.ask_to_save(
                self, self.tr("Hand in"), suggestion, partial(self.hand_in, assignment)
            )

        advice = self.tr(
            "Write your name and number as they are on your teacher's list. "
            "The file holds every take of this assignment, with its audio, and nothing else."
        )
        Sheet(self, self.tr("Hand in"), self.tr("Save the file…")).present(
            label(advice, "muted", wrap=True),
            form({self.tr("Name"): name, self.tr("Student number"): number}),
            submit=save,
        )

    def _ask_to_export(self) -> None:
        learner, title = self._workspace.learner, self.tr("Save all my takes")

        def export(path: Path) -> None:
            saved = self.tr("Saved {file}.").format(file=path.name)
            work = partial(bundles.export_learner, self._records, learner, path)
            self._run(title, work, lambda _: tell(self, title, saved))

        files.ask_to_save(self, title, bundles.file_name(learner.name), export)

    def _show_comments(self) -> None:
        title = self.tr("Your teacher's comments")
        table = Table(title)
        table.set_columns(
            (self.tr("When"), 140),
            (self.tr("You said"), 220),
            (self.tr("Teacher's score"), 60),
            (self.tr("Comment"), 0),
        )
        rows = []
        for take in remarked_takes(self._records, self._workspace.learner):
            score = "" if take.teacher_score is None else f"{take.teacher_score:.0f}"
            comment = take.comment or self.tr("Your teacher checked this take.")
            texts = moment_text(take.time), take.text, score, comment
            rows.append(DeskRow(take, [Cell(text) for text in texts]))
        table.set_rows(rows)
        table.setWordWrap(True)
        sheet = Sheet(self, title)
        sheet.resize(860, 460)
        hint = label(self.tr("To hear one again, choose it under History."), "muted")
        sheet.present((table, 1), hint)
        table.resizeRowsToContents()
