"""One mark and one comment for each learner, beside what their feedback will say."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from tutor.core.errors import InputError, TutorError
from tutor.records import Assignment, Learner
from tutor.ui.desk.state import Desk
from tutor.ui.homework.feedback_view import FeedbackView
from tutor.ui.homework.grid import mark_cell
from tutor.ui.services.jobs import Job
from tutor.ui.services.messages import explain
from tutor.ui.widgets.dialogs import Sheet, score_field, who
from tutor.ui.widgets.parts import ElidedLabel, button, column, label, named, row, set_role
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.marking import deciding
from tutor.workflows.marking.feedback import feedback_for
from tutor.workflows.marking.standings import Standing, standings

_NO_MARK = -1
_KEYED_PHRASES, _PHRASE_SHOWN = 9, 60


class MarksSheet(Sheet):
    """A comment, and a mark that was changed, are saved on leaving the learner."""

    def __init__(
        self,
        desk: Desk,
        parent: QWidget,
        assignment: Assignment,
        found: Sequence[Standing],
        first: Learner | None = None,
    ) -> None:
        super().__init__(parent, QCoreApplication.translate("MarksSheet", "Marks and comments"))
        self._desk, self._records, self._assignment = desk, desk.records, assignment
        self._found = {each.learner: each for each in found}
        self._shown: Standing | None = None
        self._job: Job | None = None
        self.table = Table(self.tr("Learners"))
        self.table.set_columns((self.tr("Name"), 0), (self.tr("Mark"), 60), ("", 26))
        self.table.setFixedWidth(270)
        self.name, self.source = ElidedLabel("heading"), label(role="muted")
        self.mark = score_field(self.tr("Mark out of 100"), 0)
        self.mark.setMinimum(_NO_MARK)
        self.mark.setSpecialValueText("–")
        self.comment = named(QPlainTextEdit(), self.tr("Comment"))
        self.comment.setPlaceholderText(self.tr("A comment for the learner"))
        self.comment.setTabChangesFocus(True)
        self.phrases = button(self.tr("Saved phrases"), role="menu")
        self.phrases.setMenu(QMenu(self.phrases))
        self.next_button = button(self.tr("Confirm and next"), self._confirm, "primary")
        self.next_button.setToolTip("Ctrl+Enter")
        self.feedback = FeedbackView()
        self._lay_out()
        self._list()
        self._offer_phrases()
        self.table.selected.connect(self._choose)
        waiting = (each.learner for each in found if each.handed_in and not each.confirmed)
        self.table.choose(first or next(waiting, found[0].learner))
        self.comment.setFocus()

    def done(self, result: int) -> None:
        if self._save():
            self._shown = None
            if self._job:
                self._job.cancel()
            super().done(result)
            self._desk.changed.emit()

    def _lay_out(self) -> None:
        for key in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(key), self, self._confirm)
        keys = label(self.tr("Ctrl+Enter confirms. Alt+1 to 9 add a phrase."), "note", wrap=True)
        middle = column(
            self.name,
            row(self.mark, label("/ 100", "muted"), self.source, None),
            (self.comment, 1),
            row(self.phrases, None, self.next_button),
            keys,
        )
        self.resize(self.screen().availableSize().boundedTo(FeedbackView.BESIDE_MARKS))
        self.present(row(self.table, (middle, 1), self.feedback, spacing=16))
        set_role(self.main_button, "")
        self.next_button.setDefault(True)

    def _list(self) -> None:
        self.table.blockSignals(True)
        self.table.set_rows(
            [
                DeskRow(n, [Cell(who(n)), mark_cell(each), Cell("✎" * bool(each.comment))])
                for n, each in self._found.items()
            ]
        )
        self.table.blockSignals(False)

    def _choose(self) -> None:
        chosen = self.table.chosen()
        if not chosen or (self._shown and self._shown.learner == chosen[0]):
            return
        if self._shown and not self._save():
            self.table.choose(self._shown.learner)
            return
        self._shown = shown = self._found[chosen[0]]
        self.name.setText(who(shown.learner))
        self.mark.setValue(_NO_MARK if shown.mark is None else round(shown.mark))
        self.comment.setPlainText(shown.comment)
        self.comment.moveCursor(QTextCursor.MoveOperation.End)
        self._describe(shown)

    def _describe(self, shown: Standing) -> None:
        source = self.tr("Confirmed") if shown.confirmed else self.tr("The tutor's suggestion")
        self.source.setText("" if shown.mark is None else source)
        workspace = self._desk.workspace
        if self._job:
            self._job.cancel()
        read = partial(feedback_for, self._records, self._assignment, shown, workspace.interface)
        self._job = workspace.jobs.run(read, done=self.feedback.show_feedback, failed=self.complain)

    def _save(self, *, confirm: bool = False) -> bool:
        """Whether all is saved."""
        if (shown := self._shown) is None:
            return True
        self.mark.interpretText()
        typed = None if self.mark.value() == _NO_MARK else float(self.mark.value())
        changed = typed != (None if shown.mark is None else round(shown.mark))
        comment = self.comment.toPlainText().strip()
        if confirm or changed or comment != shown.comment:
            mark = typed if confirm or changed or shown.confirmed else None
            try:
                deciding.set_mark(self._records, self._assignment, shown.learner, mark, comment)
            except TutorError as error:
                self.complain(explain(error))
                return False
            (self._shown,) = standings(self._records, self._assignment, shown.learner)
            self._found[shown.learner] = self._shown
            self._list()
        self.complain("")
        return True

    def _confirm(self) -> None:
        if self._save(confirm=True) and (shown := self._shown):
            learners = list(self._found)
            later = learners[learners.index(shown.learner) + 1 :]
            if following := next((n for n in later if self._found[n].handed_in), None):
                self.table.choose(following)
            else:
                self._describe(shown)
            self.comment.setFocus()

    def _offer_phrases(self) -> None:
        menu, phrases = self.phrases.menu(), self._records.marks.phrases()
        for action in self.actions():
            self.removeAction(action)
        menu.clear()
        names = [" ".join(each.split())[:_PHRASE_SHOWN].replace("&", "&&") for each in phrases]
        for number, (name, text) in enumerate(zip(names, phrases, strict=True), 1):
            action = menu.addAction(name, partial(self._insert, text))
            if number <= _KEYED_PHRASES:
                action.setShortcut(QKeySequence(f"Alt+{number}"))
                self.addAction(action)
        menu.addSeparator()
        menu.addAction(self.tr("Save the comment, or the selected words"), self._save_phrase)
        forget = menu.addMenu(self.tr("Forget"))
        forget.setEnabled(bool(phrases))
        for name, text in zip(names, phrases, strict=True):
            forget.addAction(name, partial(self._forget_phrase, text))

    def _insert(self, phrase: str) -> None:
        before = self.comment.textCursor()
        before.setPosition(before.selectionStart())
        before.movePosition(QTextCursor.MoveOperation.Start, QTextCursor.MoveMode.KeepAnchor)
        self.comment.insertPlainText(deciding.phrase_after(before.selectedText(), phrase))
        self.comment.setFocus()

    def _save_phrase(self) -> None:
        selected = self.comment.textCursor().selection().toPlainText()
        try:
            deciding.save_phrase(self._records, selected or self.comment.toPlainText())
        except InputError as error:
            self.complain(explain(error))
        self._offer_phrases()

    def _forget_phrase(self, phrase: str) -> None:
        deciding.forget_phrase(self._records, phrase)
        self._offer_phrases()
