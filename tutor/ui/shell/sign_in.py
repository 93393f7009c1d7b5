"""Asking who is practising, and for the PIN of a learner who has one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.records import Learner
from tutor.ui.services.workspace import Workspace
from tutor.ui.shell.learner_chooser import LearnerChooser
from tutor.ui.widgets.parts import button, centred, column, frame, label, named, row
from tutor.workflows.people.access import may_open


class SignInPage(QWidget):
    """It covers the whole window, so that nothing of the learner's shows behind it."""

    admitted = Signal(object)
    """A Learner."""
    dismissed = Signal()

    def __init__(self, workspace: Workspace, learner: Learner | None, *, may_cancel: bool) -> None:
        super().__init__()
        self._workspace, self._learner = workspace, learner
        self.learners = LearnerChooser(workspace, learner, blank=learner is None)
        self.pin = named(QLineEdit(), self.tr("PIN"))
        self.pin.setEchoMode(QLineEdit.EchoMode.Password)
        self.pin.returnPressed.connect(self._try_pin)
        self.problem = label(role="problem", wrap=True)
        self.cancel_button = button(self.tr("Cancel"), self.dismissed.emit)
        asking = column(
            column(label(self.tr("PIN"), "section"), self.pin, self.problem, spacing=4),
            row(self.cancel_button, None, button(self.tr("Open"), self._try_pin, "primary")),
            spacing=14,
        )
        pin = frame(asking, "")
        sheet = column(
            label(self.tr("Who is practising?"), "title"), self.learners, pin, spacing=14
        )
        self.setLayout(centred(sheet, width=420))
        self.cancel_button.setVisible(may_cancel)
        pin.setVisible(learner is not None)
        self.setFocusProxy(self.pin if learner else self.learners)

    def _try_pin(self) -> None:
        if self._learner and may_open(self._workspace.records, self._learner, self.pin.text()):
            self.admitted.emit(self._learner)
        else:
            self.problem.setText(self.tr("That PIN is wrong. Your teacher can reset it."))
            self.pin.clear()
