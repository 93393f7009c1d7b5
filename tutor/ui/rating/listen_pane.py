"""Choosing who listens to whom, and starting to rate or to write down."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QLabel, QMessageBox, QPushButton, QWidget

from tutor.core.errors import InputError
from tutor.records.rating.ratings import Rater
from tutor.ui.rating.figures import CARD_MARGINS
from tutor.ui.rating.session import BlindSession, RatingSession, TranscriptSession
from tutor.ui.services.messages import explain
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import button, column, frame, label, named, row
from tutor.workflows.rating import ratings


class ListenPane(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._records = workspace, workspace.records
        self._language = ""
        self.session: BlindSession | None = None
        self.rater = named(QComboBox(), self.tr("Your name"))
        self.rater.setEditable(True)
        self.rater.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.rater.setCompleter(None)  # type: ignore[arg-type]  # It would turn Ann into Anna.
        if field := self.rater.lineEdit():
            field.setPlaceholderText(self.tr("Type or choose"))
        self.school_class = named(QComboBox(), self.tr("Takes of"))
        for box in (self.rater, self.school_class):
            box.setFixedWidth(220)
        self.remove_button = button(self.tr("Remove this rater"), self._confirm_removal, "link")
        self.problem = label(role="problem", wrap=True)
        self.rated, self.written = label(role="note"), label(role="note")
        self.rate_button = button(
            self.tr("Start rating"), partial(self._start, RatingSession), "primary"
        )
        self.write_button = button(
            self.tr("Start writing"), partial(self._start, TranscriptSession)
        )
        rate = self.tr(
            "Hear each take and press one key, from 1 (poor) to 5 (excellent). You see neither "
            "the learner's name nor the tutor's score. Ten takes from each of ten learners show "
            "how well the tutor agrees with you, and begin to teach it."
        )
        write = self.tr(
            "Hear each take without its text and type what you understood. Once two listeners "
            "have done so, the share of words that both got is its intelligibility. Do this "
            "before rating, which shows you the texts."
        )
        self.setLayout(
            column(
                row(
                    *(label(self.tr("Your name")), self.rater, self.remove_button, None),
                    *(label(self.tr("Takes of")), self.school_class),
                ),
                row(
                    (_card(self.tr("Rate pronunciation"), rate, self.rated, self.rate_button), 1),
                    (_card(self.tr("Write down"), write, self.written, self.write_button), 1),
                    spacing=12,
                ),
                self.problem,
                None,
                spacing=12,
            )
        )
        self.rater.currentTextChanged.connect(self._count)

    def refresh(self, language: str) -> None:
        self._language = language
        name, chosen = self.rater.currentText(), self.school_class.currentText()
        self.rater.clear()
        self.rater.addItems([rater.name for rater in ratings.raters(self._records)])
        self.rater.setEditText(name)
        self._classes = self._records.classes.all()
        self.school_class.clear()
        self.school_class.addItems([self.tr("Every learner"), *(c.name for c in self._classes)])
        self.school_class.setCurrentText(chosen)
        self._count()

    def remove_rater(self) -> None:
        if rater := self._known_rater():
            ratings.remove_rater(self._records, rater)
            self.rater.clearEditText()
            self.changed.emit()

    def _known_rater(self) -> Rater | None:
        return ratings.find_rater(self._records, self.rater.currentText())

    def _count(self) -> None:
        rater = self._known_rater()
        rated = ratings.answered(self._records, "ratings", rater) if rater else 0
        written = ratings.answered(self._records, "transcripts", rater) if rater else 0
        self.rated.setText(self.tr("Rated by you: {count}").format(count=rated))
        self.written.setText(self.tr("Written down by you: {count}").format(count=written))
        self.remove_button.setVisible(rater is not None)
        self.problem.clear()

    def _start(self, kind: type[RatingSession | TranscriptSession]) -> None:
        try:
            rater = ratings.find_or_add_rater(self._records, self.rater.currentText())
        except InputError as error:
            self.problem.setText(explain(error))
            self.rater.setFocus()
            return
        place = self.school_class.currentIndex()
        members = self._records.classes.members
        learners = members(self._classes[place - 1]) if place else self._workspace.learners()
        if self.session:
            self.session.deleteLater()
        self.session = session = kind(self._workspace, rater, learners, self._language, self)
        session.begin()
        session.setGeometry(self.window().geometry())
        session.finished.connect(self.changed)
        session.setModal(True)
        session.show()

    def _confirm_removal(self) -> None:
        question = self.tr("Delete everything that this rater has rated and written down?")
        answer = QMessageBox.question(self, self.tr("Remove this rater"), question)
        if answer == QMessageBox.StandardButton.Yes:
            self.remove_rater()


def _card(title: str, text: str, count: QLabel, start: QPushButton) -> QFrame:
    parts = (label(title, "heading"), label(text, "muted", wrap=True))
    return frame(column(*parts, None, row(start, None, count), spacing=12, margins=CARD_MARGINS))
