"""A teacher's lesson as rows of text, whether typed in the window or read from a file."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from uuid import uuid4

from tutor.audio.files import resample
from tutor.core.errors import InputError
from tutor.core.prompt import Word
from tutor.core.recording import Recording
from tutor.languages import LANGUAGES, make_prompt, typed_reading
from tutor.languages.detection import language_of_list
from tutor.lessons import Item, Lesson
from tutor.lessons.catalogue import parse_item
from tutor.records import Records
from tutor.workflows.batch.manifest import ManifestEntry
from tutor.workflows.people.learners import clean_title
from tutor.workflows.study.lessons import keep_lesson

MAX_ITEMS = 500
# Keeps every speech sound, at half the size of a microphone's usual rate.
VOICE_RATE = 24_000

MARKED_WORD = re.compile(r"\{[^{}:|]+:[^{}:|]*(:\d+(,\d+)*)?\}")


@dataclass(frozen=True, slots=True)
class LessonLine:
    """In `text`, {word:reading:accents} gives one word's reading."""

    text: str = ""
    reading: str = ""
    accent: str = ""
    meaning: str = ""


def language_of(lines: Sequence[LessonLine]) -> str:
    return language_of_list((line.text, line.reading) for line in lines)


def listed_reading(text: str, given: str, language: str) -> str:
    """One English word's may be IPA or a respelling, as in a dictionary."""
    if not (given and LANGUAGES[language].labels_are_code):
        return given
    prompt = make_prompt(text, language=language)
    if len(prompt.words) > 1:
        return given
    (word,) = prompt.words
    coded = typed_reading(prompt, word, given)
    usual = LANGUAGES[language].passes(word, coded)
    # Giving a usual reading would only rule out the other valid ones.
    return "" if usual and coded != given and not (word.guessed or word.reading_in_doubt) else coded


def plain_text(line: LessonLine) -> str:
    """As a learner sees it."""
    return MARKED_WORD.sub(
        lambda marked: marked[0][1:].partition(":")[0].strip(), _composed(line.text)
    )


def item_of(line: LessonLine, language: str) -> Item:
    """InputError if it cannot be read aloud."""
    text, meaning = _composed(line.text), line.meaning.strip()
    if not MARKED_WORD.search(text):
        reading = listed_reading(text, line.reading.strip(), language)
        prompt = ManifestEntry(text=text, reading=reading, accents=line.accent).prompt(language)
        return Item(text, language, meaning, corrections=prompt.corrections)
    if line.reading.strip() or line.accent.strip():
        raise InputError("Give readings either in {braces} or in their own columns, not both.")
    if "|" in text or re.search("[{}]", MARKED_WORD.sub("", text)):
        raise InputError("Mark a word as {word:reading} or {word:reading:accent}, with no |.")
    marked = parse_item(MARKED_WORD.sub(partial(_coded, language), text), language)
    return Item(marked.text, language, meaning, corrections=marked.prompt().corrections)


def _coded(language: str, marked: re.Match[str]) -> str:
    word, given, *accents = marked[0][1:-1].split(":")
    reading = listed_reading(word, given.strip(), language)
    return f"{{{':'.join((word, reading, *accents))}}}" if reading or accents else word


def judged_reading(line: LessonLine, language: str) -> str:
    """As a teacher reads it: ＼ follows the mora before a fall, and ? a reading that is a guess."""
    words = item_of(line, language).prompt().words
    return " ".join(_as_judged(word, language) for word in words)


def _as_judged(word: Word, language: str) -> str:
    spell, marks = LANGUAGES[language].spell, " ?" * word.guessed
    units = [unit for unit in word.pronunciations[0] if unit.label]
    if LANGUAGES[language].labels_are_code:
        stressed = {unit.beat for unit in units if unit.stress == 1}
        beats = [list(group) for _, group in groupby(units, lambda unit: unit.beat)]
        sounds = (
            "ˈ" * (len(beats) > 1 and beat[0].beat in stressed)
            + "".join(spell(unit.label) for unit in beat)
            for beat in beats
        )
        return f"/{''.join(sounds)}/{marks}"
    fall = word.accents[0] if word.accents and word.accents_certain else None
    morae = "".join(unit.label + "＼" * (at == fall) for at, unit in enumerate(units, 1))
    accents = "" if fall is None else f"[{','.join(map(str, word.accents))}]"
    return morae + accents + marks


def line_of(item: Item) -> LessonLine:
    if item.reading or not item.corrections:
        return LessonLine(item.text, item.reading, "", item.meaning)
    text = item.text
    for correction in sorted(item.corrections, key=lambda each: each.span, reverse=True):
        (start, end), accent = correction.span, ",".join(map(str, correction.accents))
        if (start, end) == (0, len(item.text)):
            return LessonLine(item.text, correction.reading, accent, item.meaning)
        marks = f"{text[start:end]}:{correction.reading}:{accent}".removesuffix(":")
        text = f"{text[:start]}{{{marks}}}{text[end:]}"
    return LessonLine(text, meaning=item.meaning)


def save_lesson(
    records: Records,
    title: str,
    lines: Sequence[LessonLine],
    *,
    voices: Mapping[int, Recording | None] | None = None,
    lesson_id: str | None = None,
) -> Lesson:
    """`voices` holds the teacher's reading of some lines, by place; None removes an earlier one."""
    title, language = clean_title(title), language_of(lines)
    filled = {place: line for place, line in enumerate(lines) if line != LessonLine()}
    check_count(list(filled))
    items = {}
    for place, line in filled.items():
        try:
            items[place] = item_of(line, language)
        except InputError as error:
            raise InputError("Item {0}: {1}", place + 1, error) from error
    lesson = Lesson(lesson_id or str(uuid4()), language, title, tuple(items.values()))
    with records.database.transaction():
        keep_lesson(records, lesson)
        for place, voice in (voices or {}).items():
            if place in items and voice:
                records.voices.keep(items[place].text, language, resample(voice, VOICE_RATE))
            elif place in items:
                records.voices.forget(items[place].text, language)
    return lesson


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()


def check_count(items: Sequence[object]) -> None:
    if not items:
        raise InputError("The lesson has nothing to say in it.")
    if len(items) > MAX_ITEMS:
        raise InputError(
            "The lesson has {0:,} items, where the limit is {1}.", len(items), MAX_ITEMS
        )
