"""A teacher's word on a take, laid over the engine's result without replacing it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.core.assessment import Assessment, WordResult, band_of
from tutor.core.units import Score

Tally = tuple[str, int, int, float]
"""A sound's label, how often it was said and flagged, and the sum of its scores."""


@dataclass(frozen=True, slots=True)
class Ruling:
    """Whether one unit is wrong. It lapses if a rescoring finds another unit in that place."""

    word: int
    unit: int
    label: str
    flagged: bool


def ruled(assessment: Assessment, rulings: Sequence[Ruling], score: Score | None) -> Assessment:
    """The result as the teacher left it. An overruled unit scores 0 or 100."""
    if score is not None and assessment.scores:
        scores = replace(assessment.scores, overall=score, band=band_of(score))
        assessment = replace(assessment, scores=scores)
    if not rulings:
        return assessment
    words = tuple(
        _ruled_word(word, [each for each in rulings if each.word == index])
        for index, word in enumerate(assessment.words)
    )
    pairs = tuple(
        replace(pair, flagged=pair.flagged and words[pair.word].units[pair.unit].flagged)
        for pair in assessment.pairs
    )
    return replace(assessment, words=words, pairs=pairs)


def tallies(assessment: Assessment) -> list[Tally]:
    """A word that was skipped says nothing of its sounds."""
    found = defaultdict(list)
    for word in assessment.words if assessment.scores else ():
        for unit in word.units if word.error != "omitted" else ():
            found[unit.label].append(unit)
    return [
        (label, len(units), sum(u.flagged for u in units), float(sum(u.score for u in units)))
        for label, units in found.items()
    ]


def _ruled_word(word: WordResult, rulings: Sequence[Ruling]) -> WordResult:
    verdicts = {(each.unit, each.label): each.flagged for each in rulings}
    units = tuple(
        unit
        if verdicts.get((place, unit.label), unit.flagged) == unit.flagged
        else replace(
            unit, flagged=not unit.flagged, score=100.0 * unit.flagged, heard=None, length=None
        )
        for place, unit in enumerate(word.units)
    )
    if units == word.units or word.error == "omitted":
        return word
    still_timed = {unit.label for unit in units if unit.length}
    return replace(
        word,
        units=units,
        error="mispronounced" if any(unit.flagged for unit in units) else None,
        score=sum(unit.score for unit in units) / len(units),
        beats=tuple(
            beat
            if any(label in beat.label for label in still_timed)
            else replace(beat, length=None)
            for beat in word.beats
        ),
    )
