import pytest
from PySide6.QtWidgets import QApplication, QDialog

from tests.ui.looking import text_in
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)


class User:
    """Presses what a teacher or a learner would, and waits as they would."""

    def __init__(self, qtbot):
        self._qtbot = qtbot
        self.path = None
        """What the next file chooser answers."""

    def choose(self, menu_button, words, path=None):
        self.path = path
        (action,) = (each for each in menu_button.menu().actions() if words in each.text())
        assert menu_button.isEnabled() and action.isEnabled()
        action.trigger()

    def press(self, button, path=None):
        self.path = path
        assert button.isVisible() and button.isEnabled()
        button.click()

    def dialog(self, kind=Sheet):
        def shown():
            return [w for w in QApplication.topLevelWidgets() if type(w) is kind and w.isVisible()]

        self.wait(shown)
        return shown()[0]

    def confirm(self, kind=Sheet, path=None):
        """Returns what the dialog said."""
        sheet = self.dialog(kind)
        said = text_in(sheet)
        self.press(sheet.main_button, path)
        return said

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=30_000)

    def wait_for_dialogs(self):
        windows = QApplication.topLevelWidgets
        self.wait(lambda: not any(isinstance(w, QDialog) and w.isVisible() for w in windows()))

    def read(self, table):
        self.wait(lambda: table.rows)
        return [[cell.text for cell in row.cells] for row in table.rows]


@pytest.fixture
def user(qtbot, monkeypatch):
    user = User(qtbot)
    monkeypatch.setattr(files, "_ask", lambda dialog, mode, then: user.path and then(user.path))
    return user
