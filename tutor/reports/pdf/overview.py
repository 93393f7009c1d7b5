"""The pages about a whole class, for its teacher."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from PySide6.QtCore import QObject

from tutor.records import Learner
from tutor.reports.pdf.paper import BODY, LEFT, NOTE, PANEL, ROW_HEIGHT, SMALL, WIDTH
from tutor.reports.pdf.sections import ReportSections, ReportTile
from tutor.reports.pdf.wording import translated
from tutor.reports.progress import ScoreSource
from tutor.reports.summary import Work

# Each column's width and alignment.
_COLUMNS = (
    *((52, "left"), (115, "left"), (32, "right"), (44, "right")),
    *((52, "right"), (36, "right"), (42, "right"), (130, "left")),
)


class ClassPages(QObject):
    def __init__(self, sections: ReportSections) -> None:
        super().__init__()
        self._sections, self._paper = sections, sections.paper

    def draw(self, name: str) -> None:
        sections, report = self._sections, self._sections.report
        for work in report.together:
            each = report.in_language(work.language)
            works = [one for one in each.values() if one]
            scorers = Counter(one.level.scorer for one in works if one.level)
            usual = max(scorers, key=scorers.__getitem__, default=None)
            sections.begin(name, work, self.tr("Class overview"))
            practised = ReportTile(
                self.tr("Learners"), f"{len(works)} / {len(each)}", self.tr("Have practised")
            )
            sections.tiles(*self._averages(works, usual), sections.time_tile(work), practised)
            if len(work.practice) > 1:
                sections.chart.draw(work)
            sections.weak_points(None, work)
            self._table(each, usual)
            if len(scorers) > 1:
                apart = self.tr("* Scored in another way, and left out of the class's averages.")
                self._paper.paragraph(apart, NOTE)
        if not report.together:
            sections.begin(name, None, self.tr("Class overview"))
            self._paper.paragraph(self.tr("No practice was recorded in this period."), BODY)

    def _averages(
        self, works: Sequence[Work], usual: ScoreSource | None
    ) -> tuple[ReportTile, ReportTile]:
        alike = [(w.level.band, w.change) for w in works if w.level and w.level.scorer == usual]
        bands, changes = [band for band, _ in alike], [change for _, change in alike if change]
        level = ReportTile(self.tr("Average level"), "–", self.tr("Too few recordings"))
        score = ReportTile(self.tr("Improving"), "–", self.tr("Too early for a trend"))
        if bands:
            spread = self.tr("From {low:.1f} to {high:.1f}").format(low=min(bands), high=max(bands))
            level = ReportTile(level.name, f"{fmean(bands):.1f} / 5", spread)
        if changes:
            rising = sum(change.direction == "up" for change in changes)
            score = ReportTile(score.name, f"{rising} / {len(changes)}", self.tr("Clearly higher"))
        return level, score

    def _table(self, each: dict[Learner, Work | None], usual: ScoreSource | None) -> None:
        paper, bold = self._paper, replace(NOTE, bold=True)
        header = (
            *(self.tr("No."), self.tr("Name"), self.tr("Days"), self.tr("Takes")),
            *(self.tr("Time"), self.tr("Level"), self.tr("Change"), self.tr("To work on")),
        )
        paper.heading(self.tr("Learners"), then=(len(each) + 1) * ROW_HEIGHT)
        paper.row(header, _COLUMNS, bold)
        for place, (learner, work) in enumerate(each.items()):
            if paper.need(ROW_HEIGHT):
                paper.row(header, _COLUMNS, bold)
            if not place % 2:
                paper.box(LEFT, paper.y, WIDTH, ROW_HEIGHT, PANEL, 3)
            cells = self._cells(learner, work, usual) if work else ("0", "0", "–", "–", "–", "")
            paper.row((learner.number, learner.name, *cells), _COLUMNS, SMALL)
        paper.y += 4

    def _cells(self, learner: Learner, work: Work, usual: ScoreSource | None) -> tuple[str, ...]:
        level, change = work.level, work.change
        habits = self._sections.glossary.habits(learner, work.language)
        moved = f"{change.change:+.0f}" if change and change.direction != "steady" else "–"
        return (
            str(len(work.practice)),
            f"{len(work.takes):,}",
            self._sections.words.duration(work.seconds),
            f"{'*' * (level.scorer != usual)}{level.band:.1f}" if level else "–",
            moved,
            ", ".join(translated(habit.name) for habit in habits),
        )
