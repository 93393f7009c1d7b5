"""Scoring chosen takes now, in place of their results, as a teacher or an import asks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from tutor.core.assessment import ScoringOptions
from tutor.core.errors import InputError, Message
from tutor.core.progress import Progress, unwatched
from tutor.records import Records, Take, TakeSummary
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.rescale import in_force, version_under
from tutor.workflows.scoring.takes import prompt_of, recording_of, score
from tutor.workflows.scoring.talks import score_talk


@dataclass(slots=True)
class RescoreReport:
    scored: int = 0
    problems: list[str] = field(default_factory=list)


def rescore(
    records: Records,
    engines: BestEngine,
    takes: Sequence[TakeSummary],
    progress: Progress = unwatched,
) -> RescoreReport:
    """Score those that today's model and calibration have not. The teacher's word stays.

    Each is saved as it is scored, so after a cancel a second run does only the rest.
    """
    today = {each: _todays_scorer(records, engines, each) for each in {t.language for t in takes}}
    stale = [take for take in takes if not _is_current(take, *today[take.language])]
    outcome = RescoreReport()
    for done, summary in enumerate(stale):
        progress(done, len(stale))
        try:
            take = records.takes.get(summary.id)
            _score_again(records, engines, take, partial(_holding, progress, done, len(stale)))
            outcome.scored += 1
        except InputError as error:
            outcome.problems.append(Message("“{0}”: {1}", summary.text[:40], error.message))
    progress(len(stale), len(stale))
    return outcome


def _score_again(records: Records, engines: BestEngine, take: Take, progress: Progress) -> None:
    options = records.takes.options_of(take.id) or ScoringOptions()
    engine = engines.ready_for(take.language)
    if take.is_talk:
        score_talk(records, engine, take, recording_of(records, take), options, progress=progress)
    else:
        prompt = prompt_of(take)
        score(records, engine, take, recording_of(records, take), prompt, options)


def _holding(progress: Progress, done: int, total: int, *_: int) -> None:
    """The count stands still through a talk, which can be cancelled all the same."""
    progress(done, total)


def _todays_scorer(records: Records, engines: BestEngine, language: str) -> tuple[str, str, str]:
    engine = engines.ready_for(language)
    calibration = in_force(records, language, engine.model_version)
    version = version_under(calibration) if calibration else engine.model_version
    return engine.name, engine.model_version, version


def _is_current(take: TakeSummary, engine: str, own_version: str, calibrated_version: str) -> bool:
    # A take with no score has nothing to calibrate, and a talk is never calibrated.
    version = own_version if take.overall is None or take.is_talk else calibrated_version
    return (take.engine, take.model_version) == (engine, version)
