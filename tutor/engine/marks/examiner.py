"""Everything fitted for one language and one acoustic model."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from tutor.core.units import Floats
from tutor.engine.attempt import Attempt
from tutor.engine.checks import accent
from tutor.engine.checks.evidence import Findings, scorer_inputs, weigh_rivals
from tutor.engine.checks.lengths import LengthModel
from tutor.engine.checks.measures import measure
from tutor.engine.checks.pairs import PairChecker, find_sites
from tutor.engine.checks.prominence import find_prominence
from tutor.engine.marks import intelligibility
from tutor.engine.marks.regression import Opinion, Regression, Thresholds
from tutor.engine.networks import Network
from tutor.engine.storage import load_model


@dataclass(frozen=True, slots=True)
class Checks:
    """The models whose findings the scorer learns from."""

    pairs: PairChecker
    lengths: LengthModel
    prominence: Network

    def examine(self, attempt: Attempt) -> Findings:
        sites = find_sites(attempt, self.pairs.pairs)
        pair_odds = self.pairs.log_odds(attempt, sites)
        return Findings(
            measures=measure(attempt, probability(pair_odds)),
            sites=sites,
            pair_odds=pair_odds,
            timing=self.lengths.time(attempt.alignment, attempt.inventory),
            prominence=find_prominence(attempt, self.prominence),
            rivals=weigh_rivals(attempt),
        )


class Examiner:
    def __init__(self, folder: Path) -> None:
        self.checks = Checks(
            load_model(folder / "pairs.npz", PairChecker),
            load_model(folder / "lengths.npz", LengthModel),
            Network(folder.parent / "prominence.onnx"),
        )
        self._folder = folder
        self._scorer = Network(folder / "scorer.onnx")
        self.regression = load_model(folder / "regression.npz", Regression)
        self.thresholds = load_model(folder / "thresholds.npz", Thresholds)
        self._listener = None
        if "intelligibility" in self.regression.outputs:  # Experts rated this language.
            self._listener = load_model(folder / intelligibility.FILE, intelligibility.BoostedTrees)

    @cached_property
    def accents(self) -> Network:
        return Network(self._folder.parent / accent.FILE)

    def opinion(self, attempt: Attempt, findings: Findings) -> Opinion:
        return Opinion(*self._scorer(*scorer_inputs(attempt, findings)))

    def marks(self, attempt: Attempt, findings: Findings, opinion: Opinion) -> dict[str, float]:
        """Intelligibility is the expected share of words understood, an omitted word never so."""
        inputs = regression_inputs(findings, opinion)
        marks = self.regression.predict(inputs)
        if self._listener:
            words = np.array([slot.word for slot in attempt.alignment.slots])
            odds = self._listener.log_odds(intelligibility.word_inputs(words, opinion, inputs))
            understood = float(probability(odds).sum())
            marks["intelligibility"] = 100 * understood / len(attempt.prompt.words)
        return marks


def regression_inputs(findings: Findings, opinion: Opinion) -> dict[str, float]:
    return {**findings.measures, **opinion.summary(), "rhythm": findings.timing.rhythm}


def probability(log_odds: Floats) -> Floats:
    return (1 + np.tanh(log_odds / 2)) / 2
