"""What the teacher wrote on a take or a talk, and changed in it."""

from PySide6.QtWidgets import QFrame

from tutor.records import Take
from tutor.ui.take.facts import Facts
from tutor.ui.widgets.parts import column, frame, label, scrolling, set_role

_PIXELS = 42


class FeedbackNotice(QFrame):
    """It hides while there is nothing to say, and a long comment scrolls."""

    def __init__(self) -> None:
        super().__init__()
        self.words = label(role="small", wrap=True)
        note = scrolling(frame(column(self.words), ""))
        note.setFixedHeight(_PIXELS)
        self.setLayout(column(note, margins=(14, 8, 6, 8)))
        set_role(self, "notice")

    def show_take(self, take: Take | None) -> None:
        self.words.setText(Facts().feedback(take) if take else "")
        self.setVisible(bool(self.words.text()))
