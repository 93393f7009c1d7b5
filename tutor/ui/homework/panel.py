"""The learner's side of homework, which needs no password."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from tutor.core.errors import InputError
from tutor.core.progress import Progress
from tutor.records import Assignment, Learner
from tutor.reports.homework import HomeworkFeedback
from tutor.ui.desk.state import reread_learner
from tutor.ui.homework.feedback_view import FeedbackView
from tutor.ui.homework.hand_in import HandingIn
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.ui.widgets.desk_style import DeskStyle
from tutor.ui.widgets.dialogs import (
    Sheet,
    Task,
    choice,
    menu_button,
    moment_text,
    offer,
    tell,
)
from tutor.ui.widgets.parts import ElidedLabel, button, label, row, set_role
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows import bundles
from tutor.workflows.bundles import Receipt
from tutor.workflows.marking.feedback import mark_given, own_feedback
from tutor.workflows.marking.overruling import remarked_takes
from tutor.workflows.people import access
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.study.homework import homework_for, items_done, lesson_of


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
        self._handing_in = HandingIn(workspace, self)
        self.instructions_button = button(self.tr("Instructions"), self._show_instructions)
        self.feedback_button = button(self.tr("Feedback"), self._show_feedback, "primary")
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
                self.instructions_button,
                self.hand_in_button,
                self.feedback_button,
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

    def _run(self, title: str, work: Callable[[Progress], object], done: Callable) -> None:
        changed = self._workspace.takes_changed.emit
        Task(self, self._workspace.jobs, title, work, done=done, ended=changed)

    def _permit(self, learner: Learner | None) -> None:
        if learner is None:
            if access.has_password(self._records):
                raise InputError("That file holds takes. Import it at the teacher's desk.")
        elif learner.id != self._workspace.learner.id and access.has_pin(self._records, learner):
            raise InputError("Those comments are for another learner.")

    def _show_state(self) -> None:
        assignment, learner = self.assignments.currentData(), self._workspace.learner
        given = assignment and mark_given(self._records, assignment, learner)
        self.instructions_button.setVisible(bool(assignment and assignment.instructions))
        self.feedback_button.setVisible(bool(given))
        if given:
            self.feedback_button.setText(self.tr("Mark: {0:.0f}").format(given.mark))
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
        elif given := [
            n for n in receipt.marked if mark_given(self._records, n, self._workspace.learner)
        ]:
            self._show_feedback(max(given, key=lambda each: each.due))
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
        self._handing_in.ask(self.assignments.currentData())

    def _show_instructions(self) -> None:
        assignment = self.assignments.currentData()
        tell(self, lesson_of(assignment).title, assignment.instructions)

    def _show_feedback(self, assignment: Assignment | None = None) -> None:
        workspace, title = self._workspace, self.tr("Your teacher's feedback")
        assignment = assignment or self.assignments.currentData()

        def show(feedback: HomeworkFeedback) -> None:
            view, sheet = FeedbackView(), Sheet(self, title)
            view.show_feedback(feedback)
            sheet.resize(560, 620)
            sheet.present((view, 1))

        terms = assignment, workspace.learner, workspace.interface
        self._run(title, lambda _: own_feedback(self._records, *terms), show)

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
