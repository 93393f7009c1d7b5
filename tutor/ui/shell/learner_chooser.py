"""Who is practising."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QComboBox

from tutor.records import Learner
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import ENTER_KEYS

_OPENING_KEYS = (*ENTER_KEYS, Qt.Key.Key_Space, Qt.Key.Key_Up, Qt.Key.Key_Down)


class LearnerChooser(QComboBox):
    chosen = Signal(object)
    """A Learner, or None to add one."""

    def __init__(
        self, workspace: Workspace, shown: Learner | None = None, *, blank: bool = False
    ) -> None:
        """It shows the current learner, unless it is given another or is `blank`."""
        super().__init__()
        self._workspace, self._shown, self._blank = workspace, shown, blank
        if blank:
            self.setPlaceholderText(self.tr("Choose your name"))
        self._learners: list[Learner] = []
        self.setAccessibleName(self.tr("Current learner"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)
        workspace.learner_changed.connect(self._refill)
        self._refill()

    def showPopup(self) -> None:
        self._refill()  # The command line may have added one.
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Arrows would choose each learner in passing, and stop at the first who has a PIN.
        if event.key() in _OPENING_KEYS:
            self.showPopup()
        else:
            event.ignore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _refill(self) -> None:
        self.clear()
        self._learners = self._workspace.present_learners()
        seen: Counter[str] = Counter()
        for learner in self._learners:
            seen[learner.name] += 1
            number = seen[learner.name]
            self.addItem(learner.name if number == 1 else f"{learner.name} ({number})")
            if learner.id == (self._shown or self._workspace.learner).id:
                self.setCurrentIndex(self.count() - 1)
        self.addItem(self.tr("Add a learner…"))
        if self._blank:
            self.setCurrentIndex(-1)

    def _choose(self, index: int) -> None:
        learner = self._learners[index] if index < len(self._learners) else None
        self._refill()
        self.chosen.emit(learner)
