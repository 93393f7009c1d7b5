"""A result's faults, for its view and its advice alike, and which are most worth fixing."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.core.assessment import Assessment, Insertion, UnitResult, WordResult, unit_before
from tutor.core.units import Score
from tutor.languages import LANGUAGES
from tutor.languages.sentence_stress import is_vowel, is_weak_vowel, takes_weak_form
from tutor.lessons.priorities import priorities
from tutor.lessons.sounds import confusion, differing_sounds

DeliveryKind = Literal["rhythm", "pause", "pace", "intonation"]
FaultKind = (
    Literal["omitted", "sound", "length", "dropped", "added", "stress", "accent", "unclear"]
    | DeliveryKind
)
Confidence = Literal["sure", "likely", "possible"]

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
# Of units' scores. `tutor evaluate tips` prints how often the experts agree at each confidence.
_SURE_UNDER: Score = 25.0
_LIKELY_UNDER: Score = 70.0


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
    confidence: Confidence = "likely"
    flagged: bool = True
    """False for what was only close, and for how the words were delivered."""
    other: int | None = None
    """A second word that it concerns: the one after a pause, or the one to stress instead."""
    amount: float = 0.0
    """What was measured of the delivery, such as the seconds of a pause."""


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
    """The worst that were flagged in the whole take, but for those of guessed readings."""
    words = zip(assessment.words, faults_in(assessment), strict=True)
    faults = [fault for word, of_word in words if not word.guessed for fault in of_word]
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


def unit_fault(language: str, index: int, word: WordResult, place: int) -> Fault:
    """Of a unit that is flagged, or else of one that is in doubt."""
    unit, phonology = word.units[place], LANGUAGES[language].phonology
    heard = unit.heard if unit.flagged else _leaning(unit)
    # A ー or ッ that is too short has the cure of one that is missing.
    clipped = unit.label in phonology.timed_labels and (unit.length == "short" or heard == "")
    key, pair = sound_key(language, unit.label, "" if clipped else heard)
    kind: FaultKind = "dropped" if key == "dropped" else "sound"
    if unit.length or clipped:
        kind, key = "length", key if pair or clipped else f"too-{unit.length}"
    elif kind == "sound" and is_weak_vowel(language, word, place):
        key, pair = "weak-form" if takes_weak_form(language, word) else "weak-vowel", None
    confidence: Confidence = "likely" if unit.flagged or unit.score < _LIKELY_UNDER else "possible"
    if unit.flagged and unit.score < _SURE_UNDER:
        confidence = "sure"
    return Fault(kind, key, index, place, unit.label, heard, pair, confidence, unit.flagged)


def added_fault(language: str, index: int, word: WordResult, after: int, heard: str) -> Fault:
    """`after` is the unit that the sound follows, or -1."""
    key = "added-vowel" if is_vowel(language, heard) else "added-sound"
    if not 0 <= after < len(word.units):
        return Fault("added", key, index, heard=heard)
    return Fault("added", key, index, after, word.units[after].label, heard)


def unclear_fault(index: int, word: WordResult) -> Fault:
    """Of a word that scored low with no one sound to blame. Its unit is its weakest."""
    place = min(range(len(word.units)), key=lambda at: word.units[at].score, default=None)
    return Fault(
        "unclear", "unclear", index, place, confidence="possible", flagged=bool(word.error)
    )


def _leaning(unit: UnitResult) -> str | None:
    """Named only where the listener thinks something else likelier than the sound itself."""
    return unit.leaning if (unit.doubt or 0) > 0.5 else None


def _word_faults(
    language: str, index: int, word: WordResult, added: Sequence[Insertion]
) -> list[Fault]:
    if word.error == "omitted":
        return [Fault("omitted", "omitted", index, confidence="sure")]
    flagged = [place for place, unit in enumerate(word.units) if unit.flagged]
    found = [
        *(unit_fault(language, index, word, place) for place in flagged),
        *(added_fault(language, index, word, unit_before(n, word), n.heard) for n in added),
        *_prominence_faults(index, word),
    ]
    return [unclear_fault(index, word)] if word.error and not found else found


def _prominence_faults(index: int, word: WordResult) -> Iterator[Fault]:
    if word.stress and word.stress.flagged:
        yield Fault("stress", "stress", index)
    if word.accent and word.accent.flagged:
        yield Fault("accent", "accent", index)
