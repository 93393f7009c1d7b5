"""Small widgets and layouts that every page is made from. resources/style.qss lists the roles."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from tutor.ui.widgets.theme import colours

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QAbstractButton)
Box = TypeVar("Box", bound=QBoxLayout)
Margins = tuple[int, int, int, int]
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""Something to lay out, perhaps with its share of spare room; None is empty, stretching space."""

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_NO_MARGINS = (0, 0, 0, 0)


def set_role(widget: W, role: str) -> W:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)
            widget.update()
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """A label that shows its text as it is, whatever markup a user typed into it."""
    result = QLabel(text)
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    return set_role(result, role)


def button(text: str, action: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    result = QPushButton(text)
    # Enter presses it, since Space may be taken for recording.
    result.setAutoDefault(True)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    if action:
        result.clicked.connect(lambda: action())
    return set_role(result, role)


def keyed(target: B, key: Qt.Key) -> B:
    """The button, which a key presses while it is shown and enabled. Its tooltip names the key."""
    QShortcut(key, target, target.click).setAutoRepeat(False)
    name = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
    target.setToolTip(QCoreApplication.translate("Parts", "Key: {key}").format(key=name))
    target.setAccessibleDescription(target.toolTip())
    return target


def named(widget: W, name: str) -> W:
    """The widget, with the name that a screen reader says for it."""
    widget.setAccessibleName(name)
    return widget


def row(*items: Item, spacing: int = 8, margins: Margins = _NO_MARGINS) -> QHBoxLayout:
    return _fill(QHBoxLayout(), items, spacing, margins)


def column(*items: Item, spacing: int = 8, margins: Margins = _NO_MARGINS) -> QVBoxLayout:
    return _fill(QVBoxLayout(), items, spacing, margins)


def frame(layout: QLayout, role: str = "card") -> QFrame:
    result = set_role(QFrame(), role)
    result.setLayout(layout)
    return result


def centred(content: QLayout, *, width: int) -> QLayout:
    """A card alone in the middle of a page."""
    content.setContentsMargins(32, 24, 32, 26)
    card = frame(content)
    card.setFixedWidth(width)
    return column(scrolling(frame(column(None, row(None, card, None), None), "")))


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(set_role(content, "scrolled"))
    return area


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def set_visible(shown: Mapping[QWidget, bool]) -> None:
    """Hiding comes first, or a small window would grow to hold them all."""
    for widget in sorted(shown, key=shown.__getitem__):
        widget.setVisible(shown[widget])


def show_recording(target: QPushButton, name: str, *, recording: bool) -> None:
    """Dress the button that starts and stops a recording."""
    target.setText(f"{'■' if recording else '●'}  {name}")
    target.setAccessibleName(name)
    set_role(target, "recording" if recording else "primary")


def smooth_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def fill_rounded(painter: QPainter, area: QRectF, colour: QColor | str, radius: float) -> None:
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(area, radius, radius)
    painter.restore()


class ElidedLabel(QLabel):
    """One line that gives way, with an ellipsis, where there is no room for it."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        set_role(self, role).setTextFormat(Qt.TextFormat.PlainText)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.AlignmentFlag.AlignVCenter, text)


class Meter(QWidget):
    """A thin bar, filled from 0 to 1 in one of the theme's colours."""

    def __init__(self, name: str, value: float = 0.0, colour: str = "accent") -> None:
        super().__init__()
        self.value = value
        self._colour = colour
        self.setAccessibleName(name)
        self.setFixedHeight(6)
        self.setMinimumWidth(40)

    def set_value(self, value: float) -> None:
        if abs(value - self.value) > 0.005:
            self.value = value
            self.update()

    def show_progress(self, done: int, total: int) -> None:
        self.set_value(done / max(total, 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with smooth_painter(self) as painter:
            fill_rounded(painter, area, colours().line, 3)
            area.setWidth(area.width() * self.value)
            fill_rounded(painter, area, getattr(colours(), self._colour), 3)


def _fill(layout: Box, items: tuple[Item, ...], spacing: int, margins: Margins) -> Box:
    layout.setSpacing(spacing)
    layout.setContentsMargins(*margins)
    for item in items:
        content, stretch = item if isinstance(item, tuple) else (item, 0)
        if content is None:
            layout.addStretch(1)
        elif isinstance(content, QLayout):
            layout.addLayout(content, stretch)
        else:
            layout.addWidget(content, stretch)
    return layout
