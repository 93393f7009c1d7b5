"""Whole words with every reading and accent that dictionaries list, and how common each is."""

import gzip
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from tutor.core.paths import RESOURCES
from tutor.languages.japanese.kana import KANA, Morae, katakana, split_morae
from tutor.languages.japanese.morae import LONG
from tutor.languages.japanese.reading import Reading, read_kana

TABLE = RESOURCES / "japanese" / "lexicon.tsv.gz"
"""Sorted rows of spelling, katakana, the sound where the kana mislead, accents, marks, frequency.

Among them are rows of a `sound_key` and the spellings of the common words that have it.
"""
COMMON, NOUN, ON_READING = "c", "n", "o"


@dataclass(frozen=True, slots=True)
class Lexeme:
    reading: Reading
    accents: tuple[int, ...]
    """Empty for a word that UniDic lacks."""
    marks: str
    """c: common, by JMdict; j: in JMdict; n: a noun; o: a kanji's on reading."""
    frequency: int
    """Ten for each power of ten above once in ten million words."""


@lru_cache(maxsize=2048)
def lexemes(written: str) -> tuple[Lexeme, ...]:
    """Every reading of this spelling, with or without a known accent."""
    return tuple(map(_entry, _rows_written(written)))


@lru_cache(maxsize=64)
def entries(written: str) -> tuple[Lexeme, ...]:
    """The words with accents written this way. Failing any, kana stand for all so read."""
    found = [entry for entry in lexemes(written) if entry.accents]
    if not found and KANA.fullmatch(written):
        found = [entry for entry in map(_entry, _rows_read(katakana(written))) if entry.accents]
    return tuple(found)


def matching_entries(written: str, morae: Morae) -> list[Lexeme]:
    """The words written this way that these kana are a reading of."""
    return [entry for entry in entries(written) if is_read(entry, morae)]


def is_read(entry: Lexeme, morae: Morae) -> bool:
    return read_kana(morae, entry.reading).said == entry.reading.said


def sound_key(morae: Morae) -> str:
    """The same for words that differ only in the length of their vowels."""
    return "=" + "".join(read_kana(morae, Reading()).said).replace(LONG, "")


@lru_cache(maxsize=256)
def soundalikes(morae: Morae) -> tuple[tuple[str, Lexeme], ...]:
    """The common words that have these morae, vowel length apart, commonest first."""
    key = sound_key(morae)
    spellings = [written for row in _rows_written(key) for written in row[1].split()]
    found = [
        (written, entry)
        for written in spellings
        for entry in lexemes(written)
        if entry.frequency and sound_key(entry.reading.spelt) == key
    ]
    return tuple(sorted(found, key=lambda word: -word[1].frequency))


def homophones(kana: str) -> list[Lexeme]:
    """The common words with known accents that these kana could spell, commonest first."""
    spelt = split_morae(kana)
    return [
        entry
        for written, entry in soundalikes(spelt)
        if entry.accents
        and entry.reading.spelt == spelt
        and (written == kana or not KANA.fullmatch(written))
    ]


@cache
def _table() -> bytes:
    return gzip.decompress(TABLE.read_bytes())


def _row_at(position: int) -> bytes:
    """The row that holds this byte. Splitting the whole table would slow every start."""
    table = _table()
    return table[table.rfind(b"\n", 0, position) + 1 : table.index(b"\n", position)]


def _rows_written(written: str) -> Iterator[list[str]]:
    table, cell = _table(), f"{written}\t".encode()
    position = bisect_left(range(len(table)), cell, lo=1, key=_row_at)
    while table.startswith(cell, position):
        yield _row_at(position).decode().split("\t")
        position = table.index(b"\n", position) + 1


def _rows_read(kana: str) -> Iterator[list[str]]:
    table, cell, position = _table(), f"\t{kana}\t".encode(), 0
    while (position := table.find(cell, position) + 1) > 0:
        if (row := _row_at(position).decode().split("\t"))[1] == kana:
            yield row


def _entry(row: list[str]) -> Lexeme:
    _, kana, sound, accents, marks, frequency = row
    spelt = split_morae(kana)
    guide = Reading(spelt, split_morae(sound)) if sound else Reading()
    falls = tuple(int(fall) for fall in accents.split(",") if fall)
    return Lexeme(read_kana(spelt, guide), falls, marks, int(frequency))
