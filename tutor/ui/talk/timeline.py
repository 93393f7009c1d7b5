"""A talk's plots over one time axis, with a playhead and a zoom."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QScrollBar, QWidget

from tutor.core.units import Seconds
from tutor.ui.take.wording import Span
from tutor.ui.talk.passage import PAUSE_SIGN
from tutor.ui.talk.plots import PaceLane, PitchLane, ScoreLane, TalkPlot
from tutor.ui.talk.prepared import Prepared
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.parts import button, column, label, named, row, set_role
from tutor.workflows.practice.rehearsals import PASSAGE_SIZES

_CLOSEST: Seconds = 5.0
_ZOOM = 3.0
_STEPS_A_SECOND = 100
# With more points than this a line is all noise, so a long talk opens at a larger passage.
_MOST_APART = 40


class TalkTimeline(QWidget):
    clicked = Signal(object)
    """A Span."""

    def __init__(self) -> None:
        super().__init__()
        self.course: TalkPlot | None = None
        self._prepared: Prepared | None = None
        self._visible: Seconds = 1.0
        self._chosen: Span | None = None
        self.scores, self.pace, self.pitch = self._lanes = ScoreLane(), PaceLane(), PitchLane()
        self.sizes = QButtonGroup(self)
        for size in PASSAGE_SIZES:
            choice = button(str(size), self._draw, "tool")
            choice.setCheckable(True)
            name = self.tr("Sentences at a time: {count}").format(count=size)
            self.sizes.addButton(named(choice, name), size)
        self.closer = named(button("+", partial(self.zoom, _ZOOM), "tool"), self.tr("Zoom in"))
        self.wider = named(button("−", partial(self.zoom, 1 / _ZOOM), "tool"), self.tr("Zoom out"))
        self.scroll_bar = named(QScrollBar(Qt.Orientation.Horizontal), self.tr("Time"))
        self.scroll_bar.valueChanged.connect(self._show_range)
        self._understood = label(self.tr("■ Intelligibility (estimated)"), "key-good")
        self._pace_title, self._limit = label(role="section"), label(role="key-bad")
        self._lay_out()
        self.playhead = set_role(QFrame(self), "playhead")
        self.playhead.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.playhead.hide()
        for lane in self._lanes:
            lane.clicked.connect(self.clicked)
            lane.scrolled.connect(self._scroll)

    def show_talk(self, prepared: Prepared) -> None:
        """It must have figures."""
        figures, self._prepared = prepared.rehearsal.figures, prepared
        assert figures
        fitting = (n for n in PASSAGE_SIZES if figures.delivery.said <= n * _MOST_APART)
        self.sizes.button(next(fitting, PASSAGE_SIZES[-1])).setChecked(True)
        unit = TalkWording().pace_unit(figures.delivery)
        self._pace_title.setText(self.tr("Pace, in {unit}").format(unit=unit))
        self._understood.setVisible(any(p.intelligibility is not None for p in figures.along[1]))
        late = (figures.delivery.overtime or 0) > 0
        self._limit.setText(self.tr("│ Time limit") if late else "")
        self.select(None)
        self.course = None
        self._visible = max(prepared.rehearsal.take.seconds, 1.0)
        self._fit(0.0)
        self._draw()

    def clear(self) -> None:
        self.course = self._prepared = None

    def select(self, span: Span | None) -> None:
        self._chosen = span
        for lane in self._lanes:
            lane.select(span)

    def follow(self, time: Seconds | None) -> None:
        """Put the playhead at this time, and keep it in view."""
        self.playhead.setVisible(time is not None)
        if time is not None:
            if not self._start <= time <= self._start + self._visible:
                self.scroll_bar.setValue(round((time - self._visible / 10) * _STEPS_A_SECOND))
            top = self.scores.mapTo(self, QPoint(round(self.scores.x_of(time)), 0))
            height = self.pitch.geometry().bottom() - top.y() - self.fontMetrics().height()
            self.playhead.setGeometry(top.x() - 1, top.y(), 2, height)

    def zoom(self, factor: float) -> None:
        """About what was last played, if that is in view."""
        middle = self._start + self._visible / 2
        if self._chosen and abs(sum(self._chosen) / 2 - middle) < self._visible / 2:
            middle = sum(self._chosen) / 2
        self._visible = min(max(self._visible / factor, _CLOSEST), self._whole)
        self._fit(middle - self._visible / 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_range()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            QTimer.singleShot(0, self, self._show_range)  # Once the lanes have redrawn themselves.

    @property
    def _start(self) -> Seconds:
        return self.scroll_bar.value() / _STEPS_A_SECOND

    @property
    def _whole(self) -> Seconds:
        return max(self._prepared.rehearsal.take.seconds if self._prepared else 0.0, 1.0)

    def _lay_out(self) -> None:
        keys = label(self.tr("● Pronunciation"), "key-accent"), self._understood, self._limit
        sizes = row(label(self.tr("Sentences"), "note"), *self.sizes.buttons(), spacing=4)
        zoom = row(label(self.tr("Zoom"), "note"), self.wider, self.closer, spacing=4)
        pauses = label(self.tr("{sign} Pause inside a phrase").format(sign=PAUSE_SIGN), "key-warn")
        pitch = label(self.tr("Pitch, in semitones"), "section")
        self.setLayout(
            column(
                row(label(self.tr("Scores"), "section"), *keys, None, sizes, zoom, spacing=14),
                (self.scores, 5),
                row(self._pace_title, pauses, None, spacing=14),
                (self.pace, 4),
                row(pitch, label(self.tr("▨ Monotone"), "key-warn"), None, spacing=14),
                (self.pitch, 5),
                self.scroll_bar,
                spacing=0,
            )
        )

    def _draw(self) -> None:
        assert self._prepared
        rehearsal, starts = self._prepared.rehearsal, self._prepared.starts
        assert rehearsal.figures and rehearsal.assessment.talk
        late = (rehearsal.figures.delivery.overtime or 0) > 0
        self.course = TalkPlot(
            rehearsal.assessment.talk,
            rehearsal.figures.along[self.sizes.checkedId()],
            self._prepared.contour,
            starts[0] + rehearsal.time_limit if late and rehearsal.time_limit else None,
        )
        for lane in self._lanes:
            lane.show_take(self.course)
        self._show_range()

    def _fit(self, start: Seconds) -> None:
        hidden = round((self._whole - self._visible) * _STEPS_A_SECOND)
        self.scroll_bar.blockSignals(True)
        self.scroll_bar.setRange(0, hidden)
        self.scroll_bar.setPageStep(round(self._visible * _STEPS_A_SECOND))
        self.scroll_bar.setSingleStep(self.scroll_bar.pageStep() // 10)
        self.scroll_bar.setValue(round(start * _STEPS_A_SECOND))
        self.scroll_bar.blockSignals(False)
        self.scroll_bar.setVisible(hidden > 0)
        self._show_range()

    def _scroll(self, eighths_of_a_degree: int) -> None:
        step = round(eighths_of_a_degree / 120 * self.scroll_bar.singleStep())
        self.scroll_bar.setValue(self.scroll_bar.value() + step)

    def _show_range(self) -> None:
        for lane in self._lanes if self.course else ():
            lane.show_range(self._start, self._start + self._visible)
            lane.viewport().update()
