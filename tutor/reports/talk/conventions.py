"""What the figures of a talk need to know of its language, from resources/talks.toml."""

import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tutor.core.paths import RESOURCES

PaceUnit = Literal["words", "morae"]


@dataclass(frozen=True, slots=True)
class Conventions:
    pace: PaceUnit
    easy_pace: tuple[int, int]
    function_words: frozenset[str]


@cache
def conventions_of(language: str | None) -> Conventions:
    table = tomllib.loads((RESOURCES / "talks.toml").read_text(encoding="utf-8"))[language or ""]
    slowest, fastest = table["easy_pace"]
    return Conventions(
        table["pace"], (slowest, fastest), frozenset(table["function_words"].split())
    )


def spelling(word: str) -> str:
    """The same for a word whatever its case, character width or apostrophe."""
    return unicodedata.normalize("NFKC", word).replace("’", "'").casefold()
