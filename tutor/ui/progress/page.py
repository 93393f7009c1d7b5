"""The progress page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.records.figures.progress import Mark
from tutor.ui.check.view import open_check
from tutor.ui.lessons.languages import LanguageBox
from tutor.ui.lessons.loading import Loader
from tutor.ui.progress.habits import HabitsCard
from tutor.ui.progress.level import LevelCard
from tutor.ui.progress.repeats import RepeatsCard
from tutor.ui.progress.trend import TrendCard
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, frame, label, row, scrolling
from tutor.workflows.study.daily import DailySet
from tutor.workflows.study.progress import (
    Overview,
    in_turn_of,
    overview_of,
)
from tutor.workflows.study.shelf import todays_set

_SIDE_PIXELS, _TREND_PIXELS = 300, 170


class ProgressPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._interface = workspace.interface
        self._language: str | None = None
        self.overview: Overview | None = None
        self.languages = LanguageBox()
        self.languages.activated.connect(self._choose_language)
        self.summary, self.problem = label(role="muted"), label(role="problem", wrap=True)
        self.check_button = button(self.tr("Take the check"), self._check, "link")
        self.level, self.trend = LevelCard(self.check_button), TrendCard()
        self.habits, self.repeats = HabitsCard(workspace), RepeatsCard()
        self.habits.drill_chosen.connect(workspace.practise)
        self.repeats.play_wanted.connect(self._play)
        self.first_check_button = button(
            self.tr("Take the three-minute check"), self._check, "primary"
        )
        self.start_button = button(self.tr("Start today's set"), self._start)
        self.empty = self._empty_state()
        for card in (self.level, self.repeats):
            card.setFixedWidth(_SIDE_PIXELS)
        self.trend.setMinimumHeight(_TREND_PIXELS)
        main = column((self.habits, 2), (self.trend, 1), spacing=12)
        side = column(self.level, (self.repeats, 1), spacing=12)
        self._cards = scrolling(frame(row((main, 1), side, spacing=12), ""))
        top = row(
            label(self.tr("Progress"), "title"), None, self.summary, self.languages, spacing=14
        )
        body = frame(column(self._cards, self.empty), "")
        self.setLayout(column(top, self.problem, (body, 1), spacing=12, margins=(24, 16, 24, 16)))
        self.loader = Loader(
            self, workspace, read=self._read, show=self._show, problem=self.problem
        )
        workspace.learner_changed.connect(self._forget)
        self._forget()

    def _empty_state(self) -> QWidget:
        promise = self.tr(
            "Read a few sentences, and see your level, your habits and what to practise."
        )
        lines = (
            label(self.tr("No scores yet"), "title"),
            label(promise, "muted", wrap=True),
        )
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        actions = row(None, self.first_check_button, self.start_button, None)
        return frame(column(None, *lines, actions, None, spacing=14))

    def _forget(self) -> None:
        """One learner never glimpses another's figures while their own are read."""
        self.overview = self._language = None
        self.summary.setText(self.tr("Reading your takes…"))
        for part in (self._cards, self.empty, self.languages):
            part.hide()

    def _read(self) -> Overview:
        workspace = self._workspace
        return overview_of(workspace.records, workspace.learner, self._language, self._interface)

    def _show(self, overview: Overview) -> None:
        self.overview, progress = overview, overview.progress
        self.languages.offer(progress.language, overview.languages)
        self.empty.setVisible(not overview.languages)
        self._cards.setVisible(bool(overview.languages))
        self.trend.setVisible(bool(progress.marks))
        self.habits.show_habits(overview.habits)
        self.level.show_progress(progress)
        self.repeats.show_repeats(overview.repeats)
        self.summary.clear()
        if progress.marks:
            days = len({day.day for series in progress.trend for day in series.days})
            summary = self.tr("Scored takes: {takes:,} · Days practised: {days:,}")
            self.summary.setText(summary.format(takes=len(progress.marks), days=days))
            self.trend.show_progress(progress)

    def _choose_language(self) -> None:
        self._language = self.languages.currentData()
        self.loader.reload()

    def _check(self) -> None:
        language = self.overview.progress.language if self.overview else None
        open_check(self._workspace, self, language)

    def _play(self, marks: Sequence[Mark]) -> None:
        self.loader.report("")
        read = partial(in_turn_of, self._workspace.records, marks)
        self._workspace.jobs.run(read, done=self._workspace.voice.play, failed=self.loader.report)

    def _start(self) -> None:
        def begin(daily: DailySet) -> None:
            self._workspace.practise(daily.lesson(self.tr("Today's set")))

        choose = partial(todays_set, self._workspace.records, self._workspace.learner)
        self._workspace.jobs.run(choose, done=begin, failed=self.loader.report)
