"""A lesson and its items, whether it ships with the tutor or a learner or a teacher made it."""

import uuid
from dataclasses import dataclass, field
from typing import Literal

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS, Correction, Prompt
from tutor.languages import LANGUAGES, detect_language, make_prompt

Kind = Literal["words", "sentences", "pairs", "drill"]

MAX_LESSON_CHARACTERS = 50_000
"""About an hour of reading aloud."""


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    language: str
    meaning: str = ""
    """Shipped English items have it in Japanese, and Japanese items in English."""
    definition: str = ""
    """The meaning of a hard English word in simple English."""
    reading: str = ""
    """Kana or ARPAbet for the whole text. It replaces `corrections`."""
    corrections: tuple[Correction, ...] = ()
    """Readings and accents of single words. An accent given here is judged."""

    def prompt(self) -> Prompt:
        return make_prompt(
            self.text, language=self.language, reading=self.reading, corrections=self.corrections
        )


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    language: str
    title: str
    items: tuple[Item, ...]
    kind: Kind = "sentences"
    """In "pairs", each two items in a row are a minimal pair."""
    level: int = 1
    """1 for beginners, 2 for elementary and 3 for intermediate learners."""
    pair: str | None = None
    """The name in `Phonology.pairs` of the pair that it drills."""
    skill: str | None = None
    """What else it drills: "clusters", "finals", "stress", "rhythm" or "accent"."""
    titles: dict[str, str] = field(default_factory=dict, hash=False)
    """The title in other languages of the interface."""

    @property
    def topic(self) -> str | None:
        return self.pair or self.skill

    @property
    def minimal_pairs(self) -> tuple[tuple[Item, Item], ...]:
        if self.kind != "pairs":
            return ()
        return tuple(zip(self.items[::2], self.items[1::2], strict=False))

    def title_in(self, interface: str) -> str:
        return self.titles.get(interface, self.title)


def lesson_from_text(title: str, text: str, *, language: str | None = None) -> Lesson:
    """Pasted text as a new lesson, one item a sentence. An empty title becomes its first words."""
    if len(text) > MAX_LESSON_CHARACTERS:
        raise InputError(
            "The text is too long for one lesson: {0:,} characters, where the limit is {1:,}.",
            len(text),
            MAX_LESSON_CHARACTERS,
        )
    code = language or detect_language(text)
    sentences = LANGUAGES[code].sentences(text)
    if not sentences:
        raise InputError("The text has no sentences: paste some English or Japanese.")
    for sentence in sentences:
        if len(sentence) > MAX_PROMPT_CHARACTERS:
            raise InputError(
                "The sentence that begins “{0}” is over {1:,} characters long: split it with a "
                "full stop.",
                sentence[:20],
                MAX_PROMPT_CHARACTERS,
            )
    items = tuple(Item(sentence, code) for sentence in sentences)
    return Lesson(str(uuid.uuid4()), code, " ".join(title.split()) or sentences[0][:40], items)
