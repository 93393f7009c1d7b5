"""The thresholds, fitted on the opinions of held-out speakers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import astuple

import numpy as np

from tutor.core.assessment import EngineName
from tutor.core.units import Flags, Floats
from tutor.engine.constants import LONE_WORD_UNITS
from tutor.engine.marks.regression import UNIT_OUTPUTS, Opinion
from tutor.engine.marks.thresholds import Limits, Thresholds
from tutor.training.data.corpora import TRAINING_CORPORA
from tutor.training.fit.examples import Example, is_rated

Opinions = Mapping[Example, Opinion]

FAULTY = 0.75
"""The experts' 1.5 of 2."""
# The share of flags that must be on such phones. Held to more, the classic engine flags next to
# nothing.
_LEAST_PRECISION: dict[EngineName, float] = {"neural": 0.81, "classic": 0.67}
_NATIVES_TAKEN_FOR_LEARNERS = 0.02, 0.07  # By their prosody: wholly, and in part.
_UNIT_STEPS = np.arange(0.9, 0.2, -0.025)  # The limits tried for a flag, as shares of `close`.
_MOST_REFUSED = 0.003  # Of real tries at the text.
_MOST_BLAMED = {
    "alone": Limits(0.02, 0.08, 0.022, 0.018, 0.002, _MOST_REFUSED),
    "running": Limits(0.03, 0.25, 0.03, 0.025, 0.005, _MOST_REFUSED),
}
"""The share of natives' takes that may fall under each limit."""
_HIGHEST = Limits(
    unit=0.55, close=0.85, as_written=0.4, nothing_added=0.75, stress=0.5, on_script=0.6
)
"""Nothing is called wrong that is thought more likely right than this."""


def fit_thresholds(opinions: Opinions, engine: EngineName) -> Thresholds:
    """Each is the highest that keeps blame of correct speakers within its allowance."""
    genuine = [e for e in opinions if not e.planted and e.kind in ("native", "learner", "accented")]
    rated = [e for e in genuine if is_rated(e) and e.untouched]
    scripted = [opinions[e].take("on_script") for e in rated or genuine]
    found = []
    for size, takes in native_takes(opinions).items():
        worst = np.array([_worst_marks(opinions[example]) for example in takes])
        limits = [
            _quantile(column, share, takes)
            for column, share in zip(worst.T, astuple(_MOST_BLAMED[size]), strict=False)
        ]
        limits.append(np.quantile(scripted, _MOST_REFUSED))
        found.append(np.minimum(limits, astuple(_HIGHEST)[: len(limits)]))
    alone, running = found
    if not rated:  # Nobody's prosody was rated, so it cannot tell a learner.
        return Thresholds(alone, running, running, np.array([-1.0, 0.0]))
    takes = native_takes(opinions)["running"]
    marks = np.array([opinions[example].take("prosody") for example in takes])
    prosody = np.array([_quantile(marks, share, takes) for share in _NATIVES_TAKEN_FOR_LEARNERS])
    thresholds = Thresholds(alone, running, running.copy(), prosody)
    return _as_experts_would(thresholds, rated, opinions, _LEAST_PRECISION[engine])


def native_takes(opinions: Opinions) -> dict[str, list[Example]]:
    """Real natives' words and sentences. Synthetic voices really do mispronounce some."""
    people = {corpus.name for corpus in TRAINING_CORPORA if not corpus.synthetic}
    takes = [e for e in opinions if e.kind == "native" and e.corpus in people]
    takes = [e for e in takes if e.untouched and not e.planted]
    return {
        "alone": [e for e in takes if e.words[-1] == 0],
        "running": [e for e in takes if len(e.words) >= 2 * LONE_WORD_UNITS],
    }


def _worst_marks(opinion: Opinion) -> list[float]:
    """In the order of `Limits`."""
    unit, stress = opinion.slots("unit").min(), opinion.slots("stress").min()
    return [unit, unit, opinion.spotted[:, 0].min(), opinion.spotted[:, 1:].min(), stress]


def _quantile(values: Floats, share: float, takes: Sequence[Example]) -> float:
    """A small corpus of home microphones counts nearly as much as a large studio's."""
    sizes = Counter(example.corpus for example in takes)
    weights = [1 / (sizes[example.corpus] + 100) for example in takes]
    return float(np.quantile(values, share, weights=weights, method="inverted_cdf"))


def _as_experts_would(
    thresholds: Thresholds, rated: list[Example], opinions: Opinions, least: float
) -> Thresholds:
    """`close` gives the best F1 for the phones that experts fault, and flags fall on those."""
    truth = np.concatenate([example.of_slots[:, UNIT_OUTPUTS.index("unit")] for example in rated])
    known, faulty = ~np.isnan(truth), truth < FAULTY
    marks = np.concatenate([opinions[example].slots("unit") for example in rated])[known]
    order = np.argsort(marks)
    hits = np.cumsum(faulty[known][order])
    close = marks[order[np.argmax(hits / (np.arange(1, len(hits) + 1) + hits[-1]))]]
    for row in (thresholds.alone, thresholds.running, thresholds.accented):
        row[:2] = min(row[0], close * _UNIT_STEPS[0]), close

    def flags(example: Example) -> Flags:
        limits = thresholds.limits(opinions[example], "standard")
        return limits.unit_marks(opinions[example]) < limits.unit

    for step in _UNIT_STEPS:
        thresholds.accented[0] = close * step
        flagged = np.concatenate([*map(flags, rated)]) & known
        if faulty[flagged].sum() >= least * flagged.sum():
            break
    return thresholds
