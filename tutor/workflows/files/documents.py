"""The text of a document, with an empty line after each paragraph and `# ` before a heading."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from tutor.core.errors import InputError
from tutor.languages import make_prompt
from tutor.workflows.files.disk import parsing, read_text, reading, too_big, unpacked_bytes

MAX_TEXT_FILE_BYTES = 5_000_000
MAX_DOCUMENT_BYTES = 200_000_000
"""Most of it is pictures."""
MAX_PDF_PAGES = 200
_MOST_XML_BYTES = 30_000_000

_NOT_READ_OUT = (
    *("head", "script", "style", "noscript", "template", "nav", "footer", "aside", "button"),
    *("select", "svg", "rt", "rp", "figcaption"),
)
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = ("p", "div", "li", "tr", "dt", "dd", "blockquote", "section", "article", "pre")
_BREAK = "\u2028"
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")  # lxml refuses them.
_FRONT_MATTER = re.compile(r"\A--- *\n\w+:.*?\n--- *\n", re.DOTALL)
_WORD_TEXT = (
    ".//*[self::w:t or self::w:br or self::w:noBreakHyphen or self::w:tab[parent::w:r]]"
    "[not(ancestor::w:rt or ancestor::w:txbxContent or ancestor::w:moveFrom)]"
)
_WORD_SIGNS = {"br": "\n", "tab": " ", "noBreakHyphen": "-"}
_PAGE_NUMBER = re.compile(r"[-–\s]*(?:page |p\. ?)?\d{1,3}(?: ?(?:/|of) ?\d{1,3})?[-–\s]*", re.I)
# Ligatures, and the radicals that PDF fonts give for some kanji.
_GLYPHS = re.compile("[\ufb00-\ufb06\u2e80-\u2fdf]")
# pypdf takes a change of font for a space.
_GAP_IN_JAPANESE = re.compile("(?<=[ぁ-鿿]) (?=[ぁ-鿿])")


def document_text(path: Path, *, longest: int) -> str:
    """A file with an unknown ending is plain text. Reading may stop after `longest` characters."""
    read = READERS.get(path.suffix.lower(), _plain)
    spoilt = InputError(
        "{0} is damaged, has a password, or is not what its ending says.", path.name
    )
    with reading(path, limit=MAX_DOCUMENT_BYTES):
        path.open("rb").close()
    parts, size = [], 0
    with parsing(spoilt):
        for part in read(path):
            parts.append(part)
            if (size := size + len(part)) > longest:
                break
    return "\n".join("".join(parts).encode(errors="replace").decode().splitlines())


def _html_text(markup: str) -> str:
    from lxml import html

    parser = html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    page = html.document_fromstring(_CONTROLS.sub(" ", markup).encode() + b"<p>", parser)
    for tag in [*page.iter(*_NOT_READ_OUT), *page.xpath("//body//*[@hidden] | //pre/code")]:
        tag.drop_tree()
    body = next(page.iter("main"), page)
    for tag in body.iter(*_HEADINGS, *_BLOCKS, "br", "td", "th"):
        edge = {"br": _BREAK, "td": " ", "th": " "}.get(tag.tag, 2 * _BREAK)
        is_item = tag.tag == "li" and tag.find("p") is None
        mark = "# " if tag.tag in _HEADINGS else "- " if is_item else ""
        tag.text = ("" if tag.tag == "br" else edge) + mark + _CONTROLS.sub(" ", tag.text or "")
        tag.tail = edge + _CONTROLS.sub(" ", tag.tail or "")
    lines = (" ".join(line.split()) for line in body.text_content().split(_BREAK))
    return "\n".join(lines).strip()


def _source(path: Path) -> str:
    return read_text(path, limit=MAX_TEXT_FILE_BYTES)


def _plain(path: Path) -> Iterator[str]:
    other = InputError("{0} is not plain text. Save it as .txt, .docx, .pptx or .pdf.", path.name)
    with reading(path, limit=MAX_TEXT_FILE_BYTES):
        try:
            text = _source(path)
        except InputError as error:
            raise other from error
    if text.startswith("%PDF-"):
        raise other
    yield from _rich_text(path) if text.startswith("{\\rtf") else [text]


def _html(path: Path) -> Iterator[str]:
    yield _html_text(_source(path))


def _markdown(path: Path) -> Iterator[str]:
    from markdown_it import MarkdownIt

    source = _FRONT_MATTER.sub("", "\n".join(_source(path).splitlines()))
    yield _html_text(MarkdownIt(options_update={"breaks": True}).enable("table").render(source))


def _rich_text(path: Path) -> Iterator[str]:
    from striprtf.striprtf import rtf_to_text

    yield rtf_to_text(_source(path)).replace("\n", "\n\n")


def _check_package(path: Path) -> None:
    with ZipFile(path) as package:
        if unpacked_bytes(package) > 2 * MAX_DOCUMENT_BYTES:
            raise too_big(path, MAX_DOCUMENT_BYTES)
        if unpacked_bytes(package, ".xml", ".rels") > _MOST_XML_BYTES:
            raise InputError("{0} holds too much text to read.", path.name)


def _word(path: Path) -> Iterator[str]:
    """With tracked changes accepted, which python-docx's own `text` would leave out."""
    from docx import Document

    _check_package(path)
    document = Document(str(path))
    headings = {
        style.style_id
        for style in document.styles
        if (style.name or "").startswith(("Heading", "Title", "Subtitle"))
    }
    for paragraph in document.element.xpath("//w:p[not(ancestor::w:txbxContent)]"):
        pieces = paragraph.xpath(_WORD_TEXT)
        text = "".join(_WORD_SIGNS.get(p.tag.rpartition("}")[2]) or p.text or "" for p in pieces)
        if text.strip():
            yield (
                f"# {' '.join(text.split())}\n\n" if paragraph.style in headings else f"{text}\n\n"
            )


