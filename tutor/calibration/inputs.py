"""What a calibration knows of one take."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean

from tutor.calibration.sketch import views_in
from tutor.core.assessment import Assessment
from tutor.core.units import Floats

_SCORES = ("accuracy", "fluency", "prosody", "rhythm", "accent")
# Raw likelihoods and the spectrum's change are left out, since they follow the microphone, and so
# is whatever is measured only on request.
_MEASURES = (
    *("lr", "lr_posterior", "lr_adapted"),
    *("substitution_rate", "deletion_rate", "insertion_rate", "accuracy_rate"),
    *("rate_of_speech", "mora_length_sd", "power_sd", "pitch_sd", "pair_score"),
)


@dataclass(frozen=True, slots=True, eq=False)
class TakeInputs:
    item: str
    values: Mapping[str, float]
    """`overall` is of what was said: as in the engine, omissions are charged afterwards."""
    share: float
    """Of the prompt's words that were said."""
    views: Floats | None
    """Of its sketch, unless its sound has been lost."""


def inputs_of(item: str, assessment: Assessment, sketch: bytes | None) -> TakeInputs:
    """From the engine's own result, which must have scores."""
    scores = assessment.scores
    assert scores
    share = scores.completeness / 100
    values = {
        "overall": scores.overall / share if share else 0.0,
        **{name: getattr(scores, name) for name in _SCORES},
        **{name: assessment.measures.get(name) for name in _MEASURES},
        **dict(_of_units(assessment)),
    }
    known = {name: v for name, v in values.items() if v is not None and math.isfinite(v)}
    return TakeInputs(item, known, share, views_in(sketch) if sketch else None)


def _of_units(assessment: Assessment) -> Iterator[tuple[str, float]]:
    """Flags are left out: they follow the strictness that a learner has chosen."""
    said = [word for word in assessment.words if word.error != "omitted"]
    units = [unit for word in said for unit in word.units]
    for name, worst in (("score", min), ("likeness", min), ("doubt", max), ("added_doubt", max)):
        if values := [value for unit in units if (value := getattr(unit, name)) is not None]:
            yield f"mean_{name}", fmean(values)
            yield f"worst_{name}", worst(values)
