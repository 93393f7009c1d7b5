"""What every page shares: the records, the settings, the current learner, sound and scoring."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from tutor.core.assessment import ScoringOptions
from tutor.core.errors import InputError
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.settings import load_settings, save_settings
from tutor.lessons import Lesson
from tutor.records import Learner, Records, Source, TakeSummary
from tutor.records.profiles import Profile
from tutor.ui.services.download import ModelDownload
from tutor.ui.services.jobs import Failed, Job, Jobs
from tutor.ui.services.messages import interface_language
from tutor.ui.services.sound import SoundService
from tutor.ui.services.voice import Model, Voice
from tutor.workflows.people.learners import add_learner
from tutor.workflows.people.profiles import enrol, keep_profile, profile_of
from tutor.workflows.practice.history import newest_takes
from tutor.workflows.practice.model_voice import Speaker
from tutor.workflows.practice.review import Review, review_of
from tutor.workflows.scoring import takes
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.foresight import TakeScorer
from tutor.workflows.study.shadowing import clip_of
from tutor.workflows.study.spaced_review import record_review

Reviewed = Callable[[Review], None]


class Workspace(QObject):
    settings_changed = Signal()
    learner_changed = Signal()
    """Another learner, or a new name or profile."""
    takes_changed = Signal()
    reading_awaited = Signal()
    """Someone is waiting for records to be read, so background work should give way."""
    signed_out = Signal()
    """The records have been replaced, so it is no longer known who is practising."""
    practice_requested = Signal(object, int)

    def __init__(self, records: Records, engines: BestEngine | None = None) -> None:
        super().__init__()
        self.records = records
        self.settings = load_settings()
        self.jobs = Jobs(self)
        """For short work, such as making a prompt."""
        self.file_jobs = Jobs(self)
        """For reading and saving talks, which would hold up practice for seconds."""
        self.long_jobs = Jobs(self)
        """For work that takes minutes. It must report progress, where closing stops it."""
        self.own_engine: Callable[[], BestEngine] = (lambda: engines) if engines else BestEngine
        """Makes an engine for one long job, since an engine serves one thread."""
        self.sound = SoundService(self.settings.microphone, self)
        self.download = ModelDownload(self)
        self.download.installed.connect(self._warm_up_again)
        self._engines = engines or BestEngine(awaited=True)
        self._engine_jobs, self._scorer = Jobs(self), TakeScorer(records, self._engines)
        self._language: str | None = None
        self.voice = Voice(self.sound, self._engines, self._engine_jobs, self)
        self.voice.missing.connect(self.download.voice_needed)
        self.download.installed.connect(self.voice.forget)
        self.learner = self._last_learner()

    @property
    def knows_learner(self) -> bool:
        """Not where the last one is missing from the records, as after a restore."""
        return self.settings.learner in ("", None, self.learner.uuid) or len(self.learners()) == 1

    @property
    def profile(self) -> Profile:
        return profile_of(self.records, self.learner)

    @property
    def interface(self) -> str:
        """The code of the language that the window is in."""
        return interface_language()

    def practise(self, lesson: Lesson, *, start: int = 0) -> None:
        """Open the practice page on one of a lesson's items."""
        self.practice_requested.emit(lesson, start)

    def say(self, prompt: Prompt, *, speed: float = 1.0, speaker: Speaker | None = None) -> None:
        """Play the reference voice, or offer its download."""
        self.voice.say(Model(prompt, None, speaker or Speaker(self.settings.voice)), speed=speed)

    def model_of(self, prompt: Prompt) -> Model:
        clip = clip_of(self.records, self.learner, prompt)
        teacher = clip or self.records.voices.find(prompt.text, prompt.language)
        return Model(prompt, teacher, Speaker(self.settings.voice))

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.jobs.run(partial(save_settings, self.settings))
        self.sound.choose_microphone(self.settings.microphone)
        self.settings_changed.emit()

    def learners(self) -> list[Learner]:
        return self.records.learners.all()

    def present_learners(self) -> list[Learner]:
        """Without those of closed terms, but with the current one."""
        present = {each.id for each in self.records.learners.present()} | {self.learner.id}
        return [each for each in self.learners() if each.id in present]

    def choose_learner(self, learner: Learner) -> None:
        if learner != self.learner or not self.knows_learner:
            self.learner = learner
            self.change_settings(learner=learner.uuid)
            self.learner_changed.emit()

    def refresh_learner(self) -> None:
        """To be called once any learner has been renamed or deleted."""
        self.learner = self._last_learner()
        self.learner_changed.emit()

    def change_profile(self, profile: Profile) -> None:
        keep_profile(self.records, self.learner, profile)
        self.learner_changed.emit()

    def enrol(self, name: str, profile: Profile) -> None:
        """A new learner, who becomes the current one."""
        unnamed = self.learner if self.learner.name in ("Learner", self.tr("Learner")) else None
        self.choose_learner(enrol(self.records, name, profile, unnamed=unnamed))

    def history(self, *, limit: int, skip: int, talks: bool = False) -> list[TakeSummary]:
        return newest_takes(self.records, self.learner, limit=limit, skip=skip, with_talks=talks)

    def warm_up(self, language: str) -> None:
        self._language = language
        # A failure here shows itself, with its message, when a take is scored.
        self._engine_jobs.run(partial(self._engines.ready_for, language), failed=lambda _: None)

    def save_take(
        self,
        learner: Learner,
        recording: Callable[[], Recording],
        prompt: Callable[[], Prompt],
        *,
        source: Source,
        lesson: str | None = None,
        done: Reviewed,
        failed: Failed,
    ) -> None:
        """Save a take unscored. The recording and the prompt are fetched off the UI thread."""

        def work() -> Review:
            asked, said = prompt(), recording()
            take = takes.store(self.records, learner, said, asked, source=source, lesson=lesson)
            return review_of(take, said, asked)

        self.jobs.run(work, done=partial(self._changed, done), failed=failed)

    def foresee_take(
        self,
        learner: Learner,
        recording: Recording,
        prompt: Callable[[], Prompt],
        *,
        lesson: str | None,
        done: Reviewed,
        failed: Failed,
    ) -> Job:
        """What saving and scoring this recording would give. Nothing is kept."""
        options = self.settings.scoring

        def work() -> Review:
            asked = prompt()
            take = self._scorer.foresee(learner, recording, asked, options, lesson)
            return review_of(take, recording, asked)

        return self._engine_jobs.run(work, done=done, failed=failed)

    def score_take(self, review: Review, *, done: Reviewed, failed: Failed) -> None:
        score = partial(self._score, review, self.settings.scoring)
        self._engine_jobs.run(score, done=partial(self._changed, done), failed=failed)

    def close(self) -> None:
        """Whatever has been recorded is saved, even if there is no time to score it."""
        self.sound.close()
        self.jobs.close(finish_queue=True)
        self.file_jobs.close(finish_queue=True)
        self.long_jobs.close()
        self.download.close()
        self.voice.close()
        self._engine_jobs.close()

    def _last_learner(self) -> Learner:
        learners = self.learners() or [add_learner(self.records, self.tr("Learner"))]
        return next((each for each in learners if each.uuid == self.settings.learner), learners[0])

    def _score(self, review: Review, options: ScoringOptions) -> Review:
        if not (review.recording and review.script):
            raise InputError(self.tr("This take's audio or text can no longer be read."))
        take = self._scorer.score(review.take, review.recording, review.script.prompt, options)
        if learner := self.records.learners.get(take.learner_id):
            record_review(self.records, learner, take)
        return replace(review, take=take)

    def _changed(self, done: Reviewed, review: Review) -> None:
        self.takes_changed.emit()
        done(review)

    def _warm_up_again(self) -> None:
        if self._language:
            self.warm_up(self._language)
