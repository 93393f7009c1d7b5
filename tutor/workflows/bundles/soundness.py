"""Whether a take from elsewhere holds together, so that nothing that reads it later can fail."""

from collections.abc import Iterable
from dataclasses import fields

from tutor.core.assessment import Assessment, PitchTrack, Scores, Talk, WordResult
from tutor.core.prompt import MAX_SCRIPT_CHARACTERS
from tutor.core.recording import MAX_TAKE, MAX_TALK
from tutor.core.units import Hertz, Seconds
from tutor.languages import LANGUAGE_FACTS, LANGUAGES
from tutor.workflows.bundles.contents import PackedTake

YEARS = range(1971, 3000)
"""Beyond these a time cannot be turned into local time on every system."""
_HIGHEST_PITCH: Hertz = 20_000.0
_LARGEST_MEASURE = 1e30
_MOST_BEATS = 10_000


def longest_audio(take: PackedTake | None) -> Seconds:
    """A take runs on a little past its limit, for the pre-roll and the last sound."""
    return MAX_TALK if take and take.script else MAX_TAKE + 5


def is_sound(take: PackedTake) -> bool:
    if take.language not in LANGUAGE_FACTS or take.time.year not in YEARS:
        return False
    if take.script and (take.lesson or take.corrections):
        return False
    return take.assessment is None or _is_sound_result(take.assessment, take)


def _is_sound_result(result: Assessment, take: PackedTake) -> bool:
    words, talk = result.words, result.talk
    if (talk and talk.text) != (take.script and take.script.text):
        return False
    if (result.scores is None) == (result.status == "scored"):
        return False
    if result.scores and not (
        result.language == take.language and result.engine and result.model_version and words
    ):
        return False
    return (
        result.language in (None, take.language)
        and _are_scores(result.scores)
        and all(map(_is_sound_word, words))
        and _can_be_shown({unit.label for word in words for unit in word.units}, take.language)
        and _are_times((each.start, each.end) for each in result.insertions)
        and _are_times((each.start, each.end) for each in result.pauses)
        and all(each.word is None or _has_units(result, each.word) for each in result.insertions)
        and all(
            _has_units(result, pair.word)
            and 0 <= pair.unit < len(words[pair.word].units)
            and 0 <= pair.probability <= 1
            for pair in result.pairs
        )
        and all(abs(value) <= _LARGEST_MEASURE for value in result.measures.values())
        and (result.pitch is None or _is_sound_pitch(result.pitch))
        and (talk is None or _is_sound_talk(talk, words))
    )


def _is_sound_word(word: WordResult) -> bool:
    stress, accent = word.stress, word.accent
    scores = word.score, *(unit.score for unit in word.units), stress.score if stress else None
    places = (
        *((stress.expected, stress.heard) if stress else ()),
        *((*accent.expected, accent.heard) if accent else ()),
    )
    return (
        all(0 <= score <= 100 for score in scores if score is not None)
        and all(0 <= place <= _MOST_BEATS for place in places if place is not None)
        and 0 <= word.span[0] <= word.span[1]
        and _are_times([(word.start, word.end), *((u.start, u.end) for u in word.units)])
        and _are_times((beat.start, beat.end) for beat in word.beats)
        and all(
            0 <= length <= MAX_TALK
            for beat in word.beats
            for length in (beat.expected, beat.shortest, beat.longest)
        )
    )


def _is_sound_talk(talk: Talk, words: tuple[WordResult, ...]) -> bool:
    sentences = talk.sentences
    reached = 0
    for sentence in sentences:  # Sentences that shared words would multiply every figure's work.
        if not reached <= sentence.words[0] <= sentence.words[1]:
            return False
        reached = sentence.words[1]
    spans = *talk.unread, *(word.span for word in words), *(each.span for each in sentences)
    stretches = talk.asides, talk.hesitations, talk.monotone
    return (
        (reached <= len(words) or not words)
        and max(map(len, (words, sentences, *stretches))) <= MAX_SCRIPT_CHARACTERS
        and _are_times([(0.0, talk.seconds), *((each.start, each.end) for each in sentences)])
        and all(_are_times((each.start, each.end) for each in kind) for kind in stretches)
        and all(each.repeats is None or 0 <= each.repeats < len(sentences) for each in talk.asides)
        and all(0 <= start <= end <= len(talk.text) for start, end in spans)
        and all(
            _are_scores(each.scores)
            and (each.scores is not None) == (each.status == "scored")
            and (each.scores is None or each.start is not None)
            for each in sentences
        )
    )


def _is_sound_pitch(pitch: PitchTrack) -> bool:
    return (
        pitch.step > 0
        and _are_times([(pitch.start, pitch.start + pitch.step * len(pitch.hertz))])
        and 0 <= min(pitch.hertz, default=0) <= max(pitch.hertz, default=0) <= _HIGHEST_PITCH
    )


def _can_be_shown(labels: Iterable[str], language: str) -> bool:
    try:
        return all(LANGUAGES[language].transcribe(label) for label in labels)
    except KeyError:
        return False


def _has_units(result: Assessment, word: int) -> bool:
    return 0 <= word < len(result.words) and bool(result.words[word].units)


def _are_scores(scores: Scores | None) -> bool:
    values = (getattr(scores, each.name) for each in fields(Scores)) if scores else ()
    return all(0 <= score <= 100 for score in values if score is not None)


def _are_times(spans: Iterable[tuple[Seconds | None, Seconds | None]]) -> bool:
    """Each has both of its ends or neither."""
    return all(
        start is end if start is None or end is None else -1 <= start <= end <= MAX_TALK + 5
        for start, end in spans
    )
