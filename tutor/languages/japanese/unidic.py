"""Rebuilds the lexicon: `python -m tutor.languages.japanese.unidic unidic_lite/dicdir/sys.dic`."""

import csv
import gzip
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

from tutor.languages.japanese.kana import KANA, split_morae
from tutor.languages.japanese.lexicon import TABLE
from tutor.languages.japanese.reading import Reading, read_kana

# The layout of a compiled MeCab dictionary, and the columns of UniDic 2.1.2.
_HEADER = struct.Struct("<24x2I40x")
_TOKEN = struct.Struct("<6xhI4x")
_SUBCLASS, _CONJUGATION, _FORM, _WRITTEN, _SOUND, _KANA, _ACCENTS = 1, 4, 5, 8, 9, 17, 23
_JAPANESE = re.compile("[々ぁ-ヾ一-鿿]+")


def _features(dictionary: bytes) -> Iterator[list[str]]:
    """Every entry's columns, the likeliest word first."""
    index_size, tokens_size = _HEADER.unpack_from(dictionary)
    tokens = _HEADER.size + index_size
    texts = tokens + tokens_size
    for _, offset in sorted(_TOKEN.iter_unpack(dictionary[tokens:texts])):
        start = texts + offset
        yield next(csv.reader([dictionary[start : dictionary.index(0, start)].decode()]))


def _is_headword(columns: list[str]) -> bool:
    return (
        columns[_ACCENTS] != "*"
        and columns[_SUBCLASS] != "固有名詞"
        and columns[_FORM] in ("*", "終止形-一般")
        and not columns[_CONJUGATION].startswith("文語")
        and bool(_JAPANESE.fullmatch(columns[_WRITTEN]) and KANA.fullmatch(columns[_KANA]))
    )


def build_table(dictionary: bytes) -> str:
    accents: dict[tuple[str, str, str], dict[str, None]] = {}
    for columns in filter(_is_headword, _features(dictionary)):
        spelt, said = split_morae(columns[_KANA]), split_morae(columns[_SOUND])
        if len(spelt) == len(said):
            plain = read_kana(spelt, Reading()) == read_kana(spelt, Reading(spelt, said))
            word = columns[_WRITTEN], columns[_KANA], "" if plain else columns[_SOUND]
            accents.setdefault(word, {}).update(dict.fromkeys(columns[_ACCENTS].split(",")))
    rows = sorted(accents.items(), key=lambda row: row[0][0])
    return "\n" + "".join("\t".join((*word, ",".join(falls))) + "\n" for word, falls in rows)


if __name__ == "__main__":
    table = build_table(Path(sys.argv[1]).read_bytes())
    TABLE.write_bytes(gzip.compress(table.encode(), mtime=0))
