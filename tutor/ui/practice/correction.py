"""Correcting one word's reading and accent."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLineEdit, QWidget

from tutor.core.prompt import Prompt, Word
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, frame, label, named, row
from tutor.ui.widgets.sentence import SentenceView
from tutor.ui.widgets.word_button import ShownWord
from tutor.workflows.practice.dictionary import (
    CorrectionTrial,
    correction_of,
    keep_correction,
    respelt,
    try_correction,
)
from tutor.workflows.practice.prompts import ShownPrompt, morae_of

_TYPING_PAUSE_MS = 250


class CorrectionDialog(QDialog):
    saved = Signal(object)
    """The corrected ShownPrompt."""

    def __init__(
        self,
        workspace: Workspace,
        prompt: Prompt,
        word: Word,
        parent: QWidget,
        *,
        in_text: bool = True,
    ) -> None:
        """A word that is not `in_text` is an entry of the personal dictionary."""
        super().__init__(parent)
        self._workspace, self._prompt, self._word = workspace, prompt, word
        self._job: Job | None = None
        self._romanise = workspace.settings.romaji
        self._scope_chosen = not in_text
        typed = respelt(prompt, word, romanise=self._romanise)
        self.reading = named(QLineEdit(typed), self.tr("Reading"))
        self.accent = named(QComboBox(), self.tr("Pitch accent"))
        self.preview = named(SentenceView(pixels=34, tallest=130), self.tr("Preview"))
        self.listen_button = button(self.tr("▶ Listen"), self._listen)
        self.everywhere = QCheckBox(self.tr("Read it so in every text"))
        self.everywhere.setChecked(True)
        self.problem = label(role="problem", wrap=True)
        self.save_button = button(self.tr("Save"), self._save, "primary")
        self.reset_button = button(self.tr("Undo corrections"), self._undo)
        self._lay_out(in_text)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._look)
        self.reading.textEdited.connect(lambda: self._pause.start())
        self.accent.activated.connect(lambda: self._look())
        self.everywhere.clicked.connect(self._choose_scope)
        self.finished.connect(self._drop_job)
        self._offer_accents(morae_of(word), correction_of(prompt, word).accents)
        self._look()

    def _lay_out(self, in_text: bool) -> None:
        has_accent = bool(self._word.accents)
        how = (
            self.tr("In hiragana, katakana or romaji.")
            if has_accent
            else self.tr(
                "Spell it as it sounds, with the strong syllable in capitals: ri-KORD. Or type a "
                "word that sounds the same, or “rhymes with bed”."
            )
        )
        accent_part = frame(column(label(self.tr("Pitch accent"), "section"), self.accent), "")
        preview = frame(row((self.preview, 1), self.listen_button, margins=(12, 8, 12, 8)))
        preview.setMinimumHeight(130 if has_accent else 96)
        cancel = button(self.tr("Cancel"), self.reject)
        self.setLayout(
            column(
                preview,
                label(self.tr("Reading"), "section"),
                self.reading,
                label(how, "note", wrap=True),
                accent_part,
                self.everywhere,
                self.problem,
                row(self.reset_button, None, cancel, self.save_button),
                margins=(22, 18, 22, 18),
            )
        )
        accent_part.setVisible(has_accent)
        self.everywhere.setVisible(in_text)
        self.reset_button.setVisible(in_text)
        self.save_button.setDefault(True)
        self.reading.setFocus()
        self.reading.selectAll()
        self.setWindowTitle(self.tr("Correct the reading"))
        self.setMinimumWidth(480)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _trial(self) -> Callable[[], CorrectionTrial]:
        return partial(try_correction, self._prompt, self._word, self.reading.text(), self._accents)

    @property
    def _accents(self) -> tuple[int, ...]:
        accent = self.accent.currentData()
        return () if accent is None else (accent,)

    def _look(self) -> None:
        # Half-typed readings are normal; listening and saving say what is wrong.
        self._run(self._trial(), self._show, lambda _: None)

    def _listen(self) -> None:
        def play(trial: CorrectionTrial) -> None:
            self._show(trial)
            self._workspace.say(trial.alone.prompt)

        self._run(self._trial(), play, self.problem.setText)

    def _show(self, trial: CorrectionTrial) -> None:
        captions = trial.alone.captions
        self.problem.clear()
        self.preview.show_tokens(list(map(ShownWord, captions)), romanise=self._romanise)
        morae = (each.romanised_morae if self._romanise else each.morae for each in captions)
        self._offer_accents(sum(morae, ()), self._accents)
        if not self._scope_chosen:
            self.everywhere.setChecked(trial.everywhere)

    def _choose_scope(self) -> None:
        self._scope_chosen = True

    def _offer_accents(self, morae: tuple[str, ...], chosen: tuple[int, ...]) -> None:
        self.accent.clear()
        self.accent.addItem(self.tr("As in the dictionary"), None)
        self.accent.addItem(self.tr("0: no fall"), 0)
        gap = " " if self._romanise else ""
        for number in range(1, len(morae) + 1):
            marked = gap.join((*morae[:number], "＼", *morae[number:]))
            self.accent.addItem(f"{number}: {marked}", number)
        self.accent.setCurrentIndex(max(0, self.accent.findData(chosen[0])) if chosen else 0)

    def _save(self) -> None:
        self._keep(self._trial())

    def _undo(self) -> None:
        self._keep(partial(try_correction, self._prompt, self._word, ""))

    def _keep(self, make: Callable[[], CorrectionTrial]) -> None:
        records, learner = self._workspace.records, self._workspace.learner
        chosen = self.everywhere.isChecked() if self._scope_chosen else None

        def work() -> ShownPrompt:
            trial = make()
            everywhere = trial.everywhere if chosen is None else chosen
            return keep_correction(records, learner, trial, everywhere=everywhere)

        self._run(work, self._finish, self.problem.setText)

    def _run(self, work: Callable, done: Callable, failed: Callable[[str], None]) -> None:
        self._drop_job()
        self._job = self._workspace.jobs.run(work, done=done, failed=failed)

    def _finish(self, script: ShownPrompt) -> None:
        self.saved.emit(script)
        self.accept()

    def _drop_job(self) -> None:
        self._pause.stop()
        if self._job:
            self._job.cancel()
