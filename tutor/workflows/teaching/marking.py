"""A teacher's comment, score and rulings on a take, and scoring old takes again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Final

from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.errors import InputError, Message
from tutor.core.progress import Progress, unwatched
from tutor.core.units import Score
from tutor.languages import make_prompt
from tutor.records import Learner, Records, Ruling, Take, TakeSummary
from tutor.records.rulings import WHOLE_WORD
from tutor.workflows.rating.marks import give_mark, marks_of
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.scoring.rescale import in_force, version_under
from tutor.workflows.scoring.takes import recording_of, score
from tutor.workflows.scoring.talks import score_talk

MAX_COMMENT_CHARACTERS = 2000
_WAYS_TO_BE_WRONG: Final = "short", "long", "left out"


@dataclass(slots=True)
class Rescoring:
    scored: int = 0
    problems: list[str] = field(default_factory=list)


def verdicts_of(assessment: Assessment) -> Iterator[Ruling]:
    """Everything that a teacher may overrule, each as the engine has it."""
    added = {each.word for each in assessment.insertions}
    for index, word in enumerate(assessment.words if assessment.scores else ()):
        if word.error == "omitted":
            continue
        for place, unit in enumerate(word.units):
            yield Ruling(index, place, unit.label, unit.flagged)
        whole_word = {
            "stress": word.stress and word.stress.flagged,
            "accent": word.accent and word.accent.flagged,
            "added": index in added,
        }
        yield from (Ruling(index, WHOLE_WORD, name, True) for name, on in whole_word.items() if on)


def addable_faults(assessment: Assessment, index: int) -> Iterator[Ruling]:
    """Each fault that a teacher may add to a word, beyond flagging a sound as another."""
    word = assessment.words[index]
    if word.stress:
        others = (place for place in range(len(word.beats)) if place != word.stress.expected)
        yield from (Ruling(index, WHOLE_WORD, "stress", True, place=each) for each in others)
    if word.accent:
        falls = (place for place in range(len(word.units)) if place not in word.accent.expected)
        yield from (Ruling(index, WHOLE_WORD, "accent", True, place=each) for each in falls)
    for place, unit in enumerate(word.units):
        yield Ruling(index, WHOLE_WORD, "added", True, place=place)
        yield from (Ruling(index, place, unit.label, True, how) for how in _WAYS_TO_BE_WRONG)


def add_fault(records: Records, take: Take, fault: Ruling) -> Take:
    """A take that was called right no longer is."""
    rulings = [*(each for each in take.rulings if _key(each) != _key(fault)), fault]
    return _rule(records, take, rulings, faulted=True)


def verdicts_on(take: Take) -> list[Ruling]:
    """The engine's, and for each fault of a word that the teacher added, that it had none."""
    verdicts = list(verdicts_of(take.assessment))
    known = set(map(_key, verdicts))
    added = (each for each in take.rulings if each.unit == WHOLE_WORD and _key(each) not in known)
    words = {each.word for each in verdicts}
    verdicts += (
        Ruling(*_key(each), False) for each in added if each.flagged and each.word in words
    )
    return sorted(verdicts, key=lambda each: each.word)


def overrule(records: Records, take: Take, verdict: Ruling, *, flagged: bool) -> Take:
    """Agreeing with the engine's `verdict` again removes the ruling."""
    rulings = [each for each in take.rulings if _key(each) != _key(verdict)]
    if flagged != verdict.flagged:
        rulings.append(replace(verdict, flagged=flagged))
    return _rule(records, take, rulings, faulted=flagged)


def _rule(records: Records, take: Take, rulings: Sequence[Ruling], *, faulted: bool) -> Take:
    with records.database.transaction():
        if faulted and marks_of(records, [take]).get(take.id):
            give_mark(records, take.id, right=False)
        return records.takes.set_feedback(
            take.id, comment=take.comment, score=take.teacher_score, rulings=rulings
        )


def is_flagged(take: Take, verdict: Ruling) -> bool:
    """After the teacher's rulings."""
    return next((r.flagged for r in take.rulings if _key(r) == _key(verdict)), verdict.flagged)


def remark(records: Records, take: Take, *, comment: str, score: Score | None) -> Take:
    """A `score` of None restores the engine's."""
    check_remark(comment, score)
    return records.takes.set_feedback(
        take.id, comment=comment.strip(), score=score, rulings=take.rulings
    )


def check_remark(comment: str, score: Score | None) -> None:
    if len(comment) > MAX_COMMENT_CHARACTERS:
        raise InputError("A comment can have at most {0:,} characters.", MAX_COMMENT_CHARACTERS)
    if score is not None and not 0 <= score <= 100:
        raise InputError("A score runs from 0 to 100.")


def remarked_takes(records: Records, learner: Learner) -> list[TakeSummary]:
    """Those with a teacher's comment, score or ruling, newest first."""
    return records.takes.remarked(learner)


def rescore(
    records: Records,
    engines: BestEngine,
    takes: Sequence[TakeSummary],
    progress: Progress = unwatched,
) -> Rescoring:
    """Score those that today's model and calibration have not. The teacher's word stays.

    Each is saved as it is scored, so after a cancel a second run does only the rest.
    """
    today = {each: _todays_scorer(records, engines, each) for each in {t.language for t in takes}}
    stale = [take for take in takes if not _is_current(take, *today[take.language])]
    outcome = Rescoring()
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
        prompt = make_prompt(take.text, language=take.language, corrections=take.corrections)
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


def _key(ruling: Ruling) -> tuple[int, int, str]:
    return ruling.word, ruling.unit, ruling.label
