"""The one rule that gives a word its score, whether the engine or a teacher found its faults."""

from typing import Literal

from tutor.core.assessment import GOOD_WORD, WELL_SAID
from tutor.core.units import Score

# The bands of the three grades, with a gap of a point so that no rounded number is in two.
BEST_FAULTED_WORD: Score = 59.0
WORST_CLOSE_WORD: Score = 60.0
BEST_CLOSE_WORD: Score = GOOD_WORD - 1
WORST_PASSING_WORD: Score = 50.0
"""Of ratings: the experts' rubric gives under 5 of 10 to a word that is mostly wrong."""


def word_score(
    rating: Score, *, faulted: bool, doubted: bool = False
) -> tuple[Score, Literal["mispronounced"] | None]:
    """The `score` and `error` of a word that was said, the score in the band of its grade.

    `rating` is the impression of the whole word. It is `faulted` if one of its sounds is flagged
    or wrongly added, and `doubted` if one is close, or its stress or accent is wrong.
    """
    if faulted or rating < WORST_PASSING_WORD:
        return min(rating, BEST_FAULTED_WORD), "mispronounced"
    if doubted or rating < WELL_SAID:
        return min(max(rating, WORST_CLOSE_WORD), BEST_CLOSE_WORD), None
    return max(rating, GOOD_WORD), None
