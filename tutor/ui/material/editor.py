"""A learner's own lesson as a table to check and change."""

from dataclasses import replace
from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from tutor.lessons import Lesson
from tutor.ui.lessons.languages import LanguageBox
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.desk_style import DeskStyle
from tutor.ui.widgets.parts import button, column, label, named, row, set_role
from tutor.ui.widgets.theme import colours
from tutor.workflows.study.own_lessons import (
    LONGEST_TITLE,
    DraftRow,
    LessonDraft,
    in_language,
    item_from,
    keep_draft,
)

_FIELDS = ("text", "reading", "accent", "meaning")
_ACCENT = _FIELDS.index("accent")


class OwnLessonEditor(QDialog):
    kept = Signal()
    deletion_wanted = Signal()

    def __init__(self, workspace: Workspace, draft: LessonDraft, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._draft = workspace, draft
        self._rows: list[DraftRow] = []
        self._job: Job | None = None
        self.title = named(QLineEdit(draft.title), self.tr("Title"))
        self.title.setPlaceholderText(self.tr("Title (optional)"))
        self.title.setMaxLength(LONGEST_TITLE)
        self.languages = LanguageBox()
        self.table = named(QTableWidget(0, len(_FIELDS)), self.tr("Items"))
        self.status = label(role="muted", wrap=True)
        self.listen_button = button(self.tr("▶ Listen"), self._listen)
        self.add_button = button(self.tr("Add a row"), self._add)
        self.remove_button = button(self.tr("Remove"), self._remove)
        self.skip_button = button(self.tr("Leave out the red rows"), self._skip, "link")
        self.delete_button = button(
            self.tr("Delete the lesson…"), self.deletion_wanted.emit, "link"
        )
        self.keep_button = button(self.tr("Keep as a lesson"), self._keep, "primary")
        self._lay_out()
        self.table.itemChanged.connect(self._take_edit)
        self.table.currentCellChanged.connect(lambda *_: self._show_status())
        self.languages.activated.connect(self._change_language)
        self.finished.connect(self._drop_job)
        self.finished.connect(workspace.sound.interrupt)
        self._show(draft)

    def _lay_out(self) -> None:
        headings = self.tr("Text"), self.tr("Reading"), self.tr("Accent"), self.tr("Meaning")
        self.table.setHorizontalHeaderLabels(headings)
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(False)
        self.table.verticalHeader().setDefaultSectionSize(30)
        header = self.table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place, pixels in enumerate((170, 80, 230), 1):
            header.resizeSection(place, pixels)
        is_new = self._draft.lesson_id is None
        self.setWindowTitle(self.tr("Check the lesson") if is_new else self.tr("Edit the lesson"))
        how = self.tr(
            "Double-click a cell to change it. Give a reading only where the tutor's is wrong."
        )
        tools = (self.listen_button, self.add_button, self.remove_button, None, self.skip_button)
        cancel = button(self.tr("Cancel"), self.reject)
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                label(how, "muted", wrap=True),
                row((self.title, 1), self.languages),
                (self.table, 1),
                row(*tools),
                self.status,
                row(self.delete_button, None, cancel, self.keep_button),
                spacing=10,
                margins=(22, 18, 22, 18),
            )
        )
        self.delete_button.setVisible(not is_new)
        if not is_new:
            self.keep_button.setText(self.tr("Save"))
        DeskStyle(self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(920, 600)

    def _show(self, draft: LessonDraft) -> None:
        self._draft, self._rows = draft, list(draft.rows)
        self.languages.offer(draft.language)
        self.table.blockSignals(True)
        self.table.setRowCount(len(self._rows))
        for place in range(len(self._rows)):
            self._fill(place)
        self.table.blockSignals(False)
        self.table.setColumnHidden(_ACCENT, not any(each.accent for each in self._rows))
        faulty = (place for place, each in enumerate(self._rows) if each.problem)
        self.table.setCurrentCell(next(faulty, 0), 0)
        self.table.setFocus()
        self._show_status()

    def _fill(self, place: int) -> None:
        shown = self._rows[place]
        for number, field in enumerate(_FIELDS):
            cell = QTableWidgetItem(text := getattr(shown, field))
            if shown.problem:
                cell.setForeground(QColor(colours().bad))
            if tip := explain(shown.problem) or text:
                cell.setToolTip(f"<p>{escape(tip)}</p>")
            self.table.setItem(place, number, cell)

    def _show_status(self) -> None:
        place, draft = self.table.currentRow(), self._draft
        problem = self._rows[place].problem if 0 <= place < len(self._rows) else ""
        self.skip_button.setVisible(any(each.problem for each in self._rows))
        if problem:
            where = self.tr("Row {row}: {problem}")
            self._tell(where.format(row=place + 1, problem=explain(problem)), "problem")
            return
        counts = self.tr("Items: {count}").format(count=len(self._rows))
        if draft.left_out:
            missed = self.tr("Not found in the recording: {count}")
            counts += " · " + missed.format(count=draft.left_out)
        self._tell(counts)

    def _take_edit(self, cell: QTableWidgetItem) -> None:
        change: dict = {_FIELDS[cell.column()]: cell.text()}
        self._rows[cell.row()] = replace(self._rows[cell.row()], problem="", **change)
        # What was typed would be lost in turning the list round.
        self._draft = replace(self._draft, grids=())
        self.table.blockSignals(True)
        for number in range(len(_FIELDS)):
            if each := self.table.item(cell.row(), number):
                each.setData(Qt.ItemDataRole.ForegroundRole, None)
        self.table.blockSignals(False)
        self._show_status()

    def _edited(self) -> LessonDraft:
        self.table.setFocus()  # This ends the editing of a cell.
        return replace(self._draft, title=self.title.text(), rows=tuple(self._rows))

    def _change_language(self) -> None:
        work = partial(in_language, self._edited(), self.languages.currentData())
        self._workspace.jobs.run(work, done=self._show, failed=self._refuse)

    def _add(self) -> None:
        place = self.table.currentRow() + 1
        self._rows.insert(place, DraftRow())
        self.table.insertRow(place)
        self._fill(place)
        self.table.setCurrentCell(place, 0)
        self.table.edit(self.table.currentIndex())

    def _remove(self) -> None:
        chosen, draft = {each.row() for each in self.table.selectedIndexes()}, self._edited()
        rows = tuple(each for place, each in enumerate(draft.rows) if place not in chosen)
        self._show(replace(draft, rows=rows, grids=()))
        self.table.setCurrentCell(min(min(chosen, default=0), len(rows) - 1), 0)

    def _skip(self) -> None:
        draft = self._edited()
        self._show(replace(draft, rows=tuple(each for each in draft.rows if not each.problem)))

    def _listen(self) -> None:
        draft, place, workspace = self._edited(), self.table.currentRow(), self._workspace
        if place < 0:
            return
        if clip := draft.rows[place].clip:
            workspace.voice.play(clip)
        else:
            workspace.jobs.run(
                lambda: item_from(draft.rows[place], draft.language).prompt(),
                done=workspace.say,
                failed=self._refuse,
            )

    def _keep(self) -> None:
        workspace = self._workspace
        work = partial(keep_draft, workspace.records, workspace.learner, self._edited())
        self._set_busy(True)
        self._job = workspace.file_jobs.run_with_progress(
            work, progress=self._advance, done=self._finish, failed=self._refuse
        )

    def _advance(self, done: int, total: int) -> None:
        reading = self.tr("Reading item {done} of {total}…")
        self.status.setText(reading.format(done=done, total=total))

    def _finish(self, outcome: list[Lesson] | LessonDraft) -> None:
        self._set_busy(False)
        if isinstance(outcome, LessonDraft):
            self._show(outcome)
        else:
            self.accept()
            self.kept.emit()

    def _refuse(self, problem: str) -> None:
        self._set_busy(False)
        self._tell(problem, "problem")

    def _set_busy(self, busy: bool) -> None:
        changing = (
            self.table,
            self.languages,
            self.add_button,
            self.remove_button,
            self.skip_button,
        )
        for each in (self.keep_button, *changing):
            each.setEnabled(not busy)

    def _tell(self, message: str, role: str = "muted") -> None:
        set_role(self.status, role).setText(message)

    def _drop_job(self) -> None:
        if self._job:
            self._job.cancel()
