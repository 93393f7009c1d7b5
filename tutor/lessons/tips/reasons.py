"""Every reason that a take gives for its scores, and the one or two to begin with."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import Literal

from tutor.core.assessment import WELL_SAID, Assessment, WordResult
from tutor.core.units import Score
from tutor.lessons.faults import (
    Confidence,
    Fault,
    FaultKind,
    added_fault,
    faults_in,
    unclear_fault,
    unit_fault,
    worst_first,
)
from tutor.lessons.tips.delivery import MEASURES, Delivered, norms_of

Part = Literal[
    "accuracy", "fluency", "prosody", "rhythm", "accent", "completeness", "intelligibility"
]

_OF_SOUNDS: tuple[FaultKind, ...] = ("sound", "dropped", "added", "length", "unclear")
EXPLAINS: dict[Part, tuple[FaultKind, ...]] = {
    "accuracy": _OF_SOUNDS,
    "fluency": ("pause", "pace"),
    "prosody": ("stress", "intonation", "rhythm"),
    "rhythm": ("length", "rhythm"),
    "accent": ("accent",),
    "completeness": ("omitted",),
    "intelligibility": (*_OF_SOUNDS, "stress"),
}
"""The kinds of fault that lower each of `Scores`."""
# What to try for a low part in which nothing stood out.
LAST_RESORTS: dict[Part, tuple[FaultKind, str]] = {
    "fluency": ("pace", "flow"),
    "prosody": ("intonation", "tune"),
    "rhythm": ("rhythm", "even-beats"),
    "accent": ("accent", "accent"),
}
_HALTING_UNDER: Score = 80.0
"""The fluency under which a slow pace is worth a tip."""
_WORD_AND_PARTICLE = 2
_FINE_POINTS = ("long-beat", "short-beat")
"""Not worth a word after a good take."""


def low_parts(assessment: Assessment) -> list[Part]:
    """The lowest first."""
    scores = {part: getattr(assessment.scores, part, None) for part in EXPLAINS}
    low = {part: at for part, at in scores.items() if at is not None and round(at) < WELL_SAID}
    return sorted(low, key=low.__getitem__)


def reasons_in(assessment: Assessment, first_language: str) -> tuple[list[Fault], int]:
    """All of them, and how many at the start of the list are the things to try first.

    Every word that is not good has one, and so has every low part of the score.
    """
    if not (assessment.scores and assessment.language and assessment.words):
        return [], 0
    low = assessment.scores.overall < WELL_SAID
    flagged = [fault for of_word in faults_in(assessment) for fault in of_word]
    doubts = sorted(_doubts(assessment, flagged), key=lambda each: _score_of(assessment, each))
    delivery, hints = _delivery(assessment, low=low)

    def fair(faults: Sequence[Fault]) -> list[Fault]:
        return [fault for fault in faults if not assessment.words[fault.word].guessed]

    ranked = list(worst_first(assessment, fair(flagged), first_language=first_language))
    sounds = [*ranked, *(fair(doubts) if low else ())]
    found = [*ranked, *flagged, *delivery, *doubts]
    resorts = list(_resorts(assessment, fair(found), hints))
    first = _first(assessment, sounds, delivery) or (resorts[:1] if low else [])
    every = dict.fromkeys([*first, *found, *resorts])
    return [_tempered(assessment, fault) for fault in every], len(first)


def _first(assessment: Assessment, sounds: list[Fault], delivery: list[Fault]) -> list[Fault]:
    """As a teacher would: the worst fault, and beside it one of another sort if there is one."""
    flagged = [fault for fault in sounds if fault.flagged]
    likely = [fault for fault in sounds if fault.confidence != "possible"]
    # A doubt about one sound matters less than delivery that the listener marked lower.
    parts = low_parts(assessment)
    halting = bool(parts) and parts[0] in LAST_RESORTS
    order = [*flagged, *delivery, *sounds] if halting else [*likely, *delivery, *sounds]
    if not order:
        return []
    best = order[0]
    if best.kind == "sound":
        others = [*(delivery if halting else ()), *likely, *delivery]
    else:
        others = [*(fault for fault in sounds if fault.kind == "sound"), *order]
    fresh = (each for each in others if each.key != best.key and not _same_place(each, best))
    return [best, *filter(None, [next(fresh, None)])]


def _same_place(one: Fault, other: Fault) -> bool:
    """Two wrong sounds in one word are often one slip, and one go at the word mends both."""
    return one.word == other.word and one.kind == other.kind


def _doubts(assessment: Assessment, flagged: Sequence[Fault]) -> Iterator[Fault]:
    language, explained = assessment.language or "", {fault.word for fault in flagged}
    for index, word in enumerate(assessment.words):
        close = [place for place, unit in enumerate(word.units) if unit.grade == "close"]
        yield from (_doubt(language, index, word, place) for place in close)
        if word.grade == "close" and not close and index not in explained:
            yield unclear_fault(index, word)


def _doubt(language: str, index: int, word: WordResult, place: int) -> Fault:
    unit = word.units[place]
    if unit.added_leaning and (unit.added_doubt or 0) > max(0.5, unit.doubt or 0):
        added = added_fault(language, index, word, place, unit.added_leaning)
        return replace(added, confidence="possible", flagged=False)
    return unit_fault(language, index, word, place)


def _score_of(assessment: Assessment, fault: Fault) -> float:
    """A word with no one sound to blame comes after every sound."""
    word = assessment.words[fault.word]
    whole = fault.kind == "unclear"
    return 100 + word.score if whole or fault.unit is None else word.units[fault.unit].score


def _delivery(assessment: Assessment, *, low: bool) -> tuple[list[Fault], list[Fault]]:
    """Each measure's worst place: those to tell of, and those that only explain a low part."""
    if assessment.talk:  # A talk has its own figures of delivery.
        return [], []
    assert assessment.scores
    take, found = Delivered(assessment), []
    for name, norm in norms_of(take.language).items():
        worst = max(MEASURES[name](take), key=lambda each: each.value, default=None)
        if worst and worst.value > norm.unusual:
            past = (worst.value - norm.rare) / (norm.rare - norm.unusual)
            confidence: Confidence = "likely" if worst.value > norm.rare else "possible"
            confidence = "sure" if worst.value > norm.unheard else confidence
            found.append((past, replace(worst.fault, confidence=confidence)))
    # Pace comes last, since it is the least particular, and follows when the rest is mended.
    faults = [fault for _, fault in sorted(found, key=lambda x: (x[1].kind == "pace", -x[0]))]

    fluency = assessment.scores.fluency
    fluency = assessment.scores.overall if fluency is None else fluency

    def is_told(fault: Fault) -> bool:
        if fault.kind == "pace":  # Slow, careful speech is no fault until it costs.
            return low and fault.confidence != "possible" and fluency < _HALTING_UNDER
        if low:
            return fault.confidence != "possible"
        return fault.confidence == "sure" and fault.key not in _FINE_POINTS

    # A pause is plain to see. To call a take slow or flat that one native in five matches is not.
    plain = (fault for fault in faults if fault.confidence != "possible" or fault.kind == "pause")
    return [*filter(is_told, faults)], [*filterfalse(is_told, plain)]


