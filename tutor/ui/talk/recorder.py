"""What a speaker sees while recording: the clock, the level and the script."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tutor.core.units import Seconds
from tutor.ui.following.prompter import Prompter
from tutor.ui.services.sound import SoundService
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.parts import Meter, button, column, frame, label, named, row, set_role
from tutor.workflows.practice.rehearsals import clock


class Recorder(QWidget):
    discard_requested = Signal()

    def __init__(self, sound: SoundService) -> None:
        super().__init__()
        self._sound = sound
        self._limit: Seconds | None = None
        self.clock, self.remaining = label(role="figure"), label(role="muted")
        self.used = Meter(self.tr("Time used"))
        self.level = Meter(self.tr("Microphone level"), colour="good")
        self.level.setFixedWidth(140)
        self.discard_button = button(self.tr("Discard…"), self.discard_requested.emit, "link")
        self.script = named(Prompter(), self.tr("Script"))
        self.script.setPlaceholderText(
            self.tr("Speak freely. Your words are transcribed once you stop.")
        )
        self._hint = label(
            self.tr("The script follows your voice. Space or ↓ scrolls it, and Ctrl+R stops."),
            "note",
        )
        gauges = row(
            self.clock,
            self.remaining,
            None,
            label(self.tr("Microphone"), "note"),
            self.level,
            self.discard_button,
            spacing=14,
        )
        reading = column((self.script, 1), row(None, self._hint, None), margins=(36, 20, 20, 12))
        self.setLayout(
            column(
                frame(column(gauges, self.used, spacing=6, margins=(20, 8, 20, 12))),
                (frame(reading), 1),
                spacing=12,
            )
        )
        self.setFocusProxy(self.script)
        sound.heard.connect(self._follow)

    def begin(self, script: str, limit: Seconds | None) -> None:
        self._limit = limit
        self.script.show_script(script)
        self.used.setVisible(bool(limit))
        self._hint.setVisible(bool(script))
        self._follow(0.0)

    def _follow(self, level: float) -> None:
        seconds, limit = self._sound.seconds, self._limit
        self.level.set_value(level)
        self.clock.setText(clock(seconds))
        if not seconds:
            self.remaining.setText(self.tr("Opening the microphone…"))
        elif limit:
            self.remaining.setText(TalkWording().against_limit(seconds, limit))
        else:
            self.remaining.setText(self.tr("Recording"))
        set_role(self.remaining, "problem" if limit and int(seconds) > limit else "muted")
        self.used.set_value(min(1.0, seconds / limit) if limit else 0.0)
