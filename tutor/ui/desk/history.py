"""A class's takes, grouped into practice sessions."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.core.errors import Message
from tutor.core.progress import Progress
from tutor.records import Learner, TakeSummary
from tutor.ui.desk.state import Desk
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.services.messages import explain
from tutor.ui.take.facts import Facts
from tutor.ui.widgets.dialogs import (
    DayField,
    Sheet,
    choice,
    language_options,
    moment_text,
    offer,
    pick,
    score_field,
    tell,
    who,
)
from tutor.ui.widgets.parts import button, column, label, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.scoring.on_request import RescoreReport, rescore
from tutor.workflows.scoring.rescale import is_calibrated
from tutor.workflows.teaching.overview import (
    Search,
    Sitting,
    find_takes,
    lesson_titles,
    sessions_of,
)

_PAGE = 300
_CHOSEN_DATES = -1
_NARROWEST_BOX = 80


class HistoryTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._facts = desk, Facts(self)
        self._limit = _PAGE
        self._titles: dict[str, str] = {}
        self.learner, self.lesson = choice(self.tr("Learner")), choice(self.tr("Lesson"))
        languages = language_options()
        self.language = choice(self.tr("Language"), [(self.tr("Any language"), None), *languages])
        periods = {
            self.tr("Any date"): 0,
            self.tr("Today"): 1,
            self.tr("The last 7 days"): 7,
            self.tr("The last 30 days"): 30,
            self.tr("Date range"): _CHOSEN_DATES,
        }
        self.period = choice(self.tr("Dates"), periods.items())
        self.since = DayField(self.tr("First day"), date.today() - timedelta(days=30))
        self.until = DayField(self.tr("Last day"), date.today())
        self.lowest = score_field(self.tr("Lowest score"), 0)
        self.highest = score_field(self.tr("Highest score"), 100)
        self.count = label(role="muted")
        self.more_button = button(self.tr("Show more"), self._show_more, "link")
        self.rescore_button = button(self.tr("Rescore with today's model…"), self._ask_to_rescore)
        self.table = Table(self.tr("Takes"))
        self.table.hint = self.tr("No takes match.")
        self.table.set_columns(
            (self.tr("Time"), 70),
            (self.tr("Text"), 0),
            (self.tr("Lesson"), 170),
            (self.tr("Score"), 170),
            (self.tr("Notes"), 270),
        )
        self._lay_out()
        self.table.opened.connect(self._open)

    def refresh(self) -> None:
        desk = self._desk
        titles = lesson_titles(desk.records, desk.workspace.interface).items()
        self._titles = {key: explain(n) if isinstance(n, Message) else n for key, n in titles}
        offer(self.learner, [(self.tr("Everyone"), None), *((who(n), n) for n in desk.learners())])
        lessons = sorted((title, lesson_id) for lesson_id, title in self._titles.items())
        offer(self.lesson, [(self.tr("Any lesson"), None), *lessons])
        self._show()

    def look_for(self, learner: Learner) -> None:
        """The other filters are cleared, or they might hide what was asked for."""
        for box in (self.period, self.lesson, self.language):
            box.setCurrentIndex(0)
        self.lowest.setValue(0)
        self.highest.setValue(100)
        pick(self.learner, learner)
        self._filter()

    def _lay_out(self) -> None:
        boxes = self.learner, self.lesson, self.language, self.period
        for box in boxes:
            box.setMinimumWidth(_NARROWEST_BOX)
        scores = label(self.tr("Score"), "muted"), self.lowest, label("–"), self.highest
        filters = row(*((box, 1) for box in boxes), self.since, self.until, *scores)
        footer = row(self.count, self.more_button, None, self.rescore_button)
        self.setLayout(column(filters, (self.table, 1), footer))
        for signal in (
            *(box.activated for box in boxes),
            *(field.dateChanged for field in (self.since, self.until)),
            *(field.valueChanged for field in (self.lowest, self.highest)),
        ):
            signal.connect(self._filter)

    def _search(self) -> Search:
        learner, days = self.learner.currentData(), self.period.currentData()
        since, until = date.today() - timedelta(days=days - 1) if days else None, None
        if days == _CHOSEN_DATES:
            since, until = sorted((self.since.day, self.until.day))
        return Search(
            (learner,) if learner else tuple(self._desk.learners()),
            since,
            until,
            self.lesson.currentData(),
            self.language.currentData(),
            self.lowest.value() or None,
            self.highest.value() if self.highest.value() < 100 else None,
        )

    def _filter(self) -> None:
        self._limit = _PAGE
        self._show()
        self.table.scrollToTop()

    def _show_more(self) -> None:
        self._limit *= 2
        self._show()

    def _show(self) -> None:
        search = self._search()
        takes = find_takes(self._desk.records, search, limit=self._limit + 1)
        is_cut = len(takes) > self._limit
        names = {learner.id: learner.name for learner in search.learners}
        rows = []
        for session in sessions_of(takes[: self._limit]):
            heading = self._heading(session, names[session.takes[0].learner_id])
            rows.append(DeskRow(session.takes[0].uuid, [Cell(heading)], is_heading=True))
            rows += [DeskRow(take.id, self._cells(take)) for take in session.takes]
        self.table.set_rows(rows)
        count = self.tr("The latest {count} takes.") if is_cut else self.tr("Takes: {count}.")
        self.count.setText(count.format(count=min(len(takes), self._limit)))
        self.more_button.setVisible(is_cut)
        self.rescore_button.setEnabled(bool(takes))
        for field in (self.since, self.until):
            field.setVisible(self.period.currentData() == _CHOSEN_DATES)

    def _heading(self, session: Sitting, name: str) -> str:
        takes = self.tr("takes: {count}").format(count=len(session.takes))
        parts = [name, moment_text(session.takes[-1].time), takes]
        if (mean := session.mean) is not None:
            parts.append(self.tr("mean {score:.0f}").format(score=mean))
        return "  ·  ".join(parts)

    def _cells(self, take: TakeSummary) -> list[Cell]:
        score = Cell(self._facts.status(take), colour="muted")
        if take.teacher_score is not None and take.overall is not None:
            both = self.tr("{teacher:.0f} (engine: {engine:.0f})")
            score = Cell(both.format(teacher=take.teacher_score, engine=take.overall))
        elif take.score is not None:
            score = Cell(f"{take.score:.0f}")
        notes = (
            take.comment and f"“{take.comment}”",
            take.is_talk and self._facts.kind(take),
            take.source == "file" and self.tr("from a file"),
            self._facts.engine(take),
            is_calibrated(take.model_version) and self.tr("calibrated"),
        )
        note = " · ".join(each for each in notes if each)
        return [
            Cell(f"{take.time.astimezone():%H:%M}", colour="muted"),
            Cell(self._facts.title(take), tip=take.text),
            Cell(self._titles.get(take.lesson or "", ""), colour="muted"),
            score,
            Cell(note, colour="" if take.comment else "muted", tip=note),
        ]

    def _open(self, subject: int | str) -> None:
        """A take's id, or a session, which opens at its newest take."""
        rows = self.table.rows
        place = next(place for place, each in enumerate(rows) if each.subject == subject)
        ids = [each.subject for each in rows if not each.is_heading]
        first = rows[place + rows[place].is_heading].subject
        TakeSheet(self._desk, self, ids, ids.index(first))

    def _ask_to_rescore(self) -> None:
        desk, search, title = self._desk, self._search(), self.tr("Rescore")

        def work(progress: Progress) -> RescoreReport:
            return rescore(desk.records, desk.engines, find_takes(desk.records, search), progress)

        def report(outcome: RescoreReport) -> None:
            message = self.tr("Rescored: {count}. Could not be rescored: {failed}.")
            counts = {"count": outcome.scored, "failed": len(outcome.problems)}
            tell(self, title, message.format(**counts), outcome.problems)

        advice = self.tr(
            "Every take that matches the filters is scored again, unless today's model and "
            "calibration scored it. Your comments, scores and flags stay. You can stop at any time."
        )
        Sheet(self, title, title).present(
            label(advice, wrap=True), submit=partial(desk.run, self, title, work, report)
        )