def _slides(path: Path) -> Iterator[str]:
    """A slide's title is in brackets, since it is shown and not said."""
    from pptx import Presentation

    _check_package(path)
    any_notes = False
    for number, slide in enumerate(Presentation(str(path)).slides, 1):
        if slide.element.get("show") != "0" and (notes := _notes(slide)):
            any_notes = True
            title = slide.shapes.title.text if slide.shapes.title is not None else ""
            name = " ".join(re.sub(r"[\[\]]", "", title).split())[:80]
            yield f"# [Slide {number}{': ' if name else ''}{name}]\n\n{notes}\n\n"
    if not any_notes:
        raise InputError("{0} has no notes. Write what you will say under each slide.", path.name)


def _notes(slide: Any) -> str:
    frame = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
    return frame.text.replace("\n", "\n\n").strip() if frame else ""


def _pdf(path: Path) -> Iterator[str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # It reports each fault that it mends.
    with path.open("rb") as file:
        sheets = PdfReader(file).pages
        if len(sheets) > MAX_PDF_PAGES:
            raise InputError("{0} is over the limit of {1} pages.", path.name, MAX_PDF_PAGES)
        pages = [sheet.extract_text().strip().splitlines() for sheet in sheets]
    # A running head or foot is at the edge of most pages, whatever its number.
    edges = Counter(edge for page in pages for edge in {*map(_shape, page[:2] + page[-2:])})
    running = {edge for edge, count in edges.items() if count > max(1, len(pages) / 2)}
    text = "\n".join(
        line
        for page in pages
        for place, line in enumerate(page)
        if 2 <= place < len(page) - 2
        or not (_shape(line) in running or _PAGE_NUMBER.fullmatch(line))
    )
    if not text.strip():
        raise InputError("{0} has only pictures of its pages, and no text.", path.name)
    text = _GLYPHS.sub(lambda glyph: unicodedata.normalize("NFKC", glyph[0]), text.expandtabs(1))
    text = _GAP_IN_JAPANESE.sub("", text)
    yield re.sub(r"\b([A-Za-z]{1,30})[-\xad] *\n([a-z]{1,30})", _rejoined, text)


def _shape(line: str) -> str:
    return re.sub(r"\d+", "0", line.strip())


def _rejoined(broken: re.Match[str]) -> str:
    """The hyphen at a line's end stays where the word without it is in no dictionary."""
    whole = broken[1] + broken[2]
    return f"{broken[1]}-{broken[2]}" if make_prompt(whole).words[0].guessed else whole


READERS: Mapping[str, Callable[[Path], Iterator[str]]] = {
    ".txt": _plain,
    ".md": _markdown,
    ".markdown": _markdown,
    ".html": _html,
    ".htm": _html,
    ".rtf": _rich_text,
    ".docx": _word,
    ".pptx": _slides,
    ".pdf": _pdf,
}
