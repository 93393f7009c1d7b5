"""One word of a sentence, with its reading above and its accent and verdict below."""

from dataclasses import dataclass
from html import escape
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton

from tutor.ui.widgets.parts import ENTER_KEYS, fill_rounded, smooth_painter
from tutor.ui.widgets.theme import colours, font
from tutor.workflows.practice.prompts import Caption

Mark = Literal["none", "good", "doubtful", "wrong", "omitted", "aside"]

_PADDING = 3
_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
# Each mark has a colour, and a line and a sign so that nothing rests on colour alone.
_LOOKS: dict[Mark, tuple[str, Qt.PenStyle, str]] = {
    "none": ("text", Qt.PenStyle.NoPen, ""),
    "good": ("good", Qt.PenStyle.NoPen, "✓ "),
    "doubtful": ("doubtful", Qt.PenStyle.DashLine, "! "),
    "wrong": ("bad", Qt.PenStyle.SolidLine, "✗ "),
    "omitted": ("muted", Qt.PenStyle.SolidLine, ""),
    "aside": ("muted", Qt.PenStyle.NoPen, ""),
}


@dataclass(frozen=True, slots=True)
class ShownWord:
    """A word, or something between words such as a pause."""

    caption: Caption
    mark: Mark = "none"
    note: str = ""
    """A few characters under it, such as a score."""
    description: str = ""
    """The same in full, for the tooltip and screen readers."""


@dataclass(frozen=True, slots=True)
class Typesetting:
    """What all the words of a sentence share, so that they line up."""

    pixels: int
    romanise: bool
    has_morae: bool
    has_notes: bool


class WordButton(QAbstractButton):
    def __init__(self, token: ShownWord, setting: Typesetting) -> None:
        super().__init__()
        self.token = token
        self.lit = False
        caption = token.caption
        self._font = font(setting.pixels)
        self._small = font(max(12, round(setting.pixels * 0.44)))
        self._note_font = font(12)
        large, small = QFontMetricsF(self._font), QFontMetricsF(self._small)

        pieces = caption.romanised if setting.romanise else caption.pieces
        self._pieces = [
            (text, ruby, max(large.horizontalAdvance(text), small.horizontalAdvance(ruby)))
            for text, ruby in pieces
        ]
        self._note = _LOOKS[token.mark][2] + token.note
        self._morae = (setting.romanise and caption.romanised_morae) or caption.morae
        self._mora_widths = [small.horizontalAdvance(mora) + _PADDING for mora in self._morae]
        self._text_width = sum(width for _, _, width in self._pieces)
        note_width = QFontMetricsF(self._note_font).horizontalAdvance(self._note)
        width = max(self._text_width, sum(self._mora_widths), note_width) + 2 * _PADDING

        line = self._small.pixelSize() * 1.3
        self._ruby_row = QRectF(large.horizontalAdvance(caption.before), _PADDING, width, line)
        self._text_row = _below(self._ruby_row, setting.pixels * 1.3)
        self._mora_row = _below(self._text_row, line + 6 if setting.has_morae else 0)
        self._note_row = _below(self._mora_row, 19 if setting.has_notes else 0)
        self._size = QSize(
            round(self._text_row.right() + large.horizontalAdvance(caption.after)) + 1,
            round(self._note_row.bottom()) + _PADDING,
        )

        self.setAccessibleName("".join(text for text, _ in pieces))
        self.setAccessibleDescription(token.description)
        self.setToolTip(token.description and f"<span>{escape(token.description)}</span>")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def light(self, lit: bool) -> None:
        """It has been said, which is no verdict on how."""
        if lit != self.lit:
            self.lit = lit
            self.update()

    def sizeHint(self) -> QSize:
        return self._size

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = QColor(getattr(colours(), "accent" if self.lit else _LOOKS[self.token.mark][0]))
        with smooth_painter(self) as painter:
            if self.lit or self.hasFocus() or (self.underMouse() and self.isEnabled()):
                area = QRectF(self._text_row.left(), 0, self._text_row.width(), self.height())
                fill_rounded(painter, area, colours().tint, 6)
                if self.hasFocus():
                    painter.setPen(colours().accent)
                    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            self._paint_punctuation(painter)
            self._paint_word(painter, colour)
            self._paint_morae(painter)
            painter.setFont(self._note_font)
            painter.setPen(colours().doubtful if self._is_guess else colour)
            painter.drawText(self._note_row, _CENTRE, self._note)

    @property
    def _is_guess(self) -> bool:
        caption = self.token.caption
        return (caption.guessed or caption.reading_in_doubt) and self.token.mark == "none"

    def _paint_punctuation(self, painter: QPainter) -> None:
        caption, row = self.token.caption, self._text_row
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
        painter.setFont(self._font)
        painter.setPen(colours().muted)
        painter.drawText(row.translated(_PADDING - row.left(), 0), flags, caption.before)
        painter.drawText(row.translated(row.width() - _PADDING, 0), flags, caption.after)

    def _paint_word(self, painter: QPainter, colour: QColor) -> None:
        left = start = self._text_row.center().x() - self._text_width / 2
        for text, ruby, width in self._pieces:
            painter.setFont(self._small)
            painter.setPen(colours().doubtful if self._is_guess else colours().muted)
            painter.drawText(_part(self._ruby_row, left, width), _CENTRE, ruby)
            painter.setFont(self._font)
            painter.setPen(colour)
            painter.drawText(_part(self._text_row, left, width), _CENTRE, text)
            left += width
        struck = self.token.mark == "omitted"
        height = self._text_row.center().y() + 2 if struck else self._text_row.bottom()
        painter.setPen(QPen(colour, 2, _LOOKS[self.token.mark][1]))
        painter.drawLine(QPointF(start, height), QPointF(left, height))

    def _paint_morae(self, painter: QPainter) -> None:
        """The morae, with a hook over the one after which the pitch falls."""
        caption, row = self.token.caption, self._mora_row.adjusted(0, 6, 0, 0)
        left = row.center().x() - sum(self._mora_widths) / 2
        painter.setFont(self._small)
        for number, (mora, width) in enumerate(zip(self._morae, self._mora_widths, strict=True)):
            box = _part(row, left, width)
            painter.setPen(colours().muted)
            painter.drawText(box, _CENTRE, mora)
            if number + 1 == caption.fall:
                style = Qt.PenStyle.DotLine if caption.accent_in_doubt else Qt.PenStyle.SolidLine
                painter.setPen(QPen(QColor(colours().accent), 1.6, style))
                foot = box.topRight() + QPointF(0, box.height() * 0.45)
                painter.drawPolyline([box.topLeft(), box.topRight(), foot])
            left += width


def _below(row: QRectF, height: float) -> QRectF:
    return QRectF(row.left(), row.bottom(), row.width(), height)


def _part(row: QRectF, left: float, width: float) -> QRectF:
    return QRectF(left, row.top(), width, row.height())
