"""A saved talk with all that is needed to show it, compare it and practise from it."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.core.assessment import WELL_SAID, Assessment
from tutor.core.errors import InputError
from tutor.core.prompt import Prompt
from tutor.core.recording import Recording
from tutor.core.units import Seconds
from tutor.languages import make_prompt
from tutor.lessons import Item, Lesson, Tip, remarks_on
from tutor.records import Learner, Records, Take, TakeSummary
from tutor.reports.talk import (
    PASSAGE_SIZES,
    Comparison,
    HeadedPart,
    TalkFigures,
    clock,
    compare,
    figures_of,
    sections_of,
)
from tutor.workflows.practice.coaching import word_drill
from tutor.workflows.scoring.takes import recording_of

__all__ = ["PASSAGE_SIZES", "clock", "figures_of"]

_DRILL_WORDS = 10
_FIXES = 3


@dataclass(frozen=True, slots=True)
class FirstFix:
    """One of the things to fix first in a talk, at its worst place."""

    tip: Tip
    places: int
    """How many words have a fault with the same cure."""


@dataclass(frozen=True, slots=True, eq=False)
class Rehearsal:
    take: Take
    title: str
    """Empty where it was given none and has not been transcribed."""
    text: str
    """The script or the transcript; empty until it is transcribed."""
    transcribed: bool
    time_limit: Seconds | None
    assessment: Assessment
    """With the teacher's flags and score in place of the engine's."""
    recording: Recording | None
    """None if the audio file has gone."""
    figures: TalkFigures | None
    """None unless it has been scored."""

    @property
    def garbled(self) -> bool:
        """Whether its scores were lowered because so much of its transcript may be wrong."""
        from tutor.engine.talk.constants import HARMLESS_MISHEARD, MISHEARD

        return self.assessment.measures.get(MISHEARD, 0) > HARMLESS_MISHEARD


def rehearsals(records: Records, learner: Learner) -> list[TakeSummary]:
    """A learner's talks, newest first. The `text` of each is its title."""
    return records.takes.talks(learner)


def rehearsal_of(take: Take, recording: Recording | None) -> Rehearsal:
    if (script := take.script) is None:
        raise InputError("That take is not a talk.")
    result = take.ruled
    return Rehearsal(
        take,
        take.text,
        script.text,
        script.transcribed,
        script.time_limit,
        result,
        recording,
        figures_of(result, script.time_limit),
    )


def open_talk(records: Records, take_id: int, *, audio: bool = True) -> Rehearsal:
    """The result is shown even if its audio cannot be had."""
    take, recording = records.takes.get(take_id), None
    if audio:
        with suppress(InputError):
            recording = recording_of(records, take)
    return rehearsal_of(take, recording)


def compare_rehearsals(before: Rehearsal, after: Rehearsal) -> Comparison:
    """By the engine's scores: a teacher's mark on one of the two would pass for a change."""
    return compare(
        *(replace(r.assessment, scores=r.take.assessment.scores) for r in (before, after))
    )


def first_fixes(
    rehearsal: Rehearsal, *, first_language: str, interface: str, romanise: bool
) -> list[FirstFix]:
    """Each has its own word and its own cure. What was skipped, or is only a guess, is none."""
    result = rehearsal.assessment
    low = bool(
        result.scores and 100 * result.scores.overall < WELL_SAID * result.scores.completeness
    )
    tips: list[Tip] = []
    words_by_cure = defaultdict(set)
    for tip in remarks_on(
        result, first_language=first_language, interface=interface, romanise=romanise
    ):
        fault, word = tip.fault, result.words[tip.fault.word]
        if word.guessed or word.start is None or not (fault.flagged or low):
            continue
        words_by_cure[fault.key].add(fault.word)
        if len(tips) < _FIXES and all(
            each.fault.key != fault.key and each.fault.word != fault.word for each in tips
        ):
            tips.append(tip)
    return [FirstFix(tip, len(words_by_cure[tip.fault.key])) for tip in tips]


def sections_in(rehearsal: Rehearsal) -> tuple[HeadedPart, ...]:
    from tutor.engine.talk.layout import headings_in

    talk = rehearsal.assessment.talk
    return sections_of(talk, headings_in(talk.text)) if talk and not talk.transcribed else ()


def model_prompt(records: Records, rehearsal: Rehearsal, span: tuple[int, int]) -> Prompt:
    """For the model to say this stretch of the text, with each word read as it was judged."""
    from tutor.engine.talk.script import read_script

    talk, language = rehearsal.assessment.talk, rehearsal.take.language
    assert talk
    start, end = next((s.span for s in talk.sentences if span[0] in range(*s.span)), span)
    learner = records.learners.get(rehearsal.take.learner_id)
    dictionary = records.readings.dictionary(learner) if learner else []
    lines = read_script(talk.text[start:end], language, dictionary).lines
    first = span[0] - start
    words = (
        replace(word, span=(word.span[0] - first, word.span[1] - first))
        for line in lines
        for word in line.words
        if span[0] <= start + word.span[0] < span[1]
    )
    return Prompt(talk.text[slice(*span)], language, tuple(words))


def weak_word_drill(rehearsal: Rehearsal) -> Lesson:
    """The words most likely missed, each read as it is in its sentence."""
    result, language = rehearsal.assessment, rehearsal.take.language
    items: list[Item] = []
    for weak in rehearsal.figures.words if rehearsal.figures else ():
        if len(items) < _DRILL_WORDS:
            with suppress(InputError):  # Some words, such as a lone ッ, cannot stand alone.
                items.append(_item(result, weak.wrong[0].word))
    if not items:
        raise InputError("No word of this talk was mispronounced, so there is nothing to drill.")
    return Lesson(f"talk-{rehearsal.take.uuid}", language, rehearsal.title, tuple(items), "drill")


def _item(result: Assessment, place: int) -> Item:
    """Alone, "read" or は may be read another way."""
    assert result.talk
    word = result.words[place]
    start, end = next(
        (s.span for s in result.talk.sentences if place in range(*s.words)), word.span
    )
    prompt = make_prompt(result.talk.text[start:end], language=result.language)
    span = word.span[0] - start, word.span[1] - start
    asked = next((each for each in prompt.words if each.span == span), None)
    item = word_drill(prompt, asked).items[0] if asked else Item(word.text, prompt.language)
    item.prompt()
    return item
