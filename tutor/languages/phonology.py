"""What the engine needs to know about the sounds of a language."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from tutor.core.prompt import Pronunciation, Unit, Word


class Change(IntEnum):
    """What turns the expected member of a pair into its rival."""

    SWAPPED = 0
    HOLD_LOST = 1
    HOLD_ADDED = 2
    REGROUPED = 3
    """One unit becomes two, or two become one."""


class Family(IntEnum):
    """A wrong sound is usually of the same family as the right one."""

    SILENCE = 0
    VOWEL = 1
    SONORANT = 2
    OBSTRUENT = 3
    HOLD = 4


@dataclass(frozen=True, slots=True)
class Contrast:
    """A place in a word where one member of a confusable pair is expected."""

    pair: str
    side: int
    """Which member of the pair is expected, 0 or 1."""
    unit: int
    """The unit that is wrong if the other member was said."""
    rival: str
    """What that unit would then be heard as; "" for nothing."""
    first: int
    last: int
    """The units whose sound tells the members apart."""
    change: Change = Change.SWAPPED


class Phonology(ABC):
    code: str
    sounds: Mapping[str, tuple[str, ...]]
    """The names of each sound's HMM states. Sounds that name the same state share it."""
    pairs: tuple[str, ...]
    """Every confusable pair, as "first/second"."""
    classic_pairs: tuple[str, ...]
    """Those that the classic engine checks."""
    holds: frozenset[str] = frozenset()
    """Sounds that only lengthen a neighbour, so that adding one is an error of length."""
    long_vowels: frozenset[str] = frozenset()
    """The holds that continue a vowel, with no audible start."""
    timed_labels: frozenset[str] = frozenset()
    """Units whose loss is an error of length."""
    hesitations: tuple[tuple[str, ...], ...] = ()
    """The sounds of "um" and the like."""
    prominence: Literal["stress", "accent"]
    mother_tongue: str | None = None
    """The language whose models `lr_mother` compares with."""
    separator: str
    """What stands between labels in running text."""
    settings: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...] = (((), ()),)
    """Labels to put before and after a unit, which between them allow every contrast."""

    @abstractmethod
    def label(self, sound: str) -> str:
        """The sound as results show it."""

    @abstractmethod
    def intruders(self, units: Sequence[Unit], index: int) -> tuple[str, ...]:
        """The sounds that learners wrongly add after this unit of a word."""

    @abstractmethod
    def contrasts(self, units: Sequence[Unit]) -> Iterator[Contrast]:
        """Every check of a confusable pair in a word."""

    @abstractmethod
    def pronounce(self, labels: Sequence[str]) -> Pronunciation:
        """The units of a word with these labels."""

    @abstractmethod
    def split(self, heard: str) -> list[str]:
        """The labels in running text."""

    @abstractmethod
    def confusable(self, unit: Unit, label: str) -> bool:
        """Whether one could be said for the other, and would be heard as an error."""

    @abstractmethod
    def family(self, state: str) -> Family:
        """Of the part of a sound that an HMM state of this name stands for."""

    @abstractmethod
    def could_be(self, expected: str, label: str) -> bool:
        """Whether a person who tries for the first of two labels could say the second."""

    def opens_word(self, label: str, units: Sequence[Unit]) -> bool:
        """Whether a sound that is added between two words belongs to the second, these units."""
        return False

    @abstractmethod
    def carries_beat(self, unit: Unit) -> bool:
        """Whether stress or accent can fall on this unit."""

    def differing_sounds(self, expected: str, heard: str) -> tuple[str, str]:
        """The sound to teach and the one said in its place ("" for none), from two labels."""
        return expected, heard

    def pitch_pattern(self, words: Sequence[Word]) -> list[tuple[bool, ...]]:
        """For each word, whether each unit is high. Empty where the language has no accent."""
        return [() for _ in words]
