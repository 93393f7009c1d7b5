"""Figures, and the table that prints them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from tutor.core.assessment import Assessment, UnitResult, WordResult
from tutor.core.units import Score
from tutor.training.corpora import Clip, read_clips


class Figure(NamedTuple):
    check: str
    data: str
    cases: int
    value: str


def table(figures: Sequence[Figure]) -> Iterator[str]:
    yield "| Check | Data | Cases | Result |"
    yield "|---|---|--:|--:|"
    for check, data, cases, value in figures:
        yield f"| {check} | {data} | {cases:,} | {value} |"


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


def pair_accuracy(
    check: str, data: str, results: Sequence[Assessment], pairs: Sequence[str]
) -> Figure:
    """The mean over pairs of the mean over their two members of the share of checks passed."""
    passed: dict[str, dict[bool, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for found in (pair for result in results for pair in result.pairs if pair.pair in pairs):
        passed[found.pair][found.expected < found.rival].append(found.probability >= 0.5)
    means = [np.mean([np.mean(side) for side in sides.values()]) for sides in passed.values()]
    cases = sum(len(side) for sides in passed.values() for side in sides.values())
    return Figure(check, data, cases, f"{np.mean(means):.1%}")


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
