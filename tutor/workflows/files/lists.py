"""A list of words or sentences with their readings and meanings, however it is laid out."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from tutor.core.errors import InputError
from tutor.languages import detect_language
from tutor.workflows.files.grids import split
from tutor.workflows.files.list_marks import bare_items, without_mark
from tutor.workflows.files.tables import Column, places_in

Grid = list[list[str]]

_COLUMNS = (
    Column(
        "text",
        (
            *("word", "words", "expression", "term", "vocabulary", "vocab", "kanji", "phrase"),
            *("prompt", "sentence", "sentences", "単語", "英単語", "語彙", "ことば", "言葉"),
            *("漢字", "例文", "テキスト", "本文", "文", "英文"),
        ),
    ),
    Column(
        "reading",
        ("kana", "hiragana", "furigana", "pronunciation", "読み", "よみ", "読み方", "ふりがな"),
    ),
    Column("accent", ("accents", "pitch accent", "アクセント")),
    Column("meaning", ("translation", "definition", "意味", "訳", "和訳", "日本語訳")),
    Column("side", ("front", "back", "english", "japanese", "英語", "日本語", "表面", "裏面")),
    Column("number", ("no", "id", "番号")),
    Column("item"),
)
_HEADER_WITHIN_ROWS, _SAMPLED_ROWS, _MOST_COLUMNS = 10, 40, 30
_MOST_ROWS_AGREE = 0.7
_LONGEST_HEADWORD = 3  # Words.
_LONGEST_WORD = 8  # Japanese characters.

_WIDE = "々ぁ-ヿ㐀-鿿ｦ-ﾟ"
_KANA = re.compile(r"[ぁ-ゖァ-ヺー\s。、！？・〜～()（）]+")
_KANJI = re.compile("[々㐀-鿿]")
_TRANSCRIPTION = re.compile(r"/[^/]+/|\[[^\[\]]+\]|.*[ˈəɪʊɛɔæʌɑθðʃʒŋː].*")
# Prose has the later ones too, so they part columns only where the script changes.
_PLAIN_SEPARATORS = (r" [=|] ",)
_DEFINING = (r" [-–—] |[=＝|→]", r"[:：]")
_PROSE_SEPARATORS = (
    *_DEFINING,
    r";",
    r",",
    r"^(?=\S*[々㐀-鿿])(\S+)\s+([ぁ-ゖー]+)\s+(?=[A-Za-z])",
    rf"(?<=[{_WIDE}）」。？！])\s+(?=[A-Za-z(])|(?<=[a-z.?!)])\s+(?=[{_WIDE}])",
)


class ListRow(NamedTuple):
    text: str
    reading: str = ""
    accent: str = ""
    meaning: str = ""


def grid_in(text: str, *, separators: str = "\t") -> Grid | None:
    """The cells of a typed or pasted list, or None for running text."""
    lines = [line for line in text.splitlines() if line.strip()]
    sample = lines[:_SAMPLED_ROWS]
    for separator in separators:
        if separator == "," and _has_commas_of_prose(sample):
            continue
        if _most(sample, lambda line, mark=separator: mark in line.strip(), share=0.5):
            return cells_in(text, separator)
    lines = [line.strip("| ") for line in bare_items(lines) if line]
    for pattern in (*_PLAIN_SEPARATORS, *_PROSE_SEPARATORS):
        rows = [_cut(line, pattern) for line in lines[:_SAMPLED_ROWS]]
        # In a dialogue, the same few speakers come first.
        varied = len({row[0] for row in rows}) >= _MOST_ROWS_AGREE * len(rows)
        defines = pattern in _DEFINING and len(rows) > 1 and _most(rows, _is_definition)
        parts = _has_cells if pattern in _PLAIN_SEPARATORS else _changes_script
        if varied and (defines or _most(rows, parts)):
            return [_cut(line, pattern) for line in lines]
    rows = [_cut(line, r"\s*[,：:]\s*|\s+(?:[-–—]\s+)?") for line in lines]
    return rows if len(rows) > 1 and _most(rows[:_SAMPLED_ROWS], _is_word_and_reading) else None


def cells_in(text: str, separator: str) -> Grid:
    with suppress(InputError):  # A pasted quotation mark is only text.
        return [cells for _, cells in split(text, separator, "")]
    return [[cell.strip() for cell in line.split(separator)] for line in text.splitlines()]


def rows_of(grid: Grid, language: str | None) -> list[ListRow]:
    """Without a header, the words to say are the first column in `language`, or else the first."""
    grid = [
        [unicodedata.normalize("NFC", " ".join(cell.split())) for cell in row[:_MOST_COLUMNS]]
        for row in grid
        if any(map(str.isalnum, "".join(row)))
    ]
    top = next((at for at in range(_HEADER_WITHIN_ROWS) if _is_header(grid, at)), -1)
    header = grid[top] if top >= 0 else []
    body = [row for row in grid[top + 1 :] if row != header]
    named = places_in(header, _COLUMNS)
    if "text" not in named and "item" in named:
        items = [cell for row in body for cell in row[named["item"][0] :][:1]]
        named |= {"text": named["item"]} if _most(items, _has_letters) else {}
    places = {name: found[0] for name, found in named.items()}
    if "text" not in places:
        body = _without_titles(body)
        places = _guessed_places(body, language) | places
    elif "meaning" not in places and "side" in places:
        places["meaning"] = places["side"]
    if "text" not in places:
        return []
    # Lists side by side repeat their headings.
    shifts = [place - places["text"] for place in named.get("text", [places["text"]])]
    rows = [_row(cells[shift:], places) for shift in shifts for cells in body]
    texts = [row.text for row in rows]
    bare = map(without_mark, texts) if header else bare_items(texts)
    return [row for row in map(_with_text, rows, bare) if row.text]


def row_in(line: str, language: str | None = None) -> ListRow:
    """One line, as copied from Anki or a spreadsheet."""
    cells = [cell for cell in line.split("\t") if _has_letters(cell)]
    # In one script throughout, a tab may be only a space.
    is_row = len({(_is_wide(cell), bool(_KANA.fullmatch(cell))) for cell in cells}) > 1
    rows = rows_of([cells], language) if is_row else []
    return rows[0] if rows else ListRow(line)


def _row(cells: Sequence[str], places: dict[str, int]) -> ListRow:
    found = {name: cells[place] for name, place in places.items() if place < len(cells)}
    return ListRow(*(found.get(name, "") for name in ListRow._fields))


def _with_text(row: ListRow, text: str) -> ListRow:
    """A word with no kanji is often in the column of readings alone."""
    text = text or (row.reading if _KANA.fullmatch(row.reading) else "")
    return row._replace(text=text, reading="" if row.reading == text else row.reading)


def _is_header(grid: Grid, at: int) -> bool:
    """`word` with 単語 is a word and its meaning, and a list may well hold `reading` or `word`."""
    row = grid[at] if at < len(grid) else []
    places = places_in(row, _COLUMNS)
    sides = [cell for cell in row if "side" in places_in([cell], _COLUMNS)]
    one_script = len({_is_wide(cell) for cell in row if cell}) == 1
    under_title = sum(map(bool, row)) > 1 and all(sum(map(bool, up)) == 1 for up in grid[:at])
    alone = (at == 0 or under_title) and one_script and not {"text", "item"}.isdisjoint(places)
    return len(places) > 1 or (len(sides) > 1 and one_script) or alone


def _has_commas_of_prose(lines: Sequence[str]) -> bool:
    """No spreadsheet puts a space after every comma. A list that is typed so has a header."""
    spaced = not any(re.search(",(?! )", line) for line in lines)
    return spaced and len(places_in("".join(lines[:1]).split(","), _COLUMNS)) < 2


def _is_word_and_reading(cells: Sequence[str]) -> bool:
    """Unlike the two halves of 今日は あつい, they differ only where the first has kanji."""
    if len(cells) != 2 or len(cells[0]) > _LONGEST_WORD or not _KANJI.search(cells[0]):
        return False
    shape = re.sub(f"{_KANJI.pattern}+", "[ぁ-ゖー]{1,20}", re.escape(cells[0]))
    return len(cells[1]) <= 3 * _LONGEST_WORD and bool(re.fullmatch(shape, cells[1]))


def _without_titles(body: Grid) -> Grid:
    """Lone cells above a list with columns, unless they look like its first words."""
    top = next((at for at, row in enumerate(body) if sum(map(bool, row)) > 1), 0)

    def is_word(row: list[str]) -> bool:
        return _is_wide(row[0]) == _is_wide(body[top][0]) and not re.search(r"[\d#`:：]", row[0])

    return body if top > _HEADER_WITHIN_ROWS else [*filter(is_word, body[:top]), *body[top:]]


def _guessed_places(body: Grid, language: str | None) -> dict[str, int]:
    sample = [row for row in body if sum(map(bool, row)) > 1][:_SAMPLED_ROWS] or body[
        :_SAMPLED_ROWS
    ]
    columns = {
        place: cells
        for place in range(max(map(len, sample), default=0))
        if _most(
            cells := [row[place] for row in sample if row[place:] and row[place]], _has_letters
        )
    }
    # A column with one value throughout names a deck or a part of speech.
    columns = {p: c for p, c in columns.items() if len(set(c)) > 1 or len(c) < 3} or columns
    if not columns:
        return {}
    codes = {
        place: mode(detect_language(cell[:200]) for cell in cells)
        for place, cells in columns.items()
    }
    code = language if language in codes.values() else next(iter(codes.values()))
    own = [place for place in columns if codes[place] == code]
    spelt = [place for place in own if any(map(_KANJI.search, columns[place]))]
    kana = [place for place in own if _most(columns[place], _KANA.fullmatch)]
    sounds = [place for place in columns if _most(columns[place], _TRANSCRIPTION.fullmatch)]
    # Textbooks put kana or romaji before the kanji, but an example sentence comes later.
    text = next(iter([place for place in spelt if place in own[:2]] or kana or own))
    readings = [place for place in (kana if text in spelt else sounds) if place != text]
    rest = [place for place in columns if place not in (text, *kana, *sounds)]
    meanings = sorted(rest, key=lambda place: (codes[place] == code, place < text))
    found = {"text": [text], "reading": readings, "meaning": meanings}
    return {name: places[0] for name, places in found.items() if places}


def _cut(line: str, pattern: str) -> list[str]:
    return [cell.strip() for cell in re.split(pattern, line, maxsplit=2) if cell] or [""]


def _has_cells(cells: Sequence[str]) -> bool:
    return len(cells) > 1


def _is_definition(cells: Sequence[str]) -> bool:
    """Unlike a speaker's line, it starts with a small letter."""
    return len(cells) > 1 and len(cells[0].split()) <= _LONGEST_HEADWORD and cells[1][:1].islower()


def _changes_script(cells: Sequence[str]) -> bool:
    scripts = list(map(_is_wide, cells))
    is_initial = len(cells[0]) == 1 and not scripts[0]
    changes = sum(one != other for one, other in pairwise(scripts))
    return changes == 1 and all(map(_has_letters, cells)) and not is_initial


def _is_wide(cell: str) -> bool:
    return bool(re.search(f"[{_WIDE}]", cell))


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _most(among: Sequence, test: Callable[..., object], *, share: float = _MOST_ROWS_AGREE) -> bool:
    return bool(among) and sum(bool(test(each)) for each in among) >= share * len(among)
