"""From typed text to a prompt that is ready to show, with the corrections kept for it."""

import json
import re
from dataclasses import dataclass, replace

from tutor.core.paths import RESOURCES
from tutor.core.prompt import Correction, Prompt, Word
from tutor.languages import DEFAULT_LANGUAGE, LANGUAGES, Language, detect_language, make_prompt
from tutor.lessons import Item
from tutor.records import Records

Pieces = tuple[tuple[str, str], ...]
"""The pieces of a word, each with the reading to draw above it, or ""."""

# The punctuation between two words that belongs to the second.
_OPENING = re.compile(r"(?:(?<=\s)\S+|[「『（(“‘]+)\Z")


@dataclass(frozen=True, slots=True)
class Caption:
    """A word as it is drawn."""

    pieces: Pieces
    romanised: Pieces
    before: str = ""
    after: str = ""
    """The punctuation and space around it."""
    morae: tuple[str, ...] = ()
    """Only for a word with a pitch accent, which is marked on them."""
    fall: int = 0
    guessed: bool = False


@dataclass(frozen=True, slots=True)
class ShownPrompt:
    """A prompt and a caption for each of its words."""

    prompt: Prompt
    captions: tuple[Caption, ...]


def starters() -> dict[str, list[str]]:
    """A few texts to try, under the code of their language."""
    return json.loads((RESOURCES / "starters.json").read_bytes())


def script_for(records: Records, text: str) -> ShownPrompt:
    corrections = records.readings.corrections(text, detect_language(text))
    return script_of(make_prompt(text, corrections=corrections))


def script_of_item(records: Records, item: Item) -> ShownPrompt:
    """A reading that the lesson gives comes before any that was kept for the text."""
    if not (item.reading or item.corrections):
        item = replace(item, corrections=records.readings.corrections(item.text, item.language))
    return script_of(item.prompt())


def meaning_of(item: Item, first_language: str) -> str:
    """A meaning in another script gives way to the definition for those who may not read it."""
    readable = detect_language(item.meaning) in (first_language, DEFAULT_LANGUAGE)
    shown = item.meaning if readable or not item.definition else ""
    return " · ".join(filter(None, (shown, item.definition)))


def script_of(prompt: Prompt) -> ShownPrompt:
    language = LANGUAGES[prompt.language]
    ends = [0, *(word.span[1] for word in prompt.words)]
    starts = [*(word.span[0] for word in prompt.words), len(prompt.text)]
    gaps = [prompt.text[end:start] for end, start in zip(ends, starts, strict=True)]
    afters = [*(_OPENING.sub("", gap) for gap in gaps[1:-1]), gaps[-1]]
    befores = [gaps[0], *map(str.removeprefix, gaps[1:-1], afters)]
    return ShownPrompt(
        prompt,
        tuple(
            _caption(language, word, before, after)
            for word, before, after in zip(prompt.words, befores, afters, strict=False)
        ),
    )


def correction_of(prompt: Prompt, word: Word) -> Correction:
    """The word's correction so far, which may be empty."""
    found = (each for each in prompt.corrections if each.span == word.span)
    return next(found, Correction(word.span, ""))


def corrected(prompt: Prompt, word: Word, reading: str, accents: tuple[int, ...] = ()) -> Prompt:
    """The prompt with another reading or accent for one word. Neither restores the dictionary's."""
    correction = correction_of(prompt, word)
    # Giving a reading rules out the other valid ones, so one left as it stood is not given.
    if reading.strip() != word.reading or word.guessed:
        correction = replace(correction, reading=reading.strip())
    start, end = word.span
    kept = [each for each in prompt.corrections if each.span[1] <= start or end <= each.span[0]]
    if correction.reading or accents:
        kept.append(replace(correction, accents=accents))
    kept.sort(key=lambda each: each.span)
    return make_prompt(prompt.text, language=prompt.language, corrections=kept)


def keep_reading(records: Records, prompt: Prompt) -> ShownPrompt:
    records.readings.keep(prompt)
    return script_of(prompt)


def morae_of(word: Word) -> tuple[str, ...]:
    """What an accent can fall on: nothing, for a word that has no pitch accent."""
    return tuple(unit.label for unit in word.pronunciations[0]) if word.accents else ()


def _caption(language: Language, word: Word, before: str, after: str) -> Caption:
    return Caption(
        pieces=language.annotate(word),
        romanised=language.annotate(word, romanise=True),
        before=re.sub(r"\s+", " ", before).lstrip(),
        after=re.sub(r"\s+", " ", after),
        morae=morae_of(word),
        fall=word.accents[0] if word.accents else 0,
        guessed=word.guessed,
    )
