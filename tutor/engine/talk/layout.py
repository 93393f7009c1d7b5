"""Taking the layout out of a script: bullets, notes to oneself, and the breaks of wrapped lines."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from itertools import pairwise
from unicodedata import east_asian_width

from tutor.engine.talk.constants import FULL_LINE, LONGEST_HEADING, NARROWEST_PAGE

_LINE = re.compile(r"([^\r\n\v\f\u2028\u2029]*)(?:\r\n|[\r\n\v\f\u2028\u2029]|\Z)")
_MARKER = re.compile(
    r"[\s\ufeff]*(?:(?:#+|[-*+>–—]|\d{1,2}(?:\.\d{1,2})*[.)]|[a-z]\)|\(\d{1,2}\))\s"
    r"|[•◦▪‣・●○■□◆◇※①-⑳\uf0b7]|\d{1,2}[．）](?!\d)|（\d{1,2}）)\s*"
)
# [Slide 2], (pause), a link, and the marks of emphasis.
_UNSAID = re.compile(
    r"\[[^\[\]\n]{0,200}\](?!\()|［[^［］\n]{0,200}］|(?<=\])\([^()\s]*\)|https?://[!-~]*[\w/]|\*+"
    r"|[(（](?:(?:next )?slide ?\d*|pause|click|スライド ?\d*)[)）]",
    re.IGNORECASE | re.ASCII,
)
_HEADED = re.compile(r"[\s\ufeff]*#+\s")
_ENDED = re.compile(r"[.!?…。｡！？．][\"'”’)\]」』）]*\s*$")
_ABBREVIATED = re.compile(r"(?:\b[A-Z][a-z]{0,3}|\.[A-Za-z]|\betc|\bvs)\.$")
_STOP = re.compile(r"[.!?。｡！？．]")


@dataclass(frozen=True, slots=True)
class Plain:
    text: str
    """One paragraph, heading or item a line."""
    origins: list[int]
    """Where each character stands in the script."""
    headings: frozenset[int]
    """Where each line that is a heading ends."""


@dataclass(frozen=True, slots=True)
class _Row:
    start: int
    text: str
    marker: str
    width: int


def plain_text(script: str) -> Plain:
    blanked = _UNSAID.sub(lambda match: " " * len(match[0]), script)
    rows = [_row(match, blanked) for match in _LINE.finditer(script)]
    # Where few lines have a full stop, lacking one does not make a heading.
    filled = [row for row in rows if row.text]
    stops = sum(len(_STOP.findall(row.text)) for row in filled)
    punctuated = 4 * stops >= sum(not row.marker for row in filled)
    above_lists = {row.start for row, following in pairwise(filled) if following.marker}
    text, headings = "", set()
    origins: list[int] = []
    for paragraph in _paragraphs(rows):
        page = max(row.width for row in paragraph)
        prose = page >= NARROWEST_PAGE and any(_STOP.search(row.text) for row in paragraph)
        opens = True
        for row, following in zip(paragraph, [*paragraph[1:], None], strict=True):
            wrapped = following is not None and _runs_on(row, following, page, prose)
            text += row.text
            origins += range(row.start, row.start + len(row.text))
            bare = opens and not wrapped and not row.marker and not ends_sentence(row.text)
            set_off = punctuated or row.start in above_lists
            if "#" in row.marker or (bare and set_off and row.width <= LONGEST_HEADING):
                headings.add(len(text))
            # Japanese wraps in the middle of a word.
            gap = ("" if _width(row.text[-1]) > 1 else " ") if wrapped else "\n"
            text += gap
            origins += [origins[-1]] * len(gap)
            opens = not wrapped
    return Plain(text, origins, frozenset(headings))


def headings_in(script: str) -> dict[int, str]:
    """Each heading's title by where it starts, in order. A slide's is there, though never said."""
    plain = plain_text(script)
    rows = (plain.origins[plain.text.rfind("\n", 0, end) + 1] for end in plain.headings)
    lines = list(_LINE.finditer(script))
    starts = [line.start() for line in lines]
    found = {bisect_right(starts, place) - 1 for place in rows}
    found |= {at for at, line in enumerate(lines) if _HEADED.match(line[1])}
    titles = {starts[at]: lines[at][1].lstrip("#\ufeff \t").strip("* \t") for at in sorted(found)}
    return {start: _unbracketed(title) for start, title in titles.items() if title}


def _unbracketed(title: str) -> str:
    return title[1:-1] if re.fullmatch(r"\[[^\[\]]+\]", title) else title


def ends_sentence(text: str) -> bool:
    return bool(_ENDED.search(text))


def is_heading(plain: Plain, start: int, end: int) -> bool:
    return end in plain.headings and plain.text[start - 1] == "\n"


def _row(line: re.Match[str], blanked: str) -> _Row:
    marker = match[0] if (match := _MARKER.match(line[1])) else ""
    said = blanked[line.start() + len(marker) : line.end(1)]
    return _Row(line.end(1) - len(said.lstrip()), said.strip(), marker, _width(line[1].rstrip()))


def _paragraphs(rows: list[_Row]) -> list[list[_Row]]:
    paragraphs: list[list[_Row]] = [[]]
    for row in rows:
        if row.text:
            paragraphs[-1].append(row)
        else:
            paragraphs.append([])
    return [paragraph for paragraph in paragraphs if paragraph]


def _runs_on(row: _Row, following: _Row, page: int, prose: bool) -> bool:
    """Whether the line ends only because the page does."""
    if following.marker or "#" in row.marker:
        return False
    if ends_sentence(row.text) and not _ABBREVIATED.search(row.text[-8:]):
        return False
    if row.text[-1] in ",、" or (prose and following.text[0].islower()):
        return True
    return prose and row.width >= FULL_LINE * page


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
