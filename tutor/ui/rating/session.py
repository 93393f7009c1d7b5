"""One take after another, to rate or to write down. It covers the window, which shows scores."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QWidget

from tutor.records import Learner
from tutor.records.rating.ratings import Rater, RaterTask
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.parts import Meter, button, column, frame, label, named, row, set_role
from tutor.ui.widgets.theme import font
from tutor.workflows.rating import ratings
from tutor.workflows.rating.ratings import RatingSample

_CARD_PIXELS = 720
_LONG_TEXT = 120  # Characters, beyond which a prompt is set smaller.


class BlindSession(QDialog):
    task: RaterTask

    def __init__(
        self,
        workspace: Workspace,
        rater: Rater,
        learners: Sequence[Learner],
        language: str,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.records, self.rater, self._workspace = workspace.records, rater, workspace
        self.sample: RatingSample | None = None
        """None while the next take is being fetched, so that no key can answer the wrong one."""
        self.answers: dict[int, int | str] = {}
        self._next_round = partial(
            ratings.next_round, self.records, self.task, rater, learners, language
        )
        self._queue: list[int] = []
        self._place = 0
        self._further: list[int] = []
        self._job: Job | None = None
        self.counter, self.progress = label(role="muted"), Meter(self.tr("Takes so far"))
        self.prompt = label(wrap=True)
        self.prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.prompt.setMinimumHeight(120)
        self.problem = label(role="problem", wrap=True)
        workspace.sound.problem_changed.connect(self.problem.setText)
        self.back_button = button(self.tr("Back"), partial(self.step, -1))
        self.play_button = button(self.tr("Play again"), self.play)
        self.skip_button = button(self.tr("Skip"), partial(self.step, 1))

    def assemble(self, title: str, answer: QLayout, keys: str) -> None:
        self._answer = frame(answer, "")
        controls = row(self.back_button, None, self.play_button, None, self.skip_button)
        parts = (self.prompt, self._answer, self.problem, controls)
        card = frame(column(*parts, spacing=16, margins=(28, 24, 28, 24)))
        card.setFixedWidth(_CARD_PIXELS)
        hint = label(keys, "note", wrap=True)
        hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        finish = button(self.tr("Finish"), self.accept)
        for each in (finish, self.back_button, self.play_button, self.skip_button):
            each.setAutoDefault(False)
        names = (label(title, "title"), label(self.rater.name, "muted"))
        self.more_button = button("", self._go_further)
        self.more_button.setAutoDefault(False)
        self.more_button.hide()
        top = row(*names, None, self.counter, finish, spacing=16)
        self.setLayout(
            column(
                *(top, self.progress, None, row(None, card, None)),
                *(row(None, self.more_button, None), hint, None),
                spacing=14,
                margins=(28, 20, 28, 28),
            )
        )
        self.setWindowTitle(title)
        self.step(0)

    def on_key(self, key: str, action: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(key), self)
        shortcut.setAutoRepeat(False)  # A key held down must not rate takes unheard.
        shortcut.activated.connect(action)

    def present(self, sample: RatingSample) -> None:
        raise NotImplementedError

    def play(self) -> None:
        if self.sample:
            self._workspace.sound.play(self.sample.recording)

    def step(self, by: int) -> None:
        if self._job:
            return
        self.sample = None
        self.problem.clear()
        self.more_button.hide()
        self._place = min(max(0, self._place + by), len(self._queue))
        if self._place < len(self._queue):
            take_id = self._queue[self._place]
            self._run(partial(ratings.sample_of, self.records, self.task, take_id), self._show)
        else:
            self._run(self._next_round, self._extend)

    def answer(self, value: int | str, keep: Callable[..., None]) -> None:
        if self.sample and not self._job:
            self.answers[self.sample.take_id] = value
            save = partial(keep, self.records, self.rater, self.sample.take_id, value)
            self._run(save, lambda _: self.step(1))

    def done(self, result: int) -> None:
        if self._job and not self.sample:  # An answer on its way is still saved.
            self._job.cancel()
        super().done(result)

    def _run(self, work: Callable[[], object], then: Callable[..., None]) -> None:
        def finished(follow: Callable[..., None], result: object) -> None:
            self._job = None
            if self.isVisible():
                follow(result)

        self._job = self._workspace.jobs.run(
            work, done=partial(finished, then), failed=partial(finished, self._failed)
        )

    def _extend(self, take_ids: list[int]) -> None:
        """A round has an end. Earlier takes are offered there, and never added unasked."""
        offered = set(self._queue)
        self._further = [take_id for take_id in take_ids if take_id not in offered]
        if self._further and not self._queue:
            self._go_further()
        elif self._further:
            self._set_prompt(self.tr("Done. Your answers are saved."), answerable=False)
            more = self.tr("Go on to {count} earlier takes")
            self.more_button.setText(more.format(count=len(self._further)))
            self.more_button.show()
        else:
            self._set_prompt(self.tr("Done. There are no more takes for you."), answerable=False)

    def _go_further(self) -> None:
        self._queue += self._further
        self._further = []
        self.step(0)

    def _show(self, sample: RatingSample) -> None:
        self.sample = sample
        self._set_prompt(sample.text or self.tr("What did you hear?"), answerable=True)
        self.present(sample)
        self.play()

    def _failed(self, message: str) -> None:
        if self.sample is None:
            self._set_prompt(self.tr("This take cannot be played."), answerable=False)
        self.problem.setText(message)

    def _set_prompt(self, text: str, *, answerable: bool) -> None:
        total = len(self._queue)
        self.prompt.setFont(font(16 if len(text) > _LONG_TEXT else 26))
        self.prompt.setText(text)
        counted = self.tr("Take {place} of {total}")
        self.counter.setText(counted.format(place=min(self._place + 1, total), total=total))
        self.progress.set_value(self._place / max(total, 1))
        self._answer.setEnabled(answerable)
        self.play_button.setEnabled(answerable)
        self.back_button.setEnabled(self._place > 0)
        self.skip_button.setEnabled(self._place < total)


class RatingSession(BlindSession):
    task = "ratings"

    def begin(self) -> None:
        names = (
            *(self.tr("Poor"), self.tr("Weak"), self.tr("Fair")),
            *(self.tr("Good"), self.tr("Excellent")),
        )
        self.buttons = {}
        for rating, name in zip(ratings.SCALE, names, strict=True):
            give = partial(self.answer, rating, ratings.rate)
            self.buttons[rating] = button(f"{rating}\n{name}", give)
            self.buttons[rating].setFixedHeight(64)
            self.buttons[rating].setAutoDefault(False)
            self.on_key(str(rating), give)
        self.on_key("Space", self.play)
        self.on_key("Left", partial(self.step, -1))
        self.on_key("Right", partial(self.step, 1))
        keys = self.tr("Press 1 to 5 to rate. Space plays again, ← goes back and → skips.")
        choices = row(*((each, 1) for each in self.buttons.values()))
        self.assemble(self.tr("Rate pronunciation"), choices, keys)

    def present(self, sample: RatingSample) -> None:
        for rating, each in self.buttons.items():
            set_role(each, "primary" if self.answers.get(sample.take_id) == rating else "")
        self.setFocus()


class TranscriptSession(BlindSession):
    task = "transcripts"

    def begin(self) -> None:
        self.field = named(set_role(QLineEdit(), "prompt"), self.tr("What you heard"))
        self.field.setPlaceholderText(self.tr("Type the words that you understood"))
        self.field.returnPressed.connect(self._submit)
        self.nothing_button = button(
            self.tr("I understood nothing"), partial(self.answer, "", ratings.transcribe)
        )
        self.nothing_button.setAutoDefault(False)
        keys = self.tr("Enter saves and goes on. With nothing typed, Enter plays again.")
        self.on_key("F5", self.play)
        keys += " " + self.tr("F5 plays at any time.")
        self.assemble(self.tr("Write down"), row((self.field, 1), self.nothing_button), keys)

    def present(self, sample: RatingSample) -> None:
        self.field.setText(str(self.answers.get(sample.take_id, "")))
        self.field.setFocus()

    def _submit(self) -> None:
        if self.field.text().strip():
            self.answer(self.field.text(), ratings.transcribe)
        else:
            self.play()