def _resorts(assessment: Assessment, found: list[Fault], hints: list[Fault]) -> Iterator[Fault]:
    """For each low part that has no reason yet, and for a low take with no low part."""
    assert assessment.scores
    parts = low_parts(assessment)
    if not parts and assessment.scores.overall < WELL_SAID:
        parts = ["accuracy"]
    take, kinds = Delivered(assessment), {fault.kind for fault in found}
    for part in parts:
        if kinds.isdisjoint(EXPLAINS[part]):
            hint = next((each for each in hints if each.kind in EXPLAINS[part]), None)
            if fault := hint or _resort(take, part):
                kinds.add(fault.kind)
                yield fault


def _resort(take: Delivered, part: Part) -> Fault | None:
    if not take.said or part == "completeness":
        return None
    if part in LAST_RESORTS:
        kind, key = LAST_RESORTS[part]
        return Fault(kind, key, take.key_word() or 0, confidence="possible", flagged=False)
    _, index, place = min(
        (unit.score, at, place)
        for at in take.said
        for place, unit in enumerate(take.words[at].units)
    )
    return replace(unit_fault(take.language, index, take.words[index], place), heard=None)


def _tempered(assessment: Assessment, fault: Fault) -> Fault:
    """Nothing is sure in a poor room, and nothing likely in a word whose reading is a guess.

    Nor is an accent in a sentence, where natives often phrase otherwise than the dictionary.
    """
    phrased = fault.kind == "accent" and len(assessment.words) > _WORD_AND_PARTICLE
    if phrased or assessment.words[fault.word].guessed:
        return replace(fault, confidence="possible")
    if assessment.room and fault.confidence == "sure":
        return replace(fault, confidence="likely")
    return fault
