"""Correcting one word's reading and accent."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QWidget

from tutor.core.prompt import Prompt, Word
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, frame, label, named, row
from tutor.workflows.practice.prompts import (
    ShownPrompt,
    corrected,
    correction_of,
    keep_reading,
    morae_of,
)


class CorrectionDialog(QDialog):
    saved = Signal(object)
    """The corrected Script."""

    def __init__(self, workspace: Workspace, prompt: Prompt, word: Word, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._prompt, self._word = workspace, prompt, word
        self._job: Job | None = None
        self.reading = named(QLineEdit(word.reading), self.tr("Reading"))
        self.reading.textEdited.connect(self._try_reading)
        self.accent = named(QComboBox(), self.tr("Pitch accent"))
        self.problem = label(role="problem", wrap=True)
        self.save_button = button(self.tr("Save"), self._save, "primary")
        self.reset_button = button(self.tr("Undo corrections"), partial(self._keep, "", ()))
        accent_part = frame(column(label(self.tr("Pitch accent"), "section"), self.accent), "")
        spelling = (
            self.tr("In hiragana or katakana.")
            if word.accents
            else self.tr("In ARPAbet, with 1 after the stressed vowel: R EH1 D for “red”.")
        )
        self.setLayout(
            column(
                label(word.text, "title", wrap=True),
                label(self.tr("Reading"), "section"),
                self.reading,
                label(spelling, "note", wrap=True),
                accent_part,
                self.problem,
                row(
                    self.reset_button,
                    None,
                    button(self.tr("Cancel"), self.reject),
                    self.save_button,
                ),
                margins=(22, 18, 22, 18),
            )
        )
        accent_part.setVisible(bool(word.accents))
        self.save_button.setDefault(True)
        self.setWindowTitle(self.tr("Correct the reading"))
        self.setMinimumWidth(440)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.finished.connect(self._drop_job)
        self._offer_accents(prompt)
        if given := correction_of(prompt, word).accents:
            self.accent.setCurrentIndex(self.accent.findData(given[0]))

    def _try_reading(self, reading: str) -> None:
        self._drop_job()
        self._job = self._workspace.jobs.run(
            partial(corrected, self._prompt, self._word, reading),
            done=self._offer_accents,
            failed=lambda _: None,  # Half-typed readings are normal; saving says what is wrong.
        )

    def _offer_accents(self, prompt: Prompt) -> None:
        word = next((each for each in prompt.words if each.span == self._word.span), self._word)
        morae, chosen = morae_of(word), self.accent.currentIndex()
        self.problem.clear()
        self.accent.clear()
        self.accent.addItem(self.tr("As in the dictionary"), None)
        self.accent.addItem(self.tr("0: no fall"), 0)
        for number in range(1, len(morae) + 1):
            marked = "".join((*morae[:number], "＼", *morae[number:]))
            self.accent.addItem(f"{number}: {marked}", number)
        self.accent.setCurrentIndex(chosen if 0 <= chosen < self.accent.count() else 0)

    def _save(self) -> None:
        accent = self.accent.currentData()
        self._keep(self.reading.text(), () if accent is None else (accent,))

    def _keep(self, reading: str, accents: tuple[int, ...]) -> None:
        records, prompt, word = self._workspace.records, self._prompt, self._word
        self._drop_job()
        self._job = self._workspace.jobs.run(
            lambda: keep_reading(records, corrected(prompt, word, reading, accents)),
            done=self._finish,
            failed=self.problem.setText,
        )

    def _finish(self, script: ShownPrompt) -> None:
        self.saved.emit(script)
        self.accept()

    def _drop_job(self) -> None:
        if self._job:
            self._job.cancel()
