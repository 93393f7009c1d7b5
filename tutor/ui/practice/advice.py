"""Advice under each fault: how to make the sound, hearing the difference, and what to drill."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from tutor.core.units import Score
from tutor.lessons import Fault, Lesson, Tip, remarks_on
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.mouth import MouthComparison
from tutor.ui.widgets.parts import button, column, keyed, label, row
from tutor.workflows.practice.coaching import start_of, word_drill
from tutor.workflows.practice.model_voice import ModelPlace
from tutor.workflows.practice.review import Review

_WELL_SAID: Score = 85.0  # 4.4 on the teachers' scale of 5.


class Coach(QObject):
    """Makes the panels that a take's list of findings shows."""

    comparison_requested = Signal(object)
    """A Place."""
    drill_requested = Signal(object, int)
    """A Lesson, and the item to start at."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.review: Review | None = None
        self.tips: list[Tip] = []
        self.lesson: Lesson | None = None
        """The one under way, which is not offered as a drill."""
        self._workspace = workspace

    def consider(self, review: Review, lesson: Lesson | None) -> None:
        self.review, self.lesson = review, lesson
        self.tips = remarks_on(
            review.assessment,
            first_language=self._workspace.profile.first_language,
            interface=self._workspace.interface,
        )

    def first_words(self) -> list[int]:
        return list(dict.fromkeys(tip.fault.word for tip in self.tips if tip.first))

    def next_step(self) -> str:
        """A low score without a flag blames no sound, but still leaves something to try."""
        result = self.review.assessment if self.review else None
        if not (result and result.scores) or result.scores.overall >= _WELL_SAID:
            return self.tr("Well said.")
        weakest = min(result.words, key=lambda word: word.score)
        if result.pauses:
            return self.tr("For a higher score, say it again without the long pauses.")
        if len(result.words) > 1 and weakest.score < _WELL_SAID:
            text = self.tr("“{word}” scored lowest. Click it, then press W to compare it.")
            return text.format(word=weakest.text)
        return self.tr(
            "For a higher score, press C to hear the model and then yourself, "
            "and copy its pace and melody."
        )

    def panel(self, fault: Fault) -> QWidget | None:
        tip = next((tip for tip in self.tips if tip.fault == fault), None)
        return AdvicePanel(self, self.review, tip) if tip and self.review else None

    def drill(self, tip: Tip) -> None:
        if self.review and (drill := tip.advice.drill):
            text = self.review.assessment.words[tip.fault.word].text
            self.drill_requested.emit(drill, start_of(drill, text))

    def drill_word(self, tip: Tip) -> None:
        if self.review and self.review.script and (word := self.review.asked(tip.fault.word)):
            self._workspace.jobs.run(
                partial(word_drill, self.review.script.prompt, word),
                done=lambda drill: self.drill_requested.emit(drill, 0),
            )


class AdvicePanel(QWidget):
    """Open for the things to fix first. The others open on request, and cost little until then."""

    def __init__(self, coach: Coach, review: Review, tip: Tip) -> None:
        super().__init__()
        self.tip = tip
        self.drill_button: QPushButton | None = None
        self.word_button: QPushButton | None = None
        self.compare_button: QPushButton | None = None
        self._coach, self._review = coach, review
        self._layout = column(spacing=4, margins=(0, 2, 0, 4))
        self.setLayout(self._layout)
        self.open_button = button(self.tr("How to fix it"), self._open, "inline")
        self._layout.addLayout(row(self.open_button, None))
        if tip.first:
            self._open()

    def _open(self) -> None:
        advice = self.tip.advice
        texts = column(label(advice.text, "small", wrap=True), spacing=6)
        if advice.how:
            texts.addWidget(label(advice.how, "note", wrap=True))
        texts.addStretch()
        body = row((texts, 1))
        if advice.expected:
            mouth = MouthComparison(advice.expected, advice.heard)
            mouth.setFixedSize(mouth.minimumSize())
            body.addWidget(mouth, alignment=Qt.AlignmentFlag.AlignTop)
        actions = self._actions()
        self._layout.addLayout(body)
        self._layout.addLayout(row(*actions, None, spacing=4))
        if actions and self.open_button.hasFocus():
            actions[0].setFocus()
        self.open_button.hide()

    def _actions(self) -> list[QPushButton]:
        tip, coach, review = self.tip, self._coach, self._review
        if review.recording and review.script:
            # A length, a stress or an added vowel is heard only against the rest of its word.
            place = ModelPlace(
                tip.fault.word, tip.fault.unit if tip.fault.kind == "sound" else None
            )
            compare = partial(coach.comparison_requested.emit, place)
            self.compare_button = button(self.tr("▶ Compare"), compare, "tool")
        if tip.advice.drill not in (None, coach.lesson):
            text = self.tr("Drill the pair") if tip.advice.pair else self.tr("Drill this skill")
            self.drill_button = button(text, partial(coach.drill, tip), "tool")
        if len(review.assessment.words) > 1 and review.asked(tip.fault.word):
            drill_word = partial(coach.drill_word, tip)
            self.word_button = button(self.tr("Drill the word"), drill_word, "tool")
        if tip is coach.tips[0] and (drill := self.drill_button or self.word_button):
            keyed(drill, Qt.Key.Key_D)
        return [*filter(None, (self.compare_button, self.drill_button, self.word_button))]
