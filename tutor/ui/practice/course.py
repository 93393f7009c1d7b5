"""The lesson that is being worked through, and the drills that interrupt it."""

from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from tutor.core.units import Score
from tutor.lessons import Item, Lesson
from tutor.records import Take


@dataclass(slots=True)
class Run:
    """One pass through a lesson."""

    lesson: Lesson
    index: int
    """One past the last item once the lesson is finished."""
    scores: dict[str, Score] = field(default_factory=dict)
    """The latest for each text that has been said."""

    @property
    def item(self) -> Item | None:
        return self.lesson.items[self.index] if self.index < len(self.lesson.items) else None


class Course(QObject):
    moved = Signal()
    """To another item, to the end of the lesson, or out of it."""
    scored = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.run: Run | None = None
        self.interrupted: Run | str | None = None
        """What to go back to after a drill: a lesson, or a typed text."""

    @property
    def item(self) -> Item | None:
        return self.run.item if self.run else None

    @property
    def finished(self) -> bool:
        return self.run is not None and self.run.item is None

    def note(self, take: Take) -> None:
        """A score may arrive after the learner has moved on, so its item is found by its text."""
        for run in (self.run, self.interrupted):
            if (
                isinstance(run, Run)
                and run.lesson.id == (take.lesson or "")
                and take.score is not None
            ):
                run.scores[take.text] = take.score
        self.scored.emit()

    def begin(self, lesson: Lesson, start: int = 0) -> None:
        self.run, self.interrupted = Run(lesson, start), None
        self.moved.emit()

    def interrupt(self, drill: Lesson, start: int, text: str) -> None:
        """A drill begun from a drill takes its place, so that the way back stays one step."""
        self.interrupted = self.interrupted or self.run or text
        self.run = Run(drill, start)
        self.moved.emit()

    def go_to(self, index: int) -> None:
        if self.run and 0 <= index <= len(self.run.lesson.items):
            self.run.index = index
            self.moved.emit()

    def step(self, by: int) -> None:
        if self.run:
            self.go_to(self.run.index + by)

    def leave(self) -> str | None:
        """Go back to what was interrupted, if anything. A typed text is returned."""
        earlier, self.interrupted = self.interrupted, None
        self.run = earlier if isinstance(earlier, Run) else None
        self.moved.emit()
        return earlier if isinstance(earlier, str) else None

    def close(self) -> None:
        if self.run:
            self.run = self.interrupted = None
            self.moved.emit()
