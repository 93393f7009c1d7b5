"""Correcting a machine's transcript, with each sentence to listen to."""

from collections.abc import Callable

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tutor.core.errors import InputError
from tutor.ui.services.sound import SoundService
from tutor.ui.take.wording import span_of
from tutor.ui.talk.playback import Playback
from tutor.ui.widgets.dialogs import Sheet
from tutor.ui.widgets.parts import button, label, named, row, set_role
from tutor.workflows.practice.rehearsals import Rehearsal


class TranscriptSheet(Sheet):
    def __init__(
        self,
        parent: QWidget,
        sound: SoundService,
        rehearsal: Rehearsal,
        unscored: str | None,
        score: Callable[[str], object],
    ) -> None:
        """`unscored` is an earlier correction, to go on from."""
        correct, change = self.tr("Correct the transcript"), self.tr("Change the script")
        super().__init__(
            parent, correct if rehearsal.transcribed else change, self.tr("Score again")
        )
        self._rehearsal, self._score = rehearsal, score
        talk = rehearsal.assessment.talk if unscored is None else None
        self._sentences = talk.sentences if talk else ()
        lines = [" ".join(rehearsal.text[slice(*each.span)].split()) for each in self._sentences]
        self.text = named(set_role(QPlainTextEdit(), "script"), self.tr("Transcript"))
        self.text.setTabChangesFocus(True)
        self.text.setPlainText("\n".join(lines) or unscored or rehearsal.text)
        for place in range(len(lines)):
            # It stays with the line, whatever is typed before it.
            self.text.document().findBlockByNumber(place).setUserState(place)
        self.playback = Playback(sound, self)
        self.playback.load(rehearsal.recording)
        self.play_button = button("", self._toggle, "tool")
        QShortcut(QKeySequence("Ctrl+P"), self, self._toggle)
        QShortcut(QKeySequence("Ctrl+Return"), self, self.confirm)
        self.playback.moved.connect(self._show_playing)
        self.finished.connect(self.playback.stop)
        self._show_playing(None)
        advice = self.tr(
            "Write the words that you meant to say, not what they sounded like. "
            "Each word is judged against this text."
        )
        room = parent.window().size()
        self.resize(min(760, room.width() - 40), min(620, room.height() - 40))
        listening = row(self.play_button, label("Ctrl+P", "note"), None)
        self.present(label(advice, "muted", wrap=True), (self.text, 1), listening, submit=self._end)
        self.text.setFocus()

    def _toggle(self) -> None:
        if self.playback.position is not None:
            self.playback.stop()
            return
        line = self.text.textCursor().block()
        while line.isValid() and line.userState() < 0:
            line = line.previous()
        span = span_of(self._sentences[line.userState()]) if line.isValid() else None
        self.playback.play(span or (0.0, self._rehearsal.take.seconds))

    def _show_playing(self, time: float | None) -> None:
        play = self.tr("▶ Play this sentence") if self._sentences else self.tr("▶ Play")
        self.play_button.setText(play if time is None else self.tr("■ Stop"))

    def _end(self) -> None:
        if not (text := self.text.toPlainText().strip()):
            raise InputError(self.tr("First type the words that you said."))
        self._score(text)
