"""The one rule that gives a word its score, whether the engine or a teacher found its faults."""

from typing import Literal

from tutor.core.units import Score

# The experts' rubric gives at most 7 or 8 of 10 to a word with a sound that is off, and under
# 5 to a word that is mostly wrong.
BEST_FAULTED_WORD: Score = 75.0
WORST_PASSING_WORD: Score = 50.0


def word_score(rating: Score, *, faulted: bool) -> tuple[Score, Literal["mispronounced"] | None]:
    """The `score` and `error` of a word that was said.

    `rating` is the impression of the whole word. It is `faulted` if one of its sounds is flagged
    or a sound was added to it; stress and accent have verdicts of their own.
    """
    if faulted:
        return min(rating, BEST_FAULTED_WORD), "mispronounced"
    return rating, "mispronounced" if rating < WORST_PASSING_WORD else None
