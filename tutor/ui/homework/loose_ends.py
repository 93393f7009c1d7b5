"""Needs your attention: the files and items that could not be matched or scored."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from tutor.core.progress import Progress
from tutor.core.recording import Recording
from tutor.records import Assignment
from tutor.ui.desk.state import Desk
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.services.messages import explain
from tutor.ui.widgets.dialogs import Sheet, choice, who
from tutor.ui.widgets.parts import button, label, row, set_visible
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.collecting.phone_recordings import give_file
from tutor.workflows.marking.deciding import LooseEnd, audio_of, settle
from tutor.workflows.study.homework import expected_of, lesson_of


class LooseEndsSheet(Sheet):
    def __init__(self, desk: Desk, parent: QWidget, assignment: Assignment) -> None:
        title = QCoreApplication.translate("LooseEndsSheet", "Needs your attention")
        super().__init__(parent, title)
        self._desk, self._assignment = desk, assignment
        self.table = Table(title, many=True)
        self.table.hint = self.tr("Nothing needs your attention.")
        self.table.set_columns(
            (self.tr("Learner"), 170), (self.tr("Item or file"), 240), (self.tr("Problem"), 0)
        )
        learners = [(who(each), each) for each in expected_of(desk.records, assignment)]
        self.learner = choice(self.tr("Learner"), [(self.tr("Whose is it?"), None), *learners])
        self.learner.setMinimumContentsLength(18)
        self.play_button = button(self.tr("▶ Listen"), self._play)
        self.open_button = button(self.tr("Mark it right or wrong…"), self._open)
        self.zero_button = button(self.tr("Not said: count 0"), partial(self._settle, False))
        self.excuse_button = button("", partial(self._settle, True))
        actions = self.learner, self.open_button, self.zero_button, self.excuse_button
        hint = self.tr(
            "Until you decide, these are left out of the marks. For an item that was not found, "
            "you hear the speech that matched no item."
        )
        self.learner.activated.connect(self._give)
        self.table.selected.connect(self._enable)
        self.table.clicked.connect(self._play)
        self.table.opened.connect(self._play)
        self.resize(940, 560)
        self.present(
            label(hint, "muted", wrap=True), (self.table, 1), row(self.play_button, None, *actions)
        )

    def show_ends(self, ends: Sequence[LooseEnd]) -> None:
        items, rows = lesson_of(self._assignment).items, []
        for end in ends:
            what = end.file.name if end.file else ""
            what = what if end.item is None else f"{end.item + 1}. {items[end.item].text}"
            learner = Cell(who(end.learner)) if end.learner else Cell("?", colour="doubtful")
            problem = explain(end.problem)
            shown = what.rpartition("/")[2] if end.learner and end.item is None else what
            rows.append(DeskRow(end, [learner, Cell(shown, tip=what), Cell(problem, tip=problem)]))
        place = max(self.table.currentIndex().row(), 0)
        self.table.set_rows(rows)
        if ends and not self.table.chosen():
            self.table.choose(ends[min(place, len(ends) - 1)])

    def _enable(self) -> None:
        chosen: list[LooseEnd] = self.table.chosen()
        one = chosen[0] if len(chosen) == 1 else None
        items = bool(chosen) and all(end.item is not None for end in chosen)
        has_audio = bool(one and (one.take_id or (one.file and one.file.has_audio)))
        self.play_button.setEnabled(has_audio)
        self.excuse_button.setText(
            self.tr("Leave out of the mark") if items else self.tr("Dismiss")
        )
        set_visible(
            {
                self.learner: bool(one and has_audio and one.learner is None),
                self.open_button: bool(one and one.take_id),
                self.zero_button: items,
                self.excuse_button: bool(chosen),
            }
        )

    def _play(self) -> None:
        workspace = self._desk.workspace

        def play(audio: Recording | None) -> None:
            if audio:
                workspace.sound.play(audio)

        for end in self.table.chosen()[:1]:
            read = partial(audio_of, self._desk.records, end)
            workspace.jobs.run(read, done=play, failed=self.complain)

    def _open(self) -> None:
        TakeSheet(self._desk, self, [self.table.chosen()[0].take_id], 0)

    def _settle(self, excused: bool) -> None:
        for end in self.table.chosen():
            settle(self._desk.records, self._assignment, end, excused=excused)
        self._desk.changed.emit()

    def _give(self) -> None:
        desk, learner, (end,) = self._desk, self.learner.currentData(), self.table.chosen()
        self.learner.setCurrentIndex(0)

        def work(_: Progress) -> None:
            give_file(desk.records, desk.engines, self._assignment, end.file, learner)

        if learner:
            desk.run(self, self.tr("Scoring"), work)
