"""Text to a Prompt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS, Correction, Prompt
from tutor.languages.facts import DEFAULT_LANGUAGE, LANGUAGE_FACTS, RECOGNISED_LANGUAGE
from tutor.languages.language import Language

__all__ = [
    "DEFAULT_LANGUAGE",
    "LANGUAGES",
    "LANGUAGE_FACTS",
    "RECOGNISED_LANGUAGE",
    "Language",
    "detect_language",
    "language_named",
    "make_prompt",
    "prompt_from_phones",
]

MAX_READING_CHARACTERS = 5 * MAX_PROMPT_CHARACTERS
"""ARPAbet takes about three characters for each letter."""

_UNDECODED = re.compile("[\ud800-\udfff]")


@cache
def _load(code: str) -> Language:
    language: Language = import_module(f"{__name__}.{LANGUAGE_FACTS[code].package}.text").LANGUAGE
    return language


class _Languages(Mapping[str, Language]):
    """Imports a language when it is first asked for, so that a take pays for one only."""

    def __getitem__(self, code: str) -> Language:
        return _load(code)

    def __iter__(self) -> Iterator[str]:
        return iter(LANGUAGE_FACTS)

    def __len__(self) -> int:
        return len(LANGUAGE_FACTS)


LANGUAGES: Mapping[str, Language] = _Languages()


def detect_language(text: str) -> str:
    """The first language with a letter of its script in the text, else the default."""
    for code, facts in LANGUAGE_FACTS.items():
        if facts.script and re.search(facts.script, text):
            return code
    return DEFAULT_LANGUAGE


def language_named(name: str) -> str | None:
    """The code for any of JA, ja-JP and Japanese is ja. An unknown name comes back as a code."""
    name = re.split("[-_]", name.strip().casefold())[0]
    for code, facts in LANGUAGE_FACTS.items():
        if name in map(str.casefold, (facts.name, *facts.other_names)):
            return code
    return name or None


def make_prompt(
    text: str,
    *,
    language: str | None = None,
    reading: str | None = None,
    corrections: Sequence[Correction] = (),
) -> Prompt:
    """`reading`, in kana or ARPAbet, is for the whole text and replaces `corrections`."""
    _check_text(text)
    for given in (reading or "", *(correction.reading for correction in corrections)):
        if len(given) > MAX_READING_CHARACTERS:
            raise InputError("A reading can have at most {0:,} characters.", MAX_READING_CHARACTERS)
        _check_encoding(given)
    if not text.strip():
        raise InputError("The text is empty: type a word or a sentence.")
    code = language or detect_language(text + (reading or ""))
    if code not in LANGUAGES:
        raise InputError("Unknown language {0!r}: use {1}.", code, " or ".join(LANGUAGES))
    if reading and reading.strip():
        corrections = LANGUAGES[code].whole_reading(text, reading)
    words = LANGUAGES[code].words(text, tuple(corrections))
    if not words:
        raise InputError("The text has no words to say, only punctuation or symbols.")
    return Prompt(text, code, words, tuple(corrections))


def prompt_from_phones(words: Sequence[tuple[str, Sequence[str]]]) -> Prompt:
    """An English prompt with exactly these words, each with exactly these ARPAbet phones."""
    from tutor.languages.english.given import given_words

    if not words:
        raise InputError("The list of words is empty.")
    text = " ".join(spelling for spelling, _ in words)
    _check_text(text)
    return Prompt(text, "en", given_words(words))


def _check_encoding(text: str) -> None:
    # What a console in another code page leaves in an argument. It could not be stored.
    if _UNDECODED.search(text):
        raise InputError("The text has bytes that are not UTF-8: type or save it again.")


def _check_text(text: str) -> None:
    _check_encoding(text)
    if len(text) > MAX_PROMPT_CHARACTERS:
        raise InputError(
            "The text is too long: {0:,} characters, where the limit is {1:,}.",
            len(text),
            MAX_PROMPT_CHARACTERS,
        )
