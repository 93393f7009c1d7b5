"""The verdict on each unit and word, and the times of what was really said."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from tutor.core.units import Floats, Score
from tutor.core.word_score import WORST_PASSING_WORD
from tutor.engine.attempt import Attempt
from tutor.engine.checks.evidence import Findings
from tutor.engine.checks.lengths import Timing
from tutor.engine.constants import ACCENTED, NATIVE_REMOTENESS, REMOTENESS_COST
from tutor.engine.marks.examiner import Examiner
from tutor.engine.marks.regression import Opinion
from tutor.engine.marks.thresholds import Limits
from tutor.engine.search.alignment import Segment, Slot
from tutor.engine.search.as_said import realigned
from tutor.engine.verdicts.diagnosis import Diagnosis, diagnose, in_doubt
from tutor.engine.verdicts.long_vowels import evenly_split


@dataclass(frozen=True, slots=True)
class Verdicts:
    diagnoses: list[Diagnosis]
    word_ratings: dict[int, Score]
    nativeness: float
    """The share of the take's marks that its accent leaves it."""
    segments: list[Segment]
    slots: list[Slot]
    timing: Timing
    """These three follow what was said, where the attempt's own alignment follows the text."""


def rule(
    attempt: Attempt, findings: Findings, opinion: Opinion, limits: Limits, examiner: Examiner
) -> Verdicts:
    diagnoses = diagnose(attempt, findings, opinion, limits)
    sayings = [found.said for found in diagnoses]
    alignment, timing = attempt.alignment, findings.timing
    if any(map(any, sayings)):
        alignment = realigned(alignment, sayings, attempt.forgiving_scores(), attempt.inventory)
        timing = examiner.checks.lengths.time(alignment, attempt.inventory)

    def split() -> tuple[list[Slot], Timing]:
        flagged = {at for at, found in enumerate(diagnoses) if found.flagged}
        return evenly_split(alignment.slots, timing, attempt.phonology, flagged=flagged)

    for at in _within_native_range(diagnoses, split()[1]):
        diagnoses[at] = in_doubt(diagnoses[at], limits)
    kept: Floats = np.ones(len(diagnoses))
    if limits.clear and (remoteness := examiner.remoteness(attempt)) is not None:
        kept = share_kept(remoteness)
        diagnoses = [
            _with_accent(*each, limits)
            for each in zip(diagnoses, remoteness.tolist(), kept.tolist(), strict=True)
        ]
    ratings = {
        word: 100 * float(opinion.slots("word")[slots].mean() * kept[slots].mean())
        for word, slots in alignment.words.items()
    }
    excused = not limits.clear or (len(ratings) > 1 and not limits.accented)
    for word in ratings:  # The fault may be the guess's, the room's, or a native's way with a name.
        if excused or attempt.prompt.words[word].guessed:
            ratings[word] = max(ratings[word], _least_rating(diagnoses, alignment.words[word]))
    return Verdicts(diagnoses, ratings, float(kept.mean()), alignment.segments, *split())


def _least_rating(diagnoses: list[Diagnosis], slots: Sequence[int]) -> Score:
    return 0 if any(diagnoses[at].flagged for at in slots) else WORST_PASSING_WORD


def share_kept(remoteness: Floats) -> Floats:
    """Of a mora's mark. It falls smoothly, so that even near-native takes keep their order."""
    return np.exp(-REMOTENESS_COST * np.logaddexp(0, 2 * (remoteness - NATIVE_REMOTENESS)) / 2)


def _within_native_range(diagnoses: list[Diagnosis], timing: Timing) -> list[int]:
    """The slots that sound too long or short, though natives at this tempo make them so."""
    found = []
    for beat, shortest, longest in zip(timing.beats, *timing.native_range, strict=True):
        length = diagnoses[beat.slots[0]].length
        if length and (beat.frames <= longest if length == "long" else beat.frames >= shortest):
            found.append(beat.slots[0])
    return found


def _with_accent(found: Diagnosis, remoteness: float, kept: float, limits: Limits) -> Diagnosis:
    """The right mora, said unlike a native, is never wrong."""
    found = replace(found, likeness=100 * NormalDist().cdf(-remoteness))
    if found.flagged:
        return found
    close = found.grade == "close" or remoteness > ACCENTED
    least, most = (limits.unit, limits.close) if close else (limits.close, 1)
    score = min(max(found.score * kept, 100 * least), np.nextafter(100 * most, 0))
    return replace(found, score=float(score), grade="close" if close else "good")
