"""What changed from one rehearsal of a talk to another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from statistics import fmean

import numpy as np

from tutor.core.assessment import Assessment, Scores, Sentence
from tutor.core.errors import InputError
from tutor.core.units import Score
from tutor.reports.talk.conventions import conventions_of, spelling
from tutor.reports.talk.delivery import delivery_of
from tutor.reports.talk.weaknesses import Occurrence, said_words

# These three are our judgement, not fitted. A smaller change is likely to be chance.
_LEAST_SENTENCE_CHANGE: Score = 5.0
_LEAST_WORD_CHANGE: Score = 15.0
_LEAST_LIKENESS = 0.7  # The share of their words that an edited sentence and its original have.


@dataclass(frozen=True, slots=True)
class RehearsalChange:
    before: float
    after: float

    @property
    def gain(self) -> float:
        return self.after - self.before


@dataclass(frozen=True, slots=True)
class SentenceChange:
    text: str
    """As the later rehearsal has it."""
    score: RehearsalChange
    before: Sentence
    after: Sentence


@dataclass(frozen=True, slots=True)
class WordChange:
    text: str
    score: RehearsalChange
    """The mean of every time that it was said."""
    before: Occurrence
    after: Occurrence
    """To play: the worst try of the worse rehearsal, and the best of the better."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each list has the largest change first."""

    scores: dict[str, RehearsalChange]
    """By their names in `Scores`, where both have them."""
    seconds: RehearsalChange
    pace: RehearsalChange
    hesitations_a_minute: RehearsalChange
    monotone: RehearsalChange
    shared_sentences: int
    """Those that were scored in both."""
    better_sentences: tuple[SentenceChange, ...]
    worse_sentences: tuple[SentenceChange, ...]
    better_words: tuple[WordChange, ...]
    worse_words: tuple[WordChange, ...]
    text_differs: bool
    """Then only the sentences and words that both have are compared one by one."""
    engine_differs: bool
    """Then a change in a score may be the engine's and not the speaker's."""
    transcribed: bool
    """Whether either text is a machine's transcript."""


def compare(before: Assessment, after: Assessment) -> Comparison:
    if not (before.talk and before.scores and after.talk and after.scores):
        raise InputError("Only two talks that have been scored can be compared.")
    if before.language != after.language:
        raise InputError("These two talks are in different languages, so they cannot be compared.")
    was, now = delivery_of(before), delivery_of(after)
    both = (
        (each.name, getattr(before.scores, each.name), getattr(after.scores, each.name))
        for each in fields(Scores)
    )
    sentences = sorted(_sentence_changes(before, after), key=lambda each: -abs(each.score.gain))
    minor = conventions_of(after.language).function_words
    words = sorted(
        _word_changes(before, after),
        key=lambda each: (spelling(each.text) in minor, -abs(each.score.gain)),
    )
    return Comparison(
        scores={
            name: RehearsalChange(old, new) for name, old, new in both if None not in (old, new)
        },
        seconds=RehearsalChange(was.seconds, now.seconds),
        pace=RehearsalChange(was.pace, now.pace),
        hesitations_a_minute=RehearsalChange(was.hesitations_a_minute, now.hesitations_a_minute),
        monotone=RehearsalChange(was.monotone, now.monotone),
        shared_sentences=len(sentences),
        better_sentences=tuple(s for s in sentences if s.score.gain >= _LEAST_SENTENCE_CHANGE),
        worse_sentences=tuple(s for s in sentences if s.score.gain <= -_LEAST_SENTENCE_CHANGE),
        better_words=tuple(word for word in words if word.score.gain > 0),
        worse_words=tuple(word for word in words if word.score.gain < 0),
        text_differs=_spellings(before) != _spellings(after),
        engine_differs=(before.engine, before.model_version) != (after.engine, after.model_version),
        transcribed=before.talk.transcribed or after.talk.transcribed,
    )


def _spellings(assessment: Assessment) -> list[str]:
    return [spelling(word.text) for word in assessment.words]


def _scored(assessment: Assessment) -> list[tuple[Sentence, list[str]]]:
    assert assessment.talk
    words = _spellings(assessment)
    return [(s, words[slice(*s.words)]) for s in assessment.talk.sentences if s.scores]


def _sentence_changes(before: Assessment, after: Assessment) -> Iterator[SentenceChange]:
    assert after.talk
    old, new = _scored(before), _scored(after)
    for first, second in _partners([words for _, words in old], [words for _, words in new]):
        was, now = old[first][0], new[second][0]
        assert was.scores and now.scores
        score = RehearsalChange(was.scores.overall, now.scores.overall)
        yield SentenceChange(after.talk.text[slice(*now.span)], score, was, now)


def _partners(old: Sequence[list[str]], new: Sequence[list[str]]) -> Iterator[tuple[int, int]]:
    """Sentences may be edited or moved. Of a refrain's repeats, the nearest in place is chosen."""
    from rapidfuzz.distance import Indel
    from rapidfuzz.process import cdist

    likeness = cdist(old, new, scorer=Indel.normalized_similarity, score_cutoff=_LEAST_LIKENESS)
    firsts, seconds = np.nonzero(likeness)
    distance = np.abs(firsts / max(len(old), 1) - seconds / max(len(new), 1))
    order = np.lexsort((distance, -likeness[firsts, seconds]))
    free_old, free_new = set(range(len(old))), set(range(len(new)))
    for first, second in zip(firsts[order].tolist(), seconds[order].tolist(), strict=True):
        if first in free_old and second in free_new:
            free_old.remove(first)
            free_new.remove(second)
            yield first, second


def _word_changes(before: Assessment, after: Assessment) -> Iterator[WordChange]:
    """A word got better only if it was wrong before, and worse only if it is wrong now."""
    old = said_words(before)
    for name, now in said_words(after).items():
        if not (was := old.get(name)):
            continue
        score = RehearsalChange(*(fmean(each.score for each in times) for times in (was, now)))
        was, now = (sorted(times, key=lambda each: each.score) for times in (was, now))
        text = after.words[now[0].word].text
        if score.gain >= _LEAST_WORD_CHANGE and before.words[was[0].word].error:
            yield WordChange(text, score, was[0], now[-1])
        elif score.gain <= -_LEAST_WORD_CHANGE and after.words[now[0].word].error:
            yield WordChange(text, score, was[-1], now[0])
