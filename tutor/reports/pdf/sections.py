"""The parts that a learner's pages and a class's share."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QObject

from tutor.reports.pdf.charts import TrendChart
from tutor.reports.pdf.paper import (
    AMBER,
    BLUE,
    BODY,
    BOTTOM,
    FIGURE,
    GREEN,
    LEFT,
    LINE,
    MUTED,
    NOTE,
    PALE_AMBER,
    PALE_GREEN,
    PANEL,
    RIGHT,
    SMALL,
    STRONG,
    TITLE,
    WIDTH,
    Paper,
    Style,
)
from tutor.reports.pdf.wording import ReportWording
from tutor.reports.progress import SoundRecord
from tutor.reports.summary import Glossary, Report, Work

_MOST_WEAK_SOUNDS, _MOST_EXAMPLES, _MOST_CHIP_ROWS = 3, 3, 2
_TILE_HEIGHT, _GAP, _CHIP_HEIGHT = 62.0, 8.0, 16.0
_PAGE_WIDTH = 596.0


class ReportTile(NamedTuple):
    name: str
    figure: str
    note: str


class ReportSections(QObject):
    def __init__(self, paper: Paper, report: Report, glossary: Glossary) -> None:
        super().__init__()
        self.paper, self.report, self.glossary = paper, report, glossary
        self.words = ReportWording()
        self.chart = TrendChart(paper, self.words, *report.days)

    def begin(self, name: str, work: Work | None, *details: str) -> None:
        """Pages are numbered from here, since each learner's are handed out apart."""
        paper, numbers = self.paper, count(1)
        period = self.words.period(*self.report.days)

        def turn() -> None:
            paper.new_page()
            paper.box(0, 0, _PAGE_WIDTH, 7, BLUE)
            paper.rule(BOTTOM + 12)
            paper.text(LEFT, BOTTOM + 17, f"{name}  ·  {period}", NOTE, most=WIDTH - 60)
            page = self.tr("Page {number}").format(number=next(numbers))
            paper.text(RIGHT, BOTTOM + 17, page, NOTE, align="right")

        paper.on_overflow = turn
        turn()
        if work:
            self._small_print(work)
        paper.y -= 6
        title = self.words.title(work.language if work else None)
        paper.paragraph(title, Style(10, BLUE, bold=True))
        paper.paragraph(name, TITLE)
        paper.paragraph("  ·  ".join(filter(None, (*details, period))), replace(BODY, colour=MUTED))
        paper.y += 12

    def tiles(self, *tiles: ReportTile) -> None:
        paper, width = self.paper, (WIDTH + _GAP) / len(tiles) - _GAP
        for place, tile in enumerate(tiles):
            x = LEFT + place * (width + _GAP)
            paper.box(x, paper.y, width, _TILE_HEIGHT, PANEL, 7)
            rows = ((7, tile.name, replace(SMALL, bold=True)), (17, tile.figure, FIGURE))
            for drop, text, style in (*rows, (44, tile.note, NOTE)):
                paper.text(x + 10, paper.y + drop, text, style, most=width - 14)
        paper.y += _TILE_HEIGHT

    def time_tile(self, work: Work) -> ReportTile:
        recordings = self.tr("Recordings: {count:,}").format(count=len(work.takes))
        return ReportTile(self.tr("Time speaking"), self.words.duration(work.seconds), recordings)

    def sounds(self, work: Work) -> None:
        paper, weak = self.paper, work.to_work_on
        if not (work.mastered or work.on_the_way or weak):
            paper.heading(self.tr("Sounds"), then=BODY.leading)
            paper.paragraph(self.tr("There are too few recordings yet to judge each sound."), BODY)
            return
        if work.mastered:
            judged = len(work.mastered) + len(work.on_the_way) + len(weak)
            aside = self.tr("{count} of {total} sounds are right at least nine times in ten")
            aside = aside.format(count=len(work.mastered), total=judged)
            paper.heading(self.tr("Sounds mastered"), then=_CHIP_HEIGHT, aside=aside)
            self._chips(work.language, work.mastered, GREEN, PALE_GREEN)
        paper.heading(self.tr("Sounds to work on"), then=40 if weak else BODY.leading)
        for sound in weak[:_MOST_WEAK_SOUNDS]:
            self._weak_sound(work, sound)
        if not weak:
            paper.paragraph(self.tr("No sound stands out as a difficulty so far."), BODY)
            paper.y += 4
        if rest := [*weak[_MOST_WEAK_SOUNDS:], *work.on_the_way]:
            self._chips(work.language, rest, AMBER, PALE_AMBER, self.tr("Also worth practising:"))

    def _small_print(self, work: Work) -> None:
        notes = [
            self.tr(
                "Scores are a computer's estimate from practice recordings, unless the teacher "
                "changed them. The level runs from 1 (poor) to 5 (excellent). Time speaking counts "
                "the recordings alone, not listening or preparing."
            )
        ]
        if work.marks and not self.glossary.checked(work.language, work.marks[-1].model_version):
            notes.append(
                self.tr(
                    "The overall score and level in this language have not been checked against "
                    "teachers' ratings, so take them as a rough guide."
                )
            )
        paper, text = self.paper, " ".join(notes)
        for line in reversed(paper.lines(text, NOTE, WIDTH)):
            paper.bottom -= NOTE.leading
            paper.text(LEFT, paper.bottom + 6, line, NOTE)

    def _weak_sound(self, work: Work, sound: SoundRecord) -> None:
        paper, hint = self.paper, self.glossary.hint(work, sound.label)
        left, right = LEFT + 42, RIGHT - 112
        advice = paper.lines(hint.advice, SMALL, right - left)
        height = max(32, STRONG.leading + SMALL.leading * len(advice))
        paper.need(height)
        top, spelt = paper.y, self.glossary.spell(work.language, sound.label)
        paper.box(LEFT, top + 1, 32, 30, PALE_AMBER, 7)
        paper.text(LEFT + 16, top + 6, spelt, Style(13, AMBER, bold=True), align="centre")
        examples = ", ".join(hint.words[:_MOST_EXAMPLES])
        title = self.tr("As in: {words}").format(words=examples) if examples else spelt
        paper.text(left, top, title, STRONG, most=right - left)
        for number, line in enumerate(advice):
            paper.text(left, top + STRONG.leading + number * SMALL.leading, line, SMALL)
        paper.box(RIGHT - 96, top + 6, 96, 4, LINE, 2)
        paper.box(RIGHT - 96, top + 6, 96 * (1 - sound.flagged_share), 4, GREEN, 2)
        tally = self.tr("Right {right:,} of {said:,} times")
        tally = tally.format(right=sound.said - sound.flagged, said=sound.said)
        paper.text(RIGHT, top + 13, tally, NOTE, align="right")
        paper.y = top + height + 6

    def _chips(
        self, language: str, sounds: Sequence[SoundRecord], ink: str, fill: str, lead: str = ""
    ) -> None:
        paper, style, row = self.paper, Style(9.5, ink), 1
        paper.need(_CHIP_HEIGHT)
        paper.text(LEFT, paper.y + 1.5, lead, SMALL)
        x = LEFT + (paper.width(lead, SMALL) + 8 if lead else 0)
        for place, sound in enumerate(sounds):
            spelt = self.glossary.spell(language, sound.label)
            width = max(20, paper.width(spelt, style) + 10)
            if row == _MOST_CHIP_ROWS and x + width > RIGHT - 56:
                more = self.tr("and {count} more").format(count=len(sounds) - place)
                paper.text(x + 2, paper.y + 2, more, NOTE)
                break
            if x + width > RIGHT:
                paper.y += _CHIP_HEIGHT + 4
                paper.need(_CHIP_HEIGHT)
                x, row = LEFT, row + 1
            paper.box(x, paper.y, width, _CHIP_HEIGHT, fill, 5)
            paper.text(x + width / 2, paper.y + 1, spelt, style, align="centre")
            x += width + 4
        paper.y += _CHIP_HEIGHT
