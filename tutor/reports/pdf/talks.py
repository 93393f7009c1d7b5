"""A learner's talks: a table of the latest, and a closer look at the last one that was scored."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QObject

from tutor.core.units import Score
from tutor.reports.pdf.paper import (
    BLUE,
    GREEN,
    LEFT,
    NOTE,
    PANEL,
    RIGHT,
    ROW_HEIGHT,
    SMALL,
    STRONG,
    WIDTH,
    Style,
)
from tutor.reports.pdf.sections import ReportSections
from tutor.reports.summary import GivenTalk, Work
from tutor.reports.talk import Passage, TalkFigures, clock

_MOST_TALKS, _MOST_WORDS, _MOST_SOUNDS = 8, 8, 5
_COLUMNS = (
    *((46, "left"), (147, "left"), (76, "right"), (38, "right")),
    *((70, "right"), (36, "right"), (40, "right"), (50, "right")),
)
_PLOT_LEFT, _PLOT_HEIGHT = LEFT + 32, 50.0
_CLOSER_HEIGHT = _PLOT_HEIGHT + 75
_LEAST_POINTS = 8  # A line is smoothed over more sentences only while it keeps this many.


class TalkSection(QObject):
    def __init__(self, sections: ReportSections) -> None:
        super().__init__()
        self._sections, self._paper = sections, sections.paper

    def draw(self, work: Work) -> None:
        paper, shown = self._paper, work.talks[::-1][:_MOST_TALKS]
        if not shown:
            return
        aside = self.tr("The latest {shown} of {total}")
        aside = aside.format(shown=len(shown), total=len(work.talks))
        notes = " ".join(self._notes(shown))
        table = (len(shown) + 1) * ROW_HEIGHT + 4
        paper.heading(
            self.tr("Talks"),
            then=table + len(paper.lines(notes, NOTE, WIDTH)) * NOTE.leading + _CLOSER_HEIGHT,
            aside=aside * (len(shown) < len(work.talks)),
        )
        self._table(shown)
        paper.paragraph(notes, NOTE)
        for talk in shown:
            if talk.result:
                self._closer(talk, talk.result[1])
                break

    def _table(self, talks: Sequence[GivenTalk]) -> None:
        paper = self._paper
        header = (
            *(self.tr("Day"), self.tr("Talk"), self.tr("Length / limit"), self.tr("Score")),
            *(self.tr("Intelligibility"), self.tr("Pace"), self.tr("Pauses"), self.tr("Monotone")),
        )
        paper.row(header, _COLUMNS, replace(NOTE, bold=True))
        for place, talk in enumerate(talks):
            if not place % 2:
                paper.box(LEFT, paper.y, WIDTH, ROW_HEIGHT, PANEL, 3)
            paper.row(self._cells(talk), _COLUMNS, SMALL)
        paper.y += 4

    def _cells(self, talk: GivenTalk) -> tuple[str, ...]:
        day = self._sections.words.day(talk.take.time.astimezone().date(), year=False)
        title = "* " * bool(talk.script.transcribed and talk.result) + self._title(talk)
        limit = f" / {clock(talk.script.time_limit)}" if talk.script.time_limit else ""
        if talk.result is None:
            return day, title, clock(talk.take.seconds) + limit, *"–" * 5
        scores, delivery = talk.result[0], talk.result[1].delivery
        return (
            *(day, title, clock(delivery.seconds) + limit, f"{scores.overall:.0f}"),
            "–" if scores.intelligibility is None else f"{scores.intelligibility:.0f}%",
            *(f"{delivery.pace:.0f}", str(delivery.hesitations), f"{delivery.monotone:.0f}%"),
        )

    def _notes(self, talks: Sequence[GivenTalk]) -> list[str]:
        paces = {
            "words": self.tr("Pace is in words a minute, and pauses are those inside phrases."),
            "morae": self.tr("Pace is in morae a minute, and pauses are those inside phrases."),
        }
        notes = [*{paces[talk.result[1].delivery.pace_unit] for talk in talks if talk.result}]
        notes.append(
            self.tr(
                "Talks do not count towards the level or the average score. Their scores are "
                "made for read sentences, and have not been checked on spontaneous speech."
            )
        )
        if any(talk.script.transcribed for talk in talks):
            notes.append(self.tr("* Scored against a machine's transcript, which can hide errors."))
        return notes

    def _closer(self, talk: GivenTalk, figures: TalkFigures) -> None:
        paper, spell = self._paper, self._sections.glossary.spell
        sizes = [size for size, line in figures.along.items() if len(line) >= _LEAST_POINTS]
        passages = figures.along[max(sizes, default=1)]
        paper.y += 10
        day = self._sections.words.day(talk.take.time.astimezone().date(), year=False)
        title = self.tr("{day}, in “{title}”").format(day=day, title=self._title(talk))
        paper.text(LEFT, paper.y, title, STRONG, most=WIDTH - 170)
        paper.y += STRONG.leading + 6
        if len(passages) > 1:
            self._chart(passages)
        if words := [word.text for word in figures.words[:_MOST_WORDS]]:
            line = self.tr("Words that a listener would most likely miss: {words}")
            paper.paragraph(line.format(words=", ".join(words)), SMALL)
        often = self.tr("{sound} ({wrong:,} of {said:,})")
        if sounds := [
            often.format(
                sound=spell(talk.take.language, each.label), wrong=len(each.wrong), said=each.said
            )
            for each in figures.sounds[:_MOST_SOUNDS]
        ]:
            line = self.tr("Sounds most often wrong: {sounds}")
            paper.paragraph(line.format(sounds=", ".join(sounds)), SMALL)
        if not (words or sounds):
            paper.paragraph(self.tr("No word or sound was flagged."), SMALL)

    def _chart(self, passages: Sequence[Passage]) -> None:
        paper, top, end = self._paper, self._paper.y, max(1.0, *(each.end for each in passages))
        lines: dict[tuple[str, str], list[Score | None]] = {
            (self.tr("Estimated intelligibility"), GREEN): [p.intelligibility for p in passages],
            (self.tr("Score"), BLUE): [p.pronunciation for p in passages],
        }
        lowest = min(score for line in lines.values() for score in line if score is not None)
        floor = min(60, 20 * int(lowest // 20))

        def point(time: float, score: float) -> tuple[float, float]:
            x = _PLOT_LEFT + (RIGHT - _PLOT_LEFT) * time / end
            return x, top + _PLOT_HEIGHT * (100 - score) / (100 - floor)

        for mark in range(floor, 101, 20):
            paper.rule(y := point(0, mark)[1], _PLOT_LEFT)
            paper.text(_PLOT_LEFT - 6, y - 6, str(mark), NOTE, align="right")
        legend = RIGHT
        for (name, colour), line in lines.items():
            known = zip(passages, line, strict=True)
            if points := [point((p.start + p.end) / 2, y) for p, y in known if y is not None]:
                paper.line(points, colour, 1.3)
                style = Style(NOTE.size, colour, bold=True)
                paper.text(legend, top - 18, name, style, align="right")
                legend -= paper.width(name, style) + 12
        for share, align in ((0, "left"), (0.5, "centre"), (1, "right")):
            x, y = point(share * end, floor)
            paper.text(x, y + 2, clock(share * end), NOTE, align=align)
        paper.y += _PLOT_HEIGHT + NOTE.leading + 8

    def _title(self, talk: GivenTalk) -> str:
        return talk.take.text or self.tr("Untitled talk")
