"""The desk's questions, messages and waits. None blocks, and none takes users' text for markup."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any, TypeVar, cast

from PySide6.QtCore import QCoreApplication, QDate, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDateEdit,
    QDialog,
    QFormLayout,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from tutor.core.errors import TutorError
from tutor.core.progress import Progress
from tutor.records import Learner
from tutor.ui.services.jobs import Jobs
from tutor.ui.services.language_names import language_names
from tutor.ui.services.messages import explain
from tutor.ui.widgets.parts import Item, Meter, button, column, label, named, row

T = TypeVar("T")
_MARGINS = (24, 20, 24, 20)


class Sheet(QDialog):
    """`submit` runs when the main button is pressed. Its TutorError keeps the sheet open."""

    def __init__(
        self, parent: QWidget, title: str, action: str = "", *, grave: bool = False
    ) -> None:
        super().__init__(parent)
        self.submit: Callable[[], object] = lambda: None
        self.problem = label(role="problem", wrap=True)
        role = "recording" if grave else "primary"
        self.main_button = button(action or self.tr("Close"), self.confirm, role)
        self.cancel_button = button(self.tr("Cancel"), self.reject)
        self._has_action = bool(action)
        self._default = self.cancel_button if grave else self.main_button
        self.setWindowTitle(title)
        self.setMinimumWidth(500)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def present(self, *content: Item, submit: Callable[[], object] | None = None) -> None:
        self.submit = submit or self.submit
        title = label(self.windowTitle(), "title", wrap=True)
        buttons = row(None, self.cancel_button, self.main_button)
        self.setLayout(column(title, *content, self.problem, buttons, spacing=12, margins=_MARGINS))
        self.cancel_button.setVisible(self._has_action)
        self.problem.setVisible(bool(self.problem.text()))
        self._default.setDefault(True)
        self.open()

    def confirm(self) -> None:
        try:
            self.submit()
        except TutorError as error:
            self.complain(explain(error))
        else:
            self.accept()

    def complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))


class Task(QDialog):
    """Long work, with a bar and Cancel. `ended` is called however it ends, before `done`."""

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        title: str,
        work: Callable[[Progress], T],
        *,
        done: Callable[[T], object],
        ended: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(parent)
        self._jobs, self._ended = jobs, ended
        self.meter, self.count = Meter(title), label(role="muted")
        self.cancel_button = button(self.tr("Cancel"), self.reject)
        footer = row(self.count, None, self.cancel_button)
        self.setLayout(column(label(title, "heading"), self.meter, footer, margins=_MARGINS))
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._job = jobs.run_with_progress(
            work,
            progress=self._advance,
            done=lambda result: self._finish(lambda: done(result)),
            failed=lambda problem: self._finish(lambda: tell(parent, title, explain(problem))),
        )
        self.open()

    def reject(self) -> None:
        """It stays open until the work has really stopped."""
        if not self._job.cancelled:
            self._job.cancel()
            self.cancel_button.setEnabled(False)
            self._jobs.run(lambda: None, done=lambda _: self._finish(lambda: None))

    def _advance(self, done: int, total: int) -> None:
        self.meter.show_progress(done, total)
        self.count.setText(self.tr("{done} of {total}").format(done=done, total=total))

    def _finish(self, then: Callable[[], object]) -> None:
        self.accept()
        self._ended()
        then()


def tell(
    parent: QWidget,
    title: str,
    message: str,
    details: Sequence[str] = (),
    *,
    undo: Callable[[], object] | None = None,
) -> None:
    content: list[Item] = [label(message, wrap=True)]
    if details:
        box = named(QPlainTextEdit(), QCoreApplication.translate("Desk", "Details"))
        box.setPlainText("\n".join(map(explain, details)))
        box.setReadOnly(True)
        box.setTabChangesFocus(True)
        content.append((box, 1))
    sheet = Sheet(parent, title)
    if undo:
        undoing = button(QCoreApplication.translate("Desk", "Undo this import"), sheet.accept)
        undoing.clicked.connect(lambda: undo())
        content.append(row(undoing, None))
    sheet.present(*content)


def form(fields: Mapping[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(10)
    for name, field in fields.items():
        layout.addRow(name, named(field, name))
    return layout


def choice(name: str, options: Iterable[tuple[str, Any]] = ()) -> QComboBox:
    box = named(QComboBox(), name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(10)
    box.setMaxVisibleItems(20)
    offer(box, options)
    return box


def offer(box: QComboBox, options: Iterable[tuple[str, Any]]) -> None:
    """Each text with its value. What was chosen stays so, if it is still there."""
    chosen = box.currentData()
    box.clear()
    for text, value in options:
        box.addItem(text, value)
    pick(box, chosen)


def pick(box: QComboBox, value: Any) -> None:
    # Qt's own search compares Python objects by identity.
    places = (place for place in range(box.count()) if box.itemData(place) == value)
    box.setCurrentIndex(next(places, 0))


def language_options() -> list[tuple[str, str]]:
    return [(name, code) for code, name in language_names().items()]


def menu_button(text: str, actions: Mapping[str, Callable[[], object]]) -> QPushButton:
    result = button(text, role="menu")
    menu = QMenu(result)
    for name, action in actions.items():
        menu.addAction(name).triggered.connect(lambda _=False, action=action: action())
    result.setMenu(menu)
    return result


def secret_field() -> QLineEdit:
    field = QLineEdit()
    field.setEchoMode(QLineEdit.EchoMode.Password)
    return field


def score_field(name: str, value: int) -> QSpinBox:
    field = named(QSpinBox(), name)
    field.setRange(0, 100)
    field.setValue(value)
    field.setKeyboardTracking(False)
    field.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    return field


class DayField(QDateEdit):
    def __init__(self, name: str, day: date) -> None:
        super().__init__(QDate(day.year, day.month, day.day))
        self.setAccessibleName(name)
        self.setCalendarPopup(True)
        self.setDisplayFormat("yyyy-MM-dd")
        self.setKeyboardTracking(False)

    @property
    def day(self) -> date:
        return cast(date, self.date().toPython())


def moment_text(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def who(learner: Learner) -> str:
    return f"{learner.name} ({learner.number})" if learner.number else learner.name
