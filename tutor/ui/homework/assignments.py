"""Homework that has been set: collecting it, seeing how it went, and handing it back."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from tutor.records import Assignment, Learner, Records
from tutor.reports.habits import SharedHabit
from tutor.ui.desk.state import Desk
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.homework.assigning import AssignSheet, ask_for_instructions, ask_to_send
from tutor.ui.homework.collecting import Collecting
from tutor.ui.homework.grid import AnswerGrid
from tutor.ui.homework.handing_back import HandBackSheet
from tutor.ui.homework.loose_ends import LooseEndsSheet
from tutor.ui.homework.marks_sheet import MarksSheet
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, choice, menu_button, offer, tell
from tutor.ui.widgets.parts import ElidedLabel, button, column, frame, label, row
from tutor.workflows import bundles
from tutor.workflows.marking.deciding import LooseEnd, loose_ends, marking_queue, sound_of
from tutor.workflows.marking.gradebook import write_gradebook
from tutor.workflows.marking.next_lesson import class_habits, hardest_items
from tutor.workflows.marking.standings import Answer, Standing, standings
from tutor.workflows.study.homework import delete_homework, lesson_of
from tutor.workflows.teaching.classes import homework_of


class _Marking(NamedTuple):
    standings: Sequence[Standing] = ()
    loose_ends: Sequence[LooseEnd] = ()


def _read(records: Records, assignment: Assignment) -> _Marking:
    found = standings(records, assignment)
    return _Marking(found, loose_ends(records, assignment, found))


class AssignmentsTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._records = desk, desk.records
        self._set: list[Assignment] = []
        self._marking, self._collecting = _Marking(), Collecting(desk, self)
        self._habits: Sequence[SharedHabit] = ()
        self._habits_of = ""
        """The UUID of their assignment."""
        self._job: Job | None = None
        self.assignments, self.table = choice(self.tr("Assignment")), AnswerGrid()
        self.summary, self.footnote = ElidedLabel("muted"), label(role="note", wrap=True)
        self.hardest, self.habits = label(wrap=True), label(wrap=True)
        self.new_button = button(self.tr("Set homework…"), lambda: AssignSheet(desk, self))
        self.attention_button = button("", self._show_loose_ends)
        self.queue_button = button("", self._work_through_queue)
        self.marks_button = button(self.tr("Marks and comments…"), self._show_marks)
        self.hand_back_button = button(self.tr("Hand back…"), self._hand_back, "primary")
        self._make_menus()
        advice = column(self.hardest, self.habits, spacing=2, margins=(14, 8, 14, 8))
        self._advice = frame(advice)
        menus = self.collect_menu, self.send_menu, self.more_menu, self.new_button
        steps = self.attention_button, self.queue_button, self.marks_button, self.hand_back_button
        self.setLayout(
            column(
                row((self.assignments, 1), *menus),
                self._advice,
                (self.table, 1),
                self.footnote,
                row((self.summary, 1), *steps),
            )
        )
        self.assignments.activated.connect(self._read)
        self.table.heard.connect(self._play)
        self.table.entered.connect(self._open)

    @property
    def chosen(self) -> Assignment:
        assignment: Assignment = self.assignments.currentData()
        return assignment

    def refresh(self) -> None:
        found, before = homework_of(self._records, self._desk.school_class), self.chosen
        name = self.tr("{title}, due {day}")
        options = [(name.format(title=lesson_of(each).title, day=each.due), each) for each in found]
        offer(self.assignments, options)
        uuids, known = [each.uuid for each in found], {each.uuid for each in self._set}
        new = [uuid for uuid in uuids if uuid not in known]
        wanted = new[0] if len(new) == 1 else before.uuid if before else ""
        if wanted in uuids:
            self.assignments.setCurrentIndex(uuids.index(wanted))
        self._set = found
        for each in (self.assignments, self.send_menu, self.more_menu):
            each.setEnabled(bool(found))
        self._read()

    def _make_menus(self) -> None:
        desk, collecting = self._desk, self._collecting

        def for_recordings(*, folder: bool) -> None:
            collecting.ask_for_recordings(self.chosen, folder=folder)

        self.collect_menu = menu_button(
            self.tr("Collect"),
            {
                self.tr("A zip of phone recordings…"): partial(for_recordings, folder=False),
                self.tr("A folder of phone recordings…"): partial(for_recordings, folder=True),
                self.tr("A folder of learners' files…"): collecting.ask_for_hand_ins,
                self.tr("One file…"): partial(collecting.ask_for_hand_ins, folder=False),
                self.tr("Undo collecting recordings…"): lambda: collecting.ask_to_undo(self.chosen),
            },
        )
        self.send_menu = menu_button(
            self.tr("Send and export"),
            {
                self.tr("The assignment, for learners…"): lambda: ask_to_send(
                    desk, self, self.chosen
                ),
                self.tr("Comments and marks, for the app…"): self._ask_to_send_comments,
                self.tr("Gradebook of this assignment…"): lambda: self._ask_to_grade([self.chosen]),
                self.tr("Gradebook of all the assignments…"): lambda: self._ask_to_grade(self._set),
            },
        )
        self.more_menu = menu_button(
            self.tr("Change"),
            {
                self.tr("Instructions…"): lambda: ask_for_instructions(desk, self, self.chosen),
                self.tr("Delete the assignment…"): self._ask_to_delete,
            },
        )

    def _read(self) -> None:
        if self._job:
            self._job.cancel()
        self._enable(ready=False)
        if self._set:
            read = partial(_read, self._records, self.chosen)
            self._job = self._desk.workspace.jobs.run(read, done=self._show)
        else:
            self._show(_Marking())

    def _show(self, marking: _Marking) -> None:
        self._marking, found = marking, marking.standings
        self.table.hint = self.tr("No homework has been set for this class.")
        if self._set:
            self.table.hint = self.tr("Nobody is in this class yet. Collect their recordings.")
        self.table.show_standings(lesson_of(self.chosen).items if self._set else (), found)
        missing = [each.learner.name for each in found if each.handed_in is None]
        text = self.tr("Not handed in ({count} of {total}): {names}")
        text = text.format(count=len(missing), total=len(found), names=", ".join(missing))
        self.summary.setText(text if missing else self.tr("Everyone has handed in.") * bool(found))
        note = self.tr(
            "Click a cell to hear it, and double-click to open it. A mark in brackets is the "
            "tutor's suggestion until you confirm it. ✎ is your own verdict."
        )
        self.footnote.setText(note if found else "")
        self._advise(self._habits if self._set and self._habits_of == self.chosen.uuid else ())
        if self._set:
            # After the grid, since a class that has practised takes seconds.
            find = partial(class_habits, self._records, self.chosen, found)
            self._job = self._desk.workspace.long_jobs.run_with_progress(
                find, progress=lambda *_: None, done=self._advise
            )
        self._enable(ready=True)
        for sheet in self.findChildren(LooseEndsSheet):
            sheet.show_ends(marking.loose_ends)

    def _advise(self, shared: Sequence[SharedHabit]) -> None:
        self._habits, self._habits_of = shared, self.chosen.uuid if self._set else ""
        hard = hardest_items(self.chosen, self._marking.standings) if self._set else []
        item, habit = (
            self.tr("{text} ({wrong} of {of} wrong)"),
            self.tr("{habit} (learners: {count})"),
        )
        items = "  ·  ".join(item.format(**each._asdict()) for each in hard)
        habits = "  ·  ".join(
            habit.format(habit=explain(each.name), count=len(each.members)) for each in shared
        )
        self.hardest.setText(self.tr("Hardest items: {items}").format(items=items))
        self.habits.setText(self.tr("The class's habits: {habits}").format(habits=habits))
        self.hardest.setVisible(bool(items))
        self.habits.setVisible(bool(habits))
        self._advice.setVisible(bool(items or habits))

    def _enable(self, *, ready: bool) -> None:
        found, ends = self._marking.standings, len(self._marking.loose_ends)
        queued = len(marking_queue(found))
        self.attention_button.setText(self.tr("Needs your attention ({0})…").format(ends))
        self.queue_button.setText(self.tr("Check takes ({0})…").format(queued))
        self.attention_button.setEnabled(ready and bool(ends))
        self.queue_button.setEnabled(ready and bool(queued))
        self.marks_button.setEnabled(ready and bool(found))
        self.hand_back_button.setEnabled(ready and any(n.handed_in or n.confirmed for n in found))

    def _play(self, answer: Answer) -> None:
        workspace = self._desk.workspace
        if answer.take:
            read = partial(sound_of, self._records, answer.take.id)
            workspace.jobs.run(read, done=workspace.sound.play, failed=self.footnote.setText)

    def _open(self, standing: Standing, place: int | None) -> None:
        """From this learner's takes, Next goes on to the next learner's."""
        if place is None:
            self._show_marks(standing.learner)
        elif take := standing.answers[place].take:
            ids = [take.id for each in self.table.rows for take in each.subject.takes]
            TakeSheet(self._desk, self, ids, ids.index(take.id))
        elif self._marking.loose_ends and standing.answers[place].needs_attention:
            sheet, ends = self._show_loose_ends(), self._marking.loose_ends
            own = [end for end in ends if end.learner == standing.learner]
            sheet.table.choose(*([end for end in own if end.item == place] or own[:1]))

    def _show_loose_ends(self) -> LooseEndsSheet:
        sheet = LooseEndsSheet(self._desk, self, self.chosen)
        sheet.show_ends(self._marking.loose_ends)
        return sheet

    def _work_through_queue(self) -> None:
        TakeSheet(self._desk, self, marking_queue(self._marking.standings), 0, queue=True)

    def _show_marks(self, learner: Learner | None = None) -> None:
        MarksSheet(self._desk, self, self.chosen, self._marking.standings, learner)

    def _hand_back(self) -> None:
        HandBackSheet(self._desk, self, self.chosen, self._marking.standings)

    def _ask_to_send_comments(self) -> None:
        title, learners = (
            self.tr("Save comments"),
            [each.learner for each in self._marking.standings],
        )
        saved = self.tr("Files saved: {count}. Send each learner their own.")
        none = self.tr("You have not marked or commented on any of these learners' work.")

        def send(folder: Path) -> None:
            self._desk.run(
                self,
                title,
                lambda _: bundles.send_comments(self._records, learners, folder),
                lambda paths: tell(self, title, saved.format(count=len(paths)) if paths else none),
            )

        files.ask_for_folder(self, title, send)

    def _ask_to_grade(self, assignments: Sequence[Assignment]) -> None:
        title, school_class = self.tr("Gradebook"), self._desk.school_class

        def write(path: Path) -> None:
            self._desk.run(
                self,
                title,
                lambda _: write_gradebook(self._records, assignments, path),
                lambda _: tell(self, title, self.tr("Saved {file}.").format(file=path.name)),
            )

        name = bundles.file_name(title, school_class.name if school_class else "", suffix=".xlsx")
        files.ask_to_save(self, title, name, write, also=".csv")

    def _ask_to_delete(self) -> None:
        assignment = self.chosen

        def delete() -> None:
            delete_homework(self._records, assignment)
            self._desk.announce()

        warning = self.tr("Its takes stay, but its marks go, and nobody can hand it in any more.")
        title = self.tr("Delete “{title}”?").format(title=lesson_of(assignment).title)
        Sheet(self, title, self.tr("Delete"), grave=True).present(
            label(warning, wrap=True), submit=delete
        )
