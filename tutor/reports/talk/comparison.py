"""What changed from one rehearsal of a talk to another."""

import re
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
_TOKEN = re.compile(r"[a-z0-9']+|\w")  # A word, or one kana or kanji.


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
class LoneSentence:
    """One that was said in one rehearsal and not in the other, where its place is None."""

    text: str
    before: Sentence | None
    after: Sentence | None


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
    left_out_before: tuple[LoneSentence, ...]
    left_out_after: tuple[LoneSentence, ...]
    """Skipped, or else missing from that rehearsal's text."""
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
    pairs = list(_paired_sentences(before, after))
    changes = (
        SentenceChange(
            _text(after, new), RehearsalChange(old.scores.overall, new.scores.overall), old, new
        )
        for old, new in pairs
        if old and new and old.scores and new.scores
    )
    sentences = sorted(changes, key=lambda each: -abs(each.score.gain))
    # Where a machine wrote either text, a sentence with no partner may only have been misheard.
    transcribed = before.talk.transcribed or after.talk.transcribed
    lone = [] if transcribed else pairs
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
        left_out_before=tuple(
            LoneSentence(_text(after, new), None, new)
            for old, new in lone
            if new and new.scores and _is_left_out(old)
        ),
        left_out_after=tuple(
            LoneSentence(_text(before, old), old, None)
            for old, new in lone
            if old and old.scores and _is_left_out(new)
        ),
        better_words=tuple(word for word in words if word.score.gain > 0),
        worse_words=tuple(word for word in words if word.score.gain < 0),
        text_differs=_spellings(before) != _spellings(after),
        engine_differs=(before.engine, before.model_version) != (after.engine, after.model_version),
        transcribed=transcribed,
    )


def _spellings(assessment: Assessment) -> list[str]:
    return [spelling(word.text) for word in assessment.words]


def _text(assessment: Assessment, sentence: Sentence) -> str:
    assert assessment.talk
    return assessment.talk.text[slice(*sentence.span)]


def _is_left_out(sentence: Sentence | None) -> bool:
    return sentence is None or sentence.status == "skipped"


def _paired_sentences(
    before: Assessment, after: Assessment
) -> Iterator[tuple[Sentence | None, Sentence | None]]:
    """Every sentence of either, with its partner in the other if it has one."""
    assert before.talk and after.talk
    old, new = before.talk.sentences, after.talk.sentences
    # By the text, since a sentence whose audio was unusable has no words in the result.
    texts = (
        [_TOKEN.findall(spelling(_text(talk, each))) for each in own]
        for talk, own in ((before, old), (after, new))
    )
    partners = {second: first for first, second in _partners(*texts)}
    for at, sentence in enumerate(new):
        yield old[partners[at]] if at in partners else None, sentence
    paired = set(partners.values())
    yield from ((sentence, None) for at, sentence in enumerate(old) if at not in paired)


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
