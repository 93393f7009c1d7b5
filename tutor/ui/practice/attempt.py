"""The take that the practice page is showing or waiting for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from tutor.core.prompt import Correction, Prompt
from tutor.core.recording import Recording
from tutor.records import Learner, Source
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.workflows.practice.review import Review, open_take
from tutor.workflows.scoring.foresight import has_last_sound


class CurrentTake(QObject):
    """A take that is overtaken by a newer one is still saved and scored, but not shown."""

    changed = Signal()
    reopened = Signal()
    scored = Signal(object)
    foreseen = Signal(object)
    """The Review that the take under way will have, if nothing more is said."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.review: Review | None = None
        self.busy = False
        self.problem = ""
        self._workspace = workspace
        self._turn = 0
        self._foreseeing: Job | None = None
        self._foreseen: Review | None = None

    def clear(self) -> None:
        self._begin(None, busy=False)

    def refuse(self, problem: str) -> None:
        self.problem = problem
        self.changed.emit()

    def record(
        self,
        prompt: Callable[[], Prompt],
        lesson: str | None,
        *,
        text: str,
        corrections: tuple[Correction, ...] | None,
    ) -> None:
        """The learner and the prompt are fixed now, whatever is chosen before the sound arrives."""
        learner = self._workspace.learner
        self._workspace.sound.record(
            partial(self._deliver, learner, prompt, lesson),
            foresee=partial(self._foresee, learner, prompt, lesson),
            text=text,
            lesson=lesson,
            corrections=corrections,
        )

    def submit(
        self,
        learner: Learner,
        prompt: Callable[[], Prompt],
        source: Source,
        lesson: str | None,
        recording: Callable[[], Recording],
        foreseen: Review | None = None,
    ) -> None:
        """What was `foreseen` stands as the `review` until the take has been saved and scored."""
        turn = self._begin(foreseen, busy=True)
        self._workspace.save_take(
            learner,
            recording,
            prompt,
            source=source,
            lesson=lesson,
            done=partial(self._score, turn),
            failed=partial(self._end, turn, None),
        )

    def score(self) -> None:
        """Score the take that is shown."""
        if review := self.review:
            self._score(self._begin(review, busy=True), review)

    def reopen(self, take_id: int, *, score: bool = False) -> None:
        self._turn += 1
        turn = self._turn
        self._workspace.jobs.run(
            partial(open_take, self._workspace.records, take_id),
            done=partial(self._show_reopened, turn, score),
            failed=partial(self._end, turn, None),
        )

    def _foresee(
        self,
        learner: Learner,
        prompt: Callable[[], Prompt],
        lesson: str | None,
        recording: Recording | None,
    ) -> None:
        self._forget_foresight()
        if recording:
            self._foreseeing = self._workspace.foresee_take(
                learner,
                recording,
                prompt,
                lesson=lesson,
                done=partial(self._note_foresight, recording),
                # A failure shows itself, with its message, when the take is scored.
                failed=lambda _: self._workspace.sound.verdict(recording, whole=False),
            )

    def _note_foresight(self, recording: Recording, review: Review) -> None:
        self._foreseen = review
        self.foreseen.emit(review)
        self._workspace.sound.verdict(recording, whole=has_last_sound(review.assessment))

    def _forget_foresight(self) -> None:
        if self._foreseeing:
            self._foreseeing.cancel()
        self._foreseeing = self._foreseen = None

    def _deliver(
        self,
        learner: Learner,
        prompt: Callable[[], Prompt],
        lesson: str | None,
        recording: Recording,
    ) -> None:
        foreseen = (
            self._foreseen if self._foreseen and self._foreseen.recording is recording else None
        )
        self.submit(learner, prompt, "microphone", lesson, lambda: recording, foreseen)

    def _begin(self, review: Review | None, *, busy: bool) -> int:
        self._turn += 1
        self._forget_foresight()
        self.review, self.busy, self.problem = review, busy, ""
        self.changed.emit()
        return self._turn

    def _end(self, turn: int, review: Review | None, problem: str = "") -> None:
        if turn == self._turn:
            self.review, self.busy, self.problem = review, False, problem
            self.changed.emit()
        elif problem:
            self.refuse(problem)

    def _score(self, turn: int, review: Review) -> None:
        self._workspace.score_take(
            review, done=partial(self._show_scored, turn), failed=partial(self._end, turn, review)
        )

    def _show_scored(self, turn: int, review: Review) -> None:
        self._end(turn, review)
        if review.take.status == "scored":
            self.scored.emit(review.take)

    def _show_reopened(self, turn: int, score: bool, review: Review) -> None:
        self._end(turn, review)
        if turn == self._turn:
            self.reopened.emit()
            if score:
                self.score()
