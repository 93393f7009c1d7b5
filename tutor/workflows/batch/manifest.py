"""A list of recordings and their texts, in JSON Lines, CSV or xlsx."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from tutor.core.errors import InputError
from tutor.core.prompt import Correction, PersonalReading, Prompt
from tutor.languages import language_named, make_prompt, prompt_from_phones
from tutor.workflows.files.disk import reading
from tutor.workflows.files.lists import row_in
from tutor.workflows.files.tables import Column, read_table

_COLUMNS = (
    Column("audio", ("audio file", "audio path", "file", "file name", "path", "音声"), True),
    Column("text", ("prompt", "sentence", "テキスト"), True),
    Column("id"),
    Column("language", ("lang", "言語")),
    Column("speaker", ("話者",)),
    Column("reading", ("読み",)),
    Column("accents", ("accent", "アクセント")),
    Column("rating", ("評価",)),
)


@dataclass(frozen=True, slots=True)
class GivenWord:
    text: str
    phones: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ManifestEntry:
    """One recording to score, and what should be heard in it."""

    audio: str = ""
    text: str = ""
    id: str | int | None = None
    language: str | None = None
    speaker: str | int | None = None
    reading: str | None = None
    accents: tuple[int, ...] | str | int | None = None
    words: tuple[GivenWord, ...] | None = None
    rating: Any = None
    """Only `tutor calibrate` reads it, so nothing in it can spoil a row for scoring."""

    def prompt(
        self, language: str | None = None, dictionary: Sequence[PersonalReading] = ()
    ) -> Prompt:
        """`language` holds where the entry names none. The text may be a row copied from a list."""
        if self.words:
            return prompt_from_phones([(word.text, word.phones) for word in self.words])
        language = language_named(self.language or "") or language
        row = row_in(self.text, language)
        reading = self.reading or row.reading
        prompt = make_prompt(row.text, language=language, reading=reading, dictionary=dictionary)
        accents = _accents(self.accents)
        if not accents:
            return prompt
        if not any(word.accents for word in prompt.words):
            raise InputError("A pitch accent can be given for a Japanese word only.")
        span = (prompt.words[0].span[0], prompt.words[-1].span[1])
        correction = Correction(span, reading, accents)
        return make_prompt(row.text, language=prompt.language, corrections=[correction])


@dataclass(frozen=True, slots=True)
class ManifestRow:
    number: int
    entry: ManifestEntry
    problem: str | None = None
    """Why the row cannot be scored, if that is plain from the manifest alone."""
    sheet: str = ""
    """Named only where it is not a workbook's first."""


def read_manifest(path: Path) -> Iterator[ManifestRow]:
    """Every row that is not empty. InputError only where the file as a whole is unusable."""
    is_json = path.suffix.lower() in (".jsonl", ".ndjson", ".json")
    for row in _json_rows(path) if is_json else _table_rows(path):
        if not row.problem and not row.entry.audio:
            row = replace(row, problem="It names no audio file.")
        yield row


def _table_rows(path: Path) -> Iterator[ManifestRow]:
    first = None
    for row in read_table(path, _COLUMNS):
        first = first or row.sheet
        fields = {name: cell for name, cell in row.cells.items() if cell}
        entry = msgspec.convert(fields, ManifestEntry)
        yield ManifestRow(row.number, entry, row.problem, "" if row.sheet == first else row.sheet)


def _json_rows(path: Path) -> Iterator[ManifestRow]:
    any_object = False
    # JSON is UTF-8 by its standard. Bytes that are not spoil their own row and no other.
    with reading(path), path.open(encoding="utf-8-sig", errors="surrogateescape") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                fields = msgspec.json.decode(line, type=dict)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                yield ManifestRow(number, ManifestEntry(), "It is not a JSON object in UTF-8.")
            else:
                any_object = True
                yield _json_row(number, fields)
    if not any_object:
        raise InputError("{0} needs one JSON object on each line, in UTF-8.", path.name)


def _json_row(number: int, fields: Mapping[str, object]) -> ManifestRow:
    try:
        return ManifestRow(number, msgspec.convert(fields, ManifestEntry, strict=False))
    except msgspec.ValidationError as error:
        name = fields.get("id")
        entry = ManifestEntry(id=name if isinstance(name, str | int) else None)
        return ManifestRow(number, entry, f"{error}.")


def _accents(given: tuple[int, ...] | str | int | None) -> tuple[int, ...]:
    if given is None or isinstance(given, tuple):
        return given or ()
    # Dictionaries print an accent as ②, and two of them as ⓪②.
    plain = re.sub("[⓪①-⑳]", lambda ring: f" {unicodedata.numeric(ring[0])} ", str(given))
    numbers = re.findall(r"[^\s,;、，\[\]]+", plain)
    # Spreadsheets and pandas add ".0" to whole numbers.
    numbers = [number.removesuffix(".0") for number in numbers]
    if not all(re.fullmatch(r"\d{1,3}", number) for number in numbers):
        shown = str(given)[:20]
        raise InputError("An accent is a mora's number or 0, as in 2 or 0,3, not {0!r}.", shown)
    return tuple(map(int, numbers))
