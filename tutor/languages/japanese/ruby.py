"""Furigana typed into a text: 切符（きっぷ）, Anki's 歩[ある]く and Aozora's 紅葉《もみじ》."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tutor.languages.japanese.kana import KANA, KANJI, hiragana, split_morae
from tutor.languages.japanese.lexicon import is_read, lexemes

_BRACKETED = re.compile(r"([(（\[［《【〔])([ぁ-ゖ\u3099\u309aァ-ヺーｦ-ﾟ]{1,30})[)）\]］》】〕]")
_READ = rf"(?:{KANJI.pattern}|[ヶ0-9A-Za-z０-９Ａ-Ｚａ-ｚ])"
_RUN = re.compile(f"{_READ}+")
_BASE = re.compile(rf"(?:{_READ}|[ぁ-ゖァ-ヺー\u3099\u309a])+$")
_LONGEST_BASE = 16
_MOST_KANA = 5
"""For one kanji, as in 志, こころざし."""


class Ruby(NamedTuple):
    start: int
    bracket: int
    end: int
    kana: str


@lru_cache(maxsize=16)
def find_ruby(typed: str) -> tuple[Ruby, ...]:
    return tuple(_find(typed))


def _find(typed: str) -> Iterator[Ruby]:
    for found in _BRACKETED.finditer(typed):
        bracket, kana = found.start(), unicodedata.normalize("NFKC", found[2])
        stretch = _BASE.search(typed, max(0, bracket - _LONGEST_BASE), bracket)
        for run in _RUN.finditer(typed, stretch.start(), bracket) if stretch else ():
            polite = typed[max(0, run.start() - 1) : run.start()] == kana[0] and kana[0] in "おご"
            start = run.start() - polite
            base = unicodedata.normalize("NFKC", typed[start:bracket])
            if _fits(base, kana) and (found[1] not in "(（" or not _is_aside(base, kana)):
                yield Ruby(start, bracket, found.end(), kana)
                break


def _fits(base: str, kana: str) -> bool:
    pattern = _RUN.sub(lambda run: f".{{1,{_MOST_KANA * len(run[0])}}}", hiragana(base))
    return bool(re.fullmatch(pattern, hiragana(kana)))


def _is_aside(base: str, kana: str) -> bool:
    """Round brackets also hold words to be said: 会議（オンライン）, 値段（おおよそです）."""
    if base[-1].isascii() or any(is_read(each, split_morae(kana)) for each in lexemes(base)):
        return False
    if kana != hiragana(kana):
        return True
    unlike_a_reading = re.search("を|です|ます|ない$|だけ$|のみ$|など$|あり$|なし$", kana)
    return bool(unlike_a_reading) and not KANA.match(base[-1])
