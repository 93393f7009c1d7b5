"""What to fix after a take, how, and what to practise for it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tutor.core.assessment import Assessment
from tutor.core.errors import InputError
from tutor.core.prompt import Correction, Prompt, Word
from tutor.lessons import Advice, Fault, Item, Lesson, advise_on, faults_in, top_faults, worst_first


@dataclass(frozen=True, slots=True)
class Tip:
    fault: Fault
    advice: Advice
    first: bool
    """Whether it is one of the one or two things to fix."""


def tips_for(assessment: Assessment, *, first_language: str, interface: str) -> list[Tip]:
    """The one or two things to fix, worst first, and then every word's other faults."""
    language = assessment.language or ""
    first = top_faults(assessment, first_language=first_language)
    cures = {(fault.word, fault.key) for fault in first}
    others = [
        fault
        for of_word in faults_in(assessment)
        for fault in worst_first(assessment, of_word)
        if (fault.word, fault.key) not in cures
    ]
    return [
        Tip(fault, advise_on(language, fault, interface), fault in first)
        for fault in (*first, *others)
    ]


def start_of(drill: Lesson, text: str) -> int:
    """The item of a drill that is this word, or else the first."""
    texts = [item.text.casefold() for item in drill.items]
    return texts.index(text.casefold()) if text.casefold() in texts else 0


def word_drill(prompt: Prompt, word: Word) -> Lesson:
    """One word alone, read as it was in its sentence but with its own accent."""
    item = Item(word.text, prompt.language)
    with suppress(InputError):  # A counter or a symbol may have no reading by itself.
        if [each.reading for each in item.prompt().words] == [word.reading]:
            return _lesson_of(item)
    return _lesson_of(replace(item, corrections=(Correction((0, len(word.text)), word.reading),)))


def _lesson_of(item: Item) -> Lesson:
    return Lesson("", item.language, item.text, (item,), "words")
