"""A listening quiz: which word of a minimal set was played, or where did its pitch fall?"""

from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from tutor.core.errors import InputError
from tutor.languages import LANGUAGES
from tutor.lessons.lesson import Item, Lesson

MOST_CHOICES = 3


class PitchPattern(NamedTuple):
    morae: tuple[str, ...]
    high: tuple[bool, ...]

    @property
    def fall(self) -> int:
        """The mora, from 1, after which the pitch falls; 0 for none."""
        return next((at for at in range(1, len(self.high)) if self.high[at - 1] > self.high[at]), 0)


@dataclass(frozen=True, slots=True)
class Question:
    choices: tuple[Item, ...]
    """In the order of the pair's name, so that each sound keeps its button; or of their falls."""
    answer: int
    patterns: tuple[PitchPattern, ...] = ()
    """Of each choice, where they differ in pitch alone."""

    @property
    def played(self) -> Item:
        return self.choices[self.answer]

    @property
    def of_one_word(self) -> bool:
        """Whether the choices are one word with several accents."""
        return len({choice.text for choice in self.choices}) == 1


def has_quiz(drill: Lesson) -> bool:
    return bool(drill.minimal_pairs) or drill.skill == "accent"


def listening_quiz(drill: Lesson, *, seed: int, length: int = 10) -> tuple[Question, ...]:
    """Every set of words comes once before any comes again.

    Each answer is a toss of its own, so that no answer can be told from the earlier ones.
    """
    if not has_quiz(drill):
        raise InputError("“{0}” has no minimal pairs to make a quiz from.", drill.title)
    random = Random(seed)
    sets = drill.minimal_pairs or _homophones(drill)
    order: list[tuple[Item, ...]] = []
    while len(order) < length:
        order += random.sample(sets, len(sets))
    if drill.minimal_pairs:
        return tuple(Question(pair, random.randrange(2)) for pair in order[:length])
    return tuple(_about_accent(words, random) for words in order[:length])


def _homophones(drill: Lesson) -> tuple[tuple[Item, ...], ...]:
    alike = defaultdict(list)
    for item in drill.items:
        alike[_pattern(item).morae].append(item)
    return tuple(map(tuple, alike.values()))


def _about_accent(words: tuple[Item, ...], random: Random) -> Question:
    """A word with no homophone is played as it is taught, and set against accents that it lacks."""
    played = random.choice(words)
    others = [word for word in words if word != played] or _with_other_accents(played)
    chosen = [played, *random.sample(others, min(len(others), MOST_CHOICES - 1))]
    choices = tuple(sorted(chosen, key=lambda choice: _pattern(choice).fall))
    return Question(choices, choices.index(played), tuple(map(_pattern, choices)))


def _with_other_accents(item: Item) -> list[Item]:
    """The item is a word and a particle, each with its accent marked."""
    (marked, *rest), word = item.corrections, item.prompt().words[0]
    weak = LANGUAGES[item.language].phonology.timed_labels
    falls = [0, *(unit.beat + 1 for unit in word.pronunciations[0] if unit.label not in weak)]
    return [
        Item(item.text, item.language, corrections=(replace(marked, accents=(fall,)), *rest))
        for fall in falls
        if fall not in word.accents
    ]


def _pattern(item: Item) -> PitchPattern:
    words = item.prompt().words
    highs = LANGUAGES[item.language].phonology.pitch_pattern(words)
    morae = tuple(unit.label for word in words for unit in word.pronunciations[0])
    return PitchPattern(morae, tuple(high for word in highs for high in word))
