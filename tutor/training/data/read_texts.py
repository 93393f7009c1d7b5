"""Japanese sentences whose readings, and in JSUT whose accents, are known."""

import csv
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tutor.core.errors import InputError
from tutor.languages.japanese.kana import Morae, split_morae
from tutor.training.data.corpora import read_clips

_PHRASES = Path(__file__).with_name("ja_homographs.tsv")
_FOLDS = 5
TEST_FOLD = 0
"""The fifth of JSUT that nothing is fitted or tuned on."""


@dataclass(frozen=True, slots=True)
class LabelledSentence:
    text: str
    morae: Morae
    falls: frozenset[int]
    """The morae, from 0, after which the pitch falls."""
    starts: tuple[int, ...]
    """The first mora of each accent phrase."""
    fold: int


def read_jsut(corpora: Path) -> list[LabelledSentence]:
    path = corpora / "text" / "ja-jsut.tsv"
    if not path.is_file():
        raise InputError("{0} lacks the corpus {1}.", path.parent, path.name)
    with path.open(encoding="utf-8", newline="") as file:
        return [*map(_labelled, csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))]


def _labelled(row: dict[str, str]) -> LabelledSentence:
    morae: Morae = ()
    falls, starts = set(), []
    for phrase in filter(split_morae, re.split("[#_]", row["accent"])):
        starts.append(len(morae))
        if "]" in phrase:
            falls.add(len(morae) + len(split_morae(phrase.partition("]")[0])) - 1)
        morae += split_morae(phrase)
    fold = zlib.crc32(row["id"].encode()) % _FOLDS
    return LabelledSentence(row["text"], morae, frozenset(falls), tuple(starts), fold)


def other_read_texts(corpora: Path) -> Iterator[tuple[str, Morae]]:
    """ITA, ROHAN without its furigana, and the training words of ja-tofugu."""
    for name in ("ja-ita.txt", "ja-rohan4600.txt"):
        for line in (corpora / "text" / name).read_text(encoding="utf-8").splitlines():
            text, _, kana = line.partition(":")[2].rpartition(",")
            yield re.sub(r"\(.*?\)", "", text), split_morae(kana)
    rows = (clip.row for clip in read_clips(corpora / "ja-tofugu", "train"))
    words = {(row["text"], split_morae(row["reading"])) for row in rows if "〜" not in row["text"]}
    yield from sorted(words)


def homograph_phrases() -> Iterator[tuple[str, tuple[int, int], Morae]]:
    """Each phrase, where its homograph stands, and how that is read."""
    for line in _PHRASES.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            kanji, kana, phrases = line.split("\t")
            for phrase in phrases.split():
                start = phrase.index("_")
                yield phrase.replace("_", kanji), (start, start + len(kanji)), split_morae(kana)
