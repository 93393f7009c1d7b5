"""A learner's habits, each with its examples to hear and its drill."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from tutor.habits import HabitExample
from tutor.lessons import Lesson
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import (
    Meter,
    button,
    clear,
    column,
    frame,
    label,
    named,
    row,
    scrolling,
    set_role,
)
from tutor.workflows.practice.model_voice import ModelPlace, can_speak, in_turn, piece_of
from tutor.workflows.practice.review import Review, open_take
from tutor.workflows.study.habits import ShownHabit, habit_drill

_COLOURS = {"present": "bad", "fading": "doubtful", "mended": "good"}
_METER_PIXELS, _WORD_PIXELS, _SHOWN_EXAMPLES = 56, 72, 3


class HabitRow(QWidget):
    example_wanted = Signal(object)
    """A HabitExample."""
    drill_wanted = Signal(object)
    """The ShownHabit."""

    def __init__(self, shown: ShownHabit) -> None:
        super().__init__()
        habit, name = shown.habit, explain(shown.habit.name)
        self.drill_button = button(self.tr("Drill"), partial(self.drill_wanted.emit, shown))
        named(self.drill_button, self.tr("Drill: {habit}").format(habit=name))
        self.example_buttons = [
            self._example_button(example, word)
            for example, word in list(zip(habit.examples, shown.words, strict=True))[
                :_SHOWN_EXAMPLES
            ]
        ]
        if habit.stage == "mended":
            mended = self.tr("✓ Mended: {habit}").format(habit=name)
            self.setLayout(row(label(mended, "success", wrap=True)))
            return
        share = Meter(self.tr("How often"), habit.count / habit.of, _COLOURS[habit.stage])
        share.setFixedWidth(_METER_PIXELS)
        fading = [label(self.tr("↘ Fading"), "success")] if habit.stage == "fading" else []
        words = column(
            label(explain(habit.sentence), "heading", wrap=True),
            *fading,
            label(shown.advice, "muted", wrap=True),
            spacing=3,
        )
        upper = row((words, 1), column(self.drill_button, None), spacing=14)
        lower = row(share, *self.example_buttons, None, spacing=4)
        self.setLayout(column(upper, lower, spacing=3))

    def _example_button(self, example: HabitExample, word: str) -> QWidget:
        short = self.fontMetrics().elidedText(word, Qt.TextElideMode.ElideRight, _WORD_PIXELS)
        play = partial(self.example_wanted.emit, example)
        name = self.tr("Hear “{word}”").format(word=word)
        return named(button(f"▶ {short}".replace("&", "&&"), play, "link"), name)


class HabitsCard(QFrame):
    drill_chosen = Signal(object)
    """A Lesson."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.rows: list[HabitRow] = []
        self.problem = label(role="problem", wrap=True)
        self.empty = label(
            self.tr(
                "No habit stands out. One take cannot tell a habit from a slip, so it can take "
                "twenty different sentences for one to show."
            ),
            "muted",
            wrap=True,
        )
        self._hint = label(self.tr("A word plays the model, and then you."), "note")
        self._list = column(spacing=14)
        content = frame(column(self.empty, self._list, None, margins=(0, 0, 8, 0)), "")
        top = row(label(self.tr("Your habits"), "heading"), None, self._hint)
        parts = (top, self.problem, (scrolling(content), 1))
        self.setLayout(column(*parts, spacing=10, margins=(18, 14, 10, 10)))
        set_role(self, "card")

    def show_habits(self, habits: Sequence[ShownHabit]) -> None:
        clear(self._list)
        self._report("")
        self.rows = [HabitRow(each) for each in habits]
        for each in self.rows:
            each.example_wanted.connect(self._open_example)
            each.drill_wanted.connect(self._find_drill)
            self._list.addWidget(each)
        present = any(each.habit.stage != "mended" for each in habits)
        self.empty.setVisible(not present)
        self._hint.setVisible(present)

    def _open_example(self, example: HabitExample) -> None:
        self._report("")
        read = partial(open_take, self._workspace.records, example.take)
        play = partial(self._play, ModelPlace(example.word))
        self._workspace.file_jobs.run(read, done=play, failed=self._report)

    def _play(self, place: ModelPlace, review: Review) -> None:
        """A talk has no model, and English has none until its voice is downloaded."""
        voice = self._workspace.voice
        model = self._workspace.model_of(review.script.prompt) if review.script else None
        if not review.recording:
            self._report(self.tr("That take's audio is no longer here."))
        elif model and (model.teacher or can_speak(model.prompt)):
            voice.compare(model, review, place)
        elif (piece := piece_of(review.recording, review.assessment, place)) and piece.seconds:
            voice.play(in_turn(piece))

    def _find_drill(self, shown: ShownHabit) -> None:
        find = partial(habit_drill, self._workspace.records, self._workspace.learner, shown)
        self._workspace.jobs.run(find, done=self._choose, failed=self._report)

    def _choose(self, drill: Lesson | None) -> None:
        if drill:
            self.drill_chosen.emit(drill)
        else:
            self._report(self.tr("No lesson has this sound. Type a word with it in Practice."))

    def _report(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
