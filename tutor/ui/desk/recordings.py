"""Scoring a folder of phone recordings, after a look at who is thought to say what."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from tutor.core.errors import InputError
from tutor.lessons import Lesson
from tutor.ui.desk.set_homework import lesson_choice
from tutor.ui.desk.state import Desk
from tutor.ui.services.messages import explain
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, choice, form, offer, tell, who
from tutor.ui.widgets.parts import label, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.teaching.marking import Rescoring
from tutor.workflows.teaching.phone_recordings import Found, recordings_in, score_recordings


def ask_for_recordings(desk: Desk, parent: QWidget, lesson: Lesson | None = None) -> None:
    title = QCoreApplication.translate("RecordingsSheet", "Score a folder of recordings")
    files.ask_for_folder(parent, title, partial(RecordingsSheet, desk, parent, title, lesson))


class RecordingsSheet(Sheet):
    def __init__(
        self, desk: Desk, parent: QWidget, title: str, lesson: Lesson | None, folder: Path
    ) -> None:
        super().__init__(parent, title, QCoreApplication.translate("RecordingsSheet", "Score them"))
        self._desk, self._page, self._folder = desk, parent, folder
        self.found: list[Found] = []
        self.lesson = lesson_choice(desk, lesson)
        learners = ((who(each), each) for each in desk.learners())
        self.learner = choice(self.tr("Learner"), [(self.tr("Choose a learner"), None), *learners])
        self.item, self.summary = choice(self.tr("Item")), label(role="muted", wrap=True)
        self.table = Table(self.tr("Recordings"), many=True)
        self.table.set_columns((self.tr("File"), 0), (self.tr("Learner"), 0), (self.tr("Item"), 0))
        self.lesson.activated.connect(self._match)
        self.learner.activated.connect(lambda: self._change(learner=self.learner.currentData()))
        self.item.activated.connect(lambda: self._change(item=self.item.currentData()))
        changes = row(label(self.tr("For the selected files:")), (self.learner, 1), (self.item, 1))
        self._match()
        self.resize(900, 620)
        top = form({self.tr("Lesson"): self.lesson})
        self.present(top, (self.table, 1), changes, self.summary, submit=self._score)

    def _match(self) -> None:
        lesson: Lesson = self.lesson.currentData()
        items = ((f"{place + 1}. {item.text}", place) for place, item in enumerate(lesson.items))
        offer(self.item, [(self.tr("Choose an item"), None), *items])
        try:
            self.found = recordings_in(self._folder, lesson, self._desk.learners())
        except InputError as error:
            self.complain(explain(error))
        self._show()

    def _change(self, **changes: Any) -> None:
        for place in self.table.chosen():
            self.found[place] = replace(self.found[place], **changes)
        for box in (self.learner, self.item):
            box.setCurrentIndex(0)
        self._show()

    def _ready(self) -> list[Found]:
        return [each for each in self.found if each.learner and each.item is not None]

    def _show(self) -> None:
        unknown, rows = Cell(self.tr("Not known"), colour="bad"), []
        for place, found in enumerate(self.found):
            name = found.path.relative_to(self._folder).as_posix()
            learner = Cell(who(found.learner)) if found.learner else unknown
            item = unknown if found.item is None else Cell(self.item.itemText(found.item + 1))
            rows.append(DeskRow(place, [Cell(name, tip=name), learner, item]))
        self.table.set_rows(rows)
        text = self.tr(
            "{ready} of {total} will be scored. A file is matched by a student number or name, "
            "then the item's number or text, as in S014_3.m4a or Hana Sato/3.m4a."
        )
        self.summary.setText(text.format(ready=len(self._ready()), total=len(self.found)))
        self.main_button.setEnabled(bool(self._ready()))

    def _score(self) -> None:
        desk, page, title = self._desk, self._page, self.windowTitle()
        message = self.tr("Newly scored: {count}. Could not be scored: {failed}.")

        def report(outcome: Rescoring) -> None:
            counts = {"count": outcome.scored, "failed": len(outcome.problems)}
            tell(page, title, message.format(**counts), outcome.problems)

        terms = self.lesson.currentData(), self._ready(), desk.workspace.settings.scoring
        desk.run(page, title, partial(score_recordings, desk.records, desk.engines, *terms), report)
