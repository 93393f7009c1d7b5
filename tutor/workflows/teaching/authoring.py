"""A teacher's lesson as rows of text, whether typed in the window or read from a file."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from uuid import uuid4

from tutor.audio.files import resample
from tutor.core.errors import InputError
from tutor.core.prompt import Word
from tutor.core.recording import Recording
from tutor.languages import LANGUAGES, detect_language
from tutor.lessons import Item, Lesson
from tutor.lessons.catalogue import parse_item
from tutor.records import Records
from tutor.workflows.batch.manifest import ManifestEntry
from tutor.workflows.files.tables import Column, read_table, read_text
from tutor.workflows.people.learners import clean_title
from tutor.workflows.study.lessons import keep_lesson

MAX_ITEMS = 500
MAX_LESSON_FILE_BYTES = 5_000_000
# Keeps every speech sound, at half the size of a microphone's usual rate.
VOICE_RATE = 24_000

_COLUMNS = (
    Column(
        "text",
        ("prompt", "sentence", "word", "phrase", "item", "テキスト", "本文", "例文", "文", "単語"),
        required=True,
    ),
    Column("reading", ("pronunciation", "kana", "読み", "よみ", "読み方", "ふりがな")),
    Column("accent", ("accents", "pitch accent", "アクセント")),
    Column("meaning", ("translation", "意味", "訳")),
)
_MARKED = re.compile(r"\{[^{}:|]+:[^{}:|]*(:\d+(,\d+)*)?\}")
_LIST_MARK = re.compile(r"^\s*(?:[-*•]\s+|・|\d{1,3}[.)]\s+|\d{1,3}[．）](?!\d))")


@dataclass(frozen=True, slots=True)
class LessonLine:
    """In `text`, {word:reading:accents} gives one word's reading."""

    text: str = ""
    reading: str = ""
    accent: str = ""
    meaning: str = ""


def read_lesson(path: Path) -> list[LessonLine]:
    """From a table or, one item a sentence or line, from plain text."""
    if path.is_file() and path.stat().st_size > MAX_LESSON_FILE_BYTES:
        raise InputError(
            "{0} is over the limit of {1} MB.", path.name, MAX_LESSON_FILE_BYTES // 10**6
        )
    if path.suffix.lower() == ".txt":
        lines = lines_in(read_text(path))
    else:
        lines = []
        for row in read_table(path, _COLUMNS):
            if row.problem:
                raise InputError("{0}, row {1}: {2}", path.name, row.number, row.problem)
            if not row.cells["text"]:
                raise InputError("{0}, row {1} has no text.", path.name, row.number)
            lines.append(LessonLine(**row.cells))
    check_count(lines)
    return lines


def lines_in(text: str) -> list[LessonLine]:
    typed = [_LIST_MARK.sub("", line).strip() for line in text.splitlines() if line.strip()]
    check_count(typed)
    language = LANGUAGES[detect_language(text)]
    return [
        LessonLine(sentence)
        for line in typed
        for sentence in ([line] if _MARKED.search(line) else language.sentences(line))
    ]


def language_of(lines: Sequence[LessonLine]) -> str:
    return detect_language("".join(line.text + line.reading for line in lines))


def plain_text(line: LessonLine) -> str:
    """As a learner sees it."""
    return _MARKED.sub(lambda marked: marked[0][1:].partition(":")[0].strip(), _composed(line.text))


def item_of(line: LessonLine, language: str) -> Item:
    """InputError if it cannot be read aloud."""
    text, meaning = _composed(line.text), line.meaning.strip()
    if not _MARKED.search(text):
        prompt = ManifestEntry(text=text, reading=line.reading, accents=line.accent).prompt(
            language
        )
        return Item(text, language, meaning, corrections=prompt.corrections)
    if line.reading.strip() or line.accent.strip():
        raise InputError("Give readings either in {braces} or in their own columns, not both.")
    if "|" in text or re.search("[{}]", _MARKED.sub("", text)):
        raise InputError("Mark a word as {word:reading} or {word:reading:accent}, with no |.")
    marked = parse_item(text, language)
    return Item(marked.text, language, meaning, corrections=marked.prompt().corrections)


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
