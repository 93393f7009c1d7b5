"""The overall score and its parts."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from tutor.core.assessment import Scores
from tutor.core.units import Score
from tutor.lessons import Part, low_parts
from tutor.ui.widgets.parts import button, clear, column, label, row, smooth_painter
from tutor.ui.widgets.theme import colours, font
from tutor.workflows.practice.review import Review

_RING_PIXELS, _RING_THICKNESS = 104, 9
_QUARTER_TURN = 90 * 16  # Qt measures arcs in sixteenths of a degree.


class ScoreRing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.score: Score = 0.0
        self.setFixedSize(_RING_PIXELS, _RING_PIXELS)

    def set_score(self, score: Score) -> None:
        self.score = score
        self.setAccessibleName(self.tr("Overall score: {score:.0f} of 100").format(score=score))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = _RING_THICKNESS / 2 + 1
        ring = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        with smooth_painter(self) as painter:
            for colour, share in ((colours().tint, 1.0), (colours().accent, self.score / 100)):
                pen = QPen(QColor(colour), _RING_THICKNESS)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawArc(ring, _QUARTER_TURN, -round(4 * _QUARTER_TURN * share))
            centre = Qt.AlignmentFlag.AlignCenter
            painter.setPen(colours().text)
            painter.setFont(font(32, QFont.Weight.Bold))
            painter.drawText(ring.translated(0, -8), centre, f"{self.score:.0f}")
            painter.setPen(colours().muted)
            painter.setFont(font(11))
            painter.drawText(ring.translated(0, 19), centre, self.tr("overall"))


class ScorePanel(QWidget):
    reason_requested = Signal(str)
    """The Part whose low score was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.ring = ScoreRing()
        self.links: dict[Part, QPushButton] = {}
        self.caveat = label(role="note", wrap=True)
        self._parts = QGridLayout()
        self._parts.setVerticalSpacing(1)
        self._parts.setColumnStretch(0, 1)
        self.setLayout(
            column(row(self.ring, column(None, self._parts, None), spacing=12), self.caveat)
        )

    def show_scores(self, review: Review, scores: Scores) -> None:
        self.ring.set_score(scores.overall)
        clear(self._parts)
        names: dict[Part, str] = {
            "accuracy": self.tr("Accuracy"),
            "fluency": self.tr("Fluency"),
            "prosody": self.tr("Prosody"),
            "rhythm": self.tr("Rhythm"),
            "accent": self.tr("Pitch accent"),
            "completeness": self.tr("Completeness"),
            "intelligibility": self.tr("Intelligibility (estimated)"),
        }
        self.links = {
            part: button(f"{names[part]} ›", partial(self.reason_requested.emit, part), "reason")
            for part in low_parts(review.assessment)
        }
        for link in self.links.values():
            link.setToolTip(self.tr("Show why"))
        for line, part in enumerate(part for part in names if getattr(scores, part) is not None):
            name = self.links.get(part) or label(names[part], "note")
            self._parts.addWidget(name, line, 0, Qt.AlignmentFlag.AlignLeft)
            value = label(f"{getattr(scores, part):.0f}", "heading")
            self._parts.addWidget(value, line, 1, Qt.AlignmentFlag.AlignRight)
        self.caveat.setText(
            self.tr("The overall Japanese score has not been checked against teachers.")
        )
        self.caveat.setVisible(not review.checked_against_teachers)
