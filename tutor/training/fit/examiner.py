"""Shipping one engine's scorer for one language, and all that is fitted on its marks."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import numpy as np

from tutor.core.assessment import EngineName
from tutor.core.units import Flags
from tutor.engine.marks import intelligibility
from tutor.engine.marks.regression import TAKE_OUTPUTS, Opinion, Regression
from tutor.engine.marks.thresholds import Thresholds
from tutor.engine.storage import save_model
from tutor.training.data.corpora import FOLDS
from tutor.training.fit.examples import Example, examples_in, is_rated
from tutor.training.fit.fitting import export
from tutor.training.fit.intelligibility import fit_intelligibility
from tutor.training.fit.regression import fit_regression
from tutor.training.fit.scorer import Panel, input_widths
from tutor.training.fit.thresholds import FAULTY, Opinions, fit_thresholds, native_takes
from tutor.training.stages.workshop import Workshop


def ship_examiner(work: Workshop, language: str, engine: EngineName) -> None:
    """Also prints its figures on `train` speakers, each marked by networks that never met them."""
    opinions = held_out_opinions(work)
    panel = Panel(work.result(stage)[0] for stage in work.stages("scorer"))
    widths = input_widths(next(iter(opinions)))
    export(panel, widths, work.shipped(language, engine, "scorer.onnx"))
    for fold in range(FOLDS):
        export(Panel([panel[fold]]), widths, fold_scorer(work.folder, fold))
    regression, thresholds = fit_regression(opinions), fit_thresholds(opinions, engine)
    save_model(work.shipped(language, engine, "regression.npz"), regression)
    save_model(work.shipped(language, engine, "thresholds.npz"), thresholds)
    if any(map(is_rated, opinions)):  # Planted errors alone say nothing about listeners.
        trees = fit_intelligibility(opinions)
        save_model(work.shipped(language, engine, intelligibility.FILE), trees)
    figures = (f"{name} {value:.3f}" for name, value in _figures(opinions, regression, thresholds))
    print(f"{language}, {engine}, on held-out speakers:", "; ".join(figures))


def fold_scorer(folder: Path, fold: int) -> Path:
    """In the examiner's stage: the scorer that never met this fold."""
    return folder / f"scorer-{fold}.onnx"


def held_out_opinions(work: Workshop) -> Opinions:
    examples, (spotter,) = examples_in(work), work.stages("spotter")
    spotted = work.result(spotter)
    marks = {at: of for stage in work.stages("scorer") for at, of in work.result(stage)[1].items()}
    return {e: Opinion(marks[at][0], marks[at][1], spotted[at]) for at, e in enumerate(examples)}


def _figures(
    opinions: Opinions, regression: Regression, thresholds: Thresholds
) -> Iterator[tuple[str, float]]:
    def faults(example: Example) -> Flags:
        limits, opinion = thresholds.limits(opinions[example], "standard"), opinions[example]
        added = opinion.spotted[:, 1:] < limits.nothing_added
        return np.column_stack([limits.unit_marks(opinion) < limits.unit, added])

    if rated := [example for example in opinions if is_rated(example) and example.untouched]:
        ours = np.concatenate([opinions[example].of_slots for example in rated])
        theirs = np.concatenate([example.of_slots for example in rated])
        known = ~np.isnan(theirs[:, 0])
        for column, name in enumerate(("phone", "word")):
            yield f"r {name}", np.corrcoef(ours[known, column], theirs[known, column])[0, 1]
        scores = [regression.predict(e.measures | opinions[e].summary()) for e in rated]
        for column, name in enumerate(TAKE_OUTPUTS[:4]):
            pairs = [(s[name], e.of_take[column]) for s, e in zip(scores, rated, strict=True)]
            yield f"r {name}", np.corrcoef(np.array(pairs).T)[0, 1]
        flagged = np.concatenate([faults(example)[:, 0] for example in rated]) & known
        yield "flags on faulty phones", float(np.mean(theirs[flagged, 0] < FAULTY))
    for size, takes in native_takes(opinions).items():
        yield f"natives blamed, {size}", fmean(faults(example).any() for example in takes)
    planted = [e for e in opinions if e.planted and e.untouched and e.kind == "native"]
    errors = np.concatenate([example.spotted == 0 for example in planted])
    found = np.concatenate([*map(faults, planted)])
    yield "planted wrong sounds found", found[errors[:, 0], 0].mean()
    yield "planted added sounds found", found[:, 1:][errors[:, 1:]].mean()
