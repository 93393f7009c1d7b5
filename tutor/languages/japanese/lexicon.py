"""Whole words with every accent that UniDic lists for them. Open JTalk knows one accent a word."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from tutor.core.paths import RESOURCES
from tutor.languages.japanese.kana import KANA, Morae, katakana, split_morae
from tutor.languages.japanese.reading import Reading, read_kana

TABLE = RESOURCES / "japanese" / "lexicon.tsv.gz"
"""Rows of spelling, katakana, the sound where the kana mislead, and accents."""


@dataclass(frozen=True, slots=True)
class Entry:
    reading: Reading
    accents: tuple[int, ...]


def entries(written: str) -> list[Entry]:
    """The words written this way. Failing any, kana stand for every word with that reading."""
    found = list(_search(f"\n{written}\t", column=0))
    if not found and KANA.fullmatch(written):
        return list(_search(f"\t{katakana(written)}\t", column=1))
    return found


def matching_entries(written: str, morae: Morae) -> list[Entry]:
    """The words written this way that these kana are a reading of."""
    return [
        entry
        for entry in entries(written)
        if read_kana(morae, entry.reading).said == entry.reading.said
    ]


@cache
def _table() -> bytes:
    return gzip.decompress(TABLE.read_bytes())


def _search(cell: str, *, column: int) -> Iterator[Entry]:
    # Searching the bytes takes milliseconds; making a dict of them would take half a second.
    table, needle, position = _table(), cell.encode(), 0
    while (position := table.find(needle, position) + 1) > 0:
        start = table.rfind(b"\n", 0, position) + 1
        row = table[start : table.index(b"\n", position)].decode().split("\t")
        if row[column] == cell.strip():
            spelt = split_morae(row[1])
            guide = Reading(spelt, split_morae(row[2])) if row[2] else Reading()
            yield Entry(read_kana(spelt, guide), tuple(map(int, row[3].split(","))))
