"""Tokyo pitch accent: where the pitch falls, and which morae are high."""

from collections.abc import Sequence
from itertools import groupby

from tutor.core.prompt import Word


def pitch_pattern(words: Sequence[Word]) -> list[tuple[bool, ...]]:
    """For each word, whether each mora of its first pronunciation is high.

    A phrase starts low, unless it falls after its first mora, and is high until its first fall.
    """
    patterns: list[tuple[bool, ...]] = []
    for _, phrase in groupby(words, key=lambda word: word.phrase):
        opening, fallen = True, False
        for word in phrase:
            fall = word.accents[0] if word.accents else 0
            highs = []
            for mora in range(1, len(word.pronunciations[0]) + 1):
                highs.append(not fallen and (not opening or mora == fall))
                opening, fallen = False, fallen or mora == fall
            patterns.append(tuple(highs))
    return patterns
