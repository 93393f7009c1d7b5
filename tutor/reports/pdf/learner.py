"""The pages about one learner, for their family. They name no one else."""

from PySide6.QtCore import QObject

from tutor.records import Learner, TakeSummary
from tutor.reports.pdf.paper import (
    BODY,
    HEADING_HEIGHT,
    LEFT,
    NOTE,
    PANEL,
    ROW_HEIGHT,
    SMALL,
    WIDTH,
)
from tutor.reports.pdf.sections import ReportSections, ReportTile
from tutor.reports.pdf.talks import TalkSection
from tutor.reports.progress import LEVEL_FROM_TAKES
from tutor.reports.summary import Work

_GAP = 4.0
_HOMEWORK_COLUMNS = ((56, "left"), (147, "left"), (212, "left"), (88, "right"))


class LearnerPages(QObject):
    def __init__(self, sections: ReportSections, note: str) -> None:
        super().__init__()
        self._sections, self._paper, self._note = sections, sections.paper, note.strip()

    def draw(self, learner: Learner) -> None:
        sections, report = self._sections, self._sections.report
        number = learner.number and self.tr("Student no. {number}").format(number=learner.number)
        details = (report.school_class.name if report.school_class else "", number)
        for work in report.learners[learner]:
            sections.begin(learner.name, work, *details)
            days = ReportTile(
                self.tr("Days practised"), str(len(work.practice)), self._last_day(work)
            )
            sections.tiles(
                self._level(work), sections.change_tile(work.change), sections.time_tile(work), days
            )
            if work is report.learners[learner][0]:
                self._homework(learner)
            if len(work.takes) > len(work.talks):
                if len(work.practice) > 1:
                    sections.chart.draw(work)
                sections.weak_points(learner, work)
            self._comments(work)
            TalkSection(sections).draw(work)
        if not report.learners[learner]:
            sections.begin(learner.name, None, *details)
            self._paper.paragraph(self.tr("No practice was recorded in this period."), BODY)
            self._homework(learner)
            self._comments(None)

    def _level(self, work: Work) -> ReportTile:
        if level := work.level:
            likely = self.tr("Likely {low:.1f} to {high:.1f}").format(
                low=level.low, high=level.high
            )
            return ReportTile(self.tr("Level"), f"{level.band:.1f} / 5", likely)
        needs = self.tr("Needs {count} recordings").format(count=LEVEL_FROM_TAKES)
        return ReportTile(self.tr("Level"), "–", needs)

    def _homework(self, learner: Learner) -> None:
        paper, lines = self._paper, self._sections.glossary.homework(learner)
        if not lines:
            return
        paper.heading(self.tr("Homework"), then=ROW_HEIGHT, aside=self.tr("Marks out of 100"))
        for place, line in enumerate(lines):
            paper.need(ROW_HEIGHT)
            if not place % 2:
                paper.box(LEFT, paper.y, WIDTH, ROW_HEIGHT, PANEL, 3)
            mark = self.tr("Not marked yet") if line.handed_in else self.tr("Not handed in")
            if line.mark is not None:
                mark = "{0:.0f}" if line.confirmed else self.tr("{0:.0f} (suggested)")
                mark = mark.format(line.mark)
            day = self._sections.words.day(line.due, year=False)
            paper.row((day, line.title, line.comment, mark), _HOMEWORK_COLUMNS, SMALL)

    def _last_day(self, work: Work) -> str:
        day = self._sections.words.day(max(work.practice), year=False)
        return self.tr("Last on {day}").format(day=day)

    def _comments(self, work: Work | None) -> None:
        paper, takes = self._paper, [take for take in (work.takes if work else ()) if take.comment]
        if not (takes or self._note):
            return
        shown = self._latest_that_fit(takes)
        aside = self.tr("The latest {shown} of {total}").format(shown=len(shown), total=len(takes))
        paper.heading(
            self.tr("Teacher's comments"), then=30, aside=aside * (len(shown) < len(takes))
        )
        if self._note:
            paper.paragraph(self._note, BODY)
            paper.y += _GAP
        for take in shown:
            paper.need(NOTE.leading + BODY.leading)
            about = self.tr("{day}, on “{text}”").format(
                day=self._sections.words.day(take.time.astimezone().date(), year=False),
                text=take.text,
            )
            paper.text(LEFT, paper.y, about, NOTE, most=WIDTH)
            paper.y += NOTE.leading
            paper.paragraph(take.comment, BODY)
            paper.y += _GAP

    def _latest_that_fit(self, takes: list[TakeSummary]) -> list[TakeSummary]:
        """One page is easier to hand out, so only the newest comment may start a second."""

        def height(text: str) -> float:
            return BODY.leading * len(self._paper.lines(text, BODY, WIDTH)) + _GAP

        room = self._paper.bottom - self._paper.y - HEADING_HEIGHT - height(self._note)
        shown: list[TakeSummary] = []
        for take in reversed(takes):
            room -= NOTE.leading + height(take.comment)
            if shown and room < -_GAP:
                break
            shown.append(take)
        return shown
