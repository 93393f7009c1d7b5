"""Asking for the teacher's password."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from tutor.records import Records
from tutor.ui.widgets.dialogs import secret_field
from tutor.ui.widgets.parts import button, centred, column, label, named, row
from tutor.workflows.people.access import may_teach


class Lock(QWidget):
    opened = Signal()

    def __init__(self, records: Records) -> None:
        super().__init__()
        self._records = records
        self.password = named(secret_field(), self.tr("Teacher's password"))
        self.password.setPlaceholderText(self.tr("Teacher's password"))
        self.password.returnPressed.connect(self._try_password)
        self.problem = label(role="problem", wrap=True)
        sheet = column(
            label(self.tr("The desk is locked"), "title"),
            label(self.tr("Learners will find their homework under Lessons."), "muted", wrap=True),
            self.password,
            row((self.problem, 1), button(self.tr("Unlock"), self._try_password, "primary")),
            spacing=14,
        )
        self.setLayout(centred(sheet, width=440))
        self.setFocusProxy(self.password)

    def hideEvent(self, event: QHideEvent) -> None:
        self.password.clear()
        self.problem.clear()

    def _try_password(self) -> None:
        if may_teach(self._records, self.password.text()):
            self.opened.emit()
        else:
            self.problem.setText(self.tr("That password is wrong."))
        self.password.clear()
