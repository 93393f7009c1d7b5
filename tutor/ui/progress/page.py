"""The progress page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.lessons import Lesson
from tutor.records.progress import Mark
from tutor.ui.lessons.languages import LanguageBox
from tutor.ui.lessons.loading import Loader
from tutor.ui.progress.level import LevelCard
from tutor.ui.progress.repeats import RepeatsCard
from tutor.ui.progress.sounds import SoundMap
from tutor.ui.progress.trend import TrendCard
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, frame, label, row
from tutor.workflows.study.daily import DailySet
from tutor.workflows.study.progress import (
    LEVEL_FROM_TAKES,
    Overview,
    in_turn_of,
    overview_of,
    sound_drill,
)
from tutor.workflows.study.shelf import todays_set

_SIDE_PIXELS = 320


class ProgressPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._language: str | None = None
        self.overview: Overview | None = None
        self.languages = LanguageBox()
        self.languages.activated.connect(self._choose_language)
        self.summary, self.problem = label(role="muted"), label(role="problem", wrap=True)
        self.level, self.trend = LevelCard(), TrendCard()
        self.sounds, self.repeats = SoundMap(), RepeatsCard()
        self.sounds.list.chosen.connect(self._drill)
        self.repeats.play_wanted.connect(self._play)
        self.start_button = button(self.tr("Start today's set"), self._start, "primary")
        self.empty = self._empty_state()
        for card in (self.level, self.repeats):
            card.setFixedWidth(_SIDE_PIXELS)
        upper = row((self.trend, 1), self.level, spacing=12)
        lower = row((self.sounds, 1), self.repeats, spacing=12)
        self._cards = frame(column((upper, 2), (lower, 3), spacing=12), "")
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
            "Your sounds and scores appear here from your first take, and your level after {takes}."
        )
        lines = (
            label(self.tr("No scores yet"), "title"),
            label(promise.format(takes=LEVEL_FROM_TAKES), "muted", wrap=True),
        )
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return frame(column(None, *lines, row(None, self.start_button, None), None, spacing=14))

    def _forget(self) -> None:
        """One learner never glimpses another's figures while their own are read."""
        self.overview = self._language = None
        self.summary.setText(self.tr("Reading your takes…"))
        for part in (self._cards, self.empty, self.languages):
            part.hide()

    def _read(self) -> Overview:
        return overview_of(self._workspace.records, self._workspace.learner, self._language)

    def _show(self, overview: Overview) -> None:
        self.overview, progress = overview, overview.progress
        self.languages.offer(progress.language, overview.languages)
        self.empty.setVisible(not progress.marks)
        self._cards.setVisible(bool(progress.marks))
        self.summary.clear()
        if progress.marks:
            days = len({day.day for series in progress.trend for day in series.days})
            summary = self.tr("Scored takes: {takes:,} · Days practised: {days:,}")
            self.summary.setText(summary.format(takes=len(progress.marks), days=days))
            for card in (self.level, self.trend, self.sounds):
                card.show_progress(progress)
            self.repeats.show_repeats(overview.repeats)

    def _choose_language(self) -> None:
        self._language = self.languages.currentData()
        self.loader.reload()

    def _drill(self, sound: str) -> None:
        if self.overview:
            records, learner = self._workspace.records, self._workspace.learner
            find = partial(sound_drill, records, learner, self.overview.progress, sound)
            self._workspace.jobs.run(find, done=self._practise, failed=self.loader.report)

    def _practise(self, drill: Lesson | None) -> None:
        if drill:
            self._workspace.practise(drill)
        else:
            self.loader.report(
                self.tr("No lesson has this sound. Type a word with it in Practice.")
            )

    def _play(self, marks: Sequence[Mark]) -> None:
        self.loader.report("")
        read = partial(in_turn_of, self._workspace.records, marks)
        self._workspace.jobs.run(read, done=self._workspace.voice.play, failed=self.loader.report)

    def _start(self) -> None:
        def begin(daily: DailySet) -> None:
            self._workspace.practise(daily.lesson(self.tr("Today's set")))

        choose = partial(todays_set, self._workspace.records, self._workspace.learner)
        self._workspace.jobs.run(choose, done=begin, failed=self.loader.report)
