"""Typed text to the tokens that become words."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from tutor.core.errors import InputError
from tutor.languages.english.lists import table
from tutor.languages.english.unspelt import UnspeltStretch, unspelt_stretches

MAX_TOKEN_CHARACTERS = 60
"""Longer than any word in a dictionary."""
MAX_ADDRESS_CHARACTERS = 200
ADDRESS = re.compile(
    r"""
      (?: https?:// | www\. | [A-Za-z0-9][\w.+-]{0,63}@(?=[\w-]{1,63}\.[A-Za-z])
        | (?=(?:[A-Za-z0-9][\w-]{0,63}\.){1,4}
             (?:com|org|net|edu|gov|io|co|ac|uk|jp|info|pdf|txt|docx?|xlsx|csv|html|jpg|png|py|js)\b)
      ) [A-Za-z0-9]+ (?: [-_./?=&#~+]+ [A-Za-z0-9]+ )*
    """,
    re.VERBOSE | re.ASCII,
)
"""Of a page, a mailbox or a file."""

# What Unicode's decomposition leaves alone, or would turn into letters.
_FOLDS = {
    **dict.fromkeys("’‘ʼʻ´`′", "'"),
    **dict.fromkeys("‐‑‒−", "-"),
    **dict.fromkeys("™℠\u200b", " "),
    **dict(zip("øØłŁđĐðÐı⁄º–〜”″", 'oOlLdDdDi/°~~""', strict=True)),
    **{"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "þ": "th", "Þ": "Th"},
    **{"²": "^2", "³": "^3", "№": "#"},
}
_GREEK = "α-ωΑ-Ω"
_HELD = "\ue000"
"""Stands in the plain text for what is not spelt in English."""
_TOKEN = re.compile(
    rf"""
      {_HELD}+ | {ADDRESS.pattern}
    | (?:[A-Za-z]\.)+[A-Za-z](?![A-Za-z0-9]) | Ph\.D\b                # U.S., p.m.
    | \b[CF]\#(?!\w) | \b[wW]/(?:o\b|(?=\s)) | \b[Nn]/[Aa]\b
    | \d'\ ?\d\d?(?:"|'')                                              # A height.
    | (?:(?<![\w.,%-])[-~](?=[$£€¥₹₩.]?\d))? (?:(?:US)?[$£€¥₹₩\#](?=\.?\d))?
      (?:(?<![\w.])\.(?=\d))?
      (?:μ(?=[a-zA-Z]\b))? [A-Za-z0-9]+
      (?: (?: ['&@-] | (?<=\d)(?:[.:/~_×]|[-~][$£€¥])(?=\d) | (?<=\d),(?=\d{{3}}(?!\d))
            | (?<=\d)(?:%[-~](?=\d)|μ) | (?<=[ap]m|st|nd|rd|th)~(?=\d) | \^-?(?=\d)
            | (?<=\d[ap])\.(?=m\b)
          ) [A-Za-z0-9]+
      )*
      (?: (?<=\d)(?:[%¢€$]|°(?:[CF]\b)?) )?
    | [&+=@%×÷±≈≠≤≥√∞§{_GREEK}] | °[CF]?(?![A-Za-z]) | /(?=\ ?[A-Za-z0-9])
    | (?<=[\d)])[*<>](?=[\d(]) | (?<=\w\ )[*<>](?=\ \w) | (?<![\w"])[<>](?=\d)
    | (?<=[\d%m]\ )[-~](?=\ [$£€¥]?\d) | (?<=\b\w\ )-(?=\ \w\ ?=) | (?<=[a-z])~(?=[A-Z])
    """,
    re.VERBOSE | re.ASCII,
)
_BREAK = re.compile(r"[.,;:!?()\[\]—―\n、。]|--|\s[-~]\s")
_JOINT = re.compile(r"(-|'s$)")


@dataclass(frozen=True, slots=True)
class Token:
    plain: str
    """Without accents, curly quotes or full-width forms. An en dash becomes a tilde."""
    span: tuple[int, int]
    dotted: bool
    """Whether a full stop follows."""
    mark: str
    """The punctuation that parts it from the next token. The last token always has some."""
    kind: Literal["spelt", "sounds", "borrowed"] = "spelt"
    """Unless it is spelt, `plain` is as typed."""

    @property
    def ends_phrase(self) -> bool:
        return bool(self.mark)


class TokenPlace(NamedTuple):
    """A token among its neighbours, which are named by their distance from it."""

    tokens: Sequence[Token]
    at: int

    def across(self, step: int) -> str:
        """Whatever punctuation lies between. Empty beyond the text."""
        return self.tokens[self.at + step].plain if 0 <= self.at + step < len(self.tokens) else ""

    def plain(self, step: int) -> str:
        """Empty beyond the phrase."""
        for index in range(self.at + min(step, 0), self.at + max(step, 0)):
            if index < 0 or self.tokens[index].mark:
                return ""
        return self.tokens[self.at + step].plain

    def word(self, step: int) -> str:
        return self.plain(step).lower()

    @property
    def token(self) -> Token:
        return self.tokens[self.at]


def tokenise(text: str) -> list[Token]:
    stretches = {each.start: each for each in unspelt_stretches(text)}
    plain, origins = _folded(text, [*stretches.values()])
    matches = list(_said_matches(plain, origins))
    tokens = []
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        limit = MAX_ADDRESS_CHARACTERS if ADDRESS.fullmatch(match[0]) else MAX_TOKEN_CHARACTERS
        start = origins[match.start()]
        end = max(origins[match.end()], origins[match.end() - 1] + 1)
        if len(match[0]) > limit:
            raise InputError(
                "The word that starts {0!r} is too long: the limit is {1} characters.",
                text[start : start + 20],
                limit,
            )
        gap = plain[match.end() : following.start() if following else None]
        dotted = gap.startswith(".")
        if dotted and _is_abbreviation(match[0].lower()):
            gap = gap[1:]
        mark = found[0] if (found := _BREAK.search(gap)) else "" if following else "."
        if (stretch := stretches.get(start)) and stretch.kind != "gloss":
            tokens.append(Token(text[start:end], (start, end), dotted, mark, stretch.kind))
        else:
            tokens.append(Token(match[0], (start, end), dotted, mark))
    return tokens


def word_stream(tokens: Sequence[Token]) -> tuple[list[str], list[int]]:
    """Words and marks as the model of context reads them, and where each starts in the text."""
    words, starts = [], []
    shouted = all(token.plain == token.plain.upper() for token in tokens)
    for token in tokens:
        start = token.span[0]
        for piece in pieces_of(token):
            words.append("0" if piece[0].isdigit() else piece.lower() if shouted else piece)
            starts.append(start)
            start += len(piece)
        if token.mark:
            words.append(token.mark.strip() or ".")
            starts.append(-1)
    return words, starts


def pieces_of(token: Token) -> list[str]:
    """Hyphens and a last 's are pieces too."""
    return [piece for piece in _JOINT.split(token.plain) if piece]


def plain_spelling(word: str) -> str:
    return (word if word.isascii() else "".join(map(_fold, word))).lower()


def _said_matches(plain: str, origins: Sequence[int]) -> Iterator[re.Match[str]]:
    for match in _TOKEN.finditer(plain):
        # One character, such as ℅, can fold into two tokens; only the first has a place.
        before = plain[bisect_left(origins, origins[match.start()]) : match.start()]
        if not any(map(str.isalnum, before)) and (match[0] != "/" or _says_slash(match)):
            yield match


def _says_slash(slash: re.Match[str]) -> bool:
    """It is said in "$15/hr", "5 mg/kg" and "8 / 2", and not in "and/or"."""
    before = slash.string[max(0, slash.start() - 12) : slash.start()]
    if slash.string[slash.end() : slash.end() + 2].strip()[:1].isdigit():
        return before.rstrip()[-1:].isdigit()
    return bool(re.search(r"\d ?[A-Za-zμ%°^]{0,7}\d? ?$|\b(km|mg|kg)$", before))


def _is_abbreviation(word: str) -> bool:
    is_initial = len(word) == 1 and word.isalpha()
    return is_initial or word in table("abbreviations") or f"{word}." in table("abbreviations")


def _folded(text: str, stretches: Sequence[UnspeltStretch]) -> tuple[str, Sequence[int]]:
    """The plain text, and where each of its characters, and its end, stand in `text`."""
    if text.isascii() and not stretches:
        return text, range(len(text) + 1)
    pieces = [_fold(character) for character in text]
    for start, end, kind in stretches:
        pieces[start:end] = ["," if kind == "gloss" else _HELD] * (end - start)
    # A Greek letter by itself is a symbol, and several are a word of Greek.
    unread = re.compile(rf"[^\W\x00-\x7f{_GREEK}]|[{_GREEK}]{{2}}")
    plain = "".join(pieces)
    origins = [index for index, piece in enumerate(pieces) for _ in piece]
    if found := unread.search(plain):
        script = unicodedata.name(found[0][0], "unknown").split()[0]
        raise InputError(
            "{0} characters such as {1!r} cannot be read as English: the tutor reads "
            "English and Japanese only.",
            {"CJK": "Kanji", "LATIN": "Phonetic"}.get(script, script.capitalize()),
            text[origins[found.start()]],
        )
    return plain, [*origins, len(text)]


@cache
def _fold(character: str) -> str:
    if character in _FOLDS:
        return _FOLDS[character]
    parts = unicodedata.normalize("NFKD", character)
    kept = (part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf", "Co"))
    plain = "".join(_FOLDS.get(part, part) for part in kept)
    # 1½ becomes 1_1/2, not eleven halves.
    return f"_{plain}" if "⁄" in parts else plain
