"""Playing a recorded model again and again, with time to repeat it in between."""

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox

from tutor.core.units import Seconds
from tutor.ui.widgets.parts import keyed

# A learner needs a breath, and a little longer than the speaker.
_TURN: Seconds = 1.2


class LoopBox(QCheckBox):
    """It stops by itself when it is hidden or disabled, as it is while a take is recorded."""

    due = Signal()
    """The model is to be played now."""

    def __init__(self) -> None:
        super().__init__()
        self.setText(self.tr("Loop"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keyed(self, Qt.Key.Key_O)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.due)
        self.toggled.connect(lambda on: self.due.emit() if on else self._timer.stop())

    def played(self, seconds: Seconds) -> None:
        if self.isChecked():
            self._timer.start(round(1000 * (2 * seconds + _TURN)))

    def stop(self) -> None:
        self.setChecked(False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.stop()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange:
            self.stop()
        super().changeEvent(event)
