"""An assessment as lines for a person to read."""

from collections.abc import Iterator
from dataclasses import asdict

from tutor.core.assessment import Assessment, WordResult
from tutor.workflows.results import fault_of

_PART_NAMES = {"intelligibility": "Estimated intelligibility"}


def describe(assessment: Assessment) -> Iterator[str]:
    scores = assessment.scores
    if scores is None:
        yield f"Not scored ({assessment.status}). {assessment.message}"
        return
    yield f"Overall {scores.overall:.1f} of 100, band {scores.band:.1f} of 5"
    for name, score in asdict(scores).items():
        if score is not None and name not in ("overall", "band"):
            yield f"  {_PART_NAMES.get(name, name.capitalize()):<26}{score:5.1f}"
    yield ""
    for index, word in enumerate(assessment.words):
        added = [f"{extra.heard} added" for extra in assessment.insertions if extra.word == index]
        faults = "; ".join([*_faults(word), *added])
        yield f"{word.score:5.1f}  {word.text}" + (f"  ({faults})" if faults else "")
    for extra in assessment.insertions:
        if extra.word is None:
            yield f"Extra speech from {extra.start:.2f} to {extra.end:.2f} s: {extra.heard}"
    yield ""
    if assessment.message:
        yield assessment.message
    yield f"Scored by the {assessment.engine} engine, models {assessment.model_version}."


def _faults(word: WordResult) -> Iterator[str]:
    if word.error == "omitted":
        yield "omitted"
        return
    yield from (fault_of(unit) for unit in word.units if unit.flagged)
    if (stress := word.stress) and stress.flagged and stress.heard is not None:
        yield f"stress on syllable {stress.heard + 1}, not {stress.expected + 1}"
    if (accent := word.accent) and accent.flagged:
        yield f"pitch accent {accent.heard}, not {' or '.join(map(str, accent.expected))}"
