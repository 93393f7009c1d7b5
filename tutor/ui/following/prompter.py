"""A script that lights up as it is said, and keeps the next words in view."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from tutor.ui.widgets.parts import set_role
from tutor.ui.widgets.theme import colours

_GAP = re.compile(r"\W*")


class Prompter(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.reached = 0
        """How many of its characters are lit."""
        self._script = ""
        set_role(self, "prompter").setReadOnly(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_script(self, script: str) -> None:
        self._script, self.reached = script, 0
        self.setExtraSelections([])
        self.setPlainText(script)

    def light_up_to(self, reached: int) -> None:
        """It scrolls only as the speaker moves on, so as not to fight their own scrolling."""
        if reached == self.reached:
            return
        self.reached = reached
        lit = QTextEdit.ExtraSelection()
        lit.cursor = self._cursor(reached, QTextCursor.MoveMode.KeepAnchor)
        lit.format.setForeground(QColor(colours().accent))
        self.setExtraSelections([lit])
        gap = _GAP.match(self._script, reached)
        self.setTextCursor(
            self._cursor(gap.end() if gap else reached, QTextCursor.MoveMode.MoveAnchor)
        )
        self.centerCursor()

    def _cursor(self, place: int, mode: QTextCursor.MoveMode) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(qt_length(self._script[:place]), mode)
        return cursor


def qt_length(text: str) -> int:
    """As Qt counts it, with two for an emoji or a rare kanji."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
