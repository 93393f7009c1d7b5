"""A homework's feedback in the window, as the PDF has it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QScrollArea

from tutor.core.errors import Message
from tutor.reports.homework import HomeworkFeedback, TextRole
from tutor.ui.services.messages import explain
from tutor.ui.widgets.parts import column, frame, label
from tutor.ui.widgets.theme import colours

_ROLES: dict[TextRole, str] = {
    "title": "muted",
    "name": "heading",
    "mark": "title",
    "heading": "section",
    "item": "heading",
    "note": "note",
}


class FeedbackView(QScrollArea):
    BESIDE_MARKS = QSize(1140, 640)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Feedback"))
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(380)

    def show_feedback(self, feedback: HomeworkFeedback) -> None:
        blocks = []
        for block in feedback.blocks():
            lines = column(*(_line(*part) for part in block.parts), spacing=3)
            if block.boxed:
                lines.setContentsMargins(14, 10, 14, 12)
            blocks.append(frame(lines, "card" if block.boxed else ""))
        self.setWidget(frame(column(*blocks, None, margins=(0, 0, 8, 0)), "scrolled"))


def _line(role: TextRole, text: str) -> QLabel:
    line = label(
        explain(text) if isinstance(text, Message) else text, _ROLES.get(role, ""), wrap=True
    )
    if colour := {"finding": colours().doubtful, "good": colours().good}.get(role):
        line.setStyleSheet(f"color: {colour}")
    return line
