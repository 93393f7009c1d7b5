"""Words that natives read in more than one way."""

import re
from collections.abc import Iterator
from functools import cache

from tutor.core.paths import RESOURCES
from tutor.languages.japanese.kana import Morae, split_morae


@cache
def _rules() -> list[tuple[re.Pattern[str], list[str]]]:
    lines = (RESOURCES / "japanese" / "variants.tsv").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    return [(re.compile(pattern), readings.split()) for pattern, readings in rows]


def _applying(written: str, following: str) -> Iterator[list[str]]:
    for pattern, readings in _rules():
        if (found := pattern.search(written + following)) and found.start() < len(written):
            yield readings


def other_readings(written: str, following: str, said: Morae) -> Iterator[Morae]:
    """The further readings of a word, given the text that follows it."""
    kana = "".join(said)
    for readings in _applying(written, following):
        if usual := next((reading for reading in readings if reading in kana), None):
            for other in readings:
                if other != usual:
                    yield split_morae(kana.replace(usual, other, 1))
