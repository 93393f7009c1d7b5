"""Playing the model, by itself or before the learner's own take."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal

from tutor.core.assessment import Assessment
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.ui.services.heap import trim_heap
from tutor.ui.services.jobs import Job, Jobs
from tutor.ui.services.sound import SoundService
from tutor.workflows.practice import model_voice
from tutor.workflows.practice.model_voice import ModelPlace, Speaker
from tutor.workflows.practice.review import Review
from tutor.workflows.scoring.engines import BestEngine

_REMEMBERED = 8


@dataclass(frozen=True, slots=True)
class Model:
    """What a learner copies: a teacher's recording of the prompt, or else the reference voice."""

    prompt: Prompt
    teacher: Recording | None = None
    speaker: Speaker = field(default_factory=Speaker)


class Voice(QObject):
    """Only the latest request is played."""

    changed = Signal()
    """`busy` or `problem` is new."""
    missing = Signal()
    """The voice that was asked for has not been downloaded."""

    def __init__(
        self, sound: SoundService, engines: BestEngine, engine_jobs: Jobs, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.busy = False
        self.problem = ""
        self._sound, self._engines, self._engine_jobs = sound, engines, engine_jobs
        self._jobs = Jobs(self)
        self._job: Job | None = None
        self._study: Job | None = None
        self._recording = lru_cache(_REMEMBERED)(_recording_of)
        self._alignment = lru_cache(_REMEMBERED)(self._align)
        sound.state_changed.connect(self.cancel)

    def say(self, model: Model, *, speed: float = 1.0) -> None:
        if self._available(model):
            self._play(self._jobs, lambda: model_voice.at_speed(self._recording(model), speed))

    def play(self, recording: Recording, *, speed: float = 1.0) -> None:
        if speed == 1:
            self.cancel()
            self._sound.play(recording)
        else:
            self._play(self._jobs, partial(model_voice.at_speed, recording, speed))

    def compare(
        self, model: Model, review: Review, place: ModelPlace | None = None, *, speed: float = 1.0
    ) -> None:
        """The model and then the take: all of each, or the same word or sound of each."""
        if self._available(model):
            # Only a part needs the engine, whose thread may be busy.
            jobs = self._engine_jobs if place else self._jobs
            self._play(jobs, partial(self._both, model, review, place, speed))

    def study(self, model: Model, *, done: Callable[[Assessment], object]) -> None:
        """Find the model's times and pitch. Nothing comes of it where there is no voice."""
        if self._study:
            self._study.cancel()
        if model.teacher or model_voice.can_speak(model.prompt):
            # A failure shows itself, with its message, when the model is played.
            align = partial(self._alignment, model)
            self._study = self._engine_jobs.run(align, done=done, failed=lambda _: None)

    def play_from(
        self, model: Model, make: Callable[[Assessment], Recording], *, speed: float = 1.0
    ) -> None:
        """Play what is made from the model's times and pitch."""
        if self._available(model):
            self._play(
                self._engine_jobs, lambda: model_voice.at_speed(make(self._alignment(model)), speed)
            )

    def forget(self) -> None:
        """What one voice said for another, which has been downloaded since."""
        self._recording.cache_clear()
        self._alignment.cache_clear()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._set(busy=False)

    def close(self) -> None:
        self._jobs.close()

    def _available(self, model: Model) -> bool:
        if model.teacher or model_voice.can_speak(model.prompt):
            return True
        self.missing.emit()
        return False

    def _both(
        self, model: Model, review: Review, place: ModelPlace | None, speed: float
    ) -> Recording:
        mine = review.assessment
        aligned = self._alignment(model) if place else replace(mine, words=())
        theirs = model_voice.same_place(place, mine, aligned) if place else None
        both = model_voice.in_turn(
            model_voice.piece_of(self._recording(model), aligned, theirs) or self._recording(model),
            model_voice.piece_of(review.recording, mine, place) if review.recording else None,
        )
        return model_voice.at_speed(both, speed)

    def _align(self, model: Model) -> Assessment:
        engine = self._engines.ready_for(model.prompt.language)
        aligned = engine.assess(self._recording(model), model.prompt, model_voice.ALIGNING)
        trim_heap()
        return aligned

    def _play(self, jobs: Jobs, make: Callable[[], Recording]) -> None:
        self.cancel()
        if self._sound.state == "idle":
            failed = partial(self._set, busy=False)
            self._job = jobs.run(make, done=self.play, failed=failed)
            self._set(busy=True)

    def _set(self, problem: str = "", *, busy: bool) -> None:
        if (busy, problem) != (self.busy, self.problem):
            self.busy, self.problem = busy, problem
            self.changed.emit()


def _recording_of(model: Model) -> Recording:
    recording = model.teacher or model_voice.speak(model.prompt, model.speaker)
    trim_heap()  # A voice needs some 50 MB for a moment.
    return recording
