"""A teacher's comment, score and rulings on a take."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from tutor.core.assessment import Assessment
from tutor.core.errors import InputError
from tutor.core.units import Score
from tutor.records import Learner, Records, Ruling, Take, TakeSummary
from tutor.records.rulings import WHOLE_WORD
from tutor.workflows.rating.marks import give_mark, marks_of

MAX_COMMENT_CHARACTERS = 2000
_WAYS_TO_BE_WRONG: Final = "short", "long", "left out"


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
        return records.takes.set_rulings(take, rulings)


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


def _key(ruling: Ruling) -> tuple[int, int, str]:
    return ruling.word, ruling.unit, ruling.label
