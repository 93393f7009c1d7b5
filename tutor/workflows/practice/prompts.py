"""From typed text to a prompt that is ready to show, with the corrections kept for it."""

import json
import re
from dataclasses import dataclass, replace

from tutor.core.paths import RESOURCES
from tutor.core.prompt import Prompt, Word
from tutor.languages import DEFAULT_LANGUAGE, LANGUAGES, Language, detect_language, make_prompt
from tutor.lessons import Item
from tutor.records import Learner, Records
from tutor.workflows.files.lists import row_in
from tutor.workflows.people.profiles import profile_of
from tutor.workflows.study.own_lessons import item_from

Pieces = tuple[tuple[str, str], ...]
"""The pieces of a word, each with the reading to draw above it, or ""."""

_LONGEST_MORA = 4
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
    romanised_morae: tuple[str, ...] = ()
    reading_in_doubt: bool = False
    accent_in_doubt: bool = False


@dataclass(frozen=True, slots=True)
class ShownPrompt:
    """A prompt and a caption for each of its words."""

    prompt: Prompt
    captions: tuple[Caption, ...]
    meaning: str = ""
    """One that was pasted with the text."""


def starters() -> dict[str, list[str]]:
    """A few texts to try, under the code of their language."""
    return json.loads((RESOURCES / "starters.json").read_bytes())


def lone_sounds() -> list[str]:
    """Each English sound as it is typed, and after a space a word that has it."""
    return (RESOURCES / "lone-sounds.txt").read_text(encoding="utf-8").splitlines()


def script_for(records: Records, learner: Learner, text: str) -> ShownPrompt:
    """A line copied from Anki or a spreadsheet gives its reading and its meaning too."""
    learnt = profile_of(records, learner).language
    row = row_in(text, learnt)
    item = Item(row.text, detect_language(row.text, learnt))
    if row.reading:
        item = item_from(row, item.language)
    return replace(script_of_item(records, learner, item), meaning=row.meaning)


def script_of_item(records: Records, learner: Learner, item: Item) -> ShownPrompt:
    """The lesson's readings come first, then those kept for the text, then the learner's own."""
    return script_of(
        make_prompt(
            item.text,
            language=item.language,
            reading=item.reading,
            corrections=item.corrections or records.readings.corrections(item.text, item.language),
            dictionary=records.readings.dictionary(learner),
        )
    )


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


def morae_of(word: Word) -> tuple[str, ...]:
    """What an accent can fall on: nothing, for a word that has no pitch accent."""
    return tuple(unit.label for unit in word.pronunciations[0]) if word.accents else ()


def _romanised_morae(language: Language, word: Word) -> tuple[str, ...]:
    """A mora that only holds its neighbour has a description, and no letters of its own."""
    spelt = map(language.transcribe, morae_of(word))
    return tuple(each if len(each) <= _LONGEST_MORA else "–" for each in spelt)


def _caption(language: Language, word: Word, before: str, after: str) -> Caption:
    return Caption(
        pieces=language.annotate(word),
        romanised=language.annotate(word, romanise=True),
        before=re.sub(r"\s+", " ", before).lstrip(),
        after=re.sub(r"\s+", " ", after),
        morae=morae_of(word),
        fall=word.accents[0] if word.accents else 0,
        guessed=word.guessed,
        romanised_morae=_romanised_morae(language, word),
        reading_in_doubt=word.reading_in_doubt,
        accent_in_doubt=word.accent_in_doubt,
    )
