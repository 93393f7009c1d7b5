"""What went wrong with each unit. Grades, scores and pair cards all come from here."""

from dataclasses import dataclass, replace

import numpy as np

from tutor.core.assessment import Grade, LengthError
from tutor.core.units import Score
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Findings
from tutor.engine.marks.regression import Opinion
from tutor.engine.marks.thresholds import Limits
from tutor.engine.search.as_said import Saying
from tutor.engine.verdicts.naming import (
    habitual_intruders,
    likeliest_additions,
    likeliest_opening,
    likeliest_rivals,
)

_AS_WRITTEN = Saying()


@dataclass(frozen=True, slots=True)
class Diagnosis:
    score: Score
    grade: Grade
    doubt: float
    leaning: str | None
    added_doubt: float
    added_leaning: str
    heard: str | None = None
    length: LengthError | None = None
    likeness: Score | None = None
    said: Saying = _AS_WRITTEN
    """An added sound leaves the unit itself blameless, unless it only lengthens it."""

    @property
    def flagged(self) -> bool:
        return self.grade == "wrong"


def diagnose(
    attempt: Attempt, findings: Findings, opinion: Opinion, limits: Limits
) -> list[Diagnosis]:
    """One for each slot."""
    phonology, slots = attempt.phonology, attempt.alignment.slots
    rivals, additions = likeliest_rivals(attempt, findings), likeliest_additions(attempt, findings)
    marks, diagnoses = limits.unit_marks(opinion).tolist(), []
    intruders = habitual_intruders(attempt, findings) if limits.clear else {}
    for index, slot in enumerate(slots):
        as_written, nothing_after, nothing_before = opinion.spotted[index].tolist()
        (rival, clear), addition = rivals[index], additions[index]
        # A last mora that is drawn out makes no other word.
        if addition in phonology.long_vowels and index == attempt.alignment.words[slot.word][-1]:
            nothing_after = 1.0
        if index in intruders and nothing_after >= limits.nothing_added:
            addition, nothing_after = intruders[index], limits.nothing_added / 2
        if slot.sound in phonology.holds and as_written < limits.held:
            marks[index] = min(marks[index], limits.unit * as_written / limits.held)
            rival, clear = "", True
        found = Diagnosis(
            100 * marks[index],
            limits.grade(marks[index]) if slot.unit.label else "good",
            1 - as_written,
            rival if clear else None,
            1 - nothing_after,
            phonology.label(addition),
        )
        added = nothing_after < limits.nothing_added
        if attempt.prompt.words[slot.word].guessed:  # The fault may be the guess's.
            diagnoses.append(in_doubt(found, limits) if found.flagged else found)
            continue
        if added and addition in phonology.holds:
            if nothing_after < as_written or not found.flagged:
                score = 100 * limits.unit * nothing_after / limits.nothing_added
                held, said = slot.unit.label + found.added_leaning, Saying(after=addition)
                found = replace(
                    found, score=score, grade="wrong", heard=held, length="long", said=said
                )
        elif added:
            found = replace(found, said=Saying(after=addition))
        if found.flagged and not found.length:
            found = _named(attempt, findings, index, found)
        if nothing_before < limits.nothing_added and slot.position == 0:
            opening = likeliest_opening(attempt, findings, index)
            found = replace(found, said=found.said._replace(before=opening))
        diagnoses.append(found)
    return diagnoses


def in_doubt(found: Diagnosis, limits: Limits) -> Diagnosis:
    """What would be wrong, were there not a reason to doubt it."""
    score = max(found.score, 100 * limits.unit)
    return replace(found, score=score, grade="close", heard=None, length=None)


def _named(attempt: Attempt, findings: Findings, index: int, found: Diagnosis) -> Diagnosis:
    heard = found.leaning
    clipped = (
        heard == "" and attempt.alignment.slots[index].unit.label in attempt.phonology.timed_labels
    )
    said = found.said
    if heard and (sounds := attempt.inventory.sounds_labelled(heard)):
        best = sounds[int(np.argmax(findings.rivals.instead[index, sounds]))]
        said = said._replace(instead=attempt.inventory.sounds[best])
    return replace(found, heard=heard, length="short" if clipped else None, said=said)
