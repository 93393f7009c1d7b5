"""Figures, and the table that prints them."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from tutor.core.assessment import Assessment, UnitResult, WordResult
from tutor.core.units import Score
from tutor.training.data.corpora import Clip, read_clips


class Figure(NamedTuple):
    check: str
    data: str
    cases: int
    value: str


def table(figures: Sequence[Figure]) -> Iterator[str]:
    rows = ((check, data, f"{cases:,}", value) for check, data, cases, value in figures)
    return markdown(("Check", "Data", "Cases", "Result"), *rows, labels=2)


def markdown(header: Sequence[str], *rows: Sequence[str], labels: int = 1) -> Iterator[str]:
    """The columns after the first `labels` hold numbers."""
    yield f"| {' | '.join(header)} |"
    yield "|" + "---|" * labels + "--:|" * (len(header) - labels)
    yield from (f"| {' | '.join(row)} |" for row in rows)


def held_out_clips(corpora: Path, name: str) -> list[Clip]:
    return read_clips(corpora / name, "test")


def in_turn(clips: Sequence[Clip]) -> Iterable[tuple[Clip, Clip]]:
    """Each clip, with progress shown, and a distant one whose text is another."""
    for at, clip in enumerate(tqdm(clips, clips[0].folder.name, leave=False, disable=None)):
        later = (clips[(at + len(clips) // 2 + step) % len(clips)] for step in range(len(clips)))
        yield clip, next((other for other in later if other.row["text"] != clip.row["text"]), clip)


def source(name: str, clips: int) -> str:
    return f"{name} `test`, {clips:,} clips"


def correlation(check: str, data: str, pairs: Sequence[tuple[float, float]]) -> Figure:
    return Figure(check, data, len(pairs), f"{np.corrcoef(np.array(pairs).T)[0, 1]:.3f}")


def share(check: str, data: str, outcomes: Sequence[bool]) -> Figure:
    return Figure(check, data, len(outcomes), f"{np.mean(outcomes):.1%}" if outcomes else "none")


def median_overall(data: str, results: Sequence[Assessment]) -> Figure:
    return Figure(
        "Median `overall`", data, len(results), f"{np.median([*map(overall, results)]):.1f}"
    )


def overall(result: Assessment) -> Score:
    """A refused take counts as 0, so that refusing cannot improve a figure."""
    return result.scores.overall if result.scores else 0.0


def units_of(result: Assessment) -> list[UnitResult]:
    return [unit for word in result.words for unit in word.units]


def blamed(result: Assessment, words: slice = slice(None)) -> bool:
    """Whether a correct speaker would be told of any fault in these words, or be refused."""

    def faulted(index: int, word: WordResult) -> bool:
        added = any(insertion.word == index for insertion in result.insertions)
        return bool(word.error or added or (word.stress and word.stress.flagged))

    return not result.scores or any(faulted(*item) for item in list(enumerate(result.words))[words])
