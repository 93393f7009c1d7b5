"""The parts that a learner's pages and a class's share."""

from dataclasses import replace
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QObject

from tutor.records import Learner
from tutor.reports.pdf.charts import TrendChart
from tutor.reports.pdf.paper import (
    AMBER,
    BLUE,
    BODY,
    BOTTOM,
    FIGURE,
    LEFT,
    MUTED,
    NOTE,
    PANEL,
    RIGHT,
    SMALL,
    TITLE,
    WIDTH,
    Paper,
    Style,
)
from tutor.reports.pdf.wording import ReportWording, translated
from tutor.reports.summary import Glossary, Report, Work
from tutor.reports.trend import Trend

_TILE_HEIGHT, _GAP = 62.0, 8.0
_PAGE_WIDTH = 596.0
_POINT = Style(10.5)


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

    def weak_points(self, learner: Learner | None, work: Work) -> None:
        paper, points = self.paper, self.glossary.weak_points(learner, work.language)
        if not work.marks:
            return
        paper.heading(self.tr("To work on"), then=40)
        for habit in points.habits:
            paper.need(3 * _POINT.leading)
            paper.paragraph(translated(habit.sentence), replace(_POINT, colour=AMBER, bold=True))
            examples = self.tr("As in: {words}").format(words=", ".join(habit.examples))
            paper.paragraph(
                f"{examples}. {habit.advice}" if habit.examples else habit.advice, _POINT
            )
            paper.y += 4
        if points.kinds:
            kind = self.tr("{fault} ({count})")
            kinds = (kind.format(fault=translated(text), count=n) for text, n in points.kinds)
            self._listed(self.tr("What went wrong, and in how many words"), "  ·  ".join(kinds))
        if points.words:
            self._listed(self.tr("Words to practise"), ",  ".join(text for text, _ in points.words))
        if not any(points):
            paper.paragraph(self.tr("No word was found to be wrong."), BODY)

    def change_tile(self, change: Trend | None) -> ReportTile:
        name = self.tr("Average score")
        if change is None:
            return ReportTile(name, "–", self.tr("Too early for a trend"))
        if change.direction == "steady":
            mean = (change.first + change.latest) / 2
            return ReportTile(name, f"{mean:.0f}", self.tr("No clear change"))
        figure = f"{change.first:.0f} → {change.latest:.0f}"
        return ReportTile(name, figure, self.tr("At first, and lately"))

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

    def _listed(self, title: str, text: str) -> None:
        self.paper.need(2 * _POINT.leading)
        self.paper.paragraph(title, replace(_POINT, bold=True))
        self.paper.paragraph(text, _POINT)
        self.paper.y += 4
