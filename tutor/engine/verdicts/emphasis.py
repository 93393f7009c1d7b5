"""Judging English word stress and Japanese pitch accent."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tutor.core.assessment import Accent, Stress
from tutor.core.prompt import Word
from tutor.core.units import Floats, Score
from tutor.engine.attempt import Attempt
from tutor.engine.checks.accent import is_certain, passing_falls, taught_fall
from tutor.engine.checks.prominence import Prominence
from tutor.engine.marks.regression import Opinion
from tutor.engine.search.alignment import Slot

_LEAST_VOICED_SHARE = 0.25  # Of a phrase's frames; under it the voice is a whisper or a creak.
_CLEAR = 0.4  # The least probability of an accent that is named.


class BenefitOfDoubt(NamedTuple):
    taught: float
    passing: float
    """The odds of these falls against any other, before the phrase is heard."""
    surely_not: float
    """The most probability left to the passing falls of a faulted phrase, shared among phrases."""
    half_marks: float
    """The probability of the passing falls that scores about 50."""


# In a sentence natives shrink and shift their falls. Chosen on `train` speakers left out of the
# fit, so that under 3% of their sentences are flagged.
_ALONE = BenefitOfDoubt(taught=3, passing=3, surely_not=0.1, half_marks=0.13)
_IN_A_SENTENCE = BenefitOfDoubt(taught=8, passing=3, surely_not=0.012, half_marks=0.03)


def judge_stress(
    attempt: Attempt, prominence: list[Prominence], opinion: Opinion, threshold: float
) -> dict[int, Stress]:
    """For each word of two or more syllables, said or not."""
    slots, stresses = attempt.alignment.slots, {}
    for index, word in enumerate(attempt.prompt.words):
        units = word.pronunciations[0]
        if units[-1].beat:
            taught = next((unit.beat for unit in units if unit.stress == 1), 0)
            stresses[index] = Stress(taught, None, None)
    for group in prominence:
        said = [slots[index].unit for index in group.slots]
        index = slots[group.slots[0]].word
        right = float(opinion.slots("stress")[group.slots].mean())
        expected = next((unit.beat for unit in said if unit.stress == 1), None)
        if expected is None:
            continue
        strongest = said[int(group.probabilities.argmax())]
        allowed = {
            unit.beat
            for units in attempt.prompt.words[index].pronunciations
            for unit in units
            if unit.stress
        }
        heard: int | None = expected
        if right < threshold:
            heard = None if strongest.beat in allowed else strongest.beat
        stresses[index] = Stress(expected, heard, 100 * right)
    return stresses


def judge_accent(
    attempt: Attempt, prominence: list[Prominence]
) -> tuple[dict[int, Accent], Score | None]:
    """Each word's accent, and a score for the phrases whose accent is certain."""
    words, slots = attempt.prompt.words, attempt.alignment.slots
    highs = attempt.phonology.pitch_pattern(words)
    accents = {
        index: Accent(word.accents, None, False, high)
        for index, (word, high) in enumerate(zip(words, highs, strict=True))
    }
    doubts = _ALONE if len(prominence) == 1 else _IN_A_SENTENCE
    surely_not, marks = doubts.surely_not / len(prominence), []
    for group in prominence:
        said = slots[group.slots.start : group.slots.stop]
        if np.mean(attempt.pitch[said[0].start : said[-1].reach] > 0) < _LEAST_VOICED_SHARE:
            continue
        passing, certain = passing_falls(said, words), is_certain(said, words)
        chances = _without_weak_morae(attempt, group)
        right, fall = float(chances[passing].sum()), _likeliest(chances, said, words, doubts)
        if certain and len(said) > 1:
            marks.append(right * (1 + doubts.half_marks) / (right + doubts.half_marks))
        if fall is not None and (fall in passing or right < surely_not):
            for index, heard in _falls_in_words(said, fall).items():
                expected = accents[index].expected
                if index == said[-1].word and len(said) - 1 in passing:
                    expected += (0, said[-1].unit.beat + 1)
                if fall in passing:
                    expected += (heard,)  # No fall here is right where another word may have it.
                flagged = certain and heard not in expected
                accents[index] = Accent((*dict.fromkeys(expected),), heard, flagged, highs[index])
    return accents, 100 * min(1.0, float(np.mean(marks))) if marks else None


def _likeliest(
    chances: Floats, said: Sequence[Slot], words: Sequence[Word], doubts: BenefitOfDoubt
) -> int | None:
    """As for a listener who knows the text, what it leads one to expect needs less evidence."""
    odds = np.ones(len(said))
    odds[passing_falls(said, words)] = doubts.passing
    if not any(words[slot.word].accent_in_doubt for slot in said):
        odds[taught_fall(said, words)] = doubts.taught
    odds *= chances
    return int(odds.argmax()) if odds.max() >= _CLEAR * odds.sum() else None


def _falls_in_words(said: Sequence[Slot], fall: int) -> dict[int, int]:
    """A fall after the phrase's last mora cannot be heard in it."""
    heard = dict.fromkeys((slot.word for slot in said), 0)
    if fall < len(said) - 1:
        heard[said[fall].word] = said[fall].unit.beat + 1
    return heard


def _without_weak_morae(attempt: Attempt, group: Prominence) -> Floats:
    """ー, ッ and ン carry no accent: a fall heard after one belongs to the mora before."""
    chances = group.probabilities.copy()
    for at in range(len(chances) - 2, 0, -1):
        slot = attempt.alignment.slots[group.slots[at]]
        listed = slot.unit.beat + 1 in attempt.prompt.words[slot.word].accents
        if slot.unit.label in attempt.phonology.timed_labels and not listed:
            chances[at - 1] += chances[at]
            chances[at] = 0
    return chances
