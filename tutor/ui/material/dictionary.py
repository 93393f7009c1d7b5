"""The learner's personal dictionary."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from tutor.core.prompt import PersonalReading, Prompt
from tutor.ui.practice.correction import CorrectionDialog
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.desk_style import DeskStyle
from tutor.ui.widgets.parts import button, column, label, named, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.practice.dictionary import (
    listed_entries,
    prompt_of_entry,
    remove_entry,
    word_to_enter,
)


class DictionaryDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.table = Table(self.tr("My dictionary"))
        self.table.set_columns(
            (self.tr("Word"), 0), (self.tr("Reading"), 0), (self.tr("Accent"), 90)
        )
        self.table.hint = self.tr("Nothing here yet. Add a word, or click one in Practice.")
        self.word = named(QLineEdit(), self.tr("A name or a word"))
        self.word.setPlaceholderText(self.word.accessibleName())
        self.problem = label(role="problem", wrap=True)
        self.add_button = button(self.tr("Add…"), self._add)
        self.change_button = button(self.tr("Change…"), lambda: self._change(*self.table.chosen()))
        self.remove_button = button(self.tr("Remove"), self._remove)
        self.setWindowTitle(self.tr("My dictionary"))
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                label(self.tr("These words are read your way in every text."), "muted", wrap=True),
                row((self.word, 1), self.add_button),
                (self.table, 1),
                self.problem,
                row(
                    self.change_button,
                    self.remove_button,
                    None,
                    button(self.tr("Close"), self.accept),
                ),
                spacing=10,
                margins=(22, 18, 22, 18),
            )
        )
        DeskStyle(self)
        self.add_button.setDefault(True)
        self.table.opened.connect(self._change)
        self.table.selected.connect(self._enable)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(600, 480)
        self._enable()
        self._reload()

    def _reload(self) -> None:
        workspace = self._workspace
        romanise = workspace.settings.romaji
        work = partial(listed_entries, workspace.records, workspace.learner, romanise=romanise)
        job = workspace.jobs.run(work, done=self._show, failed=self.problem.setText)
        self.finished.connect(lambda: job.cancel())

    def _show(self, entries: list[tuple[PersonalReading, str]]) -> None:
        def cells(entry: PersonalReading, reading: str) -> list[Cell]:
            return [Cell(entry.written), Cell(reading), Cell(", ".join(map(str, entry.accents)))]

        self.problem.clear()
        self.table.set_rows([DeskRow(entry, cells(entry, reading)) for entry, reading in entries])

    def _enable(self) -> None:
        for each in (self.change_button, self.remove_button):
            each.setEnabled(bool(self.table.chosen()))

    def _add(self) -> None:
        workspace, written = self._workspace, self.word.text()
        if written.strip():
            language = workspace.profile.language
            work = partial(word_to_enter, workspace.records, workspace.learner, written, language)
            workspace.jobs.run(work, done=self._correct, failed=self.problem.setText)

    def _change(self, entry: PersonalReading) -> None:
        work = partial(prompt_of_entry, entry)
        self._workspace.jobs.run(work, done=self._correct, failed=self.problem.setText)

    def _correct(self, prompt: Prompt) -> None:
        dialog = CorrectionDialog(self._workspace, prompt, prompt.words[0], self, in_text=False)
        dialog.accepted.connect(self.word.clear)
        dialog.accepted.connect(self._reload)
        dialog.open()

    def _remove(self) -> None:
        workspace = self._workspace
        work = partial(remove_entry, workspace.records, workspace.learner, *self.table.chosen())
        workspace.jobs.run(work, failed=self.problem.setText)
        self._reload()
