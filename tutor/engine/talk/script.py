"""A script, as people write them, to the lines that a speaker is expected to say."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS, MAX_SCRIPT_CHARACTERS, PersonalReading, Word
from tutor.engine.talk.layout import Plain, is_heading, plain_text
from tutor.languages import LANGUAGES, detect_language, make_prompt

Span = tuple[int, int]

_CLAUSE = re.compile(r"[^\n.!?,。！？、]+")
_GAP = re.compile(r"[\s、を]")  # Each ends a word.


@dataclass(frozen=True, slots=True)
class ScriptLine:
    """A sentence, a heading or an item of a list. All spans are in the script as it was given."""

    span: Span
    words: tuple[Word, ...]
    heading: bool = False
    """A heading may go unsaid."""


@dataclass(frozen=True, slots=True)
class Script:
    text: str
    language: str
    lines: tuple[ScriptLine, ...]
    unread: tuple[Span, ...]


def check_script(text: str, language: str | None = None) -> str:
    """The code of the script's language. InputError for a script that cannot be used."""
    code = _language_of(text, language)
    if not any(line.words for line, _ in _lines(text, code)):
        raise _why_unreadable(text, code)
    return code


def read_script(
    text: str, language: str | None = None, dictionary: Sequence[PersonalReading] = ()
) -> Script:
    code = check_script(text, language)
    found = list(_lines(text, code, dictionary))
    lines = tuple(line for line, _ in found if line.words)
    return Script(text, code, lines, tuple(span for _, unread in found for span in unread))


def _language_of(text: str, language: str | None) -> str:
    """That of most of the text, since an English talk may quote a Japanese word."""
    if len(text) > MAX_SCRIPT_CHARACTERS:
        raise InputError(
            "The script is too long: {0:,} characters, where the limit is {1:,}.",
            len(text),
            MAX_SCRIPT_CHARACTERS,
        )
    if not text.strip():
        raise InputError("The script is empty.")
    if language and language not in LANGUAGES:
        raise InputError("Unknown language {0!r}: use {1}.", language, " or ".join(LANGUAGES))
    return language or detect_language(text)


def _why_unreadable(text: str, code: str) -> InputError:
    for clause in _CLAUSE.findall(plain_text(text).text):
        if any(map(str.isalnum, clause)):
            try:
                make_prompt(clause[:100], language=code)
            except InputError as error:
                return error
    return InputError("The script has no words to say, only punctuation, symbols or notes.")


def _lines(
    text: str, code: str, dictionary: Sequence[PersonalReading] = ()
) -> Iterator[tuple[ScriptLine, list[Span]]]:
    plain = plain_text(text)
    for start, end in _sentence_spans(plain.text, code):
        words, unread = _read(plain.text[start:end], code, dictionary)
        placed = tuple(replace(word, span=_placed(plain, start, word.span)) for word in words)
        line = ScriptLine(_placed(plain, 0, (start, end)), placed, is_heading(plain, start, end))
        yield line, [_placed(plain, start, span) for span in unread]


def _placed(plain: Plain, offset: int, span: Span) -> Span:
    return plain.origins[offset + span[0]], plain.origins[offset + span[1] - 1] + 1


def _sentence_spans(text: str, code: str) -> Iterator[Span]:
    """The language tidies the spaces of its sentences, so they are found again without them."""
    places = [at for at, character in enumerate(text) if not character.isspace()]
    packed, cursor = "".join(text.split()), 0
    for paragraph in text.split("\n"):
        for sentence in LANGUAGES[code].sentences(paragraph):
            letters = "".join(sentence.split())
            first = packed.index(letters, cursor)
            cursor = first + len(letters)
            yield places[first], places[cursor - 1] + 1


def _read(
    sentence: str, code: str, dictionary: Sequence[PersonalReading]
) -> tuple[tuple[Word, ...], list[Span]]:
    """The words, less any that cannot be read; none where that is most of the sentence."""
    with suppress(InputError):
        return make_prompt(sentence, language=code, dictionary=dictionary).words, []
    if len(sentence) > MAX_PROMPT_CHARACTERS:
        return _read_in_halves(sentence, code, dictionary)
    if not any(map(str.isalnum, sentence)):
        return (), []
    letters = "".join(each if _readable(each, code) else "\0" for each in sentence)
    unread = [match.span() for match in re.finditer(r"[A-Za-z]*\0[A-Za-z\0]*", letters)]
    rest = _blanked(sentence, unread)
    unread += [match.span() for match in re.finditer(r"\S+", rest) if not _readable(match[0], code)]
    rest = _blanked(sentence, unread)
    if len(rest.split()) >= len(unread):
        with suppress(InputError):
            return make_prompt(rest, language=code, dictionary=dictionary).words, sorted(unread)
    return (), [(0, len(sentence))]


def _read_in_halves(
    sentence: str, code: str, dictionary: Sequence[PersonalReading]
) -> tuple[tuple[Word, ...], list[Span]]:
    """A language need not read more than a prompt at once."""
    middle = len(sentence) // 2
    gap = _GAP.search(sentence, middle, middle + MAX_PROMPT_CHARACTERS // 4)
    cut = gap.end() if gap else middle
    words, unread = _read(sentence[:cut], code, dictionary)
    later, later_unread = _read(sentence[cut:], code, dictionary)
    moved = (replace(word, span=(cut + word.span[0], cut + word.span[1])) for word in later)
    return (*words, *moved), unread + [(cut + start, cut + end) for start, end in later_unread]


def _blanked(text: str, spans: list[Span]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


@lru_cache(maxsize=4096)
def _readable(text: str, code: str) -> bool:
    try:
        LANGUAGES[code].words(text)
    except InputError:
        return False
    return True
