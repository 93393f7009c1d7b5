"""A listening quiz: which word of a minimal pair was played?"""

from dataclasses import dataclass
from random import Random

from tutor.core.errors import InputError
from tutor.lessons.lesson import Item, Lesson


@dataclass(frozen=True, slots=True)
class Question:
    choices: tuple[Item, Item]
    """In the order of the pair's name, so that each sound keeps its button."""
    answer: int

    @property
    def played(self) -> Item:
        return self.choices[self.answer]


def listening_quiz(drill: Lesson, *, seed: int, length: int = 10) -> tuple[Question, ...]:
    """Every pair comes once before any comes again.

    Each answer is a toss of its own, so that no answer can be told from the earlier ones.
    """
    pairs = drill.minimal_pairs
    if not pairs:
        raise InputError("“{0}” has no minimal pairs to make a quiz from.", drill.title)
    random = Random(seed)
    order: list[tuple[Item, Item]] = []
    while len(order) < length:
        order += random.sample(pairs, len(pairs))
    return tuple(Question(pair, random.randrange(2)) for pair in order[:length])
