"""Who is practising."""

from collections import Counter

from PySide6.QtWidgets import QComboBox, QInputDialog

from tutor.core.errors import InputError
from tutor.records import Learner
from tutor.ui.workspace import Workspace


class LearnerChooser(QComboBox):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._learners: list[Learner] = []
        self.setAccessibleName(self.tr("Current learner"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._choose)
        workspace.learner_changed.connect(self._refill)
        self._refill()

    def showPopup(self) -> None:
        self._refill()  # The command line may have added one.
        super().showPopup()

    def _refill(self) -> None:
        self.clear()
        self._learners = self._workspace.learners()
        seen: Counter[str] = Counter()
        for learner in self._learners:
            seen[learner.name] += 1
            number = seen[learner.name]
            self.addItem(learner.name if number == 1 else f"{learner.name} ({number})")
            if learner.id == self._workspace.learner.id:
                self.setCurrentIndex(self.count() - 1)
        self.addItem(self.tr("Add a learner…"))

    def _choose(self, index: int) -> None:
        if index < len(self._learners):
            self._workspace.choose_learner(self._learners[index])
            return
        self._refill()
        question, name = self.tr("Name:"), ""
        while True:
            name, accepted = QInputDialog.getText(self, self.tr("New learner"), question, text=name)
            try:
                if accepted:
                    self._workspace.add_learner(name)
                return
            except InputError as error:
                question = str(error)
