"""A learner's feedback on one homework, on pages as narrow as a phone's screen."""

from pathlib import Path

from PySide6.QtCore import QSizeF

from tutor.reports.homework import Block, HomeworkFeedback, TextRole
from tutor.reports.pdf.paper import (
    AMBER,
    BLUE,
    GREEN,
    MUTED,
    PALE_GREEN,
    PANEL,
    Paper,
    Style,
    paper_at,
    start_qt,
)
from tutor.reports.pdf.wording import translated

# A point for each of a phone's own pixels, so that the text shows at the size that it is set in.
_WIDTH, _HEIGHT, _MARGIN, _INSET, _GAP = 360.0, 720.0, 16.0, 12.0, 9.0
_LEAST_PART = 180.0  # Of a box that needs more than a page.
_STYLES: dict[TextRole, Style] = {
    "title": Style(14, BLUE, bold=True),
    "name": Style(22, bold=True),
    "mark": Style(34, BLUE, bold=True),
    "heading": Style(17, bold=True),
    "item": Style(18, bold=True),
    "finding": Style(14.5, AMBER, bold=True),
    "body": Style(14.5),
    "note": Style(13, MUTED),
    "good": Style(15, GREEN),
}


def write_feedback(path: Path, feedback: HomeworkFeedback) -> None:
    start_qt()
    title = f"{feedback.learner.name}: {feedback.title}"
    with paper_at(path, title, QSizeF(_WIDTH, _HEIGHT)) as paper:

        def turn() -> None:
            paper.new_page()
            paper.y, paper.bottom = _MARGIN, _HEIGHT - _MARGIN

        paper.on_overflow = turn
        turn()
        blocks = list(feedback.blocks())
        for block, following in zip(blocks, [*blocks[1:], None], strict=True):
            lines = _lines(paper, block)
            # A heading stays with what it heads.
            kept = _lines(paper, following) if following and not block.boxed else []
            wanted = sum(style.leading for _, style in lines + kept) + 2 * _INSET + _GAP
            paper.need(wanted if wanted < _HEIGHT - 2 * _MARGIN else _LEAST_PART)
            _draw(paper, block, lines)


def _lines(paper: Paper, block: Block) -> list[tuple[str, Style]]:
    width = _WIDTH - 2 * (_MARGIN + _INSET * block.boxed)
    return [
        (line, _STYLES[role])
        for role, text in block.parts
        for line in paper.lines(translated(text), _STYLES[role], width)
    ]


def _draw(paper: Paper, block: Block, lines: list[tuple[str, Style]]) -> None:
    """A box that is longer than the page goes on in another."""
    inset = _INSET * block.boxed
    paper.y += _GAP * (block.parts[0][0] == "heading")
    while lines:
        paper.need(lines[0][1].leading + 2 * inset)
        room, count, height = paper.bottom - paper.y, 0, 1.5 * inset
        while count < len(lines) and (not count or height + lines[count][1].leading <= room):
            height += lines[count][1].leading
            count += 1
        if block.boxed:
            fill = PALE_GREEN if block.parts[0][0] == "good" else PANEL
            paper.box(_MARGIN, paper.y, _WIDTH - 2 * _MARGIN, height, fill, 9)
        paper.y += 0.75 * inset
        for line, style in lines[:count]:
            paper.text(_MARGIN + inset, paper.y, line, style)
            paper.y += style.leading
        paper.y += 0.75 * inset + _GAP
        lines = lines[count:]
