"""Hearing the model, the take, and the one after the other."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from tutor.core.recording import Recording
from tutor.records.material.clips import SpeakerClip
from tutor.ui.material.loop import LoopBox
from tutor.ui.services.voice import Model, Voice
from tutor.ui.widgets.parts import button, keyed, row
from tutor.workflows.practice.model_voice import SLOW, ModelPlace
from tutor.workflows.practice.own_voice import corrected_take
from tutor.workflows.practice.review import Review

_LONGEST_NAME = 14


class ListenBar(QWidget):
    def __init__(self, voice: Voice) -> None:
        super().__init__()
        self._voice = voice
        self._model: Model | None = None
        self._review: Review | None = None
        self._place: ModelPlace | None = None
        self.model_button = keyed(button("", self._say, "tool"), Qt.Key.Key_L)
        self.me_button = keyed(button(self.tr("▶ Me"), self._play_take, "tool"), Qt.Key.Key_M)
        self.compare_button = button(self.tr("Model, then me"), self.compare, "tool")
        self.corrected_button = button(self.tr("▶ Me, corrected"), self._play_corrected, "tool")
        self.part_button = button("", lambda: self.compare(self._place), "tool")
        self.slow = keyed(QCheckBox(self.tr("Slow")), Qt.Key.Key_S)
        self.slow.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.loop = LoopBox()
        self.loop.due.connect(self._say)
        keyed(self.compare_button, Qt.Key.Key_C)
        keyed(self.corrected_button, Qt.Key.Key_V)
        keyed(self.part_button, Qt.Key.Key_W)
        mine = self.me_button, self.corrected_button
        buttons = self.model_button, *mine, self.compare_button, self.part_button
        self.setLayout(row(*buttons, self.slow, self.loop, spacing=6, margins=(0, 0, 8, 0)))
        self.offer(None, None)

    @property
    def speed(self) -> float:
        return SLOW if self.slow.isChecked() else 1.0

    def offer(self, model: Model | None, review: Review | None) -> None:
        if review is not self._review:
            self.select(None, "")
        self._model, self._review = model, review
        heard = bool(review and review.recording)
        by_teacher = bool(model and model.teacher)
        self.model_button.setText(self.tr("▶ Teacher") if by_teacher else self.tr("▶ Model"))
        if model and isinstance(model.teacher, SpeakerClip):
            self.model_button.setText(self.tr("▶ Speaker"))
        self.loop.setVisible(by_teacher)
        self.model_button.setEnabled(bool(model))
        self.me_button.setVisible(heard)
        self.compare_button.setVisible(heard and bool(model))
        self.corrected_button.setVisible(
            bool(heard and model and review and review.assessment.scores)
        )
        self.part_button.setVisible(bool(heard and model and self._place))

    def select(self, place: ModelPlace | None, name: str) -> None:
        """The word or sound that was last played, which can then be compared by itself."""
        self._place = place
        name = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
        self.part_button.setText(self.tr("Compare “{part}”").format(part=name.replace("&", "&&")))
        self.part_button.setVisible(bool(place and self._model))

    def play(self, recording: Recording) -> None:
        self.loop.stop()
        self._voice.play(recording, speed=self.speed)

    def compare(self, place: ModelPlace | None = None) -> None:
        self.loop.stop()
        if self._model and self._review:
            self._voice.compare(self._model, self._review, place, speed=self.speed)

    def _say(self) -> None:
        if self._model:
            self._voice.say(self._model, speed=self.speed)
            if self._model.teacher:
                self.loop.played(self._model.teacher.seconds / self.speed)

    def _play_corrected(self) -> None:
        self.loop.stop()
        if self._model and (review := self._review) and review.recording:
            correct = partial(corrected_take, review.recording, review.assessment)
            self._voice.play_from(self._model, correct, speed=self.speed)

    def _play_take(self) -> None:
        if self._review and self._review.recording:
            self.play(self._review.recording)
