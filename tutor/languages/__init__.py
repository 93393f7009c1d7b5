"""Text to a Prompt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS, Correction, PersonalReading, Prompt, Word
from tutor.languages.detection import detect_language
from tutor.languages.facts import (
    DEFAULT_LANGUAGE,
    JAPANESE_LETTERS,
    LANGUAGE_FACTS,
    RECOGNISED_LANGUAGE,
)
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
    "personal_reading",
    "prompt_from_phones",
    "typed_reading",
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
    default_language: str | None = None,
    reading: str | None = None,
    corrections: Sequence[Correction] = (),
    dictionary: Sequence[PersonalReading] = (),
) -> Prompt:
    """`reading` is for the whole text, and replaces `corrections`, which outrank `dictionary`.

    `default_language` is the learner's own, for a text that leaves its language open. What the
    dictionary changes is among the prompt's corrections.
    """
    _check_text(text)
    for given in (reading or "", *(correction.reading for correction in corrections)):
        if len(given) > MAX_READING_CHARACTERS:
            raise InputError("A reading can have at most {0:,} characters.", MAX_READING_CHARACTERS)
        _check_encoding(given)
    if not text.strip():
        raise InputError("The text is empty: type a word or a sentence.")
    code = language or _language_of(text, reading or "", default_language)
    if code not in LANGUAGES:
        raise InputError("Unknown language {0!r}: use {1}.", code, " or ".join(LANGUAGES))
    if reading and reading.strip():
        corrections = LANGUAGES[code].whole_reading(text, reading)
    words = LANGUAGES[code].words(text, tuple(corrections))
    if not words:
        raise InputError("The text has no words to say, only punctuation or symbols.")
    prompt = Prompt(text, code, words, tuple(corrections))
    entries = [entry for entry in dictionary if entry.language == code]
    return _with_entries(prompt, entries) if entries else prompt


def typed_reading(prompt: Prompt, word: Word, typed: str) -> str:
    """What a user typed to correct a word, as a `Correction.reading`. Empty for nothing."""
    _check_text(typed)
    return LANGUAGES[prompt.language].typed_reading(typed, word) if typed.strip() else ""


def personal_reading(prompt: Prompt, word: Word) -> PersonalReading | None:
    """A corrected word's entry in the user's dictionary. None if it holds for this text alone."""
    given = next((each for each in prompt.corrections if each.span == word.span), None)
    if given is None or not LANGUAGES[prompt.language].holds_everywhere(word):
        return None
    return PersonalReading(prompt.language, word.text, given.reading, given.accents)


def prompt_from_phones(words: Sequence[tuple[str, Sequence[str]]]) -> Prompt:
    """An English prompt with exactly these words, each with exactly these ARPAbet phones."""
    from tutor.languages.english.given import given_words

    if not words:
        raise InputError("The list of words is empty.")
    text = " ".join(spelling for spelling, _ in words)
    _check_text(text)
    return Prompt(text, "en", given_words(words))


def _language_of(text: str, reading: str, default: str | None) -> str:
    """A reading in kana makes any text Japanese."""
    has_kana = reading and re.search(f"[{JAPANESE_LETTERS}]", reading)
    return "ja" if has_kana else detect_language(text, default)


def _with_entries(prompt: Prompt, entries: Sequence[PersonalReading]) -> Prompt:
    language, corrections = LANGUAGES[prompt.language], list(prompt.corrections)
    longest_first = sorted(entries, key=lambda entry: -len(entry.written))
    for found in language.occurrences(prompt, longest_first):
        if all(old.span[1] <= found.span[0] or found.span[1] <= old.span[0] for old in corrections):
            corrections.append(found)
    if len(corrections) == len(prompt.corrections):
        return prompt
    ordered = tuple(sorted(corrections, key=lambda each: each.span))
    return Prompt(prompt.text, prompt.language, language.words(prompt.text, ordered), ordered)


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
