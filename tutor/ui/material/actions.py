"""The ways in which a learner's own material comes in, each of which ends in the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tutor.core.recording import SOUND_SUFFIXES
from tutor.lessons import Lesson
from tutor.ui.lessons.paste import PasteDialog
from tutor.ui.material.dictionary import DictionaryDialog
from tutor.ui.material.editor import OwnLessonEditor
from tutor.ui.material.shadowing import ShadowingDialog
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, Task
from tutor.ui.widgets.parts import label
from tutor.workflows.study.lessons import delete_lesson
from tutor.workflows.study.own_lessons import (
    LESSON_ENDINGS,
    LessonDraft,
    draft_from_file,
    draft_of,
)


class OwnMaterial(QObject):
    changed = Signal()
    """A lesson was kept or deleted."""
    failed = Signal(str)

    def __init__(self, workspace: Workspace, page: QWidget) -> None:
        super().__init__(page)
        self._workspace, self._page = workspace, page

    def ways_in(self) -> dict[str, Callable[[], object]]:
        return {
            self.tr("Paste a text or a list…"): self.paste,
            self.tr("Open a deck, spreadsheet or document…"): self._ask_for_file,
            self.tr("Shadow a recording…"): self.shadow,
            self.tr("My dictionary…"): self.show_dictionary,
        }

    def paste(self) -> None:
        dialog = PasteDialog(self._workspace, self._page)
        dialog.kept.connect(self.changed)
        dialog.drafted.connect(self._check)
        dialog.open()

    def open_file(self, path: Path) -> None:
        """A recording is shadowed, and any other file becomes a lesson."""
        if path.suffix.lower() in SOUND_SUFFIXES:
            self.shadow().set_recording(path)
            return
        language, title = self._workspace.profile.language, self.tr("Reading the file")
        jobs = self._workspace.file_jobs
        Task(self._page, jobs, title, lambda _: draft_from_file(path, language), done=self._check)

    def shadow(self) -> ShadowingDialog:
        dialog = ShadowingDialog(self._workspace, self._page)
        dialog.drafted.connect(self._check)
        dialog.open()
        return dialog

    def show_dictionary(self) -> None:
        DictionaryDialog(self._workspace, self._page).open()

    def edit(self, lesson: Lesson) -> None:
        def show(draft: LessonDraft) -> None:
            editor = self._check(draft)
            editor.deletion_wanted.connect(partial(self._confirm_deletion, editor, lesson))

        work = partial(draft_of, self._workspace.records, lesson)
        self._workspace.jobs.run(work, done=show, failed=self.failed.emit)

    def _ask_for_file(self) -> None:
        title = self.tr("Open a deck, spreadsheet or document")
        files.ask_to_open(self._page, title, files.patterns(LESSON_ENDINGS), self.open_file)

    def _check(self, draft: LessonDraft) -> OwnLessonEditor:
        editor = OwnLessonEditor(self._workspace, draft, self._page)
        editor.kept.connect(self.changed)
        editor.open()
        return editor

    def _confirm_deletion(self, editor: OwnLessonEditor, lesson: Lesson) -> None:
        question = self.tr("Delete “{title}”?").format(title=lesson.title)
        sheet = Sheet(self._page, question, self.tr("Delete"), grave=True)
        sheet.accepted.connect(editor.reject)
        sheet.accepted.connect(partial(self._delete, lesson))
        sheet.present(
            label(self.tr("The takes that you made of it stay in your history."), "muted")
        )

    def _delete(self, lesson: Lesson) -> None:
        self._workspace.jobs.run(
            partial(delete_lesson, self._workspace.records, lesson),
            done=lambda _: self.changed.emit(),
            failed=self.failed.emit,
        )
