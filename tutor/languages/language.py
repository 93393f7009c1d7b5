"""What the rest of the tutor needs to know about the writing of a language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tutor.core.prompt import Correction, Word
from tutor.languages.phonology import Phonology


class LexiconWord(NamedTuple):
    spelling: str
    pronunciations: tuple[str, ...]
    """In the word recogniser's phones, the usual one first."""


class Language(ABC):
    """Making one is cheap: dictionaries load on first use."""

    code: str
    phonology: Phonology
    beat_name: str
    """What a bar of the rhythm plot stands for: "syllable" or "mora"."""
    labels_are_code: bool
    """Whether units' labels are a code, as ARPAbet is, and not writing, as kana are.

    Learners are shown a code's transcription, between slashes.
    """

    @abstractmethod
    def words(self, text: str, corrections: Sequence[Correction] = ()) -> tuple[Word, ...]:
        """The words to say, none if there are none. InputError for what cannot be read."""

    @abstractmethod
    def whole_reading(self, text: str, reading: str) -> tuple[Correction, ...]:
        """The corrections that make all of `text` read as `reading`."""

    @abstractmethod
    def annotate(self, word: Word, *, romanise: bool = False) -> tuple[tuple[str, str], ...]:
        """The pieces of `word.text`, each with the reading to draw above it, or ""."""

    @abstractmethod
    def transcribe(self, label: str) -> str:
        """A unit's label in IPA or romaji."""

    @abstractmethod
    def sentences(self, text: str) -> list[str]:
        """Pasted text, cut into sentences."""

    def spell(self, label: str) -> str:
        """A unit's label as a learner reads it."""
        return self.transcribe(label) if self.labels_are_code else label

    def said_words(self, sentence: str) -> list[LexiconWord]:
        """In the likeliest reading, with figures spoken out. Only for RECOGNISED_LANGUAGE."""
        raise NotImplementedError

    def readable_part(self, sentence: str) -> str:
        """Less the words in other scripts. Only for RECOGNISED_LANGUAGE."""
        raise NotImplementedError
