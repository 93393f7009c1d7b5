"""A talk's text with its marks. It is one document, of which only the visible lines are set."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from tutor.core.units import Seconds
from tutor.ui.following.prompter import qt_length
from tutor.ui.take.wording import Span
from tutor.ui.talk.passage import Mark, TextLine
from tutor.ui.widgets.parts import ENTER_KEYS, named, set_role
from tutor.ui.widgets.theme import Colours, colours, faded, font
from tutor.workflows.practice.rehearsals import clock

Place = tuple[int, int | None]
"""A line, and one of its pieces or None for all of it."""

_GUTTER_PIXELS = 74
_LINE_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_MARK_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


def look_of(mark: Mark) -> QTextCharFormat:
    """Each mark has a shape as well as a colour."""
    look, palette = QTextCharFormat(), colours()
    inks = {
        "none": palette.text,
        "weak": palette.bad,
        "pause": palette.doubtful,
        "heading": palette.accent,
    }
    look.setForeground(QColor(inks.get(mark, palette.muted)))
    look.setFontUnderline(mark == "weak")
    look.setFontStrikeOut(mark == "skipped")
    look.setFontItalic(mark in ("aside", "unread"))
    look.setFontWeight(
        QFont.Weight.Bold if mark in ("weak", "pause", "heading") else QFont.Weight.Normal
    )
    return look


class MarkedText(QPlainTextEdit):
    clicked = Signal(object)
    """A Span."""
    reached = Signal(object)
    """The TextLine that has been highlighted."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: Sequence[TextLine] = ()
        self._colours: Colours | None = None
        self._timed: list[tuple[Span, int]] = []
        self._place: Place | None = None
        self.gutter = _Gutter(self)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setViewportMargins(_GUTTER_PIXELS, 0, 0, 0)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        named(set_role(self, "passage"), self.tr("The text of the talk"))
        self.setAccessibleDescription(
            self.tr("Up and down play each sentence, and left and right each marked part.")
        )
        self.updateRequest.connect(lambda *_: self.gutter.update())

    def show_lines(self, lines: Sequence[TextLine]) -> None:
        self.lines, self._colours, self._place = lines, colours(), None
        self._timed = sorted((line.span, index) for index, line in enumerate(lines) if line.span)
        self.setExtraSelections([])
        self.clear()
        cursor, looks = QTextCursor(self.document()), dict[Mark, QTextCharFormat]()
        cursor.beginEditBlock()
        for index, line in enumerate(lines):
            if index:
                cursor.insertBlock()
            for mark, run in groupby(line.pieces, lambda piece: piece.mark):
                if mark not in looks:
                    looks[mark] = look_of(mark)
                cursor.insertText("".join(piece.text for piece in run), looks[mark])
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def follow(self, time: Seconds) -> None:
        """Highlight what is said at this time, and bring it into view."""
        reached = bisect_right(self._timed, time, key=lambda each: each[0][0])
        if not reached:
            return
        line = self._timed[reached - 1][1]
        pieces = enumerate(self.lines[line].pieces)
        said = [n for n, piece in pieces if piece.span and piece.span[0] <= time <= piece.span[1]]
        words = [n for n in said if self.lines[line].pieces[n].mark != "pause"]
        if said:
            self.highlight((line, (words or said)[-1]))

    def highlight(self, place: Place) -> None:
        if place != self._place:
            self._place = place
            line, piece = self._shade((place[0], None), 0.08), self._shade(place, 0.22)
            self.setExtraSelections([line] if place[1] is None else [line, piece])
            start = QTextCursor(piece.cursor)
            start.setPosition(piece.cursor.selectionStart())
            self.setTextCursor(start)
            self.reached.emit(self.lines[place[0]])

    def cursor_over(self, place: Place) -> QTextCursor:
        line, piece = place
        start, edges = self.document().findBlockByNumber(line).position(), self._edges(line)
        cursor = QTextCursor(self.document())
        cursor.setPosition(start + edges[piece or 0])
        end = start + edges[-1 if piece is None else piece + 1]
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def visible_lines(self) -> Iterator[tuple[TextLine, QRectF]]:
        """Each with the area of its first row."""
        block = self.firstVisibleBlock()
        while block.isValid() and block.blockNumber() < len(self.lines):
            area = self.blockBoundingGeometry(block).translated(self.contentOffset())
            if area.top() > self.height():
                break
            area.setHeight(block.layout().lineAt(0).height())
            yield self.lines[block.blockNumber()], area
            block = block.next()

    def play_line_at(self, y: float) -> None:
        if self.lines:
            self._play((self.cursorForPosition(QPoint(0, round(y))).blockNumber(), None))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.lines:
            return
        cursor = self.cursorForPosition(event.position().toPoint())
        # The cursor goes to the nearest gap between letters, which may be after the one clicked.
        letter = cursor.positionInBlock() - (self.cursorRect(cursor).x() > event.position().x())
        line = cursor.blockNumber()
        piece = bisect_right(self._edges(line), max(letter, 0)) - 1
        pieces = self.lines[line].pieces
        self._play((line, piece if piece < len(pieces) and pieces[piece].span else None))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        line, piece = self._place or (-1, None)
        if key in ENTER_KEYS and self._place:
            self._play(self._place)
        elif key in _LINE_STEPS and self.lines:
            self._play((min(max(line + _LINE_STEPS[key], 0), len(self.lines) - 1), None))
        elif key in _MARK_STEPS:
            here, step = (line, -1 if piece is None else piece), _MARK_STEPS[key]
            marks = list(self._marks())[::step]
            onward = (each for each in marks if (each > here if step > 0 else each < here))
            if found := next(onward, None):
                self._play(found)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        room = self.contentsRect()
        self.gutter.setGeometry(room.left(), room.top(), _GUTTER_PIXELS, room.height())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Qt sends this from the base class's constructor too.
        drawn_in = vars(self).get("_colours")
        if event.type() == QEvent.Type.StyleChange and drawn_in not in (None, colours()):
            self.show_lines(self.lines)

    def _marks(self) -> Iterator[tuple[int, int]]:
        for number, line in enumerate(self.lines):
            yield from (
                (number, n)
                for n, each in enumerate(line.pieces)
                if each.mark not in ("none", "heading")
            )

    def _edges(self, line: int) -> list[int]:
        return list(
            accumulate((qt_length(each.text) for each in self.lines[line].pieces), initial=0)
        )

    def _shade(self, place: Place, opacity: float) -> QTextEdit.ExtraSelection:
        shade = QTextEdit.ExtraSelection()
        shade.cursor = self.cursor_over(place)
        shade.format.setBackground(faded(colours().accent, opacity))
        return shade

    def _play(self, place: Place) -> None:
        line = self.lines[place[0]]
        if span := line.span if place[1] is None else line.pieces[place[1]].span:
            self.clicked.emit(span)
        self.highlight(place)


class _Gutter(QWidget):
    """Each line's time and score."""

    def __init__(self, text: MarkedText) -> None:
        super().__init__(text)
        self._text = text
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            for line, area in self._text.visible_lines():
                time = clock(line.span[0]) if line.span else ""
                score = "" if line.score is None else f"{line.score:.0f}"
                for words, edge, typeface, colour in (
                    (time, 36, font(12), colours().muted),
                    (score, _GUTTER_PIXELS - 8, font(13, QFont.Weight.Bold), colours().text),
                ):
                    painter.setFont(typeface)
                    painter.setPen(colour)
                    painter.drawText(QRectF(0, area.top() + 1, edge, area.height()), right, words)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._text.play_line_at(event.position().y())
