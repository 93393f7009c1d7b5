"""Learning from a teacher's marks: testing on held-out learners, and using what helps."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from tutor.core.progress import Progress, stage, unwatched
from tutor.core.trial import LEAST_LEARNERS, LEAST_MARKS, Trial
from tutor.languages import LANGUAGE_FACTS
from tutor.records import Records
from tutor.records.rating.calibrations import Calibration, Calibrations, KeptTrial
from tutor.records.rating.ratings import TeacherMarks
from tutor.records.rating.samples import MarkedSamples
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.rescoring import rescore_waiting, restate, waiting_takes

if TYPE_CHECKING:
    from tutor.workflows.rating.marked_takes import Teaching

# It learns again once the marks have grown by this many, and by this share, up to a limit.
_LEAST_NEW_MARKS, _GROWTH, _MOST_NEW_MARKS = 20, 0.2, 300
_LISTENING_PERCENT = 60


@dataclass(frozen=True, slots=True)
class LearningState:
    """Of one language, for today's engine."""

    marks: int
    learners: int
    wanted: bool
    """Whether the tutor goes on learning by itself."""
    calibration: Calibration | None
    trial: Trial | None
    """The latest."""
    new_marks: int
    """Since then."""
    due: bool

    @property
    def enough(self) -> bool:
        return self.marks >= LEAST_MARKS and self.learners >= LEAST_LEARNERS

    @property
    def more_marks(self) -> int:
        """That it needs before it may help."""
        if self.trial is None:
            return max(0, LEAST_MARKS - self.marks)
        return max(0, self.trial.more_marks - self.new_marks)


def state_of(records: Records, engines: BestEngine, language: str) -> LearningState:
    """Until the teacher says, it learns where they mark takes or once had a calibration."""
    calibrations, marks = Calibrations(records.database), TeacherMarks(records.database)
    counts = marks.count_with_ratings(language), MarkedSamples(records.database).count(language)
    given, learners = map(sum, zip(*counts, strict=True))
    wanted = calibrations.choice(language)
    if wanted is None:
        wanted = language in calibrations.languages() or marks.any_in(language)
    last = calibrations.last_trial(language, engines.model_version)
    new = max(0, given - last.marks) if last else given
    step = min(max(_LEAST_NEW_MARKS, _GROWTH * (given - new)), _MOST_NEW_MARKS)
    return LearningState(
        given,
        learners,
        wanted,
        calibrations.in_force(language, engines.model_version),
        last.trial if last else None,
        new,
        due=wanted and new >= step and given >= LEAST_MARKS and learners >= LEAST_LEARNERS,
    )


def start_learning(
    records: Records, engines: BestEngine, language: str, progress: Progress = unwatched
) -> LearningState:
    """Learn now and from now on. If it helps, earlier takes are put on the new scale too."""
    Calibrations(records.database).choose(language, wanted=True)
    _learn(records, engines, language, progress)
    restate(records, language, engines.model_version, lambda *_: progress(100, 100))
    return state_of(records, engines, language)


def stop_learning(
    records: Records, engines: BestEngine, language: str, progress: Progress = unwatched
) -> None:
    """Go back to the engine's own scores, exactly. The marks are kept."""
    calibrations = Calibrations(records.database)
    with records.database.transaction():
        calibrations.choose(language, wanted=False)
        calibrations.forget(language)
    restate(records, language, engines.model_version, progress)


def forget_manifests(records: Records, engines: BestEngine, language: str) -> None:
    """Stop learning, and delete the recordings that `tutor calibrate` has kept."""
    stop_learning(records, engines, language)
    MarkedSamples(records.database).forget(language)


def outdated_languages(records: Records, engines: BestEngine) -> list[str]:
    """Those whose calibration is another engine's, and can be refitted for this one."""
    calibrations, version = Calibrations(records.database), engines.model_version
    return [
        language
        for language in sorted(calibrations.languages())
        if not calibrations.last_trial(language, version)
        and not calibrations.in_force(language, version)
        and state_of(records, engines, language).due
    ]


def catch_up(records: Records, engines: BestEngine, progress: Progress = unwatched) -> bool:
    """Do whatever an update or new marks have left to do. Returns whether there was any.

    After an interruption it goes on from there. With nothing to do, it loads no engine.
    """
    due = [each for each in LANGUAGE_FACTS if state_of(records, engines, each).due]
    for language in due:  # First, so that the other takes are calibrated as they are scored.
        _learn(records, engines, language, progress)
    changed = rescore_waiting(records, engines, progress)
    for language in LANGUAGE_FACTS:
        changed += restate(records, language, engines.model_version, progress)
    return bool(due or changed)


def takes_to_rescore(records: Records, engines: BestEngine) -> int:
    return len(waiting_takes(records, engines))


def _learn(records: Records, engines: BestEngine, language: str, progress: Progress) -> None:
    from tutor.calibration.held_out import predictions, trial_of
    from tutor.workflows.rating.marked_takes import teaching_of

    calibrations, version = Calibrations(records.database), engines.model_version
    before = state_of(records, engines, language)
    listening = stage(progress, 0, _LISTENING_PERCENT)
    teaching = teaching_of(records, engines, language, listening)
    takes, trial, fitted = teaching.takes, None, None
    if len(takes) >= LEAST_MARKS and len({take.learner for take in takes}) >= LEAST_LEARNERS:
        testing = stage(progress, _LISTENING_PERCENT, 100)
        held_out = predictions(takes, teaching.models, testing)
        # After an update, the last engine's calibration counts as the one in use.
        in_use = before.calibration or (not before.trial and language in calibrations.languages())
        trial = trial_of(takes, held_out, graded=teaching.graded, in_use=bool(in_use))
        if trial.helps:
            for_any_item = bool(held_out.new_item.mean() >= 0.5)
            fitted = _fitted(teaching, trial, language, version, for_any_item=for_any_item)
    with records.database.transaction():
        if calibrations.choice(language) is False:  # The teacher has stopped it meanwhile.
            return
        calibrations.keep_trial(language, version, KeptTrial(before.marks, trial))
        if fitted:
            calibrations.replace(*fitted)
        elif before.calibration and len(takes) >= before.calibration.takes:
            # With fewer marks, as once a class has been deleted, the test says nothing against it.
            calibrations.withdraw(language, version)


def _fitted(
    teaching: "Teaching", trial: Trial, language: str, version: str, *, for_any_item: bool
) -> tuple[Calibration, bytes]:
    from tutor.calibration.model import packed
    from tutor.calibration.refitting import fit, fit_line

    model, line = fit(teaching.takes, teaching.models), fit_line(teaching.takes)
    numbers = float(line.centre[0]), float(line.spread[0]), float(line.weights[0]), line.bias
    calibration = Calibration(
        id=secrets.token_hex(4),
        language=language,
        engine_version=version,
        time=datetime.now(UTC),
        takes=trial.takes,
        speakers=trial.learners,
        inputs=model.inputs,
        centre=tuple(model.centre.tolist()),
        spread=tuple(model.spread.tolist()),
        weights=tuple(model.weights.tolist()),
        bias=model.bias,
        graded=teaching.graded,
        items=None if for_any_item else frozenset(model.ease),
        # How often a few words were right says nothing of how other texts should score.
        line=numbers if teaching.graded else None,
    )
    return calibration, packed(model)
