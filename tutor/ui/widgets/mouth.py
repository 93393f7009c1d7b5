"""A side view of the mouth making a sound, with the tongue of what was heard dashed over it."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from tutor.lessons import Articulation
from tutor.ui.widgets import mouth_shapes as shapes
from tutor.ui.widgets.mouth_shapes import SIDE
from tutor.ui.widgets.theme import colours, faded, font

_LEGEND_HEIGHT = 24


class MouthComparison(QWidget):
    def __init__(
        self,
        expected: Articulation,
        heard: Articulation | None = None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._expected = expected
        # Sounds that differ in voice or lips alone have one tongue: a second would say nothing.
        moved = heard and shapes.tongue_surface(heard) != shapes.tongue_surface(expected)
        self._heard = heard if moved else None
        self.setMinimumSize(150, 150 + _LEGEND_HEIGHT)
        self.setAccessibleName(self.tr("Side view of the mouth"))
        description = "\n".join(self._describe(sound) for sound in (expected, heard) if sound)
        self.setAccessibleDescription(description)
        self.setToolTip(description)

    def sizeHint(self) -> QSize:
        return QSize(SIDE, SIDE + _LEGEND_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / SIDE, self.height() / (SIDE + _LEGEND_HEIGHT))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate((self.width() - SIDE * scale) / 2, 0)
            painter.scale(scale, scale)
            self._paint_legend(painter)
            frame = QPainterPath()
            frame.addRoundedRect(QRectF(0, 0, SIDE, SIDE), 10, 10)
            painter.fillPath(frame, QColor(colours().card))
            painter.setClipPath(frame)
            _paint_section(painter, self._expected)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if self._heard:
                surface = shapes.curve(shapes.tongue_surface(self._heard), closed=False)
                painter.strokePath(surface, _heard_pen())
            _paint_air(painter, self._expected)
            _paint_glide(painter, self._expected)
            _paint_voice(painter, self._expected)

    def _paint_legend(self, painter: QPainter) -> None:
        entries = [(self.tr("Aim"), self._expected, _pen(colours().accent, 3))]
        if self._heard:
            entries.append((self.tr("Heard"), self._heard, _heard_pen()))
        painter.setFont(font(13, QFont.Weight.Medium))
        middle = SIDE + _LEGEND_HEIGHT / 2
        for left, (name, sound, pen) in zip((4, 96), entries, strict=False):
            painter.setPen(pen)
            painter.drawLine(QLineF(left, middle, left + 16, middle))
            painter.setPen(QColor(colours().text))
            box = QRectF(left + 22, SIDE, SIDE, _LEGEND_HEIGHT)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, f"{name} {sound.symbol}")

    def _describe(self, sound: Articulation) -> str:
        tips = {
            "down": self.tr("tongue tip down"),
            "between_teeth": self.tr("tongue tip between the teeth"),
            "ridge": self.tr("tongue tip on the ridge behind the teeth"),
            "near_ridge": self.tr("tongue tip close to the ridge behind the teeth"),
            "behind_ridge": self.tr("tongue tip just behind the ridge"),
            "blade": self.tr("tongue tip low and the part behind it at the ridge"),
            "curled": self.tr("tongue tip raised, touching nothing"),
        }
        heights = self.tr("tongue low"), self.tr("tongue at mid height"), self.tr("tongue high")
        places = self.tr("to the front"), self.tr("central"), self.tr("to the back")
        lips = {
            "neutral": self.tr("lips relaxed"),
            "spread": self.tr("lips spread"),
            "rounded": self.tr("lips rounded"),
            "narrow": self.tr("lips close together"),
            "closed": self.tr("lips closed"),
            "teeth": self.tr("lower lip on the upper teeth"),
        }
        air = {
            "open": self.tr("air flows freely"),
            "breath": self.tr("air flows freely"),
            "stop": self.tr("air is stopped, then released"),
            "friction": self.tr("air rubs through a narrow gap"),
            "affricate": self.tr("air is stopped, then rubs through a gap"),
            "nasal": self.tr("air leaves through the nose"),
            "lateral": self.tr("air flows past the sides of the tongue"),
            "tap": self.tr("the tongue taps once"),
        }
        parts = (
            tips[sound.tip],
            heights[min(int(3 * sound.height), 2)],
            places[min(int(3 * sound.backness), 2)],
            lips[sound.lips],
            air[sound.airflow],
            self.tr("voice on") if sound.voiced else self.tr("voice off"),
        )
        return f"{sound.symbol}: {', '.join(parts)}"


def _pen(colour: str | QColor, width: float) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return pen


def _heard_pen() -> QPen:
    pen = _pen(colours().bad, 2)
    pen.setDashPattern([2, 2.2])
    return pen


def _paint_section(painter: QPainter, sound: Articulation) -> None:
    """The palate goes over the tongue, so that a tongue that reaches it is seen pressed flat."""
    palette = colours()
    outline = _pen(palette.muted, 1.2)

    def draw(path: QPainterPath, fill: str, pen: QPen = outline) -> None:
        painter.setPen(pen)
        painter.setBrush(QColor(fill))
        painter.drawPath(path)

    draw(shapes.skull(), palette.hover)
    draw(shapes.jaw(sound), palette.hover)
    draw(shapes.tongue(sound), palette.sound, _pen(palette.accent, 1.6))
    draw(shapes.palate(sound), palette.hover)
    painter.fillPath(shapes.hard_palate(), faded(palette.muted, 0.25))
    for tooth in shapes.teeth(sound):
        draw(tooth, "white")


def _paint_air(painter: QPainter, sound: Articulation) -> None:
    """An arrow where the air leaves: after a bar if it is stopped, wavy if it rubs."""
    painter.setPen(_pen(colours().good, 1.8))
    points = shapes.airstream(sound)
    (start, y), (end, _) = points[0], points[-1]
    if sound.airflow in ("stop", "affricate"):
        painter.drawLine(QLineF(start, y - 5, start, y + 5))
    if sound.airflow in ("friction", "affricate"):
        ripple = [(start - 2.2 * step, y + 2 * (-1) ** step) for step in range(4)]
        points = [*ripple, (end + 4, y), (end, y)]
    _paint_arrow(painter, points)


def _paint_glide(painter: QPainter, sound: Articulation) -> None:
    if sound.glide:
        painter.setPen(_pen(colours().text, 1.8))
        x, y = shapes.crest(sound)
        _paint_arrow(painter, [(x, y + 6), shapes.crest(sound.glide)])


def _paint_arrow(painter: QPainter, points: shapes.Points) -> None:
    painter.drawPath(shapes.curve(points, closed=False))
    barb = QLineF(QPointF(*points[-1]), QPointF(*points[-2]))
    barb.setLength(5)
    for turn in (35, -70):
        barb.setAngle(barb.angle() + turn)
        painter.drawLine(barb)


def _paint_voice(painter: QPainter, sound: Articulation) -> None:
    """The vocal folds: a wave where they vibrate, and apart where they do not."""
    x, y = shapes.LARYNX.x(), shapes.LARYNX.y()
    if sound.voiced:
        wave = [(x + step, y + 3.5 * math.sin(step)) for step in range(-9, 10)]
        painter.strokePath(shapes.curve(wave, closed=False), _pen(colours().good, 1.8))
        return
    painter.setPen(_pen(colours().muted, 1.8))
    for side in (-1, 1):
        painter.drawLine(QLineF(x + 10 * side, y, x + 6 * side, y))
