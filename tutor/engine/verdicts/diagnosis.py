"""What went wrong with each unit. Flags, scores and pair cards all come from here."""

from dataclasses import dataclass, replace

import numpy as np

from tutor.core.assessment import LengthError, Strictness
from tutor.core.units import Score
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Findings
from tutor.engine.marks.regression import Opinion, Thresholds
from tutor.languages.phonology import Change

# Strictness moves every threshold by this factor in odds.
_ODDS_FACTOR: dict[Strictness, float] = {"lenient": 0.4, "standard": 1.0, "strict": 2.5}
# Log odds by which a pair's rival may trail the best sound and still be named: it is what
# learners usually say, and it has a drill.
_PAIR_ALLOWANCE = 3.0
_LEAST_RIVAL_ODDS = -3.0  # Below this, nothing sounds likelier than the prompt's own sound.


@dataclass(frozen=True, slots=True)
class Diagnosis:
    score: Score
    flagged: bool = False
    heard: str | None = None
    length: LengthError | None = None
    intruder: str | None = None
    """The label of a sound added after the unit, which is itself not at fault."""


def at_strictness(thresholds: Thresholds, strictness: Strictness) -> Thresholds:
    def moved(threshold: float) -> float:
        scaled = _ODDS_FACTOR[strictness] * threshold
        return scaled / (scaled + 1 - threshold)

    return replace(
        thresholds,
        unit=moved(thresholds.unit),
        nothing_added=moved(thresholds.nothing_added),
        stress=moved(thresholds.stress),
    )


def diagnose(
    attempt: Attempt, findings: Findings, opinion: Opinion, thresholds: Thresholds
) -> list[Diagnosis]:
    """One for each slot."""
    phonology, alignment = attempt.phonology, attempt.alignment
    diagnoses = []
    for index, slot in enumerate(alignment.slots):
        right = float(opinion.slots("unit")[index])
        alone = float(opinion.slots("nothing_added")[index])
        intruder = _intruder(attempt, findings, index) if alone < thresholds.nothing_added else None
        if intruder in phonology.holds and alone < right:
            assert intruder is not None
            score = 100 * thresholds.unit * alone / thresholds.nothing_added
            held = slot.unit.label + phonology.label(intruder)
            diagnoses.append(Diagnosis(score, flagged=True, heard=held, length="long"))
            continue
        diagnosis = Diagnosis(100 * right)
        if right < thresholds.unit and slot.unit.label:
            heard = _heard(attempt, findings, index)
            clipped = heard == "" and slot.unit.label in phonology.timed_labels
            diagnosis = Diagnosis(100 * right, True, heard, "short" if clipped else None)
        if intruder and intruder not in phonology.holds:
            diagnosis = replace(diagnosis, intruder=phonology.label(intruder))
        diagnoses.append(diagnosis)
    return diagnoses


def _intruder(attempt: Attempt, findings: Findings, index: int) -> str | None:
    word = attempt.alignment.slots[index].word
    position = attempt.alignment.words[word].index(index)
    sounds = attempt.phonology.intruders(attempt.alignment.units(word), position)
    odds = findings.rivals.after[index, attempt.inventory.numbers(sounds)]
    return sounds[int(odds.argmax())] if sounds else None


def _heard(attempt: Attempt, findings: Findings, index: int) -> str | None:
    """The likeliest of another sound, none, or one too many, unless its pair's SVM disagrees."""
    phonology, inventory, rivals = attempt.phonology, attempt.inventory, findings.rivals
    unit = attempt.alignment.slots[index].unit
    odds = {"": -np.inf if unit.optional else float(rivals.instead[index, -1])}
    for sound, value in zip(inventory.sounds, rivals.instead[index].tolist(), strict=False):
        label = phonology.label(sound)
        if label != unit.label and label not in phonology.timed_labels:
            odds[label] = max(value, odds.get(label, value))
    extra = inventory.sounds[int(rivals.after[index].argmax())]
    if extra not in phonology.holds and phonology.label(extra) != unit.label:
        # Two sounds always fit a little better than one.
        both = phonology.separator.join([unit.label, phonology.label(extra)])
        odds[both] = float(rivals.after[index].max()) - 2 * _PAIR_ALLOWANCE
    best = max(odds.values())
    for site, for_expected in zip(findings.sites, findings.pair_odds, strict=True):
        contrast = site.contrast
        if site.slot != index or contrast.change is Change.HOLD_ADDED:
            continue
        if for_expected >= 0:
            odds[contrast.rival] = -np.inf
        elif contrast.change is Change.SWAPPED:
            odds[contrast.rival] += _PAIR_ALLOWANCE
        else:
            odds[contrast.rival] = max(best, 0) + _PAIR_ALLOWANCE - for_expected
    heard = max(odds, key=odds.__getitem__)
    return heard if odds[heard] >= max(_LEAST_RIVAL_ODDS, best - _PAIR_ALLOWANCE) else None
