"""Accent phrases and their falls, from a small network trained on JSUT's labels.

Reading from the left, it gives the chance that a morpheme opens a phrase, given whether the
phrase so far has fallen, and the chance of a fall after each of its morae. A phrase falls once.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from tutor.core.paths import MODELS
from tutor.languages.japanese.phrase_clues import PhraseClues, SpokenMorpheme, phrase_clues

FILE = "ja/text/accents.npz"
REACHES = (1, 1, 2)
"""How far to each side each layer looks, in morphemes."""


class ClueBatch(NamedTuple):
    """Arrays of NumPy, or in training of PyTorch. Clue 0 is one that training never saw."""

    morphemes: Any
    """Morphemes by clues."""
    falls: Any
    """Possible falls by clues."""
    owners: Any
    """The morpheme of each possible fall."""
    places: Any
    """Morphemes by two: how many of the same text stand before each, and how many after."""


class Phrasing(NamedTuple):
    opens: bool
    fall: int
    chances: tuple[float, ...]
    """Of a fall after each mora."""


def clue_batch(clues: Sequence[PhraseClues], numbers: Mapping[str, int]) -> ClueBatch:
    before = np.arange(len(clues))
    return ClueBatch(
        np.array([[numbers.get(clue, 0) for clue in each.morpheme] for each in clues]),
        np.array([[numbers.get(clue, 0) for clue in one] for each in clues for one in each.falls]),
        before.repeat([len(each.falls) for each in clues]),
        np.stack([before, before[::-1]], axis=1),
    )


def network(
    weights: Mapping[str, Any], batch: ClueBatch, drop: Callable[[Any], Any] = lambda state: state
) -> tuple[Any, Any]:
    """Logits of opening, before and after a fall, and of each fall, in an old and a new phrase."""
    state = drop(weights["clues"][batch.morphemes].sum(1)) @ weights["in"]
    rows = np.arange(len(state))
    for layer, reach in enumerate(REACHES):
        mixed = state @ weights[f"own{layer}"] + weights[f"bias{layer}"]
        for side, step in enumerate((-reach, reach)):
            near = state[(rows + step) % len(rows)] * (batch.places[:, side, None] >= reach)
            mixed = mixed + near @ weights[f"near{layer}{side}"]
        state = state + drop(mixed.clip(min=0)) @ weights[f"out{layer}"]
    opening = drop((state @ weights["opening"]).clip(min=0)) @ weights["opens"]
    asked = drop(weights["clues"][batch.falls].sum(1)) @ weights["asked"]
    falling = ((state @ weights["falling"])[batch.owners] + asked).clip(min=0)
    return opening, drop(falling) @ weights["falls"] + weights["direct"][batch.falls].sum(1)


@cache
def _model() -> tuple[dict[str, Any], dict[str, int]]:
    with np.load(MODELS / FILE) as stored:
        weights = {name: stored[name].astype(np.float32) for name in stored if name != "names"}
        names = stored["names"].tobytes().decode().split("\n")
    return weights, {name: number for number, name in enumerate(names)}


def phrase(text: Sequence[SpokenMorpheme]) -> list[Phrasing]:
    weights, numbers = _model()
    batch = clue_batch(phrase_clues(text), numbers)
    opening, falling = network(weights, batch)
    opens, chances, fallen = [], [], 0.0
    by_morpheme = np.split(falling, np.flatnonzero(np.diff(batch.owners)) + 1)
    for spoken, logits, falls in zip(text, opening, by_morpheme, strict=True):
        if_high, if_fallen = (1, 1) if spoken.after_pause else 1 / (1 + np.exp(-logits))
        new, still_high = (1 - fallen) * if_high + fallen * if_fallen, (1 - fallen) * (1 - if_high)
        odds = np.exp(falls - falls.max(0))
        chance = (odds / odds.sum(0))[1:] @ np.array([still_high, new])
        fallen = fallen * (1 - if_fallen) + chance.sum()
        opens.append(bool(new > 0.5))
        chances.append(tuple(chance.tolist()))
    return list(map(Phrasing, opens, _likeliest_falls(opens, chances), chances))


def _likeliest_falls(opens: Sequence[bool], chances: Sequence[Sequence[float]]) -> list[int]:
    falls = [0] * len(opens)
    starts = [at for at, opening in enumerate(opens) if opening]
    for start, end in zip(starts, [*starts[1:], len(opens)], strict=True):
        options = [
            (chance, at, mora)
            for at in range(start, end)
            for mora, chance in enumerate(chances[at], start=1)
        ]
        best, at, mora = max(options, default=(0.0, start, 0))
        if best > 1 - sum(chance for chance, _, _ in options):
            falls[at] = mora
    return falls
