"""What the check found: a level, the main habits and a plan."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from tutor.ui.progress.habits import HabitsCard
from tutor.ui.progress.level import LevelCard
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, frame, label, row, scrolling
from tutor.workflows.study.check import CheckOutcome, PlanStep

_SIDE_PIXELS = 320


class CheckOutcomeView(QWidget):
    lesson_chosen = Signal(object)

    def __init__(self, workspace: Workspace, outcome: CheckOutcome, scored: int) -> None:
        super().__init__()
        self._interface = workspace.interface
        self.level, self.habits = LevelCard(), HabitsCard(workspace)
        self.habits.drill_chosen.connect(self.lesson_chosen)
        first = partial(self.lesson_chosen.emit, outcome.plan[0].lesson)
        self.start_button = button(self.tr("Start the plan"), first, "primary")
        self.setFocusProxy(self.start_button)
        daily = self.tr(
            "Today's set, on the Lessons page, follows this plan in five minutes a day. Take the "
            "check again in a few weeks."
        )
        plan = column(
            label(self.tr("Your plan"), "heading"),
            *(self._step(number, step) for number, step in enumerate(outcome.plan, 1)),
            None,
            label(daily, "note", wrap=True),
            margins=(18, 14, 18, 14),
        )
        side = scrolling(frame(column(self.level, (frame(plan), 1), spacing=12), ""))
        side.setFixedWidth(_SIDE_PIXELS)
        top = row(label(self.tr("Your check"), "title"), None, self.start_button)
        self.setLayout(column(top, (row((self.habits, 1), side, spacing=12), 1), spacing=12))
        self.level.show_level(outcome.level, scored)
        self.habits.show_habits(outcome.habits)

    def _step(self, number: int, step: PlanStep) -> QLayout:
        lesson = step.lesson
        title = lesson.title_in(self._interface)
        if step.habit:
            text = self.tr("Drill your habit: {habit}").format(habit=explain(step.habit.name))
        elif lesson.topic:
            text = self.tr("Try a usual difficulty: {title}").format(title=title)
        else:
            text = {
                1: self.tr("Go on with the beginner lessons, from “{title}”"),
                2: self.tr("Go on with the elementary lessons, from “{title}”"),
                3: self.tr("Go on with the intermediate lessons, from “{title}”"),
            }[lesson.level].format(title=title)
        start = button(self.tr("Open"), partial(self.lesson_chosen.emit, lesson), "link")
        start.setAccessibleName(text)
        return row((label(f"{number}. {text}", wrap=True), 1), start)
