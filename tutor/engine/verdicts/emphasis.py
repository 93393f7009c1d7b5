"""Judging English word stress and Japanese pitch accent."""

import numpy as np

from tutor.core.assessment import Accent, Stress
from tutor.core.prompt import Word
from tutor.core.units import Floats, Score
from tutor.engine.attempt import Attempt
from tutor.engine.checks.prominence import Prominence
from tutor.engine.marks.regression import Opinion
from tutor.languages import LANGUAGES

_LEAST_VOICED_SHARE = 0.25  # Of a phrase's frames; under it the voice is a whisper or a creak.
_CLEAR = 0.4  # The least probability of an accent that is named.
_SURELY_NOT = 0.1  # The most probability left to the right accents when a learner is faulted.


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
    """Each word's accent, and a score for those that are both certain and clear."""
    words, slots = attempt.prompt.words, attempt.alignment.slots
    highs = LANGUAGES[attempt.prompt.language].phonology.pitch_pattern(words)
    accents = {
        index: Accent(word.accents, None, False, high)
        for index, (word, high) in enumerate(zip(words, highs, strict=True))
    }
    marks = []
    for group in prominence:
        said = slots[group.slots.start : group.slots.stop]
        if np.mean(attempt.pitch[said[0].start : said[-1].reach] > 0) < _LEAST_VOICED_SHARE:
            continue
        members = list(dict.fromkeys(slot.word for slot in said))
        places = [(slot.word, slot.unit.beat + 1) for slot in said]
        valid = _valid_falls(places, {member: words[member] for member in members})
        chances = _without_weak_morae(attempt, group)
        right, fall = float(chances[valid].sum()), int(chances.argmax())
        certain = bool(valid) and all(words[member].accents_certain for member in members)
        wrong = certain and fall not in valid
        if wrong and len(prominence) > 1:
            continue  # In a sentence, the network mishears natives too often to fault anyone.
        if chances[fall] < _CLEAR or (wrong and right > _SURELY_NOT):
            continue
        marks += [min(1.0, 2 * right)] * certain
        fallen_in, mora = places[fall] if fall < len(places) - 1 else (None, 0)
        for member in members:
            expected, heard = accents[member].expected, mora if member == fallen_in else 0
            if member == members[-1] and len(places) - 1 in valid:
                expected = tuple(dict.fromkeys([*expected, 0, places[-1][1]]))
            flagged = wrong and heard not in expected
            accents[member] = Accent(expected, heard, flagged, accents[member].high)
    return accents, 100 * float(np.mean(marks)) if marks else None


def _valid_falls(places: list[tuple[int, int]], words: dict[int, Word]) -> list[int]:
    """The morae of a phrase after which it may fall. No fall sounds like one after the last."""
    valid = {at for at, (word, mora) in enumerate(places) if mora in words[word].accents}
    if all(0 in word.accents for word in words.values()):
        valid.add(len(places) - 1)
    return sorted(valid)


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
