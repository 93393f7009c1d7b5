"""Pages to draw on, in points, with a cursor that moves down them."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPageSize,
    QPainter,
    QPdfWriter,
    QPen,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QApplication

from tutor.core.errors import TutorError
from tutor.reports.pdf.searchable import without_radicals

LEFT, RIGHT, TOP, BOTTOM = 46.0, 549.0, 44.0, 790.0
WIDTH = RIGHT - LEFT
HEADING_HEIGHT, ROW_HEIGHT = 37.0, 17.0

INK, MUTED, LINE, PANEL, WHITE = "#1c2330", "#5d6777", "#d9dde4", "#f3f6fc", "#ffffff"
BLUE, PALE_BLUE = "#2f62d6", "#a9c0f3"
GREEN, PALE_GREEN = "#18794e", "#e3f4ea"
AMBER = "#a15c00"

_DOTS_A_POINT = 10  # Qt sizes fonts in whole dots, so they must be small.
# The Japanese fonts are named outright, or kanji may be drawn in their Chinese forms.
_FAMILIES = ["Segoe UI", "Helvetica Neue", "Hiragino Sans", "Yu Gothic", "Noto Sans CJK JP"]
_LAST_RESORT = "DejaVu Sans"
_JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


@dataclass(frozen=True, slots=True)
class Style:
    size: float
    colour: str = INK
    bold: bool = False

    @property
    def leading(self) -> float:
        return 1.45 * self.size


TITLE, FIGURE = Style(23, bold=True), Style(19, BLUE, bold=True)
HEADING, BODY, STRONG = Style(11.5, bold=True), Style(9.5), Style(9.5, bold=True)
SMALL, NOTE = Style(8.5), Style(8, MUTED)


class Paper:
    def __init__(self, writer: QPdfWriter, painter: QPainter) -> None:
        self._writer, self._painter = writer, painter
        self._pages = 0
        self._font = cache(_font)
        self._has_japanese = bool(QFontDatabase.families(QFontDatabase.WritingSystem.Japanese))
        self._metrics = cache(lambda style: QFontMetricsF(self._font(style), writer))
        self.y, self.bottom = TOP, BOTTOM
        self.on_overflow: Callable[[], None] = self.new_page

    def new_page(self) -> None:
        if self._pages:
            self._writer.newPage()
        self._pages += 1
        self.y, self.bottom = TOP, BOTTOM

    def need(self, height: float) -> bool:
        """Turn the page unless this much fits, and say whether it was turned."""
        if full := self.y + height > self.bottom:
            self.on_overflow()
        return full

    def width(self, text: str, style: Style) -> float:
        return self._metrics(style).horizontalAdvance(text) / _DOTS_A_POINT

    def text(
        self, x: float, y: float, text: str, style: Style, *, align: str = "left", most: float = 0
    ) -> None:
        """One line with its top at `y`, cut short with … if it is wider than `most`."""
        text = " ".join(text.splitlines())
        if not self._has_japanese and _JAPANESE.search(text):  # Qt would draw empty boxes.
            raise TutorError("The report needs a Japanese font: install fonts-noto-cjk or another.")
        if most:
            cut = Qt.TextElideMode.ElideRight
            text = self._metrics(style).elidedText(text, cut, most * _DOTS_A_POINT)
        self._painter.setFont(self._font(style))
        self._painter.setPen(QColor(style.colour))
        left = x - _ALIGNMENTS[align] * self.width(text, style)
        self._painter.drawText(_at(left, y + 1.08 * style.size), text)

    def lines(self, text: str, style: Style, width: float) -> list[str]:
        option, found = QTextOption(), []
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        for paragraph in text.splitlines():
            layout = QTextLayout(paragraph, self._font(style), self._writer)
            layout.setTextOption(option)
            layout.beginLayout()
            units = paragraph.encode("utf-16-le", "replace")  # Qt counts in these.
            while (line := layout.createLine()).isValid():
                line.setLineWidth(width * _DOTS_A_POINT)
                part = units[2 * line.textStart() :][: 2 * line.textLength()]
                found.append(part.decode("utf-16-le", "replace").rstrip())
            layout.endLayout()
        return found

    def paragraph(self, text: str, style: Style, *, x: float = LEFT, right: float = RIGHT) -> None:
        for line in self.lines(text, style, right - x):
            self.need(style.leading)
            self.text(x, self.y, line, style)
            self.y += style.leading

    def heading(self, text: str, *, then: float, aside: str = "") -> None:
        """It stays on one page with `then` points of what follows."""
        self.need(HEADING_HEIGHT + then)
        self.text(LEFT, self.y + 15, text, HEADING)
        self.text(RIGHT, self.y + 18.5, aside, NOTE, align="right")
        self.y += HEADING_HEIGHT

    def row(self, cells: Sequence[str], columns: Sequence[tuple[int, str]], style: Style) -> None:
        """Of a table. Each column is a width and an alignment."""
        left = LEFT
        for text, (width, align) in zip(cells, columns, strict=True):
            x = left + (6 if align == "left" else width - 4)
            self.text(x, self.y + 2.2, text, style, align=align, most=width - 6)
            left += width
        self.y += ROW_HEIGHT

    def box(
        self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0
    ) -> None:
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(QColor(colour))
        dots = min(radius, width / 2, height / 2) * _DOTS_A_POINT
        self._painter.drawRoundedRect(QRectF(_at(x, y), _at(x + width, y + height)), dots, dots)

    def dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, colour, radius)

    def line(self, points: list[tuple[float, float]], colour: str, thickness: float = 0.5) -> None:
        pen = QPen(QColor(colour), thickness * _DOTS_A_POINT)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self._painter.setPen(pen)
        self._painter.drawPolyline([_at(*point) for point in points])

    def rule(self, y: float, left: float = LEFT) -> None:
        self.line([(left, y), (RIGHT, y)], LINE)


@contextmanager
def paper_at(path: Path, title: str, size: QSizeF | None = None) -> Iterator[Paper]:
    """A4, unless it is given a `size` in points."""
    writer = QPdfWriter(str(path))
    a4 = QPageSize(QPageSize.PageSizeId.A4)
    writer.setPageSize(QPageSize(size, QPageSize.Unit.Point) if size else a4)
    writer.setPageMargins(QMarginsF())
    writer.setResolution(72 * _DOTS_A_POINT)
    writer.setTitle(title)
    writer.setCreator("Pronunciation Tutor")
    painter = QPainter()
    if not painter.begin(writer):
        raise TutorError("Cannot write a PDF in {0}.", path.parent)
    try:
        yield Paper(writer, painter)
    finally:
        painter.end()
    path.write_bytes(without_radicals(path.read_bytes()))


def start_qt() -> None:
    """Drawing text without an application aborts the process. It needs no display."""
    if QApplication.instance() is None:
        # Elsewhere the offscreen platform finds no fonts, and the usual one needs no server.
        QApplication(["tutor", *(["-platform", "offscreen"] if sys.platform == "linux" else [])])


def _font(style: Style) -> QFont:
    font = QFont([*_FAMILIES, _LAST_RESORT])
    font.setPixelSize(round(style.size * _DOTS_A_POINT))
    font.setBold(style.bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A reader could not search for text in ligatures or in Noto's localised digits.
    for feature in ("liga", "locl"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


def _at(x: float, y: float) -> QPointF:
    return QPointF(x * _DOTS_A_POINT, y * _DOTS_A_POINT)
