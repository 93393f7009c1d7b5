"""Writing a lesson, and reading its items aloud as the model."""

import html
from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QApplication,
    QHeaderView,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from tutor.core.errors import InputError
from tutor.core.progress import Progress
from tutor.core.recording import Recording
from tutor.lessons import Lesson
from tutor.ui.desk.state import Desk
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, Task, form, menu_button
from tutor.ui.widgets.parts import ENTER_KEYS, Meter, button, label, named, row, set_role
from tutor.ui.widgets.theme import colours
from tutor.workflows.scoring.takes import recording_in
from tutor.workflows.teaching import authoring, model_readings
from tutor.workflows.teaching.authoring import LessonLine
from tutor.workflows.teaching.lesson_files import lines_in

_TEXT, _VOICE, _JUDGED = 0, 4, 5
_SOUND = Qt.ItemDataRole.UserRole


def _readings(lines: set[LessonLine], language: str) -> dict[LessonLine, tuple[str, bool]]:
    """Each line's reading, or else why it has none."""
    found = {}
    for line in lines:
        try:
            found[line] = authoring.judged_reading(line, language), True
        except InputError as error:
            found[line] = error.message, False
    return found


class LessonEditor(Sheet):
    """The last row is always empty, ready for the next item."""

    def __init__(
        self,
        desk: Desk,
        parent: QWidget,
        *,
        lesson: Lesson | None = None,
        title: str = "",
        lines: Sequence[LessonLine] = (),
    ) -> None:
        heading = QCoreApplication.translate("LessonEditor", "Lesson")
        super().__init__(parent, heading, QCoreApplication.translate("LessonEditor", "Save"))
        self._desk, self._lesson = desk, lesson
        self._jobs, self._sound = desk.workspace.jobs, desk.workspace.sound
        self._open, self._unsaved, self._recording_all = True, bool(lines), False
        self._judged: dict[tuple[LessonLine, str], tuple[str, bool]] = {}
        self._judging: Job | None = None
        self.title = QLineEdit(lesson.title if lesson else title)
        self.grid = self._make_grid()
        self.record_button = button(self.tr("● Record my voice"), self._record)
        self.record_all_button = button(self.tr("● Record all"), self._record_all)
        self.record_all_button.setToolTip(self.tr("Read every item, with a pause after each."))
        self.level = Meter(self.tr("Microphone level"))
        self.level.setFixedWidth(80)
        voice_actions = {
            self.tr("Use an audio file…"): self._ask_for_voice,
            self.tr("Use one recording of all the items…"): self._ask_for_all,
            self.tr("Remove my voice"): lambda: self._set_voice(self._voice_cell(), None),
        }
        self.voice_menu = menu_button(self.tr("Voice"), voice_actions)
        tools = row(
            button(self.tr("Paste text"), self._paste),
            button(self.tr("Remove the item"), self._remove),
            None,
            self.level,
            self.record_button,
            self.record_all_button,
            button(self.tr("▶ Listen"), self._listen),
            self.voice_menu,
        )
        hint = self.tr(
            "Reading (kana, or as the word sounds) and accent are optional, and are for the whole "
            "item. For one word of a sentence, write {今日:きょう:1} or {read:red} in the text. "
            "Under “Judged as”, an accent is judged only where it is shown, and ? is a guess."
        )
        self._append(list(map(authoring.line_of, lesson.items)) if lesson else lines)
        self.grid.setCurrentCell(0, _TEXT)
        self.grid.itemChanged.connect(self._edited)
        self._sound.heard.connect(self._show_level)
        self._sound.state_changed.connect(self._show_recording)
        self._sound.problem_changed.connect(self.complain)
        self.resize(1000, 640)
        top = form({self.tr("Title"): self.title})
        self.present(top, (self.grid, 1), tools, label(hint, "note", wrap=True))

    def lines(self) -> list[LessonLine]:
        rows = range(self.grid.rowCount())
        return [LessonLine(*(self._cell(n, c).text().strip() for c in range(_VOICE))) for n in rows]

    def confirm(self) -> None:
        self.main_button.setFocus()  # Ends the editing of a cell.
        cells = (self._cell(place, _VOICE) for place in range(self.grid.rowCount()))
        save = partial(
            authoring.save_lesson,
            self._desk.records,
            self.title.text(),
            self.lines(),
            voices={place: cell.data(_SOUND) for place, cell in enumerate(cells) if cell.text()},
            lesson_id=self._lesson.id if self._lesson else None,
        )
        self.main_button.setEnabled(False)
        self._later(save, lambda _: self.accept())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes down a row, as in a spreadsheet, where it would have saved and closed."""
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self.title.hasFocus():
            self.grid.setFocus()
        else:
            self._go_down()

    def reject(self) -> None:
        if self._unsaved:
            sheet = Sheet(self, self.tr("Discard your changes?"), self.tr("Discard"), grave=True)
            sheet.present(submit=partial(self.done, self.DialogCode.Rejected))
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._open = False
        self._sound.discard_recording()
        self._sound.stop_listening(self)
        super().done(result)
        self._desk.changed.emit()

    def _leave_cell(self, _: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache:  # By Enter.
            self._go_down()

    def _go_down(self) -> None:
        below = min(self.grid.currentRow() + 1, self.grid.rowCount() - 1)
        self.grid.setCurrentCell(below, self.grid.currentColumn())

    def _later(self, work: Callable[[], object], then: Callable) -> None:
        def fail(problem: str) -> None:
            self.main_button.setEnabled(True)
            self.complain(explain(problem))

        self.complain("")
        self._jobs.run(
            work,
            done=lambda result: self._open and then(result),
            failed=lambda problem: fail(problem) if self._open else None,
        )

    def _make_grid(self) -> QTableWidget:
        grid = named(QTableWidget(0, _JUDGED + 1), self.tr("Items"))
        headings = self.tr("Text"), self.tr("Reading"), self.tr("Accent"), self.tr("Meaning")
        grid.setHorizontalHeaderLabels([*headings, self.tr("Model"), self.tr("Judged as")])
        grid.horizontalHeader().moveSection(_JUDGED, _VOICE - 1)
        grid.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        grid.setTabKeyNavigation(False)
        grid.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        grid.horizontalHeader().setSectionResizeMode(_TEXT, QHeaderView.ResizeMode.Stretch)
        for place, pixels in enumerate((120, 70, 120, 120, 230), 1):
            grid.setColumnWidth(place, pixels)
        grid.itemDelegate().closeEditor.connect(self._leave_cell)
        paste = QShortcut(QKeySequence.StandardKey.Paste, grid, self._paste)
        paste.setContext(Qt.ShortcutContext.WidgetShortcut)
        return grid

    def _cell(self, place: int, column: int) -> QTableWidgetItem:
        cell = self.grid.item(place, column)
        assert cell
        return cell

    def _voice_cell(self) -> QTableWidgetItem:
        return self._cell(max(0, self.grid.currentRow()), _VOICE)

    def _append(self, lines: Sequence[LessonLine]) -> None:
        grid = self.grid
        grid.blockSignals(True)
        if grid.rowCount() and self.lines()[-1] == LessonLine():
            grid.removeRow(grid.rowCount() - 1)
        language = authoring.language_of(lines)
        for place, line in enumerate([*lines, LessonLine()], grid.rowCount()):
            grid.insertRow(place)
            for column, text in enumerate((*astuple(line), "", "")):
                grid.setItem(place, column, QTableWidgetItem(text))
            voice = self._cell(place, _VOICE)
            for cell in (voice, self._cell(place, _JUDGED)):
                cell.setFlags(cell.flags() & ~Qt.ItemFlag.ItemIsEditable)
            if kept := self._desk.records.voices.find(authoring.plain_text(line), language):
                self._set_voice(voice, kept)
        grid.blockSignals(False)
        self._judge()

    def _edited(self) -> None:
        self._unsaved = True
        if not self.grid.rowCount() or self.lines()[-1] != LessonLine():
            self._append([])
        else:
            self._judge()

    def _judge(self) -> None:
        """Show each item's reading and accent. Only lines not seen before are read."""
        lines = self.lines()
        language = authoring.language_of(lines)
        new = {line for line in lines if line.text and (line, language) not in self._judged}

        def keep(found: dict[LessonLine, tuple[str, bool]]) -> None:
            self._judged |= {(line, language): each for line, each in found.items()}
            if self._open:
                self._judge()

        if self._judging:
            self._judging.cancel()
        if new:
            self._judging = self._jobs.run(partial(_readings, new, language), done=keep)
        self.grid.blockSignals(True)
        for place, line in enumerate(lines):
            text, readable = self._judged.get((line, language), ("", True))
            cell = self._cell(place, _JUDGED)
            cell.setText(text if readable else explain(text))
            cell.setToolTip(f"<p>{html.escape(cell.text())}</p>")
            cell.setForeground(QColor(colours().muted if readable else colours().bad))
        self.grid.blockSignals(False)

    def _paste(self) -> None:
        text = QApplication.clipboard().text()
        self._unsaved = True
        self._later(partial(lines_in, text), self._append)

    def _remove(self) -> None:
        if self._sound.state == "idle":
            self.grid.removeRow(self.grid.currentRow())
            self._edited()

    def _record(self) -> None:
        if self._sound.state == "idle":
            self._sound.listen(self)
            self._recording_all = False
            self._sound.record(partial(self._check_voice, self._voice_cell()))
        else:
            self._sound.stop_recording()

    def _record_all(self) -> None:
        if self._sound.state == "idle":
            self._sound.listen(self)
            self._recording_all = True
            self._sound.record(lambda recording: self._find_voices(lambda: recording))
        else:
            self._sound.stop_recording()

    def _ask_for_all(self) -> None:
        def read(path: Path) -> None:
            self._find_voices(partial(model_readings.recording_of_list, path))

        files.ask_to_open(self, self.tr("Use an audio file"), files.RECORDINGS, read)

    def _find_voices(self, recording: Callable[[], Recording]) -> None:
        lines, engines = self.lines(), self._desk.engines

        def keep(voices: dict[int, Recording]) -> None:
            for place, voice in voices.items():
                self._set_voice(self._cell(place, _VOICE), voice)
            missing = [str(n + 1) for n, line in enumerate(lines) if line.text and n not in voices]
            text = self.tr("These items were not found, so record them one by one: {0}.")
            self.complain(text.format(", ".join(missing)) if missing else "")

        def find(progress: Progress) -> dict[int, Recording]:
            return model_readings.models_in(engines, lines, recording(), progress)

        Task(self, self._jobs, self.tr("Finding each item"), find, done=keep)

    def _check_voice(self, cell: QTableWidgetItem, voice: Recording) -> None:
        """It is kept at once, so that Save cannot lose it, and is taken back on Cancel."""
        lines, before = self.lines(), (cell.data(_SOUND), cell.text())
        self._set_voice(cell, voice)

        def take_back() -> None:
            cell.setData(_SOUND, before[0])
            cell.setText(before[1])

        def query(doubt: str | None) -> None:
            if doubt:
                sheet = Sheet(self, self.tr("Use it as the model?"), self.tr("Use it"), grave=True)
                sheet.rejected.connect(take_back)
                sheet.present(label(explain(doubt), wrap=True))

        if (line := lines[cell.row()]).text:
            terms = self._desk.engines, line, authoring.language_of(lines), voice
            self._later(partial(model_readings.doubt_about, *terms), query)

    def _show_level(self, level: float) -> None:
        self.level.set_value(level)

    def _show_recording(self) -> None:
        idle = self._sound.state == "idle"
        for each, text, is_its in (
            (self.record_button, self.tr("● Record my voice"), not self._recording_all),
            (self.record_all_button, self.tr("● Record all"), self._recording_all),
        ):
            each.setText(self.tr("■ Stop") if is_its and not idle else text)
            each.setEnabled(idle or is_its)
            set_role(each, "recording" if is_its and not idle else "")

    def _set_voice(self, cell: QTableWidgetItem, voice: Recording | None) -> None:
        """A cell with text but no sound is one whose voice is to be removed."""
        cell.setData(_SOUND, voice)
        mine = self.tr("My voice, {seconds:.1f} s").format(seconds=voice.seconds if voice else 0)
        cell.setText(mine if voice else self.tr("Tutor's voice"))

    def _ask_for_voice(self) -> None:
        def read(path: Path) -> None:
            self._later(partial(recording_in, path), partial(self._check_voice, self._voice_cell()))

        files.ask_to_open(self, self.tr("Use an audio file"), files.RECORDINGS, read)

    def _listen(self) -> None:
        if voice := self._voice_cell().data(_SOUND):
            self._sound.play(voice)
            return
        lines = self.lines()
        line, language = lines[max(0, self.grid.currentRow())], authoring.language_of(lines)
        self._later(lambda: authoring.item_of(line, language).prompt(), self._desk.workspace.say)
