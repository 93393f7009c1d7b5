"""The end of a lesson: how each item went, and where to go now."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from tutor.ui.homework.hand_in_button import HandInButton
from tutor.ui.practice.course import Course
from tutor.ui.widgets.parts import button, column, label, named, row, set_role


class LessonSummary(QFrame):
    left = Signal()
    page_requested = Signal(str)

    def __init__(self, course: Course, hand_in_button: HandInButton) -> None:
        super().__init__()
        self._course, self.hand_in_button = course, hand_in_button
        self.title = label(role="title")
        self.outcome = label(role="muted", wrap=True)
        self.items = named(set_role(QListWidget(), "plain"), self.tr("Items and scores"))
        self.items.setWordWrap(True)
        self.items.itemClicked.connect(self._go_back)
        self.items.itemActivated.connect(self._go_back)
        self.onward_button = button("", self._go_on, "primary")
        self.again_button = button(self.tr("Start again"), partial(course.go_to, 0))
        self.progress_button = button(
            self.tr("See my progress"), partial(self.page_requested.emit, "progress")
        )
        actions = row(
            hand_in_button, self.onward_button, self.again_button, self.progress_button, None
        )
        self.setLayout(
            column(
                self.title,
                self.outcome,
                (self.items, 1),
                actions,
                spacing=10,
                margins=(32, 24, 32, 24),
            )
        )
        set_role(self, "card")
        course.scored.connect(self.refresh)

    def refresh(self) -> None:
        if not (run := self._course.run) or run.item:
            return
        drill, scores = self._course.interrupted is not None, run.scores
        set_role(self.onward_button, "" if self.hand_in_button.offer(run.lesson.id) else "primary")
        self.title.setText(self.tr("End of the drill") if drill else self.tr("End of the lesson"))
        self.onward_button.setText(
            self.tr("Back to where I was") if drill else self.tr("Choose the next lesson")
        )
        said = self.tr(
            "You said {said} of {count}, with an average score of {mean:.0f}. "
            "Choose one to say it again."
        )
        self.outcome.setText(
            said.format(
                said=len(scores),
                count=len(run.lesson.items),
                mean=sum(scores.values()) / len(scores),
            )
            if scores
            else self.tr("Nothing has been scored yet. Choose an item to say it.")
        )
        self.items.clear()
        for item in run.lesson.items:
            score = f"{scores[item.text]:.0f}" if item.text in scores else "–"
            self.items.addItem(f"{score}\t{item.text}")

    def _go_back(self, item: QListWidgetItem) -> None:
        self._course.go_to(self.items.row(item))

    def _go_on(self) -> None:
        if self._course.interrupted:
            self.left.emit()
        else:
            self.page_requested.emit("lessons")
