"""Rebuilds the lexicon from UniDic, JMdict, KANJIDIC and wordfreq: see docs/japanese-text.md."""

import csv
import gzip
import math
import re
import sqlite3
import struct
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

import pyopenjtalk

from tutor.languages.japanese.kana import KANA, katakana, split_morae
from tutor.languages.japanese.lexicon import COMMON, NOUN, ON_READING, TABLE, sound_key
from tutor.languages.japanese.reading import Reading, read_kana

# The layout of a compiled MeCab dictionary, and the columns of UniDic 2.1.2.
_HEADER = struct.Struct("<24x2I40x")
_TOKEN = struct.Struct("<6xhI4x")
_CLASS, _SUBCLASS, _CONJUGATION, _FORM, _WRITTEN, _SOUND, _KANA, _ACCENTS = 0, 1, 4, 5, 8, 9, 17, 23
_JAPANESE = re.compile("[々ぁ-ヾ一-鿿]+")
_LISTED = "j"
_LONGEST_ADDED = 6
"""Characters of a word that JMdict alone has. Longer ones are proverbs and titles."""
_LEAST_INDEXED = 5
"""The least frequency of a word that its kana can stand for: once in three million words."""
_JMDICT = """
    SELECT Kanji.text, Kana.text,
        Kanji.ID IN (SELECT kid FROM KJP) AND Kana.ID IN (SELECT kid FROM KNP)
    FROM Kanji JOIN Kana USING (idseq)
    WHERE NOT Kana.nokanji
        AND Kana.ID NOT IN (SELECT kid FROM KNI WHERE text LIKE '%obsolete%')
        AND (Kana.ID NOT IN (SELECT kid FROM KNR)
            OR (Kana.ID, Kanji.text) IN (SELECT kid, text FROM KNR))
"""
_KANJIDIC = """
    SELECT literal, value FROM character
    JOIN rm_group ON cid = character.ID JOIN reading ON gid = rm_group.ID
    WHERE r_type = 'ja_on' AND literal BETWEEN '一' AND '鿿'
"""


@dataclass
class _Row:
    sound: str = ""
    accents: dict[str, None] = field(default_factory=dict)
    marks: set[str] = field(default_factory=set)


_Rows = defaultdict[tuple[str, str], _Row]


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


def _add_unidic(rows: _Rows, dictionary: bytes) -> None:
    for columns in filter(_is_headword, _features(dictionary)):
        spelt, said = split_morae(columns[_KANA]), split_morae(columns[_SOUND])
        if len(spelt) == len(said):
            row = rows[columns[_WRITTEN], columns[_KANA]]
            plain = read_kana(spelt, Reading()) == read_kana(spelt, Reading(spelt, said))
            if not row.accents and not plain:
                row.sound = columns[_SOUND]
            row.accents.update(dict.fromkeys(columns[_ACCENTS].split(",")))
            if columns[_CLASS] in ("名詞", "形状詞", "代名詞"):
                row.marks.add(NOUN)


def _parsers_kana(written: str) -> str:
    morphemes = (features.split(",") for features in pyopenjtalk.run_mecab(written))
    return "".join("".join(columns[8:9]) for columns in morphemes).replace(":", "")


def _add_jmdict(rows: _Rows, database: sqlite3.Connection) -> None:
    """A word that UniDic lacks is kept if it is common, or if Open JTalk reads it otherwise."""
    for written, reading, common in database.execute(_JMDICT):
        kana = katakana(reading)
        if not (_JAPANESE.fullmatch(written) and KANA.fullmatch(kana)):
            continue
        if (written, kana) in rows or (
            len(written) <= _LONGEST_ADDED and (common or _parsers_kana(written) != kana)
        ):
            rows[written, kana].marks |= {_LISTED, COMMON} if common else {_LISTED}
    for kanji, kana in database.execute(_KANJIDIC):
        if KANA.fullmatch(kana):
            rows[kanji, kana].marks.add(ON_READING)


def _frequency(written: str, kana: str, row: _Row, shares: dict[str, float]) -> int:
    """Counts are of spellings, so a reading that is not the usual one gets a small part."""
    if not (share := shares.get(written)):
        return 0
    unusual = not KANA.fullmatch(written) and _parsers_kana(written) != kana
    discount = (0.5 if COMMON in row.marks else 2) if unusual else 0
    return max(0, round(10 * (math.log10(share) + 7 - discount)))


def build_table(unidic: bytes, database: sqlite3.Connection, shares: dict[str, float]) -> str:
    rows: _Rows = defaultdict(_Row)
    _add_unidic(rows, unidic)
    _add_jmdict(rows, database)
    lines, spellings = [], defaultdict[str, dict[str, None]](dict)
    for (written, kana), row in rows.items():
        frequency = _frequency(written, kana, row, shares)
        marks = "".join(sorted(row.marks))
        lines.append((written, kana, row.sound, ",".join(row.accents), marks, str(frequency)))
        if frequency >= _LEAST_INDEXED and (row.accents or COMMON in row.marks):
            spellings[sound_key(split_morae(kana))][written] = None
    index = [(key, " ".join(written)) for key, written in spellings.items()]
    table = sorted([*lines, *index], key=lambda line: line[0])
    return "\n" + "".join("\t".join(line) + "\n" for line in table)


if __name__ == "__main__":
    with closing(sqlite3.connect(sys.argv[2])) as jamdict:
        frequencies = import_module("wordfreq").get_frequency_dict("ja")
        text = build_table(Path(sys.argv[1]).read_bytes(), jamdict, frequencies)
    TABLE.write_bytes(gzip.compress(text.encode(), mtime=0))
