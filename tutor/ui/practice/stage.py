"""What a learner reads from while recording: the words, their reading and the live sound."""

from bisect import bisect_right
from collections import deque

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from tutor.ui.services.workspace import Workspace
from tutor.ui.settings.switch import SettingSwitch
from tutor.ui.widgets.parts import (
    Meter,
    column,
    fill_rounded,
    keyed,
    label,
    named,
    row,
    set_role,
    smooth_painter,
)
from tutor.ui.widgets.sentence import SentenceView
from tutor.ui.widgets.theme import colours
from tutor.ui.widgets.word_button import ShownWord
from tutor.workflows.practice.prompts import Caption, ShownPrompt

_BAR_PITCH, _BAR_WIDTH, _MOST_BARS = 5, 3, 400


class LiveWaveform(QWidget):
    """The take so far, scrolling to the left."""

    def __init__(self) -> None:
        super().__init__()
        self.levels: deque[float] = deque(maxlen=_MOST_BARS)
        self.setMinimumHeight(28)
        self.setMaximumHeight(84)
        self.setAccessibleName(self.tr("Live waveform"))

    def add(self, level: float) -> None:
        self.levels.appendleft(level)
        self.update()

    def clear(self) -> None:
        self.levels.clear()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        levels, palette = list(self.levels), colours()
        with smooth_painter(self) as painter:
            for age in range(self.width() // _BAR_PITCH):
                heard = age < len(levels)
                # Levels are in decibels; squaring brings back the shape of the syllables.
                height = max(_BAR_WIDTH, self.height() * levels[age] ** 2 if heard else 0)
                left = self.width() - (age + 1) * _BAR_PITCH
                bar = QRectF(left, (self.height() - height) / 2, _BAR_WIDTH, height)
                fill_rounded(painter, bar, palette.accent if heard else palette.line, 1.5)


class Stage(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._sound, self._scoring = workspace.sound, False
        self._word_ends: list[int] = []
        self.romaji = keyed(SettingSwitch(workspace, self.tr("Romaji"), "romaji"), Qt.Key.Key_R)
        self.meaning = label(role="meaning", wrap=True)
        self.sentence = named(SentenceView(pixels=56, tallest=600), self.tr("Words to say"))
        self.hint = label(role="note", wrap=True)
        self.headline = label(role="heading")
        self.waveform = LiveWaveform()
        self.level = Meter(self.tr("Microphone level"), colour="good")
        self.level.setFixedWidth(120)
        for centred in (self.meaning, self.hint, self.headline):
            centred.setAlignment(Qt.AlignmentFlag.AlignCenter)
        meter = row(None, label(self.tr("Microphone"), "note"), self.level, None)
        self.setLayout(
            column(
                None,
                self.sentence,
                self.meaning,
                self.hint,
                row(None, self.romaji, None),
                None,
                (self.waveform, 3),
                self.headline,
                meter,
                spacing=10,
                margins=(40, 20, 40, 22),
            )
        )
        set_role(self, "card")
        self.romaji.hide()
        self._sound.heard.connect(self._show_level)

    def show_state(self, *, scoring: bool) -> None:
        self._scoring = scoring
        if self._sound.state == "idle" and not scoring:
            self.waveform.clear()
            self.light_up_to(0)
        self._show_headline()

    def light_up_to(self, reached: int) -> None:
        """The words that end within so many characters of the text."""
        self.sentence.light(bisect_right(self._word_ends, reached))

    def show_waiting(self) -> None:
        self.sentence.show_tokens([], romanise=False)
        self.meaning.clear()
        self.hint.setText(self.tr("Looking up the reading…"))

    def show_script(self, script: ShownPrompt | None, *, romanise: bool, meaning: str) -> None:
        meaning = meaning or (script.meaning if script else "")
        self.meaning.setText(meaning)
        self.meaning.setVisible(bool(meaning))
        self._word_ends = [word.span[1] for word in script.prompt.words] if script else []
        captions = script.captions if script else ()
        self.sentence.show_tokens(list(map(self._token, captions)), romanise=romanise)
        has_morae = any(caption.morae for caption in captions)
        self.romaji.setVisible(has_morae)
        if not script:
            hint = self.tr("Type something to say above, or pick one of the examples.")
        elif has_morae:
            hint = self.tr(
                "The pitch falls after ┐. Click a word to correct its reading or accent."
            )
        else:
            hint = self.tr("Click a word to correct its reading.")
        self.hint.setText(hint)

    def _token(self, caption: Caption) -> ShownWord:
        if caption.guessed:
            why = self.tr("This reading is guessed from the spelling. Click to correct it.")
            return ShownWord(caption, note=self.tr("guessed"), description=why)
        if caption.reading_in_doubt:
            why = self.tr("It can be read in other ways here, which pass too. Click to choose.")
            return ShownWord(caption, note=self.tr("in doubt"), description=why)
        if caption.accent_in_doubt:
            return ShownWord(caption, description=self.tr("This accent is not certain."))
        return ShownWord(caption)

    def _show_level(self, level: float) -> None:
        self.level.set_value(level)
        if self._sound.state in ("recording", "finishing"):
            self.waveform.add(level)
            self._show_headline()

    def _show_headline(self) -> None:
        scoring, ready = self.tr("Scoring…"), self.tr("Press L to listen, then Space to say it")
        state = self._sound.state
        headline = {
            "idle": scoring if self._scoring else ready,
            "opening": self.tr("Opening the microphone…"),
            "recording": self.tr("Recording, {seconds:.0f} s. Press Space to stop"),
            "finishing": scoring,
        }["opening" if state == "recording" and not self._sound.seconds else state]
        self.headline.setText(headline.format(seconds=self._sound.seconds))
