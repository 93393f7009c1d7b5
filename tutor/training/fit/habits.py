"""Natives' own rates of seeming to slip, and how far above them a habit must stand."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean, median

import msgspec
import numpy as np

from tutor.core.assessment import Assessment, EngineName
from tutor.habits.evidence import Chance, chances_in
from tutor.habits.finding import LEAST_WORDS, HeardTake, occasions_by_topic, suspicions
from tutor.habits.norms import NativeNorms, norms_file, rate_keys, rival_key
from tutor.training.stages.workshop import Workshop

SENTENCES = 20
"""The takes that a habit should be found in."""

_LEAST_CLIPS = 8  # For a speaker to help in setting the bar.
_PRIOR_CHANCES = 15  # What the wider rate is worth beside a narrow one's own chances.
_LEAST_LEAN = 0.005
_BLAMED_SHARE = 0.1
# A dozen speakers cannot place the bar alone. Under the least, luck gives one in ten a habit.
_BARS = (3.0, 4.0)


def fit_habits(work: Workshop, language: str, engine: EngineName) -> None:
    norms = msgspec.json.encode(norms_of(work.result(f"natives:{language}:{engine}")))
    path = work.shipped(*norms_file(language, engine).parts)
    path.write_bytes(msgspec.json.format(norms, indent=0))


def norms_of(speakers: Sequence[Sequence[Assessment]]) -> NativeNorms:
    """The bar is set by testing each speaker against the rates of the others."""
    chances = [[each for result in own for each in chances_in(result, {})] for own in speakers]
    marks = ([result.scores.accuracy for result in own if result.scores] for own in speakers)
    accuracy, peaks = round(median(fmean(own) for own in marks if own), 1), []
    for at, own in enumerate(speakers):
        if len(own) >= _LEAST_CLIPS:
            others = (each for other in chances[:at] + chances[at + 1 :] for each in other)
            peaks.append(_peak(own, NativeNorms(_rates(others), 0.0, accuracy)))
    bar = float(np.clip(np.quantile(peaks, 1 - _BLAMED_SHARE), *_BARS))
    return NativeNorms(_rates(each for own in chances for each in own), round(bar, 2), accuracy)


def _peak(results: Sequence[Assessment], norms: NativeNorms) -> float:
    """The highest bar that would give this speaker a habit."""
    takes = (HeardTake(at, result) for at, result in enumerate(results))
    topics = occasions_by_topic(takes, lambda _: norms).values()
    found = (each for occasions in topics for each in suspicions(occasions))
    surprises = (each.surprise() for each in found if len(each.shown()) >= LEAST_WORDS)
    return max(surprises, default=0.0) + norms.relief(results)


def _rates(chances: Iterable[Chance]) -> dict[str, float]:
    """Each mean is drawn towards that of the next wider key."""
    groups: dict[str, list[Chance]] = defaultdict(list)
    wider: dict[str, str] = {}
    for chance in chances:
        placed, sound, kind = rate_keys(chance)
        wider |= {placed: sound, sound: kind}
        for key in (kind, sound, placed):
            groups[key].append(chance)
    rates: dict[str, float] = {}
    for key, group in groups.items():  # A wider key was always met first.
        rates |= dict(_group_rates(key, group, wider.get(key), rates))
    kept = {key: rate for key, rate in rates.items() if ">" not in key or rate >= _LEAST_LEAN}
    return {key: round(rate, 4) for key, rate in sorted(kept.items())}


def _group_rates(
    key: str, group: Sequence[Chance], wider: str | None, known: Mapping[str, float]
) -> Iterator[tuple[str, float]]:
    if wider is None:
        yield key, float(np.mean([each.slip for each in group]))
        return
    weight = len(group) + _PRIOR_CHANCES
    yield key, (sum(each.slip for each in group) + _PRIOR_CHANCES * known[wider]) / weight
    for rival in {each.rival for each in group if each.rival is not None}:
        leans = sum(each.lean for each in group if each.rival == rival)
        prior = _PRIOR_CHANCES * known.get(rival_key(wider, rival), 0.0)
        yield rival_key(key, rival), (leans + prior) / weight
