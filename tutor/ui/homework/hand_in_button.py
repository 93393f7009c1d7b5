"""Hand in, at the end of a lesson that is homework. It loads the rest only when it is pressed."""

from PySide6.QtWidgets import QPushButton

from tutor.records import Assignment
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import set_role


class HandInButton(QPushButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._assignment: Assignment | None = None
        self.setText(self.tr("Hand in…"))
        self.setAutoDefault(True)
        set_role(self, "primary").clicked.connect(self._ask)

    def offer(self, lesson_id: str) -> bool:
        """It shows itself only for homework, and says whether it did."""
        self._assignment = self._workspace.records.assignments.get(lesson_id)
        self.setVisible(self._assignment is not None)
        return self._assignment is not None

    def _ask(self) -> None:
        from tutor.ui.homework.hand_in import HandingIn

        if self._assignment:
            HandingIn(self._workspace, self.window()).ask(self._assignment)
