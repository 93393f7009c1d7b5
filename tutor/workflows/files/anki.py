"""The fields of Anki's notes, from a text export or a deck."""

import html
import re
from collections import defaultdict
from pathlib import Path
from zipfile import ZipFile

from tutor.core.errors import InputError
from tutor.records.material.anki import notes_in
from tutor.workflows.files.disk import parsing, reading, too_big
from tutor.workflows.files.grids import split
from tutor.workflows.files.lists import Grid

MAX_DECK_BYTES = 2_000_000_000
"""Nearly all of it is sound and pictures, which are not read."""
MAX_COLLECTION_BYTES = 100_000_000

# Newest first. Beside a newer one, the oldest holds only a note that says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_DIRECTIVE = re.compile(r"#(separator|html|tags|columns|notetype|deck|guid)( column)?:(.*)\n")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]{0,500}?)(?:::[^{}]{0,500})?\}\}")
_RUBY = re.compile(r"<rp>[^<]*</rp>|<rt>([^<]*)</rt>")
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li)\b[^<>]*>", re.IGNORECASE)
_NOT_TEXT = re.compile(r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]")


def is_export(text: str) -> bool:
    return bool(_DIRECTIVE.match(text.replace("\r", "\n", 1)))


def export_grids(text: str, name: str) -> list[Grid]:
    """One for each type of note, without the columns of decks, tags and ids."""
    text = "\n".join(re.split(r"\r\n?", text)) + "\n"
    separator, columns, at = "\t", {}, 0
    while directive := _DIRECTIVE.match(text, at):
        key, is_column, value = directive.groups()
        if is_column and value.strip().isdecimal() and len(value) < 9:
            columns[key] = int(value) - 1
        elif key == "separator":
            separator = _SEPARATORS.get(value.strip().lower()) or value.strip('"')[:1] or separator
        at = directive.end()
    grids = defaultdict(list)
    for _, cells in split(text[at:], separator, name):
        kind = dict(enumerate(cells)).get(columns.get("notetype", -1))
        grids[kind].append([cell for at, cell in enumerate(cells) if at not in columns.values()])
    return list(grids.values())


def deck_grids(path: Path, *, most: int) -> list[Grid]:
    """One for each type of note, with at most `most` notes in all."""
    from zstandard import ZstdDecompressor

    spoilt = InputError("{0} is not an Anki deck, or is damaged.", path.name)
    grids = defaultdict(list)
    with reading(path, limit=MAX_DECK_BYTES), path.open("rb") as file, parsing(spoilt):
        deck = ZipFile(file)
        name = next(filter(deck.namelist().__contains__, _COLLECTIONS), "")
        with deck.open(name) as member:
            source = ZstdDecompressor().stream_reader(member) if name.endswith("b") else member
            collection = source.read(MAX_COLLECTION_BYTES + 1)
        if len(collection) > MAX_COLLECTION_BYTES:
            raise too_big(path, MAX_COLLECTION_BYTES)
        for kind, fields in notes_in(collection, most=most):
            grids[kind].append(fields)
    return list(grids.values())


def plain_field(field: str) -> str:
    """Ruby become the brackets that Anki itself writes furigana in."""
    field = _RUBY.sub(lambda ruby: f"[{ruby[1]}]" if ruby[1] else "", _CLOZE.sub(r"\1", field))
    return html.unescape(_NOT_TEXT.sub("", _BREAK.sub(" ", field))).strip()
