"""Advice under each fault: how to make the sound, hearing the difference, and what to drill."""

from collections import deque
from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QPushButton

from tutor.core.assessment import Assessment
from tutor.lessons import Lesson, Outcome, Tip, outcome_of, tips_for
from tutor.ui.services.workspace import Workspace
from tutor.ui.take.findings import FoldedAdvice
from tutor.ui.widgets.mouth import MouthComparison
from tutor.ui.widgets.parts import button, column, keyed, label, row
from tutor.workflows.practice.coaching import start_of, word_drill
from tutor.workflows.practice.model_voice import ModelPlace
from tutor.workflows.practice.review import Review

_TEXTS_REMEMBERED = 20
# These are heard only in the whole sentence.
_OF_THE_SENTENCE = ("pause", "pace", "intonation", "rhythm")


class Coach(QObject):
    """Makes the panels that a take's list of findings shows."""

    comparison_requested = Signal(object)
    """A ModelPlace, or None for the whole take."""
    drill_requested = Signal(object, int)
    """A Lesson, and the item to start at."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.review: Review | None = None
        self.lesson: Lesson | None = None
        """The one under way, which is not offered as a drill."""
        self._workspace = workspace
        self._tries: dict[tuple[int, str], deque[tuple[int, Assessment]]] = {}
        """For each learner and text, the last two scored takes that were shown, with their ids."""

    @property
    def first_language(self) -> str:
        return self._workspace.profile.first_language

    def consider(self, review: Review, lesson: Lesson | None) -> None:
        self.review, self.lesson = review, lesson

    def remember(self, review: Review) -> None:
        """A scored take that has been saved and shown, for the next try to be set against."""
        take = review.take
        tries = self._tries.pop((take.learner_id, take.text), deque(maxlen=2))
        if not tries or tries[-1][0] < take.id:
            tries.append((take.id, review.assessment))
        self._tries[take.learner_id, take.text] = tries
        if len(self._tries) > _TEXTS_REMEMBERED:
            del self._tries[next(iter(self._tries))]

    def follow_ups(self) -> list[tuple[Tip, Outcome]]:
        if not (review := self.review):
            return []
        tries = self._tries.get((review.take.learner_id, review.take.text), deque())
        earlier = [result for number, result in tries if number < review.take.id]
        if not earlier or tries[-1][0] > review.take.id:
            return []
        before = earlier[-1]
        tips = tips_for(before, first_language=self.first_language)
        outcomes = (outcome_of(tip.fault, before, review.assessment) for tip in tips)
        return [(tip, outcome) for tip, outcome in zip(tips, outcomes, strict=True) if outcome]

    def panel(self, tip: Tip, *, leading: bool) -> "AdvicePanel":
        assert self.review
        return AdvicePanel(self, self.review, tip, leading=leading)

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


class AdvicePanel(FoldedAdvice):
    """Open for the things to fix first. The others open on request, and cost little until then."""

    def __init__(self, coach: Coach, review: Review, tip: Tip, *, leading: bool) -> None:
        super().__init__()
        self.tip = tip
        self._unfolded = False
        self.drill_button: QPushButton | None = None
        self.word_button: QPushButton | None = None
        self.compare_button: QPushButton | None = None
        self._coach, self._review, self._leading = coach, review, leading
        self._layout = column(spacing=4, margins=(0, 2, 0, 4))
        self.setLayout(self._layout)
        self.open_button = button(self.tr("How to fix it"), self.unfold, "inline")
        self._layout.addLayout(row(self.open_button, None))
        if tip.first:
            self.unfold()

    def unfold(self) -> None:
        if self._unfolded:
            return
        self._unfolded = True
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
            whole = tip.fault.kind in _OF_THE_SENTENCE
            compare = partial(coach.comparison_requested.emit, None if whole else place)
            self.compare_button = button(self.tr("▶ Compare"), compare, "tool")
        if tip.advice.drill not in (None, coach.lesson):
            text = self.tr("Drill the pair") if tip.advice.pair else self.tr("Drill this skill")
            self.drill_button = button(text, partial(coach.drill, tip), "tool")
        alone = tip.fault.kind not in _OF_THE_SENTENCE and len(review.assessment.words) > 1
        if alone and review.asked(tip.fault.word):
            drill_word = partial(coach.drill_word, tip)
            self.word_button = button(self.tr("Drill the word"), drill_word, "tool")
        if self._leading and (drill := self.drill_button or self.word_button):
            keyed(drill, Qt.Key.Key_D)
        return [*filter(None, (self.compare_button, self.drill_button, self.word_button))]
