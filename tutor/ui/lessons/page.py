"""The lessons page."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QStackedLayout, QWidget

from tutor.lessons import Lesson
from tutor.ui.desk.homework import HomeworkPanel
from tutor.ui.lessons.languages import LanguageBox
from tutor.ui.lessons.library import Library
from tutor.ui.lessons.loading import Loader
from tutor.ui.lessons.paste import PasteDialog
from tutor.ui.lessons.quiz import QuizView
from tutor.ui.lessons.today import TodayCard
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, frame, label, row
from tutor.workflows.study.lessons import delete_lesson
from tutor.workflows.study.shelf import Shelf, shelf_of


class LessonsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.quiz: QuizView | None = None
        self._before_quiz: QWidget | None = None
        self.languages, self.problem = LanguageBox(), label(role="problem", wrap=True)
        self.today, self.library = TodayCard(), Library(workspace)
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
        self.today.another_wanted.connect(lambda: self.loader.reload(partial(self._read, True)))
        self.library.quiz_wanted.connect(self.open_quiz)
        self.library.paste_wanted.connect(self._paste)
        self.library.deletion_wanted.connect(self._confirm_deletion)
        workspace.learner_changed.connect(self._close_quiz)

    def open_quiz(self, drill: Lesson) -> None:
        self._close_quiz()
        self._before_quiz = self.focusWidget()
        self.quiz = QuizView(self._workspace, drill)
        self.quiz.left.connect(self._close_quiz)
        self._stack.setCurrentIndex(self._stack.addWidget(self.quiz))
        self.setFocusProxy(self.quiz)
        self.quiz.begin()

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

    def _paste(self) -> None:
        dialog = PasteDialog(self._workspace, self)
        dialog.kept.connect(lambda: self.library.open_tab("own"))
        dialog.finished.connect(lambda: self.loader.reload())
        dialog.open()

    def _confirm_deletion(self, lesson: Lesson) -> None:
        dialog = QDialog(self)
        question = self.tr("Delete “{title}”?").format(title=lesson.title)
        cancel = button(self.tr("Cancel"), dialog.reject)
        dialog.setLayout(
            column(
                label(question, "heading", wrap=True),
                label(self.tr("The takes that you made of it stay in your history."), "muted"),
                row(None, cancel, button(self.tr("Delete"), dialog.accept, "recording")),
                spacing=12,
                margins=(22, 18, 22, 18),
            )
        )
        dialog.setWindowTitle(self.tr("Delete the lesson"))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.accepted.connect(partial(self._delete, lesson))
        dialog.open()

    def _delete(self, lesson: Lesson) -> None:
        self._workspace.jobs.run(
            partial(delete_lesson, self._workspace.records, lesson),
            done=lambda _: self.loader.reload(),
            failed=self.loader.report,
        )
