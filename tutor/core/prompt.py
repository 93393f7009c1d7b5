"""What a learner is asked to say."""

import re
from dataclasses import dataclass

MAX_PROMPT_CHARACTERS = 1000
"""About what can be read in the longest take."""
MAX_SCRIPT_CHARACTERS = 60_000
"""Twice what a quick speaker reads in the longest talk."""
_TYPED_SOUND = re.compile("[/æðŋθɐ-˿]")


@dataclass(frozen=True, slots=True)
class Unit:
    """An English phone or a Japanese mora."""

    label: str
    """As results show it. Empty for an optional sound that results leave out."""
    sounds: tuple[str, ...]
    """Every sound of the language's `Phonology` that is right here, the usual one first."""
    beat: int
    """The syllable or mora of the word that it belongs to, from 0."""
    stress: int = 0
    """On an English vowel, 1 for primary and 2 for secondary stress."""
    optional: bool = False
    """Whether native speakers may leave it out."""


Pronunciation = tuple[Unit, ...]


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """As typed, without the punctuation around it."""
    span: tuple[int, int]
    """Where `text` stands in the prompt's text."""
    pronunciations: tuple[Pronunciation, ...]
    """All that pass, the one to teach first."""
    reading: str = ""
    """The first pronunciation as users edit it: ARPAbet with stress digits, or katakana."""
    guessed: bool = False
    """Whether the reading comes from the spelling, for want of a dictionary entry."""
    accents: tuple[int, ...] = ()
    """Japanese: each mora, from 1, after which the pitch may fall; 0 for no fall in this word."""
    accents_certain: bool = False
    """Whether a learner may be faulted for another accent."""
    phrase: int = 0
    """Japanese: words with the same number form one accent phrase."""
    reading_in_doubt: bool = False
    """Whether the text leaves open which word is meant, so that each of them passes."""
    accent_in_doubt: bool = False
    """Whether the accent to teach may be the wrong one, which the learner is told."""


@dataclass(frozen=True, slots=True)
class Correction:
    """A user's reading of one stretch of a prompt's text, in place of the dictionary's."""

    span: tuple[int, int]
    reading: str
    accents: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class PersonalReading:
    """An entry of a user's own dictionary: a correction that holds in every text."""

    language: str
    written: str
    reading: str
    accents: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    language: str
    words: tuple[Word, ...]
    corrections: tuple[Correction, ...] = ()
    """With the text and the language, all that is needed to make this prompt again."""

    @property
    def is_lone_sound(self) -> bool:
        """Whether it is one sound typed as such, as /p/ or θ, and not a word of one, as "I"."""
        said = [unit for word in self.words for unit in word.pronunciations[0]]
        return len(said) == 1 and bool(_TYPED_SOUND.search(self.words[0].text))
