"""What the rest of the tutor needs to know about the writing of a language."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tutor.core.prompt import Correction, Word
from tutor.languages.phonology import Phonology


class Language(ABC):
    """Making one is cheap: dictionaries load on first use."""

    code: str
    name: str
    phonology: Phonology
    beat_name: str
    """What a bar of the rhythm plot stands for: "syllable" or "mora"."""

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
