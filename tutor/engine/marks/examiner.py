"""Everything fitted for one language and one acoustic model."""

from functools import cached_property
from pathlib import Path

import numpy as np

from tutor.core.paths import MODELS
from tutor.core.units import Floats
from tutor.engine.attempt import Attempt
from tutor.engine.checks import accent, likeness
from tutor.engine.checks.evidence import Findings, gather_evidence
from tutor.engine.checks.examination import Checks, probability
from tutor.engine.checks.lengths import LengthModel
from tutor.engine.checks.pairs import PairChecker
from tutor.engine.checks.room import RoomModel
from tutor.engine.marks import intelligibility
from tutor.engine.marks.regression import Opinion, Regression
from tutor.engine.marks.thresholds import Thresholds
from tutor.engine.networks import Network
from tutor.engine.storage import load_model
from tutor.languages.phonology import Phonology


class Examiner:
    def __init__(self, folder: Path, phonology: Phonology) -> None:
        self._language = phonology.code
        self.prominence = Network(folder.parent / "prominence.onnx")
        self.checks = Checks(
            load_model(folder / "pairs.npz", PairChecker),
            load_model(folder / "lengths.npz", LengthModel),
            self.prominence if phonology.prominence == "stress" else None,
        )
        self.room = load_model(folder / "room.npz", RoomModel)
        self._spotter = Network(folder / "spotter.onnx")
        self._scorer = Network(folder / "scorer.onnx")
        self.regression = load_model(folder / "regression.npz", Regression)
        self.thresholds = load_model(folder / "thresholds.npz", Thresholds)
        self._trees = self._natives = None
        if "intelligibility" in self.regression.outputs:  # Experts rated this language.
            self._trees = load_model(folder / intelligibility.FILE, intelligibility.BoostedTrees)
        elif folder.name == "neural":
            self._natives = load_model(folder / likeness.FILE, likeness.NativeBank)

    @cached_property
    def accents(self) -> Network:
        """Always the installed one: it is fitted after an engine is whole."""
        return Network(MODELS / self._language / accent.FILE)

    def opinion(self, attempt: Attempt, findings: Findings) -> Opinion:
        evidence = gather_evidence(attempt, findings)
        if "intelligibility" not in self.regression.outputs:
            evidence = evidence._replace(features=evidence.features[:, :1])
        of_slots, of_take = self._scorer(*evidence)
        return Opinion(of_slots, of_take, self._spotter(evidence.expected, evidence.heard)[0])

    def remoteness(self, attempt: Attempt) -> Floats | None:
        """Of each slot from natives' own, where there were no experts to learn an accent from."""
        return self._natives.remoteness(attempt) if self._natives else None

    def marks(self, attempt: Attempt, findings: Findings, opinion: Opinion) -> dict[str, float]:
        """Intelligibility is the expected share of words understood, an omitted word never so."""
        inputs = {**findings.measures, **opinion.summary(), "rhythm": findings.timing.rhythm}
        marks = self.regression.predict(inputs)
        if self._trees:
            words = np.array([slot.word for slot in attempt.alignment.slots])
            odds = self._trees.log_odds(intelligibility.word_inputs(words, opinion, inputs))
            understood = float(probability(odds).sum())
            marks["intelligibility"] = 100 * understood / len(attempt.prompt.words)
        return marks
