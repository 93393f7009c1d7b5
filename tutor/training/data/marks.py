"""What a teacher would say of a take: the scorer's training labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import nan
from typing import Any, NamedTuple

import numpy as np

from tutor.core.prompt import Prompt, Word
from tutor.core.units import Floats
from tutor.engine.search.alignment import Segment, Slot

UNDERSTOOD = 0.4
"""The least word accuracy that stands in for "a listener would write it down"."""

# Least squares of the experts' sentence accuracy on the mean and the least of their word
# accuracies, over speechocean762's train split (r = 0.85).
_MEAN_WORD_WEIGHT, _WORST_WORD_WEIGHT = 0.84, 0.18
_ACCURACY_IN_TOTAL = 0.97


class TakeRatings(NamedTuple):
    """A whole take's marks, from 0 to 1; NaN where unknown."""

    accuracy: float = 1.0
    fluency: float = 1.0
    prosody: float = 1.0
    total: float = 1.0


UNRATED = TakeRatings(nan, nan, nan, nan)


@dataclass(frozen=True, slots=True)
class MarkedWord:
    """Marks run from 0 to 1; NaN where unknown. The default is a native speaker's."""

    word: Word
    units: tuple[float, ...] = ()
    """One for each unit of the word's only pronunciation; empty if all are `accuracy`."""
    added: frozenset[int] = frozenset()
    """The units after which a sound was added; -1 for one before the first."""
    accuracy: float = 1.0
    stress: float = 1.0
    omitted: bool = False

    def unit_mark(self, position: int) -> float:
        return self.units[position] if self.units else self.accuracy


@dataclass(frozen=True, slots=True)
class Marks:
    words: tuple[MarkedWord, ...]
    ratings: TakeRatings
    planted: bool = False
    """Whether an error was put there on purpose, so that the ratings are a stand-in."""
    off_script: bool = False

    def prompt(self, language: str) -> Prompt:
        words = tuple(marked.word for marked in self.words)
        return Prompt(" ".join(word.text for word in words), language, words)

    @property
    def intelligibility(self) -> float:
        accuracies = np.array([word.accuracy for word in self.words if not word.omitted])
        return nan if np.isnan(accuracies).any() else float(np.mean(accuracies >= UNDERSTOOD))

    def of_frames(self, slots: Sequence[Slot], segments: Sequence[Segment]) -> Floats:
        """Each frame's unit's mark; 1 in silence."""
        marks = np.ones(segments[-1].end, np.float32)
        for slot in slots:
            _, _, start, end = segments[slot.segment]
            marks[start:end] = self.words[slot.word].unit_mark(slot.position)
        return marks

    def unhurried(self) -> "Marks":
        """For a slowed copy, which is as right as before but whose fluency nobody rated."""
        return replace(self, ratings=self.ratings._replace(fluency=nan, prosody=nan))

    def with_words(self, words: Sequence[MarkedWord]) -> "Marks":
        """Rate changed words as the experts would, going by what word marks are worth to them."""
        change = _worth(words) - _worth(self.words)
        accuracy, fluency, prosody, total = self.ratings
        accuracy, total = np.clip([accuracy + change, total + _ACCURACY_IN_TOTAL * change], 0, 1)
        ratings = TakeRatings(accuracy, fluency, prosody, total)
        return replace(self, words=tuple(words), ratings=ratings, planted=True)


def _worth(words: Sequence[MarkedWord]) -> float:
    accuracies = [word.accuracy for word in words if not word.omitted]
    return float(_MEAN_WORD_WEIGHT * np.mean(accuracies) + _WORST_WORD_WEIGHT * min(accuracies))


def accuracy_with_one_error(units: int) -> float:
    """The experts' usual mark for a word with just one wrong phone, in the same split."""
    return 0.3 if units <= 3 else 0.5


def expert_marks(row: dict[str, Any], prompt: Prompt) -> Marks:
    """The medians of speechocean762's five experts, and their mean for each phone."""
    words = []
    for word, rated in zip(prompt.words, row["words"], strict=True):
        scores = iter(rated["phone_scores"])
        units = tuple(next(scores) / 2 if unit.label else nan for unit in word.pronunciations[0])
        accuracy, stress = np.median(rated["accuracy"]) / 10, np.median(rated["stress"]) / 5 - 1
        words.append(MarkedWord(word, units, accuracy=accuracy, stress=stress))
    names = ("accuracy", "fluency", "prosodic", "total")
    return Marks(
        tuple(words), TakeRatings(*(np.median(row["ratings"][name]) / 10 for name in names))
    )
