"""Bringing stored takes onto today's engine and calibration, one at a time and safe to interrupt.

Homework keeps the result that it was marked by, and so does a take whose rulings would be lost.
Today's result is then kept beside it, for trends and for learning from.
"""

import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.errors import InputError
from tutor.core.progress import Progress, unwatched
from tutor.records import Records, Take
from tutor.records.database import DamagedError
from tutor.records.rating.calibrations import Calibrations
from tutor.records.rescoring import Rescorings
from tutor.records.rulings import WHOLE_WORD
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.rescale import (
    calibrated,
    covers,
    in_force,
    uncalibrated,
    version_under,
)
from tutor.workflows.scoring.takes import examine, keep_result, prompt_of, recording_of, rulings_on

if TYPE_CHECKING:
    from tutor.engine import Engine

_TAKES_A_WRITE = 20


def waiting_takes(records: Records, engines: BestEngine) -> list[int]:
    """Those that today's engine has yet to hear."""
    return Rescorings(records.database).waiting(engines.name, engines.model_version)


def rescore_waiting(records: Records, engines: BestEngine, progress: Progress = unwatched) -> int:
    """Returns how many there were."""
    waiting = waiting_takes(records, engines)
    for done, take_id in enumerate(waiting):
        progress(done, len(waiting))
        bring_up_to_date(records, engines, take_id, lambda *_, at=done: progress(at, len(waiting)))
    return len(waiting)


def bring_up_to_date(
    records: Records, engines: BestEngine, take_id: int, progress: Progress = unwatched
) -> None:
    """A take that can no longer be read or scored stays as it is, and is not tried again."""
    rescorings, version = Rescorings(records.database), engines.model_version
    if not rescorings.is_waiting(take_id, engines.name, version):
        return
    try:
        take = records.takes.get(take_id)
    except InputError:  # Deleted this moment.
        return
    engine = engines.ready_for(take.language)
    options = records.takes.options_of(take_id) or ScoringOptions()
    try:
        if not take.is_talk:
            _rescore(records, engine, take, options)
        elif not (_is_homework(records, take) or take.rulings):
            from tutor.workflows.scoring.talks import score_talk

            recording = recording_of(records, take)
            score_talk(records, engine, take, recording, options, progress=progress)
    except DamagedError:
        raise
    except InputError:
        pass
    rescorings.note_checked(take_id, version)


def latest_own_result(records: Records, take: Take) -> Assessment:
    """By the newest engine that has scored it, and before any calibration."""
    aside = Rescorings(records.database).latest_of(take.id) if take.latest_version else None
    return uncalibrated(aside or take.assessment)


def out_of_line(records: Records, language: str, engine_version: str) -> list[int]:
    """This engine's takes that are not on the scale in force."""
    calibration = in_force(records, language, engine_version)
    version = version_under(calibration) if calibration else engine_version
    others = Calibrations(records.database).takes_not_at(language, engine_version, version)
    return [
        take_id
        for take_id, text, its_version in others
        if its_version != engine_version or (calibration and covers(calibration, text))
    ]


def restate(
    records: Records, language: str, engine_version: str, progress: Progress = unwatched
) -> int:
    """Put this engine's takes on the scale in force, without hearing them. Returns how many."""
    ids = out_of_line(records, language, engine_version)
    for start in range(0, len(ids), _TAKES_A_WRITE):
        progress(start, len(ids))
        with records.database.transaction():
            for take_id in ids[start : start + _TAKES_A_WRITE]:
                with suppress(InputError):  # Deleted meanwhile.
                    _restate(records, records.takes.get(take_id), engine_version)
    return len(ids)


def _restate(records: Records, take: Take, engine_version: str) -> None:
    rescorings = Rescorings(records.database)
    sketch = rescorings.sketch_of(take.id, engine_version)
    result = calibrated(records, latest_own_result(records, take), take.text, sketch)
    if take.latest_version or _is_homework(records, take):
        rescorings.set_latest(take.id, None if result == take.assessment else result)
    else:
        options = records.takes.options_of(take.id) or ScoringOptions()
        records.takes.set_assessment(take.id, result, options)


def _rescore(records: Records, engine: "Engine", heard: Take, options: ScoringOptions) -> None:
    recording, prompt = recording_of(records, heard), prompt_of(heard)
    try:
        own, sketch = examine(engine, recording, prompt, options)
    except Exception:  # A fault of ours on one take must not hold up all the others.
        logging.getLogger(__name__).exception("A stored take could not be scored again.")
        return
    rescorings = Rescorings(records.database)
    with records.database.transaction():
        # By its UUID, since a restored backup may have given its id to another.
        take = records.takes.find(heard.uuid)
        if take is None or (own.scores is None and take.overall is not None):
            return
        if not (_is_homework(records, take) or _would_lose_rulings(take, own)):
            keep_result(records, take, own, sketch, options)
        elif own.scores:
            rescorings.note_checked(take.id, own.model_version, sketch)
            rescorings.set_latest(take.id, calibrated(records, own, take.text, sketch))


def _is_homework(records: Records, take: Take) -> bool:
    return records.assignments.get(take.lesson) is not None


def _would_lose_rulings(take: Take, result: Assessment) -> bool:
    rulings = rulings_on(result, take)
    places = {
        (index, place, unit.label)
        for index, word in enumerate(result.words)
        if word.error != "omitted"
        for place, unit in enumerate(word.units)
    }
    return len(rulings) < len(take.rulings) or any(
        (each.word, each.unit, each.label) not in places
        for each in rulings
        if each.unit != WHOLE_WORD
    )
