"""Getting a talk ready: its title, time limit and script, beside the earlier rehearsals."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tutor.core.recording import MAX_TALK
from tutor.records import TakeSummary
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.take.facts import Facts
from tutor.ui.talk.session import TalkDraft
from tutor.ui.talk.transcriber_offer import TranscriberButton
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import choice, pick
from tutor.ui.widgets.entries import EntryList, ListEntry
from tutor.ui.widgets.parts import Meter, button, column, frame, label, named, row, set_role
from tutor.workflows.files.scripts import SCRIPT_ENDINGS, read_script
from tutor.workflows.people.learners import MAX_NAME_CHARACTERS
from tutor.workflows.practice.rehearsals import clock

_LIMITS = (*range(30, 300, 30), *range(300, round(MAX_TALK) + 1, 60))
_SIDE_PIXELS = 260


class TalkForm(QWidget):
    refused = Signal(str)
    """Why a script file could not be read, or "" once one has been."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._reading: Job | None = None
        self.title = named(QLineEdit(), self.tr("Title"))
        self.title.setPlaceholderText(self.tr("Title (optional)"))
        self.title.setMaxLength(MAX_NAME_CHARACTERS)
        limits = ((clock(seconds), seconds) for seconds in _LIMITS)
        self.limit = choice(self.tr("Time limit"), [(self.tr("None"), None), *limits])
        self.script = named(set_role(QPlainTextEdit(), "script"), self.tr("Script"))
        self.script.setPlaceholderText(
            self.tr("Type or paste what you will say, in English or Japanese.")
        )
        self.script.setTabChangesFocus(True)
        self.open_button = button(self.tr("Open a script…"), self._ask_for_script, "link")
        self.note, self.transcriber = label(role="note", wrap=True), TranscriberButton(workspace)
        self.level = Meter(self.tr("Microphone level"), colour="good")
        self.level.setFixedWidth(120)
        self.earlier = EntryList(self.tr("Your talks"), self.tr("Your talks will appear here."))
        self._lay_out()
        # A dropped file goes to the page, and is not pasted as its address.
        for field in (self.title, self.script, self.script.viewport()):
            field.setAcceptDrops(False)
        self.setFocusProxy(self.script)
        self.script.textChanged.connect(self._advise)
        workspace.sound.heard.connect(self.level.set_value)
        self._advise()

    @property
    def draft(self) -> TalkDraft:
        script = self.script.toPlainText().strip()
        return TalkDraft(self.title.text().strip(), script, self.limit.currentData())

    def show_draft(self, draft: TalkDraft) -> None:
        if self._reading:
            self._reading.cancel()
        self.title.setText(draft.title)
        self.script.setPlainText(draft.script)
        pick(self.limit, draft.time_limit)

    def show_talks(self, talks: Sequence[TakeSummary]) -> None:
        facts = Facts()
        entries = [
            ListEntry(
                talk.id,
                facts.title(talk),
                f"{facts.when(talk)} · {facts.kind(talk)}",
                "–" if talk.score is None else f"{talk.score:.0f}",
            )
            for talk in talks
        ]
        self.earlier.show_entries(entries)

    def open_script(self, path: Path) -> None:
        self._reading = self._workspace.file_jobs.run(
            partial(read_script, path), done=self._show_script, failed=self.refused.emit
        )

    def _lay_out(self) -> None:
        microphone = label(self.tr("Microphone"), "note"), self.level
        fields = column(
            row((self.title, 1), label(self.tr("Time limit"), "muted"), self.limit, spacing=10),
            row(label(self.tr("Script"), "section"), None, self.open_button),
            (self.script, 1),
            row((self.note, 1), self.transcriber),
            row(*microphone, None),
            margins=(18, 16, 18, 14),
        )
        heading = label(self.tr("Your talks"), "section")
        heading.setIndent(10)
        side = frame(column(heading, (self.earlier, 1), spacing=4, margins=(6, 14, 4, 8)))
        side.setFixedWidth(_SIDE_PIXELS)
        self.setLayout(row((frame(fields), 1), side, spacing=12))

    def _ask_for_script(self) -> None:
        files.ask_to_open(
            self, self.tr("Open a script"), files.patterns(SCRIPT_ENDINGS), self.open_script
        )

    def _show_script(self, text: str) -> None:
        self.script.setPlainText(text)
        self.refused.emit("")

    def _advise(self) -> None:
        unscripted = self.script.document().isEmpty()
        free = self.tr(
            "With no script, an English talk is transcribed on this computer. A machine "
            "transcript can hide errors, so a script is better."
        )
        scripted = self.tr("You may skip, repeat and improvise, for up to {minutes:.0f} minutes.")
        self.note.setText(free if unscripted else scripted.format(minutes=MAX_TALK / 60))
        self.transcriber.offer(unscripted)
