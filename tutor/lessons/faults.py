"""A result's faults, for its view and its advice alike, and which are most worth fixing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.core.assessment import Assessment, Insertion, UnitResult, WordResult
from tutor.languages import LANGUAGES
from tutor.lessons.priorities import priorities
from tutor.lessons.sounds import confusion, differing_sounds

FaultKind = Literal["omitted", "sound", "length", "dropped", "added", "stress", "accent", "unclear"]

# Our judgement of how much each kind hinders a listener, not fitted to data. The bonuses below
# reorder neighbouring kinds only.
_WEIGHTS: dict[FaultKind, float] = {
    "omitted": 100,
    "length": 65,
    "sound": 60,
    "dropped": 55,
    "added": 55,
    "stress": 50,
    "accent": 40,
    "unclear": 10,
}
_LOW_SCORE_BONUS, _PAIR_BONUS, _TYPICAL_BONUS, _REPEAT_BONUS = 10, 8, 6, 6
_MOST_REPEATS = 3


@dataclass(frozen=True, slots=True)
class Fault:
    kind: FaultKind
    """An "unclear" word scored low with no one sound to blame."""
    key: str
    """Names the advice. Faults with one key have one cure."""
    word: int
    unit: int | None = None
    """For an added sound, the unit that it follows, if any. None for a fault of the whole word."""
    expected: str = ""
    """The unit's label."""
    heard: str | None = None
    pair: str | None = None


def faults_in(assessment: Assessment) -> list[list[Fault]]:
    """Those of each word: its sounds in order, what was added, and then its stress or accent.

    Only what was flagged is a fault, and speech between words is none.
    """
    language = assessment.language
    if language is None or assessment.status != "scored":
        return [[] for _ in assessment.words]
    added = defaultdict(list)
    for insertion in assessment.insertions:
        added[insertion.word].append(insertion)
    return [
        _word_faults(language, index, word, added[index])
        for index, word in enumerate(assessment.words)
    ]


def top_faults(
    assessment: Assessment, *, first_language: str = "other", limit: int = 2
) -> tuple[Fault, ...]:
    """The few things to fix in the whole take."""
    faults = [fault for word in faults_in(assessment) for fault in word]
    return worst_first(assessment, faults, first_language=first_language)[:limit]


def worst_first(
    assessment: Assessment, faults: Sequence[Fault], *, first_language: str = "other"
) -> tuple[Fault, ...]:
    """Of these faults of the result, the worst for each cure."""
    language = assessment.language
    if language is None or not faults:
        return ()
    repeats = Counter(fault.key for fault in faults)
    order = priorities(language, first_language)

    def weight(fault: Fault) -> float:
        word = assessment.words[fault.word]
        score = word.score if fault.unit is None else word.units[fault.unit].score
        total = _WEIGHTS[fault.kind] + _LOW_SCORE_BONUS * (1 - score / 100)
        if fault.pair in order:
            total += _PAIR_BONUS + _TYPICAL_BONUS * (1 - order.index(fault.pair) / len(order))
        return total + _REPEAT_BONUS * min(repeats[fault.key] - 1, _MOST_REPEATS)

    worst: dict[str, Fault] = {}
    for fault in sorted(faults, key=weight, reverse=True):
        worst.setdefault(fault.key, fault)
    return tuple(worst.values())


def sound_key(language: str, expected: str, heard: str | None) -> tuple[str, str | None]:
    """The advice's key and the pair, if any, for a unit that was heard as something else."""
    if found := confusion(language, expected, heard):
        pair, direction = found
        return direction, pair
    if heard == "" and expected not in LANGUAGES[language].phonology.timed_labels:
        return "dropped", None
    return differing_sounds(language, expected, heard)[0], None


def _word_faults(
    language: str, index: int, word: WordResult, added: Sequence[Insertion]
) -> list[Fault]:
    if word.error == "omitted":
        return [Fault("omitted", "omitted", index)]
    flagged = [(place, unit) for place, unit in enumerate(word.units) if unit.flagged]
    found = [
        *(_unit_fault(language, index, place, unit) for place, unit in flagged),
        *(_added_sound(index, word, insertion) for insertion in added),
        *_prominence_faults(index, word),
    ]
    return [Fault("unclear", "unclear", index)] if word.error and not found else found


def _prominence_faults(index: int, word: WordResult) -> Iterator[Fault]:
    if word.stress and word.stress.flagged:
        yield Fault("stress", "stress", index)
    if word.accent and word.accent.flagged:
        yield Fault("accent", "accent", index)


def _unit_fault(language: str, word: int, place: int, unit: UnitResult) -> Fault:
    # A ー or ッ that is too short has the cure of one that is missing.
    clipped = unit.length == "short" and unit.label in LANGUAGES[language].phonology.timed_labels
    key, pair = sound_key(language, unit.label, "" if clipped else unit.heard)
    kind: FaultKind = "dropped" if key == "dropped" else "sound"
    if unit.length:
        kind, key = "length", key if pair or clipped else f"too-{unit.length}"
    return Fault(kind, key, word, place, unit.label, unit.heard, pair)


def _added_sound(index: int, word: WordResult, insertion: Insertion) -> Fault:
    begun = [unit.start is not None and unit.start < insertion.start for unit in word.units]
    place = max((place for place, before in enumerate(begun) if before), default=None)
    label = "" if place is None else word.units[place].label
    return Fault("added", "added-vowel", index, place, label, insertion.heard)
