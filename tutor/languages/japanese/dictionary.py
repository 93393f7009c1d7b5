"""Morphemes and their readings, from Open JTalk."""

import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

from tutor.core.errors import InputError
from tutor.languages.japanese.kana import KANA, KANJI, Morae, split_morae
from tutor.languages.japanese.latin import foreign_readings
from tutor.languages.japanese.reading import Reading
from tutor.languages.japanese.spelling import PlainText

_LOCK = threading.Lock()
_LONGEST_TEXT = 2000
"""Characters. Open JTalk has a fixed buffer, and one typed ㌖ is six of them."""
_HOMOGRAPH_PATHS = 24
"""Parses searched for the other readings of one word."""
_OTHER_PATHS = 8
"""Parses searched for other ways to cut a clause."""
_CLAUSE = re.compile("[^、。!?]{1,60}")
_LONGEST_RUN = 4
"""Morphemes that may turn out to be one word."""
_ACCENT = re.compile("([0-9]+)/[0-9]+")

_NAME = ("名詞", "固有名詞", "一般")

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class OtherReading:
    """Of the morphemes from the one that holds it up to `end`."""

    end: int
    reading: Reading
    chance: float


@dataclass(frozen=True, slots=True)
class Morpheme:
    surface: str
    span: Span
    """In the typed text."""
    tags: tuple[str, ...]
    """The part of speech and its subclasses, in IPADIC's terms."""
    spelt: Morae
    """The reading as kana spell it. Empty for punctuation and for what cannot be read."""
    said: Morae
    accent: int | None = None
    """The mora after which it falls when said alone, or 0."""
    fall: int = 0
    """The same in this text, by Open JTalk's rules."""
    chained: bool = False
    """Whether, by those rules, it continues the accent phrase before it."""
    chain_rule: str = "*"
    known: bool = True
    conjugation: str = "*"
    form: str = "*"
    lemma: str = "*"
    ruled: bool = False
    """Whether a rule about its neighbours chose the reading."""
    given: bool = False
    """Whether furigana in the text gave it."""
    others: tuple[OtherReading, ...] = ()

    def has(self, *tags: str) -> bool:
        return any(tag in self.tags for tag in tags)


@cache
def _open_jtalk() -> Any:
    import pyopenjtalk

    # Given the text, this step would open SudachiDict, which is 200 MB and is not installed.
    read_unknown = pyopenjtalk.read_unknown_kanji
    vars(pyopenjtalk)["read_unknown_kanji"] = lambda features, _text: read_unknown(features, None)
    return pyopenjtalk.OpenJTalk(dn_mecab=pyopenjtalk.OPEN_JTALK_DICT_DIR)


@lru_cache(maxsize=64)
def analyse(plain: PlainText) -> tuple[Morpheme, ...]:
    """The morphemes of a text in order, punctuation included."""
    if not plain.text.strip():
        return ()
    if len(plain.text) > _LONGEST_TEXT:
        raise InputError("The text is too long once its symbols are written out.")
    morphemes: list[Morpheme] = []
    to_fall = 0
    for entry in _entries(plain.text):
        start, end = entry["char_span"]
        # The 十 that is read into 23 stands nowhere in the text.
        reached = morphemes[-1].span[1] if morphemes else plain.origins[0][0]
        span = plain.typed_span(start, end) if start < end else (reached, reached)
        typed = plain.text[start:end]
        if entry["is_unknown"] and typed.isascii() and typed.isalpha():
            entry = _in_another_case(typed) or entry
        morpheme = _morpheme(entry, typed, span)
        if entry["is_unknown"] and typed.isascii() and typed.isalpha():
            morpheme = _foreign(morpheme, typed)
        # The first morpheme of a phrase holds the fall of the whole.
        if not morpheme.chained:
            to_fall = entry["accent_nucleus"]
        length = len(morpheme.said)
        morphemes.append(replace(morpheme, fall=to_fall if 0 < to_fall <= length else 0))
        to_fall -= length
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


