"""Correcting a word's reading, and the personal dictionary in which corrections are kept."""

from dataclasses import dataclass, replace

from tutor.core.errors import InputError
from tutor.core.prompt import Correction, PersonalReading, Prompt, Word
from tutor.languages import LANGUAGES, make_prompt, personal_reading, typed_reading
from tutor.records import Learner, Records
from tutor.workflows.practice.prompts import ShownPrompt, script_of


@dataclass(frozen=True, slots=True)
class CorrectionTrial:
    """A correction that can be seen and heard before it is kept."""

    prompt: Prompt
    correction: Correction
    """Empty where it goes back to the dictionary."""
    alone: ShownPrompt
    """The word by itself."""
    everywhere: bool
    """Whether it should hold in other texts too. One that picks a homograph should not."""


def dictionary_of(records: Records, learner: Learner) -> list[PersonalReading]:
    return records.readings.dictionary(learner)


def correction_of(prompt: Prompt, word: Word) -> Correction:
    """The word's correction so far, which may be empty."""
    found = (each for each in prompt.corrections if each.span == word.span)
    return next(found, Correction(word.span, ""))


def respelt(prompt: Prompt, word: Word, *, romanise: bool = False) -> str:
    """The word's reading, as a user would type it."""
    return LANGUAGES[prompt.language].respell(word, romanise=romanise)


def try_correction(
    prompt: Prompt, word: Word, typed: str, accents: tuple[int, ...] = ()
) -> CorrectionTrial:
    """Another reading or accent for one word. Neither restores the dictionary's."""
    correction = replace(correction_of(prompt, word), accents=accents)
    # Giving a reading rules out the other valid ones, so one left as it stood is not given.
    as_it_stood = {word.reading, *(respelt(prompt, word, romanise=each) for each in (False, True))}
    if typed.strip() not in as_it_stood:
        correction = replace(correction, reading=typed_reading(prompt, word, typed))
    elif word.guessed:
        correction = replace(correction, reading=word.reading)
    changed = make_prompt(
        prompt.text, language=prompt.language, corrections=_with(prompt.corrections, correction)
    )
    start, end = word.span
    words = [each for each in changed.words if each.span[0] < end and start < each.span[1]]
    start, end = words[0].span[0], words[-1].span[1]
    moved = (replace(each, span=(each.span[0] - start, each.span[1] - start)) for each in words)
    alone = script_of(Prompt(prompt.text[start:end], prompt.language, tuple(moved)))
    everywhere = _is_empty(correction) or personal_reading(changed, words[0]) is not None
    return CorrectionTrial(changed, correction, alone, everywhere)


def keep_correction(
    records: Records, learner: Learner, trial: CorrectionTrial, *, everywhere: bool
) -> ShownPrompt:
    """In the learner's dictionary, or for this text alone. An empty one undoes both."""
    prompt, correction, readings = trial.prompt, trial.correction, records.readings
    written, undone = prompt.text[slice(*correction.span)], _is_empty(correction)
    others = prompt.corrections
    with records.database.transaction():
        if everywhere or undone:
            readings.strike(learner, prompt.language, written)
        if everywhere and not undone:
            entry = PersonalReading(
                prompt.language, written, correction.reading, correction.accents
            )
            readings.enter(learner, entry)
        here = Correction(correction.span, "") if everywhere else correction
        kept = _with(readings.corrections(prompt.text, prompt.language), here)
        readings.keep(replace(prompt, corrections=kept))
    if everywhere or undone:  # The word's other places follow the dictionary.
        others = tuple(
            each
            for each in others
            if each in (*kept, correction)
            or prompt.text[slice(*each.span)].casefold() != written.casefold()
        )
    entries = dictionary_of(records, learner)
    return script_of(
        make_prompt(prompt.text, language=prompt.language, corrections=others, dictionary=entries)
    )


def word_to_enter(records: Records, learner: Learner, written: str, language: str) -> Prompt:
    """One word as it is read now, to be corrected. `language` holds where it is open."""
    entries = dictionary_of(records, learner)
    prompt = make_prompt(written.strip(), default_language=language, dictionary=entries)
    if len(prompt.words) == 1:
        return prompt
    if len(written.split()) > 1:
        raise InputError("Add one word at a time.")
    # A name that the dictionary would cut up.
    whole = Correction((0, len(prompt.text)), "".join(word.reading for word in prompt.words))
    return make_prompt(prompt.text, language=prompt.language, corrections=[whole])


def prompt_of_entry(entry: PersonalReading) -> Prompt:
    whole = Correction((0, len(entry.written)), entry.reading, entry.accents)
    return make_prompt(entry.written, language=entry.language, corrections=[whole])


def listed_entries(
    records: Records, learner: Learner, *, romanise: bool
) -> list[tuple[PersonalReading, str]]:
    """Each with its reading as a user would type it."""

    def shown(entry: PersonalReading) -> str:
        try:
            prompt = prompt_of_entry(entry)
        except InputError:
            return entry.reading
        return " ".join(respelt(prompt, word, romanise=romanise) for word in prompt.words)

    return [(entry, shown(entry)) for entry in dictionary_of(records, learner)]


def remove_entry(records: Records, learner: Learner, entry: PersonalReading) -> None:
    records.readings.strike(learner, entry.language, entry.written)


def _is_empty(correction: Correction) -> bool:
    return not (correction.reading or correction.accents)


def _with(corrections: tuple[Correction, ...], new: Correction) -> tuple[Correction, ...]:
    start, end = new.span
    kept = [each for each in corrections if each.span[1] <= start or end <= each.span[0]]
    return tuple(sorted(kept if _is_empty(new) else [*kept, new], key=lambda each: each.span))
