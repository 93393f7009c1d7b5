"""Where the learner is in a lesson, with the ways forward, back and out."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.ui.practice.course import Course
from tutor.ui.widgets.parts import ElidedLabel, Meter, button, column, keyed, label, row


class LessonBar(QWidget):
    left = Signal()

    def __init__(self, course: Course, interface: str) -> None:
        super().__init__()
        self._course, self._interface = course, interface
        self.title = ElidedLabel("heading")
        self.position = label(role="note")
        self.progress = Meter(self.tr("Progress through the lesson"))
        self.leave_button = button(self.tr("Leave"), self.left.emit, "link")
        self.previous_button = button(self.tr("‹ Previous"), partial(course.step, -1))
        self.next_button = button("", partial(course.step, 1))
        keyed(self.previous_button, Qt.Key.Key_Left)
        keyed(self.next_button, Qt.Key.Key_Right)
        for each in (self.previous_button, self.next_button):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        where = column(row((self.title, 1), self.position), self.progress, spacing=5)
        where.setContentsMargins(4, 2, 8, 6)
        self.setLayout(row((where, 1), self.leave_button, self.previous_button, self.next_button))
        course.moved.connect(self._show)

    def _show(self) -> None:
        if not (run := self._course.run):
            return
        count = len(run.lesson.items)
        position = self.tr("{number} of {count}").format(number=run.index + 1, count=count)
        self.title.setText(run.lesson.title_in(self._interface))
        self.position.setText(position if run.item else self.tr("Finished"))
        self.progress.set_value(min(1.0, (run.index + 1) / max(count, 1)))
        self.previous_button.setEnabled(run.index > 0)
        self.next_button.setEnabled(run.item is not None)
        self.next_button.setText(
            self.tr("Next ›") if run.index < count - 1 else self.tr("Finish ›")
        )
        drill, lesson = self.tr("Leave the drill"), self.tr("Leave the lesson")
        self.leave_button.setToolTip(drill if self._course.interrupted else lesson)
