"""What the rest of the tutor needs to know about the writing of a language."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.core.prompt import Correction, PersonalReading, Prompt, Word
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

    def quoted(self, labels: str) -> str:
        """Units as they stand in a sentence: IPA between slashes, and kana bare."""
        spelt = "".join(map(self.spell, labels.split()))
        return f"/{spelt}/" if self.labels_are_code else spelt

    def romanise(self, text: str) -> str:
        """Any text, with what is in this language's own script put into Latin letters."""
        return text

    def passing_readings(self, word: Word) -> list[str]:
        """Every reading that passes, written as `Word.reading` is, the taught one first."""
        labels = ((unit.label for unit in units) for units in word.pronunciations)
        return list(dict.fromkeys(map(self.phonology.separator.join, labels)))

    def passes(self, word: Word, reading: str) -> bool:
        """Whether a reading, written as `Word.reading` is, is one of the word's own."""
        return reading in self.passing_readings(word)

    def respell(self, word: Word, *, romanise: bool = False) -> str:
        """The word's reading as a user would type it, which `typed_reading` reads back."""
        return word.reading

    def typed_reading(self, typed: str, word: Word) -> str:
        """A user's own way to write how `word` is said, as a `Correction.reading`."""
        return typed.strip()

    def holds_everywhere(self, word: Word) -> bool:
        """Whether a corrected word is said so in any text. One that picks a homograph is not."""
        return True

    def occurrences(
        self, prompt: Prompt, entries: Sequence[PersonalReading]
    ) -> Iterator[Correction]:
        """Each place where whole words spell an entry, in the entries' order. They may overlap."""
        ends = {word.span[1] for word in prompt.words}
        for entry in (entry for entry in entries if entry.written in prompt.text):
            for start, _ in (word.span for word in prompt.words):
                end = start + len(entry.written)
                if end in ends and prompt.text.startswith(entry.written, start):
                    yield Correction((start, end), entry.reading, entry.accents)

    def said_words(self, sentence: str) -> list[LexiconWord]:
        """In the likeliest reading, with figures spoken out. Only for RECOGNISED_LANGUAGE."""
        raise NotImplementedError

    def readable_part(self, sentence: str) -> str:
        """Less the words in other scripts. Only for RECOGNISED_LANGUAGE."""
        raise NotImplementedError
