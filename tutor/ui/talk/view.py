"""One talk's whole result. It changes nothing, so any page can show it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLabel, QWidget

from tutor.core.units import Seconds
from tutor.ui.services.messages import explain
from tutor.ui.services.sound import SoundService
from tutor.ui.take.facts import Facts
from tutor.ui.take.wording import Span, span_of
from tutor.ui.talk.findings import TalkFindings
from tutor.ui.talk.first_fixes import FirstFixes
from tutor.ui.talk.marked_text import MarkedText
from tutor.ui.talk.passage import PAUSE_SIGN, TextLine
from tutor.ui.talk.playback import Playback
from tutor.ui.talk.prepared import Prepared
from tutor.ui.talk.summary import Summary
from tutor.ui.talk.timeline import TalkTimeline
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.parts import ElidedLabel, button, column, frame, keyed, label, row
from tutor.workflows.practice.rehearsals import clock

_SIDE_PIXELS = 330
_LEAST_COACHING_PIXELS = 620


class TalkView(QWidget):
    model_requested = Signal(object)
    """The stretch of the talk's text that the model should say."""

    def __init__(self, sound: SoundService, *, coaching: bool = False) -> None:
        """With `coaching`, it opens with what to fix first, and its owner plays the model."""
        super().__init__()
        self._coaching = coaching
        self._sentence: tuple[int, int] | None = None
        self.fixes = FirstFixes()
        self.model_button = keyed(
            button(self.tr("▶ Model"), self._ask_for_model, "tool"), Qt.Key.Key_L
        )
        self.prepared: Prepared | None = None
        self._resume: Seconds = 0.0
        self.playback = Playback(sound, self)
        self.summary, self.timeline = Summary(), TalkTimeline()
        self.text, self.findings = MarkedText(), TalkFindings()
        self.verdict, self.message = label(role="title", wrap=True), label(wrap=True)
        self.play_button = keyed(button("", self.toggle, "tool"), Qt.Key.Key_P)
        self.play_button.setMinimumWidth(72)
        self.position, self.readout = label(role="note"), ElidedLabel("note")
        self._unread = label(self.tr("not judged"), "key-unread")
        self._keys = frame(row(*self._mark_keys(), self._unread, spacing=12), "")
        self._refusal = frame(column(self.verdict, self.message, margins=(24, 16, 24, 18)))
        self._plots = frame(column(self.timeline, margins=(16, 8, 16, 4)))
        self._lay_out()
        for part in (self.timeline, self.text, self.findings):
            part.clicked.connect(self.play)
        self.playback.moved.connect(self._follow)
        self.text.reached.connect(self._reach)
        self.fixes.own_requested.connect(self._play_word)
        self.fixes.model_requested.connect(self._ask_for_word)

    def show_talk(self, prepared: Prepared) -> None:
        rehearsal = prepared.rehearsal
        self.prepared, scored = prepared, rehearsal.figures is not None
        self.playback.load(rehearsal.recording, prepared.starts)
        for part in (self.summary, self._plots, self.findings, self._keys):
            part.setVisible(scored)
        for coached in (self.fixes, self.model_button):
            coached.setVisible(scored and self._coaching)
        self._sentence = next((line.written for line in prepared.lines if line.written), None)
        self._refusal.setVisible(not scored)
        talk = rehearsal.assessment.talk
        self._unread.setVisible(bool(talk and talk.unread))
        self.verdict.setText(Facts().status(rehearsal.take))
        saved = self.tr("The talk is saved in your history.")
        unscored = rehearsal.take.status == "unscored"
        self.message.setText(saved if unscored else explain(rehearsal.assessment.message or ""))
        self.text.show_lines(prepared.lines)
        if rehearsal.figures:
            self.fixes.show_fixes(prepared.fixes)
            self.fixes.show_pace(rehearsal.figures.delivery)
            self.summary.show_talk(rehearsal)
            self.timeline.show_talk(prepared)
            self.findings.show_talk(rehearsal, prepared.sections)
        self.play_button.setEnabled(rehearsal.recording is not None)
        self._resume = 0.0
        self._describe(None)
        self._follow(None)

    def clear(self) -> None:
        """Let go of the recording, which may be large."""
        self.prepared = None
        self.playback.load(None)
        self.text.show_lines([])
        self.timeline.clear()

    def play(self, span: Span) -> None:
        self.timeline.select(span)
        self._describe(span)
        self.playback.play(span)

    def toggle(self) -> None:
        """Stop, or else play on from what was last heard."""
        if self.playback.position is not None:
            self.playback.stop()
        elif self.prepared:
            end = self.prepared.rehearsal.take.seconds
            self.timeline.select(None)
            self._describe(None)
            self.playback.play((self._resume if self._resume < end - 1 else 0.0, end))

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.stop()

    def _reach(self, line: TextLine) -> None:
        self._sentence = line.written or self._sentence

    def _play_word(self, word: int) -> None:
        if self.prepared and (span := span_of(self.prepared.rehearsal.assessment.words[word])):
            self.play(span)

    def _ask_for_word(self, word: int) -> None:
        assert self.prepared
        self.playback.stop()
        self.model_requested.emit(self.prepared.rehearsal.assessment.words[word].span)

    def _ask_for_model(self) -> None:
        if self._sentence:
            self.playback.stop()
            self.model_requested.emit(self._sentence)

    def _mark_keys(self) -> list[QLabel]:
        pause = self.tr("{sign} pause").format(sign=PAUSE_SIGN)
        keys = {self.tr("weak"): "key-weak", self.tr("skipped"): "key-skipped", pause: "key-warn"}
        return [label(name, role) for name, role in keys.items()]

    def _lay_out(self) -> None:
        controls = row(
            self.play_button,
            self.model_button,
            self.position,
            (self.readout, 1),
            self._keys,
            spacing=10,
        )
        controls.setContentsMargins(4, 0, 10, 0)
        text = frame(column(controls, (self.text, 1), spacing=4, margins=(10, 8, 4, 6)))
        self.findings.setFixedWidth(_SIDE_PIXELS)
        if self._coaching:  # A small window scrolls, where the fixes would squash the rest.
            self.setMinimumHeight(_LEAST_COACHING_PIXELS)
        lower = row((text, 1), self.findings, spacing=10)
        upper = self.fixes, self.summary, self._refusal, (self._plots, 6)
        self.setLayout(column(*upper, (lower, 5), spacing=10))

    def _describe(self, span: Span | None) -> None:
        assert self.prepared
        rehearsal, course = self.prepared.rehearsal, self.timeline.course
        figures = rehearsal.figures
        passages = [*course.passages, *figures.along[1]] if course and figures else []
        chosen = next((each for each in passages if (each.start, each.end) == span), None)
        if not rehearsal.recording:
            self.readout.setText(self.tr("The audio file is missing."))
        elif chosen:
            self.readout.setText(TalkWording().passage(chosen))
        else:
            self.readout.setText(self.tr("Click to listen") if passages else "")

    def _follow(self, time: Seconds | None) -> None:
        self.play_button.setText(self.tr("▶ Play") if time is None else self.tr("■ Stop"))
        self.timeline.follow(time)
        if time is not None:
            self._resume = time
            self.text.follow(time)
        if self.prepared:
            whole = self.prepared.rehearsal.take.seconds
            self.position.setText(f"{clock(self._resume)} / {clock(whole)}")
