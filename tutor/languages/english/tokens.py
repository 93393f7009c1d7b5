"""Typed text to the tokens that become words."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tutor.core.errors import InputError
from tutor.languages.english.lists import table

MAX_TOKEN_CHARACTERS = 60
"""Longer than any word in a dictionary."""

# What Unicode's decomposition leaves alone, or would turn into letters.
_FOLDS = {
    **dict.fromkeys("’‘ʼʻ´`′", "'"),
    **dict.fromkeys("‐‑‒−", "-"),
    **dict.fromkeys("™℠\u200b", " "),
    **dict(zip("øØłŁđĐðÐı⁄º–", "oOlLdDdDi/°~", strict=True)),
    **{"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"},
}
_TOKEN = re.compile(
    r"""
      (?:[A-Za-z]\.)+[A-Za-z](?![A-Za-z0-9]) | Ph\.D\b                # U.S., p.m.
    | (?:(?<![\w.,%-])-(?=[$£€¥.]?\d))? (?:[$£€¥\#](?=\.?\d))? (?:(?<![\w.])\.(?=\d))?
      [A-Za-z0-9]+
      (?: (?: ['&@-] | (?<=\d)(?:[.:/~_]|[-~][$£€¥])(?=\d) | (?<=\d),(?=\d{3}(?!\d))
            | \.(?=(?:com|org|net|edu|gov|io|co|uk|jp)\b) | (?<=\d[ap])\.(?=m\b) | (?<=km)/(?=h\b)
          ) [A-Za-z0-9]+
      )*
      (?: (?<=\d)(?:[%¢€$]|°(?:[CF]\b)?) )?
    | [&+=@%×÷] | °[CF]\b
    """,
    re.VERBOSE | re.ASCII,
)
_BREAK = re.compile(r"[.,;:!?()\[\]—―\n、。]|--|\s[-~]\s")


@dataclass(frozen=True, slots=True)
class Token:
    plain: str
    """Without accents, curly quotes or full-width forms. An en dash becomes a tilde."""
    span: tuple[int, int]
    dotted: bool
    """Whether a full stop follows."""
    ends_phrase: bool
    """Whether punctuation, or the end of the text, parts it from the next token."""


def tokenise(text: str) -> list[Token]:
    plain, origins = _folded(text)
    # One character, such as ℅, can fold into two tokens; only the first has a place in the text.
    matches = [
        match
        for match in _TOKEN.finditer(plain)
        if not any(
            map(str.isalnum, plain[bisect_left(origins, origins[match.start()]) : match.start()])
        )
    ]
    tokens = []
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        if len(match[0]) > MAX_TOKEN_CHARACTERS:
            raise InputError(
                "The word that starts {0!r} is too long: the limit is {1} characters.",
                match[0][:20],
                MAX_TOKEN_CHARACTERS,
            )
        gap = plain[match.end() : following.start() if following else None]
        dotted = gap.startswith(".")
        if dotted and _is_abbreviation(match[0].lower()):
            gap = gap[1:]
        end = max(origins[match.end()], origins[match.end() - 1] + 1)
        ends_phrase = following is None or bool(_BREAK.search(gap))
        tokens.append(Token(match[0], (origins[match.start()], end), dotted, ends_phrase))
    return tokens


def plain_spelling(word: str) -> str:
    return (word if word.isascii() else "".join(map(_fold, word))).lower()


def _is_abbreviation(word: str) -> bool:
    return len(word) == 1 or word in table("abbreviations") or f"{word}." in table("abbreviations")


def _folded(text: str) -> tuple[str, Sequence[int]]:
    """The plain text, and where each of its characters, and its end, stand in `text`."""
    if text.isascii():
        return text, range(len(text) + 1)
    pieces = [_fold(character) for character in text]
    for index, piece in enumerate(pieces):
        if any(part.isalnum() and not part.isascii() for part in piece):
            script = unicodedata.name(piece[0], "unknown").split()[0]
            script = {"CJK": "Kanji", "LATIN": "Phonetic"}.get(script, script.capitalize())
            raise InputError(
                "{0} characters such as {1!r} cannot be read as English: the tutor reads "
                "English and Japanese only.",
                script,
                text[index],
            )
    origins = [index for index, piece in enumerate(pieces) for _ in piece]
    return "".join(pieces), [*origins, len(text)]


@cache
def _fold(character: str) -> str:
    if character in _FOLDS:
        return _FOLDS[character]
    parts = unicodedata.normalize("NFKD", character)
    kept = (part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf"))
    plain = "".join(_FOLDS.get(part, part) for part in kept)
    # 1½ becomes 1_1/2, not eleven halves.
    return f"_{plain}" if "⁄" in parts else plain
