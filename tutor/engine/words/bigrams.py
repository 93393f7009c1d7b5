"""A bigram model of words, smoothed by interpolated Kneser-Ney."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.words.lexicon import LexiconWord

START, END, UNKNOWN, FIRST_WORD = range(4)
MOST_WORDS = 5000
"""The recogniser slows as its vocabulary grows. Rarer words count as unknown."""
_DISCOUNT = 0.75


@dataclass(frozen=True, eq=False)
class Bigrams:
    """Counts of pairs. The words are numbered from `FIRST_WORD`, the commonest first."""

    words: tuple[str, ...]
    pronunciations: tuple[str, ...]
    """Of each word, with commas between them."""
    pairs: Ints
    """Sorted rows of a first number, a second and a count."""

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words, FIRST_WORD)}

    def numbers(self, words: Iterable[LexiconWord]) -> list[int]:
        return [self._numbers.get(word.spelling, UNKNOWN) for word in words]

    def probabilities(self, numbers: Sequence[int]) -> Floats:
        """Of each word of a sentence, given the one before it."""
        return self.following(np.array([START, *numbers[:-1]]), np.array(numbers))

    def following(self, first: Ints, second: Ints) -> Floats:
        keys, wanted = self._keys, first * len(self._alone) + second
        rows = np.searchsorted(keys, wanted).clip(max=len(keys) - 1)
        kept = np.where(keys[rows] == wanted, self.pairs[rows, 2] - _DISCOUNT, 0)
        return kept / np.maximum(self._totals[first], 1) + self._spare[first] * self._alone[second]

    def arpa(self) -> Iterator[str]:
        """The lines of an ARPA file that names each word by its number, and so holds no text."""
        names = ["<s>", "</s>", "<UNK>", *map(str, range(FIRST_WORD, len(self._alone)))]
        first, second, _ = self.pairs.T
        alone, spare = np.log10(np.maximum(self._alone, 1e-99)), np.log10(self._spare)
        yield f"\\data\\\nngram 1={len(names)}\nngram 2={len(first)}\n\n\\1-grams:\n"
        for row in zip(alone.tolist(), names, spare.tolist(), strict=True):
            yield "{:.4f} {} {:.4f}\n".format(*row)
        yield "\n\\2-grams:\n"
        logs = np.log10(self.following(first, second))
        for log, one, other in zip(logs.tolist(), first.tolist(), second.tolist(), strict=True):
            yield f"{log:.4f} {names[one]} {names[other]}\n"
        yield "\n\\end\\\n"

    @cached_property
    def _keys(self) -> Ints:
        return self.pairs[:, 0].astype(np.int64) * len(self._alone) + self.pairs[:, 1]

    @cached_property
    def _totals(self) -> Floats:
        return np.bincount(self.pairs[:, 0], self.pairs[:, 2], len(self._alone)).astype(float)

    @cached_property
    def _spare(self) -> Floats:
        """What each word's pairs leave over for the words that never followed it."""
        followers = np.bincount(self.pairs[:, 0], minlength=len(self._alone))
        return np.where(followers > 0, _DISCOUNT * followers / np.maximum(self._totals, 1), 1)

    @cached_property
    def _alone(self) -> Floats:
        """By how many different words each follows. The discounts go to the unknown word."""
        before = np.bincount(self.pairs[:, 1], minlength=FIRST_WORD + len(self.words))
        shares = np.maximum(before - _DISCOUNT, 0) / len(self.pairs)
        shares[UNKNOWN] += 1 - shares.sum()
        return shares


def count_bigrams(sentences: Sequence[Sequence[LexiconWord]]) -> Bigrams:
    """From sentences with at least one word between them."""
    entries = {word.spelling: word for sentence in sentences for word in sentence}
    counts = Counter(word.spelling for sentence in sentences for word in sentence)
    words = tuple(word for word, _ in counts.most_common(MOST_WORDS))
    sounds = tuple(",".join(entries[word].pronunciations) for word in words)
    numbers = Bigrams(words, sounds, np.zeros((0, 3), np.int32)).numbers
    pairs = Counter(
        pair for each in sentences if each for pair in pairwise([START, *numbers(each), END])
    )
    rows = sorted((*pair, count) for pair, count in pairs.items())
    return Bigrams(words, sounds, np.array(rows, np.int32))
