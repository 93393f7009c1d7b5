"""The papers' tables from our data. Each function gives rows, of which the first is the header."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean

import numpy as np

from tutor.core.assessment import Assessment
from tutor.core.units import Floats
from tutor.languages.english.phones import PAPER_PAIRS
from tutor.training.evaluation.papers import published
from tutor.training.evaluation.utterances import (
    INTELLIGIBILITY,
    PRONUNCIATION,
    SET_SIZES,
    TARGETS,
    Sets,
    Utterance,
    linear,
    logistic,
    pearson,
    sets_of,
)

Rows = Iterator[Sequence[str]]
Levels = Mapping[int, Sets]
"""By the number of utterances in a set."""

JAPANESE_SET, _BANDS = 5, 4
_SIZES = " / ".join(map(str, SET_SIZES))


def raters(utterances: Sequence[Utterance]) -> Rows:
    """Each place in the corpus's lists of five ratings is taken to be one expert."""
    each = []
    for row, _ in utterances:
        marks = np.mean([row["ratings"]["accuracy"], row["ratings"]["prosodic"]], axis=0)
        each.append(Utterance(row, {str(place): mark for place, mark in enumerate(marks)}))
    of_pairs, of_panel = [], []
    for size in SET_SIZES:
        values = sets_of(each, size).values
        experts = [values[place] for place in each[0].measures]
        of_pairs.append([pearson(*pair) for pair in combinations(experts, 2)])
        of_panel.append(fmean(pearson(one, sum(experts) - one) for one in experts))
    yield "Raters", f"Ours, {_SIZES}", "Japanese paper, 1 / 5"
    for name, summary in (("mean", np.mean), ("lowest", np.min), ("highest", np.max)):
        ours = _joined(summary(of_pairs, axis=1))
        yield f"Two raters: {name} of all pairs", ours, _joined(published.JAPANESE_RATERS[name])
    yield "One rater against the mean of the others", _joined(of_panel), ""


def measures(levels: Levels, target: str) -> Rows:
    japanese = ("Japanese paper, 5",) if target == PRONUNCIATION else ()
    yield "Measure", f"Ours, {_SIZES}", f"English paper, {_SIZES}", *japanese
    for name in measure_names(levels):
        ours = _joined(pearson(sets.values[name], sets.values[target]) for sets in levels.values())
        english = _joined(published.ENGLISH_MEASURES[target].get(name, ()))
        over_five = _joined(filter(None, [published.JAPANESE_MEASURES.get(name)]))
        yield f"`{name}`", ours, english, *(over_five for _ in japanese)


def english_combinations(levels: Levels, target: str, best: Sequence[str]) -> Rows:
    def row(label: str, names: Sequence[str], theirs: Sequence[float] = ()) -> Sequence[str]:
        closed = (pearson(s.closed(names, target), s.values[target]) for s in levels.values())
        opened = (pearson(s.open(names, target), s.values[target]) for s in levels.values())
        return label, _joined(closed), _joined(opened), _joined(theirs)

    yield "Measures", f"Closed, {_SIZES}", f"Open, {_SIZES}", f"English paper, open, {_SIZES}"
    for names, theirs in published.ENGLISH_COMBINATIONS[target].items():
        yield row(_listed(names.split()), names.split(), theirs)
    yield row(f"**Our best:** {_listed(best)}", best)
    yield row(f"**All {len(measure_names(levels))} measures**", measure_names(levels))


def own_scores(utterances: Sequence[Utterance], results: Sequence[Assessment]) -> Rows:
    """The scores that users see, on the same takes. They were fitted on `train` alone."""
    each = []
    for (row, _), result in zip(utterances, results, strict=True):
        marks = {}
        if scores := result.scores:
            mean = (scores.accuracy + (scores.prosody or 0)) / 2
            marks = {"mean": mean, "estimate": scores.intelligibility or 0}
        each.append(Utterance(row, marks))
    levels = [sets_of(each, size).values for size in SET_SIZES]
    yield "Score", f"Ours, {_SIZES}", f"English paper's best, open, {_SIZES}"
    for label, name, target in (
        ("Mean of `accuracy` and `prosody`", "mean", PRONUNCIATION),
        ("`intelligibility`", "estimate", INTELLIGIBILITY),
    ):
        theirs = np.max([*published.ENGLISH_COMBINATIONS[target].values()], axis=0)
        yield label, _joined(pearson(sets[name], sets[target]) for sets in levels), _joined(theirs)


def japanese_combinations(levels: Levels, best: Sequence[str]) -> Rows:
    sets = levels[JAPANESE_SET]
    marks = sets.values[PRONUNCIATION]

    def fit(estimates: Floats) -> published.Fit:
        return published.Fit(pearson(estimates, marks), _BANDS * float(np.std(estimates - marks)))

    def row(label: str, names: Sequence[str], theirs: Sequence[published.Fit]) -> Sequence[str]:
        ours = [
            [fit(estimate(names, PRONUNCIATION, model)) for estimate in (sets.closed, sets.open)]
            for model in (linear, logistic)
        ]
        cells = (" / ".join(f"{r:.3f} ({sd:.2f})" for r, sd in fits) for fits in (*ours, theirs))
        return label, *cells

    kinds = ("Linear", "Logistic", "Japanese paper, linear")
    yield "Measures", *(f"{kind}, closed / open" for kind in kinds)
    for names, theirs in published.JAPANESE_COMBINATIONS.items():
        note = " (equation 3)" if names == published.EQUATION_3 else ""
        yield row(_listed(names.split()) + note, names.split(), theirs)
    yield row("**Our best**, as above", best, ())


def pair_discrimination(results: Mapping[str, Sequence[Assessment]]) -> Rows:
    """For each group of speakers. A pair's figure is the mean over its two members."""
    columns = []
    for group, own in results.items():
        passed: dict[str, dict[str, list[bool]]] = {pair: {} for pair in PAPER_PAIRS}
        for check in (check for result in own for check in result.pairs if check.pair in passed):
            passed[check.pair].setdefault(check.expected, []).append(check.probability >= 0.5)
        means = [np.mean([np.mean(side) for side in sides.values()]) for sides in passed.values()]
        every = [outcome for sides in passed.values() for s in sides.values() for outcome in s]
        shares = (*means, np.mean(means), np.mean(every), published.PAIRS_TOLD_APART[group])
        columns.append(
            [f"{group.capitalize()}, {len(every):,} checks", *map("{:.1%}".format, shares)]
        )
    totals = ("**Mean of the nine**", "Share of all checks", "English paper")
    yield from zip(("Pair", *PAPER_PAIRS, *totals), *columns, strict=True)


def measure_names(levels: Levels) -> list[str]:
    return [name for name in levels[1].values if name not in TARGETS]


def _joined(values: Iterable[float]) -> str:
    return " / ".join(f"{value:.3f}".replace("-", "−") for value in values)


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)
