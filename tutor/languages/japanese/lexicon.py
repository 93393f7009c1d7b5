"""Whole words with every accent that UniDic lists for them. Open JTalk knows one accent a word."""

import gzip
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from tutor.core.paths import RESOURCES
from tutor.languages.japanese.kana import KANA, Morae, katakana, split_morae
from tutor.languages.japanese.reading import Reading, read_kana

TABLE = RESOURCES / "japanese" / "lexicon.tsv.gz"
"""Sorted rows of spelling, katakana, the sound where the kana mislead, and accents."""


@dataclass(frozen=True, slots=True)
class Lexeme:
    reading: Reading
    accents: tuple[int, ...]


@lru_cache(maxsize=64)
def entries(written: str) -> tuple[Lexeme, ...]:
    """The words written this way. Failing any, kana stand for every word with that reading."""
    rows = list(_rows_written(written))
    if not rows and KANA.fullmatch(written):
        rows = list(_rows_read(katakana(written)))
    return tuple(map(_entry, rows))


def matching_entries(written: str, morae: Morae) -> list[Lexeme]:
    """The words written this way that these kana are a reading of."""
    return [
        entry
        for entry in entries(written)
        if read_kana(morae, entry.reading).said == entry.reading.said
    ]


@cache
def _table() -> bytes:
    return gzip.decompress(TABLE.read_bytes())


def _row_at(position: int) -> list[str]:
    """The row that holds this byte. Splitting the whole table would slow every start."""
    table = _table()
    start = table.rfind(b"\n", 0, position) + 1
    return table[start : table.index(b"\n", position)].decode().split("\t")


def _rows_written(written: str) -> Iterator[list[str]]:
    table = _table()
    position = bisect_left(range(len(table)), written, key=lambda byte: _row_at(byte)[0])
    while 0 < position < len(table) and (row := _row_at(position))[0] == written:
        yield row
        position = table.index(b"\n", position) + 1


def _rows_read(kana: str) -> Iterator[list[str]]:
    table, cell, position = _table(), f"\t{kana}\t".encode(), 0
    while (position := table.find(cell, position) + 1) > 0:
        if (row := _row_at(position))[1] == kana:
            yield row


def _entry(row: list[str]) -> Lexeme:
    _, kana, sound, accents = row
    spelt = split_morae(kana)
    guide = Reading(spelt, split_morae(sound)) if sound else Reading()
    return Lexeme(read_kana(spelt, guide), tuple(map(int, accents.split(","))))
