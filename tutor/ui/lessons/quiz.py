"""The listening quiz: which word of a minimal pair was played?"""

import random
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.core.prompt import Prompt
from tutor.lessons import Item, Lesson, Question, listening_quiz
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import ENTER_KEYS, Meter, button, column, frame, label, row, set_role
from tutor.ui.widgets.theme import font
from tutor.workflows.study.drills import gloss_of
from tutor.workflows.study.shelf import keep_quiz_result

_SIDES = {Qt.Key.Key_1: 0, Qt.Key.Key_Left: 0, Qt.Key.Key_2: 1, Qt.Key.Key_Right: 1}
_CENTRE = Qt.AlignmentFlag.AlignCenter
# Guessing gets 9 of 10 right once in a hundred quizzes, and 8 of 10 once in twenty.
_HEARS_FROM_SHARE = 0.9


class QuizView(QWidget):
    left = Signal()

    def __init__(self, workspace: Workspace, drill: Lesson) -> None:
        super().__init__()
        self._workspace, self._drill = workspace, drill
        self.questions: tuple[Question, ...] = ()
        self.answers: list[int] = []
        self.number = 0
        self._heard = False
        self._job: Job | None = None
        self.heading, self.verdict = label(role="title"), label(wrap=True)
        self.choices = [button("", partial(self.choose, side)) for side in (0, 1)]
        self.play_button = button(self.tr("Play again"), self.play)
        self.next_button = button("", self.advance, "primary")
        self.again_button = button(self.tr("New quiz"), self.begin)
        self._notes = [label(role="muted") for _ in self.choices]
        self._count, self._meter = label(role="note"), Meter(self.tr("Questions answered"))
        self._pair = frame(row(*map(column, self.choices, self._notes), spacing=16), "")
        self._lay_out()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(self.tr("Listening quiz"))
        workspace.voice.changed.connect(self._voice_changed)
        workspace.sound.problem_changed.connect(self._not_played)
        workspace.voice.missing.connect(self._voice_missing)

    @property
    def answered(self) -> bool:
        return len(self.answers) > self.number

    @property
    def finished(self) -> bool:
        return self.number == len(self.questions)

    @property
    def correct(self) -> int:
        return sum(q.answer == side for q, side in zip(self.questions, self.answers, strict=False))

    def begin(self) -> None:
        self.questions = listening_quiz(self._drill, seed=random.getrandbits(32))
        self.answers, self.number = [], 0
        self._ask()

    def play(self) -> None:
        if not self.finished:
            self._say(self.questions[self.number].played)

    def choose(self, side: int) -> None:
        """Once the question is answered, this plays that word."""
        if self.finished:
            return
        question = self.questions[self.number]
        if self.answered:
            self._say(question.choices[side])
        elif self._heard and not self._workspace.voice.busy:
            self.answers.append(side)
            self._mark(question, side)

    def advance(self) -> None:
        if self.finished:
            self._workspace.practise(self._drill)
            self.left.emit()
        elif self.answered:
            self.number += 1
            if self.finished:
                self._sum_up()
            else:
                self._ask()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _SIDES:
            self.choose(_SIDES[key])
        elif key in ENTER_KEYS:
            self.advance()
        elif key == Qt.Key.Key_Space:
            self.play()
        elif key == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._job:
            self._job.cancel()

    def _lay_out(self) -> None:
        for choice in self.choices:
            choice.setFont(font(28))
            choice.setMinimumHeight(110)
        keys = label(
            self.tr("1 or ←, 2 or →: choose · Space: play · Enter: next · Esc: leave"), "note"
        )
        for each in (self.heading, self.verdict, keys, *self._notes):
            each.setAlignment(_CENTRE)
        self.verdict.setMinimumHeight(48)
        actions = row(None, self.play_button, self.again_button, self.next_button, None)
        parts = (row((self._meter, 1), self._count, spacing=12), self.heading, self._pair)
        card = frame(column(*parts, self.verdict, actions, spacing=18, margins=(32, 24, 32, 28)))
        card.setFixedWidth(640)
        title = self._drill.title_in(self._workspace.interface)
        title = self.tr("Listening quiz: {title}").format(title=title)
        top = row(label(title, "title"), None, button(self.tr("Back to lessons"), self.left.emit))
        self.setLayout(
            column(top, None, row(None, card, None), keys, None, None, margins=(24, 16, 24, 16))
        )

    def _ask(self) -> None:
        self._heard = False
        self.heading.setText(self.tr("Which word did you hear?"))
        for side, item in enumerate(self.questions[self.number].choices):
            self.choices[side].setText(item.text)
            self.choices[side].setAccessibleName(f"{side + 1}: {item.text}")
            self._notes[side].clear()
        self.next_button.setText(self.tr("Next"))
        self._refresh()
        self._tell("")
        self.setAccessibleDescription(", ".join(each.accessibleName() for each in self.choices))
        self.play()

    def _mark(self, question: Question, side: int) -> None:
        right = side == question.answer
        verdict = (
            self.tr("✓ Right: it was “{word}”.")
            if right
            else self.tr("✗ It was “{word}”. Choose either word to hear it.")
        )
        self.choices[question.answer].setText(f"✓ {question.played.text}")
        self._refresh()
        self._tell(verdict.format(word=question.played.text), "heading" if right else "problem")

    def _sum_up(self) -> None:
        correct, asked = self.correct, len(self.questions)
        records, learner = self._workspace.records, self._workspace.learner
        keep = partial(keep_quiz_result, records, learner, self._drill, correct, asked)
        self._workspace.jobs.run(keep, failed=partial(self._tell, role="problem"))
        score = self.tr("{correct} of {asked} right").format(correct=correct, asked=asked)
        self.heading.setText(score)
        self.next_button.setText(self.tr("Say these words"))
        self._refresh()
        self._tell(
            self.tr("You hear the difference. Now try saying it.")
            if correct >= _HEARS_FROM_SHARE * asked
            else self.tr("Guessing gets about half. Try again, and play both words after a miss.")
        )

    def _refresh(self) -> None:
        self.setFocus()
        total = len(self.questions)
        self._count.setText(f"{min(self.number + 1, total)} / {total}")
        self._meter.set_value(len(self.answers) / total)
        self.next_button.setEnabled(self.answered or self.finished)
        self.again_button.setVisible(self.finished)
        self.play_button.setVisible(not self.finished)
        self._pair.setVisible(not self.finished)

    def _say(self, item: Item) -> None:
        if self._job:
            self._job.cancel()
        failed = partial(self._tell, role="problem")
        choices, romanise = self.questions[self.number].choices, self._workspace.settings.romaji
        self._job = self._workspace.jobs.run(
            lambda: (item.prompt(), [gloss_of(each, romanise=romanise) for each in choices]),
            done=lambda made: self._speak(*made),
            failed=failed,
        )

    def _speak(self, prompt: Prompt, glosses: list[str]) -> None:
        for note, gloss in zip(self._notes, glosses, strict=True):
            note.setText(gloss)
        if not self.answered:
            self._tell("")
        self._heard = True
        self._workspace.say(prompt)

    def _voice_changed(self) -> None:
        self._not_played(self._workspace.voice.problem)

    def _not_played(self, problem: str) -> None:
        if problem:
            self._heard = False
            self._tell(problem, "problem")

    def _voice_missing(self) -> None:
        self._not_played(self.tr("The quiz needs the voice. Download it above, then play again."))

    def _tell(self, message: str, role: str = "") -> None:
        set_role(self.verdict, role).setText(message)
        if message:
            self.setAccessibleDescription(f"{self.heading.text()} {message}")
