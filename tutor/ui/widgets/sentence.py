"""A sentence of clickable words, set as large as fits, wrapping and then scrolling."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from tutor.ui.widgets.parts import set_role
from tutor.ui.widgets.word_button import ShownWord, Typesetting, WordButton

_SMALLEST_PIXELS = 20
_SMALLEST_TO_FIT = 16
_WINDOW_SHARE = 0.4
_LINE_GAP = 4


class SentenceView(QScrollArea):
    clicked = Signal(int)
    """The index of a token."""

    def __init__(self, *, pixels: int, tallest: int) -> None:
        """`pixels` is the size of a short sentence's type; past `tallest`, the view scrolls."""
        super().__init__()
        self.buttons: list[WordButton] = []
        self._pixels, self._tallest = pixels, tallest
        self._tokens: Sequence[ShownWord] = ()
        self._setting = Typesetting(pixels, romanise=False, has_morae=False, has_notes=False)
        self._set_in = pixels
        self._lit = 0
        self._sizes: list[QSize] = []
        """The words' in the type of `_setting`."""
        self._sheet = set_role(QWidget(), "scrolled")
        self.setWidget(self._sheet)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_tokens(self, tokens: Sequence[ShownWord], *, romanise: bool) -> None:
        self._tokens, self._lit = tokens, 0
        self._setting = Typesetting(
            pixels=self._type_size(tokens),
            romanise=romanise,
            has_morae=any(token.caption.morae for token in tokens),
            has_notes=any(token.note for token in tokens),
        )
        self._set_type(self._setting.pixels)
        self._sizes = [word.sizeHint() for word in self.buttons]
        self._fit()
        self.verticalScrollBar().setValue(0)

    def light(self, count: int) -> None:
        """Light up the first so many words, and bring the next into view."""
        if count != self._lit:
            self._lit = count
            for index, word in enumerate(self.buttons):
                word.light(index < count)
            for following in self.buttons[count : count + 1]:
                self.ensureWidgetVisible(following, 0, following.height())

    def sizeHint(self) -> QSize:
        return QSize(400, min(self._sheet.height() + 2, self._tallest))

    def minimumSizeHint(self) -> QSize:
        return QSize(200, min(self.sizeHint().height(), 90))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _set_type(self, pixels: int) -> None:
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        self._set_in, setting = pixels, replace(self._setting, pixels=pixels)
        self.buttons = [WordButton(token, setting) for token in self._tokens]
        previous: QWidget = self._sheet
        for index, word in enumerate(self.buttons):
            word.setParent(self._sheet)
            word.clicked.connect(partial(self._click, index))
            word.light(index < self._lit)
            word.show()
            if index:
                self.setTabOrder(previous, word)
            previous = word

    def _click(self, index: int, *_: object) -> None:
        self.clicked.emit(index)

    def _type_size(self, tokens: Sequence[ShownWord]) -> int:
        # A kana or kanji is about as wide as two letters, and takes more bytes in like proportion.
        length = sum(len(text.encode()) + 1 for each in tokens for text, _ in each.caption.pieces)
        return round(max(_SMALLEST_PIXELS, self._pixels * min(1, (45 / max(length, 1)) ** 0.5)))

    @property
    def _room(self) -> int:
        return self.width() - self.verticalScrollBar().sizeHint().width()

    def _fit(self) -> None:
        """Smaller type in a small window, where that saves scrolling."""
        usual = self._setting.pixels
        most = min(self._tallest, _WINDOW_SHARE * self.window().height())
        smaller = range(usual, _SMALLEST_TO_FIT - 1, -2) if self.isVisible() else ()
        pixels = next((each for each in smaller if self._height_at(each / usual) <= most), usual)
        if pixels != self._set_in:
            self._set_type(pixels)
        self._arrange()

    def _height_at(self, scale: float) -> float:
        height, used = 0.0, float(self._room)
        for size in self._sizes:
            # Padding and the note under a word do not shrink with the type.
            width, line = (each * (0.85 * scale + 0.15) for each in (size.width(), size.height()))
            if (used := used + width) > self._room:
                height, used = height + line + _LINE_GAP, width
        return height - _LINE_GAP

    def _arrange(self) -> None:
        room = self._room
        lines: list[list[WordButton]] = []
        used = room
        for word in self.buttons:
            word.resize(word.sizeHint())
            if used + word.width() > room:
                lines.append([])
                used = 0
            lines[-1].append(word)
            used += word.width()
        top = 0
        for line in lines:
            left = max(0, room - sum(word.width() for word in line)) // 2
            for word in line:
                word.move(left, top)
                left += word.width()
            top += line[0].height() + _LINE_GAP
        self._sheet.resize(room, max(0, top - _LINE_GAP))
        self.updateGeometry()
