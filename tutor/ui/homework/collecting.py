"""Collecting homework: phone recordings, after a look at whose they seem to be, and hand-ins."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtWidgets import QWidget

from tutor.core.progress import Progress
from tutor.lessons import Lesson
from tutor.records import Assignment
from tutor.ui.desk.state import Desk
from tutor.ui.homework.assigning import lesson_choice
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, choice, form, moment_text, offer, tell, who
from tutor.ui.widgets.parts import label, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows import bundles
from tutor.workflows.bundles import Receipt
from tutor.workflows.collecting.delivery import DeliveredFile, files_in
from tutor.workflows.collecting.phone_recordings import Haul, collect_recordings
from tutor.workflows.collecting.senders import Submission, submissions_of
from tutor.workflows.people.learners import roll_of
from tutor.workflows.study.homework import class_of, lesson_of, set_homework
from tutor.workflows.teaching.undoing import Addition, undo_addition, undo_collecting, watched

_NAMES_SHOWN = 12
_AS_NEW = "new"


class Collecting(QObject):
    def __init__(self, desk: Desk, page: QWidget) -> None:
        super().__init__(page)
        self._desk, self._records, self._page = desk, desk.records, page

    def ask_for_recordings(self, work: Assignment | Lesson | None, *, folder: bool = True) -> None:
        """For a lesson, or with none chosen yet, collecting also sets the homework."""
        desk, page, title = self._desk, self._page, self.tr("Collect phone recordings")

        def read(source: Path) -> None:
            show = partial(RecordingsSheet, desk, page, title, work, source.name)
            desk.run(page, title, lambda _: files_in(source), show)

        if folder:
            files.ask_for_folder(page, title, read)
        else:
            files.ask_to_open(page, title, "*.zip", read)

    def ask_for_hand_ins(self, *, folder: bool = True) -> None:
        title = self.tr("Collect homework")
        if folder:
            files.ask_for_folder(self._page, title, self._import)
        else:
            files.ask_to_open(self._page, title, f"*{bundles.SUFFIX}", self._import)

    def ask_to_undo(self, assignment: Assignment | None) -> None:
        title = self.tr("Undo collecting recordings")
        imports = self._records.imports.of(assignment.uuid) if assignment else []
        if not imports:
            tell(self._page, title, self.tr("No recordings have been collected for this homework."))
            return
        options = ((f"{each.name} ({moment_text(each.time)})", each) for each in imports[::-1])
        which = choice(title, options)
        warning = self.tr(
            "Its takes are deleted, with your marks and comments on them, and so are the learners "
            "whom it added. The zip or folder itself is not touched."
        )

        def undo() -> None:
            chosen = which.currentData()
            self._desk.run(self._page, title, lambda _: undo_collecting(self._records, chosen))

        sheet = Sheet(self._page, title, self.tr("Undo"), grave=True)
        sheet.present(which, label(warning, wrap=True), submit=undo)

    def _import(self, path: Path) -> None:
        desk = self._desk

        def work(progress: Progress) -> tuple[Receipt, Addition]:
            merge = partial(bundles.import_bundles, desk.records, desk.engines, [path])
            return watched(desk.records, partial(merge, progress=progress))

        title = self.tr("Importing and scoring")
        desk.run(self._page, title, work, lambda done: self._imported(*done))

    def _imported(self, receipt: Receipt, addition: Addition) -> None:
        text = self.tr("Files read: {files}. Refused: {refused}. New takes: {takes}.")
        text = text.format(files=receipt.files, refused=len(receipt.refused), takes=receipt.takes)
        text += _newcomers([who(each) for each in receipt.learners])
        desk, page, title = self._desk, self._page, self.tr("Collect homework")
        undo = partial(desk.run, page, title, lambda _: undo_addition(desk.records, addition))
        desk.homework_wanted.emit()
        details = receipt.refused + receipt.problems
        tell(page, title, text, details, undo=undo if addition[0] != addition[1] else None)


def _newcomers(names: Sequence[str]) -> str:
    text = QCoreApplication.translate(
        "Collecting",
        "Not on a roster, so added as new: {names}. "
        "If one is a learner you already have, merge the two under Class.",
    )
    listed = ", ".join(names[:_NAMES_SHOWN]) + " …" * (len(names) > _NAMES_SHOWN)
    return "\n\n" + text.format(names=listed) if names else ""


class RecordingsSheet(Sheet):
    def __init__(
        self,
        desk: Desk,
        parent: QWidget,
        title: str,
        work: Assignment | Lesson | None,
        source: str,
        delivered: Sequence[DeliveredFile],
    ) -> None:
        super().__init__(parent, title, QCoreApplication.translate("RecordingsSheet", "Score them"))
        self._desk, self._page, self._source, self._files = desk, parent, source, delivered
        self._assignment = assignment = work if isinstance(work, Assignment) else None
        self._class = class_of(desk.records, assignment) if assignment else desk.school_class
        self._learners = roll_of(desk.records, self._class)
        self.found: list[Submission] = []
        self.lesson = lesson_choice(desk, lesson_of(work) if isinstance(work, Assignment) else work)
        self.lesson.setEnabled(assignment is None)
        options = (self.tr("Choose a learner"), None), (self.tr("Add as named"), _AS_NEW)
        self.learner = choice(
            self.tr("Learner"), [*options, *((who(n), n) for n in self._learners)]
        )
        self.item, self.summary = choice(self.tr("Item")), label(role="muted", wrap=True)
        self.table = Table(self.tr("Recordings"), many=True)
        self.table.set_columns(
            (self.tr("File"), 0), (self.tr("Learner"), 240), (self.tr("Item"), 170)
        )
        self.lesson.activated.connect(self._match)
        self.learner.activated.connect(self._change_learner)
        self.item.activated.connect(self._change_item)
        changes = row(label(self.tr("For the selected files:")), (self.learner, 1), (self.item, 1))
        self._match()
        self.resize(940, 620)
        top = form({self.tr("Lesson"): self.lesson})
        self.present(top, (self.table, 1), changes, self.summary, submit=self._score)

    def _match(self) -> None:
        lesson: Lesson = self.lesson.currentData()
        items = ((f"{place + 1}. {item.text}", place) for place, item in enumerate(lesson.items))
        offer(self.item, [(self.tr("Any of the items"), None), *items])
        self._named = submissions_of(self._files, lesson, self._learners)
        # Beside names that are on the roster, one that is not is likelier a nickname or a title.
        on_roster = any(each.learner for each in self._named)
        self.found = [
            replace(each, name="") if on_roster and not each.participant else each
            for each in self._named
        ]
        self._show()

    def _change_learner(self) -> None:
        chosen = self.learner.currentData()
        for place in self.table.chosen() if chosen else ():
            learner, name = (None, self._named[place].name) if chosen == _AS_NEW else (chosen, "")
            self.found[place] = replace(self.found[place], learner=learner, name=name)
        self.learner.setCurrentIndex(0)
        self._show()

    def _change_item(self) -> None:
        for place in self.table.chosen():
            self.found[place] = replace(self.found[place], item=self.item.currentData())
        self.item.setCurrentIndex(0)
        self._show()

    def _show(self) -> None:
        rows = []
        for place, found in enumerate(self.found):
            learner = Cell(self.tr("Not known"), colour="bad")
            if found.learner:
                learner = Cell(who(found.learner))
            elif found.name:
                learner = Cell(self.tr("New: {name}").format(name=found.name), colour="good")
            item = self.item.itemText(0 if found.item is None else found.item + 1)
            name = str(found.file.name)
            rows.append(DeskRow(place, [Cell(name, tip=name), learner, Cell(item, colour="muted")]))
        self.table.set_rows(rows)
        text = self.tr(
            "The sender is known for {known} of {total}. You can listen to the others afterwards, "
            "under “Needs your attention”."
        )
        known = sum(bool(each.learner or each.name) for each in self.found)
        self.summary.setText(text.format(known=known, total=len(rows)) * (known < len(rows)))

    def _score(self) -> None:
        desk, page, title, source = self._desk, self._page, self.windowTitle(), self._source
        known, lesson, school_class = self._assignment, self.lesson.currentData(), self._class
        sent, strictness = self.found, desk.workspace.settings.scoring.strictness
        message = self.tr("New files: {files}. Collected before: {repeated}. Takes: {takes}.")

        def work(progress: Progress) -> Haul:
            assignment = known or set_homework(
                desk.records,
                lesson,
                due=date.today(),
                strictness=strictness,
                school_class=school_class,
            )
            return collect_recordings(
                desk.records, desk.engines, assignment, source, sent, progress
            )

        def report(haul: Haul) -> None:
            desk.homework_wanted.emit()
            text = message.format(files=haul.files, repeated=haul.repeated, takes=haul.takes)
            tell(page, title, text + _newcomers([each.name for each in haul.learners]))

        desk.run(page, title, work, report)
