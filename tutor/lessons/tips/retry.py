"""Whether a tip was followed in the next try at the same text."""

from typing import Literal

from tutor.core.assessment import WELL_SAID, Assessment, WordResult
from tutor.core.units import Score
from tutor.lessons.faults import Fault, faults_in
from tutor.lessons.tips.delivery import MEASURES, Delivered, norms_of
from tutor.lessons.tips.reasons import LAST_RESORTS

Outcome = Literal["mended", "better", "same"]

# Smaller gains come and go between two takes of one speaker.
_BETTER_SOUND: Score = 15.0
_BETTER_PART: Score = 4.0
_BETTER_MEASURE = 0.5
"""Of the step from what is unusual in natives to what is rare."""
_OF_THE_WHOLE_TAKE = ("slow", "flat")


def outcome_of(fault: Fault, before: Assessment, after: Assessment) -> Outcome | None:
    """Of one of `before`'s faults. None where `after` cannot show it."""
    spans = [[word.span for word in take.words] for take in (before, after)]
    if not after.scores or spans[0] != spans[1]:
        return None
    old, new = before.words[fault.word], after.words[fault.word]
    if new.error == "omitted":
        return "same" if fault.kind == "omitted" else None
    for part, resort in LAST_RESORTS.items():
        if resort == (fault.kind, fault.key) and not fault.flagged:
            return _of_scores(getattr(before.scores, part), getattr(after.scores, part))
    match fault.kind:
        case "omitted":
            return "mended"
        case "stress" | "accent":
            mark = new.stress or new.accent
            return None if not mark or mark.heard is None else "same" if mark.flagged else "mended"
        case "added" if fault.flagged:
            kinds = [each.kind for each in faults_in(after)[fault.word]]
            return "same" if "added" in kinds else "mended"
        case "rhythm" | "pause" | "pace" | "intonation":
            return _of_delivery(fault, before, after)
    return _of_sound(fault, old, new)


def _of_scores(old: Score | None, new: Score | None) -> Outcome | None:
    if old is None or new is None:
        return None
    return "same" if new - old < _BETTER_PART else "mended" if new >= WELL_SAID else "better"


def _of_sound(fault: Fault, old: WordResult, new: WordResult) -> Outcome | None:
    # The word may have been said in another valid way, with other units.
    if fault.kind == "unclear" or fault.unit is None or len(old.units) != len(new.units):
        return _of_scores(old.score, new.score)
    was, now = old.units[fault.unit], new.units[fault.unit]
    if now.grade == "good" and now.score > was.score:
        return "mended"
    gained = now.score - was.score >= _BETTER_SOUND or (was.flagged and not now.flagged)
    return "better" if gained else "same"


def _of_delivery(fault: Fault, before: Assessment, after: Assessment) -> Outcome | None:
    def worst(name: str, take: Assessment) -> float | None:
        found = (each for each in MEASURES[name](Delivered(take)) if each.fault.key == fault.key)
        whole = fault.key in _OF_THE_WHOLE_TAKE
        return max((e.value for e in found if whole or e.fault.word == fault.word), default=None)

    for name, norm in norms_of(before.language or "").items():
        if (old := worst(name, before)) is not None:
            if (new := worst(name, after)) is None:
                return None if fault.key in _OF_THE_WHOLE_TAKE else "mended"
            if old - new < _BETTER_MEASURE * (norm.rare - norm.unusual):
                return "same"
            return "mended" if new <= norm.unusual else "better"
    return None
