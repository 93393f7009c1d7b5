"""How far natives' own pauses, pace, rhythm and melody stray, past which a learner is told."""

import json
from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

from tutor.core.assessment import Assessment
from tutor.lessons.tips.delivery import MEASURES, NORMS_FILE, Delivered, Norm
from tutor.training.stages.workshop import Workshop

_LEAST_TAKES = 3
# The shares of natives' takes under `Norm.unusual`, `rare` and `unheard`. With nine measures,
# the last lets about one native's take in twenty-five be told something.
_SHARES = (0.8, 0.97, 0.995)
_LEAST_STEP = 0.05


def fit_delivery(work: Workshop, language: str) -> None:
    speakers = work.result(f"natives:{language}:neural")
    norms = norms_from([take for takes in speakers for take in takes if take.scores])
    fitted = {name: asdict(norm) for name, norm in norms.items()}
    work.shipped(language, NORMS_FILE).write_text(json.dumps(fitted, indent=2) + "\n")


def norms_from(natives: Sequence[Assessment]) -> dict[str, Norm]:
    takes, norms = [Delivered(take) for take in natives], {}
    for name, measure in MEASURES.items():
        worst = [max((each.value for each in measure(take)), default=None) for take in takes]
        if len(found := [value for value in worst if value is not None]) >= _LEAST_TAKES:
            # A take with no place to measure is as good as the best.
            values = np.quantile([min(found) if each is None else each for each in worst], _SHARES)
            rising = np.maximum.accumulate(values) + _LEAST_STEP * np.arange(len(_SHARES))
            norms[name] = Norm(*rising.round(3).tolist())
    if "rises" in norms:
        # The corpus has next to no questions, so a fall counts where as large a rise would. Natives
        # do ask with a fall, so no size of it is unheard of.
        norms["falls"] = Norm(norms["rises"].unusual, norms["rises"].rare, 99.0)
    return norms