def _foreign(spelt_out: Morpheme, latin: str) -> Morpheme:
    said, *others = dict.fromkeys([*foreign_readings(latin)] or [spelt_out.said])
    rivals = (OtherReading(spelt_out.span[1], Reading(each, each), 0.5) for each in others)
    return replace(spelt_out, tags=_NAME, spelt=said, said=said, others=tuple(rivals))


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
        accent=_own_accent(entry["features"]) if entry["features"] else entry["accent_nucleus"],
        chain_rule=entry["chain_rule"],
        ruled=entry["reading_source"] != "Dictionary",
        chained=entry["chain_flag"] == 1,
        known=not entry["is_unknown"],
    )


def _own_accent(columns: Sequence[str]) -> int | None:
    found = _ACCENT.fullmatch("".join(columns[10:11]))
    return int(found[1]) if found else None


def _from_columns(columns: Sequence[str], span: Span) -> Morpheme:
    """A row of MeCab's dictionary. One for an unknown word ends before its reading."""
    surface, *tags, _, conjugation, form, lemma, spelt, said, _, rule = [*columns, *"****"][:12]
    accent = _own_accent(columns)
    return Morpheme(
        *(surface, span, tuple(tags), split_morae(spelt), split_morae(said), accent, accent or 0),
        chain_rule=rule,
        conjugation=conjugation,
        form=form,
        lemma=lemma,
    )


def other_parses(plain: PlainText) -> Iterator[tuple[tuple[Morpheme, ...], int]]:
    """Runs of morphemes that the parser passed over, each with how much more it would cost."""
    for clause in _CLAUSE.finditer(plain.text):
        if KANJI.search(clause[0]):
            yield from _other_parses(PlainText(clause[0], plain.origins[slice(*clause.span())]))


def _other_parses(clause: PlainText) -> Iterator[tuple[tuple[Morpheme, ...], int]]:
    def identity(node: Mapping[str, Any]) -> tuple[object, ...]:
        return node["char_span"], *node["features"][9:10]

    def morpheme(columns: Sequence[str], node: Mapping[str, Any]) -> Morpheme:
        return _from_columns(columns, clause.typed_span(*node["char_span"]))

    with _LOCK:
        if len(_open_jtalk().normalize_for_mecab(clause.text)) != len(clause.text):
            return
        best, *others = _open_jtalk().run_mecab_nbest_features(clause.text, _OTHER_PATHS)
        runs = _kanji_runs(best["morphs"])
        lattice = _open_jtalk().analyze_mecab_candidates(clause.text, list(runs))
    for path in lattice["paths"]:
        extra = path["left_boundary_cost"] + path["right_link_cost"] - runs[path["char_span"]]
        yield (morpheme(path["features"][0].split(","), path),), extra
    usual = set(map(identity, best["morphs"]))
    for path in others:
        for same, run in groupby(path["morphs"], lambda node: identity(node) in usual):
            if not same:
                parse = tuple(morpheme(node["features"], node) for node in run)
                yield parse, path["path_cost"] - best["path_cost"]


def _kanji_runs(best: Sequence[Mapping[str, Any]]) -> dict[Span, int]:
    """Each short run with a kanji in it, and the cost of its morphemes and the one after."""
    return {
        (best[start]["char_span"][0], best[end - 1]["char_span"][1]): sum(
            each["link_cost"] for each in best[start : end + 1]
        )
        for start, end in short_runs([each["surface"] for each in best])
    }


def short_runs(surfaces: Sequence[str]) -> Iterator[Span]:
    """The runs of morphemes that could be one word with a kanji in it."""
    for start in range(len(surfaces)):
        for end in range(start + 1, min(start + _LONGEST_RUN, len(surfaces)) + 1):
            if KANJI.search("".join(surfaces[start : min(end, start + 2)])):
                yield start, end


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
