"""A sentence of clickable words, set as large as fits, wrapping and then scrolling."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from tutor.ui.widgets.parts import set_role
from tutor.ui.widgets.word_button import ShownWord, Typesetting, WordButton

_SMALLEST_PIXELS = 20
_LINE_GAP = 4


class SentenceView(QScrollArea):
    clicked = Signal(int)
    """The index of a token."""

    def __init__(self, *, pixels: int, tallest: int) -> None:
        """`pixels` is the size of a short sentence's type; past `tallest`, the view scrolls."""
        super().__init__()
        self.buttons: list[WordButton] = []
        self._pixels, self._tallest = pixels, tallest
        self._sheet = set_role(QWidget(), "scrolled")
        self.setWidget(self._sheet)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_tokens(self, tokens: Sequence[ShownWord], *, romanise: bool) -> None:
        for old in self.buttons:
            old.hide()
            old.deleteLater()
        setting = Typesetting(
            pixels=self._type_size(tokens),
            romanise=romanise,
            has_morae=any(token.caption.morae for token in tokens),
            has_notes=any(token.note for token in tokens),
        )
        self.buttons = [WordButton(token, setting) for token in tokens]
        previous: QWidget = self._sheet
        for index, word in enumerate(self.buttons):
            word.setParent(self._sheet)
            word.clicked.connect(partial(self._click, index))
            word.show()
            if index:
                self.setTabOrder(previous, word)
            previous = word
        self._arrange()
        self.verticalScrollBar().setValue(0)

    def sizeHint(self) -> QSize:
        return QSize(400, min(self._sheet.height() + 2, self._tallest))

    def minimumSizeHint(self) -> QSize:
        return QSize(200, min(self.sizeHint().height(), 90))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _click(self, index: int, *_: object) -> None:
        self.clicked.emit(index)

    def _type_size(self, tokens: Sequence[ShownWord]) -> int:
        # A kana or kanji is about as wide as two letters, and takes more bytes in like proportion.
        length = sum(len(text.encode()) + 1 for each in tokens for text, _ in each.caption.pieces)
        return round(max(_SMALLEST_PIXELS, self._pixels * min(1, (45 / max(length, 1)) ** 0.5)))

    def _arrange(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width()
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
