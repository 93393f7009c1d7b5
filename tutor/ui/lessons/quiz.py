"""The listening quiz: which word of a minimal set was played, or where did its pitch fall?"""

import random
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.core.prompt import Prompt
from tutor.lessons import MOST_CHOICES, Item, Lesson, Question, listening_quiz
from tutor.ui.lessons.pitch_diagram import PitchDiagram
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import ENTER_KEYS, Meter, button, column, frame, label, row, set_role
from tutor.ui.widgets.theme import font
from tutor.workflows.practice.model_voice import Speaker, quiz_speakers
from tutor.workflows.study.drills import gloss_of, mora_name
from tutor.workflows.study.shelf import keep_quiz_result

T = TypeVar("T")
_SIDES = {Qt.Key.Key_1: 0, Qt.Key.Key_Left: 0, Qt.Key.Key_2: 1, Qt.Key.Key_3: 2}
_CENTRE = Qt.AlignmentFlag.AlignCenter
# Guessing gets 9 of 10 right once in a hundred quizzes, and 8 of 10 once in twenty.
_HEARS_FROM_SHARE = 0.9


class QuizView(QWidget):
    left = Signal()

    def __init__(self, workspace: Workspace, drill: Lesson) -> None:
        super().__init__()
        self._workspace, self._drill = workspace, drill
        self.questions: tuple[Question, ...] = ()
        self._speakers: list[Speaker] = []
        self.answers: list[int] = []
        self.number = 0
        self._heard = False
        self._job: Job | None = None
        self.heading, self.verdict = label(role="title"), label(wrap=True)
        self.choices = [button("", partial(self.choose, side)) for side in range(MOST_CHOICES)]
        self.diagrams = [PitchDiagram() for _ in self.choices]
        self.play_button = button(self.tr("Play again"), self.play)
        self.next_button = button("", self.advance, "primary")
        self.again_button = button(self.tr("New quiz"), self.begin)
        self._notes = [label(role="muted", wrap=True) for _ in self.choices]
        self._count, self._meter = label(role="note"), Meter(self.tr("Questions answered"))
        parts = zip(self.choices, self.diagrams, self._notes, strict=True)
        self._columns = [frame(column(*each, None), "") for each in parts]
        self._offered = frame(row(*((each, 1) for each in self._columns), spacing=16), "")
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
        return bool(self.questions) and self.number == len(self.questions)

    @property
    def correct(self) -> int:
        return sum(q.answer == side for q, side in zip(self.questions, self.answers, strict=False))

    def begin(self) -> None:
        """A quiz on accent needs the dictionary, which is slow to open."""
        self.setFocus()
        make = partial(listening_quiz, self._drill, seed=random.getrandbits(32))
        self._run(make, self._start)

    def play(self) -> None:
        if not self.questions:
            self.begin()
        elif not self.finished:
            self._say(self.questions[self.number].played)

    def choose(self, side: int) -> None:
        """Once the question is answered, this plays that word."""
        if side >= len(self._choices()):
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
        elif key == Qt.Key.Key_Right and self._choices():
            self.choose(len(self._choices()) - 1)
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
            choice.setMinimumHeight(110 if self._drill.minimal_pairs else 72)
        hint = self.tr("1 or ←, 2 or →: choose · Space: play · Enter: next · Esc: leave")
        if not self._drill.minimal_pairs:
            hint = self.tr("1, 2 or 3: choose · Space: play · Enter: next · Esc: leave")
        keys = label(hint, "note")
        for each in (self.heading, self.verdict, keys, *self._notes):
            each.setAlignment(_CENTRE)
        self.verdict.setMinimumHeight(48)
        actions = row(None, self.play_button, self.again_button, self.next_button, None)
        parts = (row((self._meter, 1), self._count, spacing=12), self.heading, self._offered)
        card = frame(column(*parts, self.verdict, actions, spacing=18, margins=(32, 24, 32, 28)))
        card.setFixedWidth(640)
        title = self._drill.title_in(self._workspace.interface)
        title = self.tr("Listening quiz: {title}").format(title=title)
        top = row(label(title, "title"), None, button(self.tr("Back to lessons"), self.left.emit))
        self.setLayout(
            column(top, None, row(None, card, None), keys, None, None, margins=(24, 16, 24, 16))
        )
        for waiting in (self._offered, self.next_button, self.again_button):
            waiting.hide()

    def _choices(self) -> tuple[Item, ...]:
        return self.questions[self.number].choices if self.number < len(self.questions) else ()

    def _start(self, questions: tuple[Question, ...]) -> None:
        self.questions, self.answers, self.number = questions, [], 0
        seed = random.getrandbits(32)
        self._speakers = quiz_speakers(self._drill.language, len(questions), seed=seed)
        self.next_button.show()
        self._ask()

    def _ask(self) -> None:
        self._heard = False
        question = self.questions[self.number]
        self.heading.setText(
            self.tr("Where did the pitch fall in “{word}”?").format(word=question.played.text)
            if question.of_one_word
            else self.tr("Which word did you hear?")
        )
        names, romanise = self._names(question), self._workspace.settings.romaji
        for side, shown in enumerate(self._columns):
            shown.setVisible(side < len(names))
            self.diagrams[side].setVisible(bool(question.patterns))
            self._notes[side].clear()
        for side, name in enumerate(names):
            self.choices[side].setFont(font(17 if question.of_one_word else 28))
            self.choices[side].setText(name)
            self.choices[side].setAccessibleName(f"{side + 1}: {name}")
        for diagram, (morae, high) in zip(self.diagrams, question.patterns, strict=False):
            diagram.draw(
                [mora_name(self._drill.language, m, romanise=romanise) for m in morae], high
            )
        self.next_button.setText(self.tr("Next"))
        self._refresh()
        self._tell("")
        offered = self.choices[: len(names)]
        self.setAccessibleDescription(", ".join(each.accessibleName() for each in offered))
        self.play()

    def _names(self, question: Question) -> list[str]:
        if not question.of_one_word:
            return [item.text for item in question.choices]
        after, flat = self.tr("After mora {number}"), self.tr("No fall")
        return [after.format(number=each.fall) if each.fall else flat for each in question.patterns]

    def _mark(self, question: Question, side: int) -> None:
        right = side == question.answer
        name = self._names(question)[question.answer]
        if right:
            verdict = self.tr("✓ Right: it was “{word}”.")
        elif question.patterns:
            verdict = self.tr("✗ It was “{word}”. Choose any of them to hear it.")
        else:
            verdict = self.tr("✗ It was “{word}”. Choose either word to hear it.")
        self.choices[question.answer].setText(f"✓ {name}")
        self._refresh()
        self._tell(verdict.format(word=name), "heading" if right else "problem")

    def _sum_up(self) -> None:
        correct, asked = self.correct, len(self.questions)
        records, learner = self._workspace.records, self._workspace.learner
        keep = partial(keep_quiz_result, records, learner, self._drill, correct, asked)
        self._workspace.jobs.run(keep, failed=partial(self._tell, role="problem"))
        score = self.tr("{correct} of {asked} right").format(correct=correct, asked=asked)
        self.heading.setText(score)
        self.next_button.setText(self.tr("Say these words"))
        self._refresh()
        if correct >= _HEARS_FROM_SHARE * asked:
            self._tell(self.tr("You hear the difference. Now try saying it."))
        elif self._drill.minimal_pairs:
            self._tell(
                self.tr("Guessing gets about half. Try again, and play both words after a miss.")
            )
        else:
            self._tell(self.tr("Listen for the last high mora. After a miss, play every choice."))

    def _refresh(self) -> None:
        self.setFocus()
        total = len(self.questions)
        self._count.setText(f"{min(self.number + 1, total)} / {total}")
        self._meter.set_value(len(self.answers) / total)
        self.next_button.setEnabled(self.answered or self.finished)
        self.again_button.setVisible(self.finished)
        self.play_button.setVisible(not self.finished)
        self._offered.setVisible(not self.finished)

    def _say(self, item: Item) -> None:
        question, romanise = self.questions[self.number], self._workspace.settings.romaji
        speaker = self._speakers[self.number]
        self._run(
            lambda: (item.prompt(), _notes_on(question, romanise=romanise)),
            lambda made: self._speak(*made, speaker),
        )

    def _run(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        if self._job:
            self._job.cancel()
        failed = partial(self._tell, role="problem")
        self._job = self._workspace.jobs.run(work, done=done, failed=failed)

    def _speak(self, prompt: Prompt, glosses: list[str], speaker: Speaker) -> None:
        for note, gloss in zip(self._notes, glosses, strict=False):
            note.setText(gloss)
        if not self.answered:
            self._tell("")
        self._heard = True
        self._workspace.say(prompt, speaker=speaker)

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


def _notes_on(question: Question, *, romanise: bool) -> list[str]:
    """A diagram gives the reading. Of one word's accents, a meaning would give the answer away."""
    if question.patterns:
        return [] if question.of_one_word else [each.meaning for each in question.choices]
    return [gloss_of(each, romanise=romanise) for each in question.choices]
