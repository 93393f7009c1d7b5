"""The lessons page."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from tutor.lessons import Lesson
from tutor.ui.check.view import open_check
from tutor.ui.homework.panel import HomeworkPanel
from tutor.ui.lessons.languages import LanguageBox
from tutor.ui.lessons.library import Library
from tutor.ui.lessons.loading import Loader
from tutor.ui.lessons.quiz import QuizView
from tutor.ui.lessons.today import TodayCard
from tutor.ui.material.actions import OwnMaterial
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import column, frame, label, row
from tutor.workflows.study.shelf import Shelf, shelf_of


class LessonsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.quiz: QuizView | None = None
        self._before_quiz: QWidget | None = None
        self.languages, self.problem = LanguageBox(), label(role="problem", wrap=True)
        self.material = OwnMaterial(workspace, self)
        self.today, self.library = TodayCard(), Library(workspace, self.material.ways_in())
        self.homework = HomeworkPanel(workspace)
        top = row(label(self.tr("Lessons"), "title"), None, self.languages)
        parts = (top, self.problem, self.today, (self.library, 1), self.homework)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(frame(column(*parts, spacing=12, margins=(24, 16, 24, 12)), ""))
        self.setFocusProxy(self.today.start_button)
        self.loader = Loader(
            self, workspace, read=self._read, show=self._show, problem=self.problem
        )
        self.languages.offer(workspace.profile.language)
        self.languages.activated.connect(self._learn_language)
        self.today.started.connect(lambda lesson, start: workspace.practise(lesson, start=start))
        self.today.check_wanted.connect(partial(open_check, workspace, self))
        self.today.another_wanted.connect(lambda: self.loader.reload(partial(self._read, True)))
        self.library.quiz_wanted.connect(self.open_quiz)
        self.library.editing_wanted.connect(self.material.edit)
        self.material.changed.connect(self._show_own)
        self.material.failed.connect(self.loader.report)
        self.setAcceptDrops(True)
        workspace.learner_changed.connect(self._close_quiz)

    def open_quiz(self, drill: Lesson) -> None:
        self._close_quiz()
        self._before_quiz = self.focusWidget()
        self.quiz = QuizView(self._workspace, drill)
        self.quiz.left.connect(self._close_quiz)
        self._stack.setCurrentIndex(self._stack.addWidget(self.quiz))
        self.setFocusProxy(self.quiz)
        self.quiz.begin()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        if len(urls) == 1 and urls[0].isLocalFile() and not self.quiz:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.material.open_file(Path(event.mimeData().urls()[0].toLocalFile()))

    def _close_quiz(self) -> None:
        if not self.quiz:
            return
        self.setFocusProxy(self.today.start_button)
        self.quiz.hide()
        self._stack.removeWidget(self.quiz)
        self.quiz.deleteLater()
        self.quiz = None
        if self.isVisible():
            extras = [tile.extra for tile in self.library.grid.tiles if tile.extra]
            next((each for each in extras if each is self._before_quiz), self).setFocus()
            self.loader.reload()

    def _read(self, another_set: bool = False) -> Shelf:
        return shelf_of(self._workspace.records, self._workspace.learner, another_set=another_set)

    def _show(self, shelf: Shelf) -> None:
        self.languages.offer(shelf.profile.language)
        self.today.show_set(shelf.daily)
        self.library.show_shelf(shelf)

    def _learn_language(self) -> None:
        language = self.languages.currentData()
        self._workspace.change_profile(replace(self._workspace.profile, language=language))

    def _show_own(self) -> None:
        self.library.open_tab("own")
        self.loader.reload()
