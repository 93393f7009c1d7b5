"""A teacher's word on a take, laid over the engine's result without replacing it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal

from tutor.core.assessment import Assessment, Insertion, UnitResult, WordResult, band_of
from tutor.core.units import Score
from tutor.core.word_score import WORST_PASSING_WORD, word_score

WHOLE_WORD = -1
"""The `unit` of a ruling on a word's "stress", "accent" or "added" sound, which is its `label`."""

Tally = tuple[str, int, int, float]
"""A sound's label, how often it was said and flagged, and the sum of its scores."""


@dataclass(frozen=True, slots=True)
class Ruling:
    """Whether one unit is wrong. It lapses if a rescoring finds another unit in that place."""

    word: int
    unit: int
    label: str
    flagged: bool
    how: Literal["short", "long", "left out"] | None = None
    """What is wrong with a unit that the teacher flagged, where they said."""
    place: int | None = None
    """Of a word's fault that the teacher added: the syllable that was stressed, the mora after
    which the pitch fell, or the unit after which a sound was added. Each counts as results do."""


def ruled(assessment: Assessment, rulings: Sequence[Ruling], score: Score | None) -> Assessment:
    """The result as the teacher left it. An overruled unit scores 0 or 100."""
    if score is not None and assessment.scores:
        scores = replace(assessment.scores, overall=score, band=band_of(score))
        assessment = replace(assessment, scores=scores)
    if not rulings:
        return assessment
    by_word = defaultdict(list)
    for ruling in rulings:
        by_word[ruling.word].append(ruling)
    added_to = {each.word for each in assessment.insertions}
    words = tuple(
        _ruled_word(word, by_word[index], [e for e in assessment.insertions if e.word == index])
        for index, word in enumerate(assessment.words)
    )
    pairs = tuple(
        replace(pair, flagged=pair.flagged and words[pair.word].units[pair.unit].flagged)
        for pair in assessment.pairs
    )
    excused = {each.word for each in rulings if each.label == "added" and not each.flagged}
    insertions = tuple(each for each in assessment.insertions if each.word not in excused)
    insertions += tuple(
        Insertion(end, end, "", each.word, each.place)
        for each in rulings
        if 0 <= each.word < len(words) and each.word not in added_to
        if (end := _added_at(words[each.word], each)) is not None
    )
    return replace(assessment, words=words, pairs=pairs, insertions=insertions)


def carried_over(rulings: Sequence[Ruling], old: Assessment, new: Assessment) -> list[Ruling]:
    """For another result of one recording: each follows its word, or lapses if that has gone."""
    places = {
        place: _place_of(old.words[place], new)
        for place in {ruling.word for ruling in rulings}
        if 0 <= place < len(old.words)
    }
    return [replace(each, word=to) for each in rulings if (to := places.get(each.word)) is not None]


def sounds_right(assessment: Assessment) -> Score | None:
    """A skipped sound is wrong. Each stress, accent and added sound counts as one more sound."""
    flags = [True for each in assessment.insertions if each.word is not None]
    for word in assessment.words:
        flags += [unit.flagged for unit in word.units]
        flags += [m.flagged for m in (word.stress, word.accent) if m and m.heard is not None]
    return 100 * flags.count(False) / len(flags) if assessment.scores and flags else None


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


def _place_of(said: WordResult, assessment: Assessment) -> int | None:
    """Of the word that is spelt the same and was said at the same moment."""
    if said.start is None or said.end is None:
        return None
    middle = (said.start + said.end) / 2
    for place, word in enumerate(assessment.words):
        if word.start is not None and word.end is not None and word.start <= middle < word.end:
            return place if word.text.casefold() == said.text.casefold() else None
    return None


def _ruled_word(
    word: WordResult, rulings: Sequence[Ruling], extras: Sequence[Insertion]
) -> WordResult:
    verdicts = {(each.unit, each.label): each for each in rulings}
    if not verdicts or word.error == "omitted":
        return word
    was, word = word, _with_emphasis(word, verdicts)
    units = tuple(
        _ruled_unit(unit, verdicts.get((place, unit.label)))
        for place, unit in enumerate(word.units)
    )
    added = verdicts.get((WHOLE_WORD, "added"))
    excused = bool(extras) and added is not None and not added.flagged
    standing = () if excused else extras
    adds = added is not None and _added_at(word, added) is not None
    if replace(word, units=units) == was and not (excused or adds):
        return word
    score, error = word_score(
        _ruled_rating(word, units, has_added=bool(extras), excused=excused),
        faulted=any(unit.flagged for unit in units) or adds or not all(e.close for e in standing),
        doubted=bool(standing) or word.misplaces_emphasis,
    )
    still_timed = {unit.label for unit in units if unit.length}
    return replace(
        word,
        units=units,
        error=error,
        score=score,
        beats=tuple(
            beat
            if any(label in beat.label for label in still_timed)
            else replace(beat, length=None)
            for beat in word.beats
        ),
    )


def _with_emphasis(word: WordResult, verdicts: Mapping[tuple[int, str], Ruling]) -> WordResult:
    stress, accent = word.stress, word.accent
    if stress and (ruling := verdicts.get((WHOLE_WORD, "stress"))):
        if not ruling.flagged:
            stress = replace(stress, heard=stress.expected)
        elif ruling.place in range(len(word.beats)):
            stress = replace(stress, heard=ruling.place)
    if accent and (ruling := verdicts.get((WHOLE_WORD, "accent"))):
        if not ruling.flagged:
            accent = replace(accent, heard=next(iter(accent.expected), None), flagged=False)
        elif ruling.place in range(len(word.units) + 1):
            accent = replace(accent, heard=ruling.place, flagged=True)
    return replace(word, stress=stress, accent=accent)


def _ruled_unit(unit: UnitResult, ruling: Ruling | None) -> UnitResult:
    if ruling is None or (ruling.flagged == unit.flagged and not ruling.how):
        return unit
    how = ruling.how if ruling.flagged else None
    return replace(
        unit,
        flagged=ruling.flagged,
        score=0.0 if ruling.flagged else 100.0,
        heard="" if how == "left out" else None,
        length=None if how == "left out" else how,
        close=False,
    )


def _added_at(word: WordResult, ruling: Ruling) -> float | None:
    """When the sound was that this ruling adds, if it adds one."""
    if (ruling.label, ruling.flagged) != ("added", True) or ruling.place is None:
        return None
    return word.units[ruling.place].end if 0 <= ruling.place < len(word.units) else None


def _ruled_rating(
    word: WordResult, units: Sequence[UnitResult], *, has_added: bool, excused: bool
) -> Score:
    """The engine's score, which a lifted flag can only raise and a new one can only lower.

    With all the engine's flags lifted, the word passes and is worth at least its sounds' mean.
    Each new flag then costs its sound's share of the word.
    """
    changes = list(zip(word.units, units, strict=True))
    found = sum(unit.flagged for unit in word.units) + has_added
    lifted = sum(old.flagged and not new.flagged for old, new in changes) + excused
    raised = sum(new.flagged and not old.flagged for old, new in changes)
    sounds = fmean(max(old.score, new.score) for old, new in changes)
    regained = max(word.score, sounds, WORST_PASSING_WORD) - word.score
    return (word.score + regained * lifted / max(found, 1)) * (1 - raised / len(units))
