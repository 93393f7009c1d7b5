"""Choosing a microphone, and seeing that it hears."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import Meter, button, column, label, named, row, set_role

# On the meter's scale of 54 dB: peaks over -30 dB of full scale, 13 dB above the quietest moment.
_AUDIBLE, _RISE = 0.45, 0.25
_CLIPPING = 0.999
_LEAST_TICKS = 4  # A key click lasts two.


class MicrophoneCheck(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._sound = workspace, workspace.sound
        self._quietest, self._loud_ticks, self._clipped_ticks = 1.0, 0, 0
        self.microphones = named(QComboBox(), self.tr("Microphone"))
        self.microphones.activated.connect(self._choose)
        self.rescan_button = button(self.tr("Look again"), self._sound.reconnect)
        self.level = Meter(self.tr("Microphone level"), colour="good")
        self.verdict = label(wrap=True)
        self._sound.microphones_listed.connect(self._list)
        self._sound.heard.connect(self._hear)
        self._sound.problem_changed.connect(self._show_verdict)
        self.setLayout(
            column(row((self.microphones, 1), self.rescan_button), self.level, self.verdict)
        )
        self._list([])

    def showEvent(self, event: QShowEvent) -> None:
        self._sound.listen(self)
        self._sound.reconnect()

    def hideEvent(self, event: QHideEvent) -> None:
        self._sound.stop_listening(self)

    def _list(self, names: list[str]) -> None:
        chosen = self._workspace.settings.microphone
        self.microphones.clear()
        self.microphones.addItem(self.tr("System default"), None)
        for name in names:
            self.microphones.addItem(name, name)
        if chosen and chosen not in names:
            self.microphones.addItem(self.tr("{name} (not connected)").format(name=chosen), chosen)
        self.microphones.setCurrentIndex(self.microphones.findData(chosen) if chosen else 0)
        self._quietest, self._loud_ticks, self._clipped_ticks = 1.0, 0, 0
        self._show_verdict()

    def _choose(self) -> None:
        self._workspace.change_settings(microphone=self.microphones.currentData())

    def _hear(self, level: float) -> None:
        if self.isVisible():
            self.level.set_value(level)
            self._quietest = min(self._quietest, level)
            loud = level > max(_AUDIBLE, self._quietest + _RISE)
            self._loud_ticks += loud
            # Loud speech that does not clip clears the warning, once the level is turned down.
            change = _LEAST_TICKS if level > _CLIPPING else -loud
            self._clipped_ticks = min(max(self._clipped_ticks + change, 0), 15 * _LEAST_TICKS)
            self._show_verdict()

    def _show_verdict(self) -> None:
        if self._sound.problem:
            text, role = self._sound.problem, "problem"
        elif self._clipped_ticks > _LEAST_TICKS**2:
            text, role = self.tr("Too loud. Move back, or turn the microphone down."), "problem"
        elif self._loud_ticks >= _LEAST_TICKS:
            text, role = self.tr("✓ The microphone hears you."), "success"
        else:
            text, role = self.tr("Say a few words. The bar should move as you speak."), "muted"
        set_role(self.verdict, role).setText(text)
