"""The words of a talk that a listener would most likely miss, and the sounds most often wrong."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from tutor.core.assessment import Assessment, UnitResult, WordResult
from tutor.core.units import Score, Seconds
from tutor.reports.talk.conventions import conventions_of, spelling


@dataclass(frozen=True, slots=True)
class Occurrence:
    """A word, or one unit of it, by its place in the assessment."""

    word: int
    unit: int | None
    start: Seconds
    end: Seconds
    score: Score


@dataclass(frozen=True, slots=True)
class WeakWord:
    text: str
    score: Score
    """The mean of the times that it was wrong."""
    said: int
    wrong: tuple[Occurrence, ...]
    """Worst first."""


@dataclass(frozen=True, slots=True)
class WeakSound:
    label: str
    heard: str | None
    """What it sounded like most often: "" if left out, None if the engine cannot tell."""
    said: int
    wrong: tuple[Occurrence, ...]
    """Worst first. One that was left out has the times of its word."""


def said_words(assessment: Assessment) -> dict[str, list[Occurrence]]:
    """Every time that each word was said, by its spelling."""
    found = defaultdict(list)
    for place, word in enumerate(assessment.words):
        if word.error != "omitted" and word.start is not None and word.end is not None:
            said = Occurrence(place, None, word.start, word.end, word.score)
            found[spelling(word.text)].append(said)
    return found


def weak_words(assessment: Assessment, limit: int | None = 20) -> tuple[WeakWord, ...]:
    """Mispronounced words, each once: content words first, and of those the most harmful."""
    minor = conventions_of(assessment.language).function_words
    found = []
    for times in said_words(assessment).values():
        if wrong := _worst_first([t for t in times if assessment.words[t.word].error]):
            text, score = assessment.words[wrong[0].word].text, fmean(t.score for t in wrong)
            found.append(WeakWord(text, score, len(times), wrong))
    found.sort(key=lambda word: (spelling(word.text) in minor, -_harm(word)))
    return tuple(found[:limit])


def weak_sounds(assessment: Assessment, limit: int | None = 10) -> tuple[WeakSound, ...]:
    """Those flagged most often, first. A skipped word says nothing of its sounds."""
    said: Counter[str] = Counter()
    wrong: dict[str, list[Occurrence]] = defaultdict(list)
    heard: dict[str, Counter[str | None]] = defaultdict(Counter)
    for place, word in enumerate(assessment.words):
        for at, unit in enumerate(word.units if word.error != "omitted" else ()):
            said[unit.label] += 1
            if unit.flagged and (times := _times(unit) or _times(word)):
                wrong[unit.label].append(Occurrence(place, at, *times, unit.score))
                heard[unit.label][unit.heard] += 1
    order = sorted(wrong, key=lambda label: (-len(wrong[label]), said[label]))
    return tuple(
        WeakSound(label, heard[label].most_common(1)[0][0], said[label], _worst_first(wrong[label]))
        for label in order[:limit]
    )


def _harm(word: WeakWord) -> float:
    """Our judgement, not fitted: repeats add to it, but each good try helps a listener to guess."""
    wrong = len(word.wrong)
    return (100 - word.score) * (1 + math.log(wrong) / 2) * math.sqrt(wrong / word.said)


def _worst_first(times: Sequence[Occurrence]) -> tuple[Occurrence, ...]:
    return tuple(sorted(times, key=lambda each: each.score))


def _times(part: UnitResult | WordResult) -> tuple[Seconds, Seconds] | None:
    if part.start is None or part.end is None or part.end <= part.start:
        return None
    return part.start, part.end
