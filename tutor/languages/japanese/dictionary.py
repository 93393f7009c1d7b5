"""Morphemes and their readings, from Open JTalk."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from tutor.core.errors import InputError
from tutor.languages.japanese.kana import KANA, Morae, split_morae
from tutor.languages.japanese.spelling import PlainText

_LOCK = threading.Lock()
_LONGEST_TEXT = 2000
"""Characters. Open JTalk has a fixed buffer, and one typed ㌖ is six of them."""
_HOMOGRAPH_PATHS = 24
"""Parses searched for the other readings of one word."""


@dataclass(frozen=True, slots=True)
class Morpheme:
    surface: str
    span: tuple[int, int]
    """In the typed text."""
    tags: tuple[str, ...]
    """The part of speech and its subclasses, in IPADIC's terms."""
    spelt: Morae
    """The reading as kana spell it. Empty for punctuation and for what cannot be read."""
    said: Morae
    accent: int = 0
    """In the first morpheme of an accent phrase, the mora of the phrase that the fall follows."""
    chained: bool = False
    """Whether it continues the accent phrase before it."""
    known: bool = True
    conjugation: str = "*"
    form: str = "*"
    lemma: str = "*"

    def has(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)


@cache
def _open_jtalk() -> Any:
    import pyopenjtalk

    return pyopenjtalk.OpenJTalk(dn_mecab=pyopenjtalk.OPEN_JTALK_DICT_DIR)


@lru_cache(maxsize=64)
def analyse(plain: PlainText) -> tuple[Morpheme, ...]:
    """The morphemes of a text in order, punctuation included."""
    if not plain.text.strip():
        return ()
    if len(plain.text) > _LONGEST_TEXT:
        raise InputError("The text is too long once its symbols are written out.")
    morphemes: list[Morpheme] = []
    for entry in _entries(plain.text):
        start, end = entry["char_span"]
        # The 十 that is read into 23 stands nowhere in the text.
        reached = morphemes[-1].span[1] if morphemes else plain.origins[0][0]
        span = plain.typed_span(start, end) if start < end else (reached, reached)
        typed = plain.text[start:end]
        if entry["is_unknown"] and typed.isascii() and typed.isalpha():
            entry = _in_another_case(typed) or entry
        morphemes.append(_morpheme(entry, typed, span))
    return tuple(morphemes)


def _entries(text: str) -> list[Mapping[str, Any]]:
    with _LOCK:
        import pyopenjtalk

        # Sudachi's second opinion on kanji costs a second dictionary and mends 1 error in 30.
        return list(
            pyopenjtalk.g2p_mapping(text, use_sudachi_kanji_yomi=False, jtalk=_open_jtalk())
        )


def _in_another_case(latin: str) -> Mapping[str, Any] | None:
    """The dictionary has Hello but not hello, and spells out what it lacks."""
    for spelling in dict.fromkeys((latin.capitalize(), latin.lower(), latin.upper())):
        [entry, *rest] = _entries(spelling)
        if not rest and not entry["is_unknown"]:
            return entry
    return None


def _morpheme(entry: Mapping[str, Any], typed: str, span: tuple[int, int]) -> Morpheme:
    return Morpheme(
        surface=typed if KANA.fullmatch(typed) else entry["surface"],
        span=span,
        tags=(entry["pos"], entry["pos_group1"], entry["pos_group2"]),
        conjugation=entry["ctype"],
        form=entry["cform"],
        lemma=entry["orig"],
        spelt=split_morae(entry["read"]),
        said=split_morae(entry["pron"]),
        accent=entry["accent_nucleus"],
        chained=entry["chain_flag"] == 1,
        known=not entry["is_unknown"],
    )


def suffix_entry(written: str) -> Morpheme | None:
    """The likeliest suffix that is written this way: 人 as in 三人, not the noun."""
    with _LOCK:
        paths = _open_jtalk().run_mecab_nbest_features(written, _HOMOGRAPH_PATHS)
    for path in paths:
        [first, *rest] = path["morphs"]
        if not rest and not first["is_unknown"] and "接尾" in first["features"]:
            spelt, said = map(split_morae, first["features"][8:10])
            return Morpheme(written, (0, len(written)), ("接尾",), spelt, said)
    return None
