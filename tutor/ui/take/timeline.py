"""A take's plots over one time axis, which scrolls rather than squeeze a long sentence."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetricsF, QResizeEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from tutor.core.assessment import Assessment
from tutor.core.units import Seconds
from tutor.ui.take.base_plot import LABEL_PIXELS, TimePlot
from tutor.ui.take.plots import BeatPlot, ModelStrip, PitchPlot, WaveformPlot
from tutor.ui.take.wording import Span, Wording
from tutor.ui.widgets.parts import ElidedLabel, column, frame, label, named, row
from tutor.ui.widgets.theme import font

_MARGIN: Seconds = 0.12
_LABEL_GAP_PIXELS = 9
_STEPS_A_SECOND = 1000


class Timeline(QWidget):
    clicked = Signal(object)
    """A Span."""

    def __init__(self) -> None:
        super().__init__()
        self.waveform, self.beats, self.pitch = WaveformPlot(), BeatPlot(), PitchPlot()
        self._plots: tuple[TimePlot, ...] = self.waveform, self.beats, self.pitch
        self.scroll_bar = named(QScrollBar(Qt.Orientation.Horizontal), self.tr("Time"))
        self.scroll_bar.valueChanged.connect(self._show_range)
        self._whole: Span = (0.0, 1.0)
        self._in_view: Span | None = None
        self._pixels_a_second = 0.0
        self._visible: Seconds = 1.0
        self._wording: Wording | None = None
        self.model = ModelStrip()
        self._beat_title, self._pitch_title = label(role="section"), label(role="section")
        self._legends = {plot: ElidedLabel("note") for plot in self._plots}
        self._legends[self.beats].setText(self.tr("Bar: you · Band: native range at your speed"))
        titles = label(self.tr("Your voice"), "section"), self._beat_title, self._pitch_title
        self._sections: dict[TimePlot, QWidget] = {}
        layout = column(spacing=6)
        for plot, title in zip(self._plots, titles, strict=True):
            self._legends[plot].setAlignment(Qt.AlignmentFlag.AlignRight)
            section = column(row(title, (self._legends[plot], 1), spacing=12), (plot, 1), spacing=0)
            if plot is self.waveform:
                section.addWidget(self.model)
            self._sections[plot] = frame(section, "")
            layout.addWidget(self._sections[plot], 4 if plot is self.waveform else 3)
            plot.clicked.connect(self.clicked)
            plot.scrolled.connect(self._scroll)
        layout.addWidget(self.scroll_bar)
        self.setLayout(layout)

    def show_take(self, wording: Wording, *, first: Span | None = None) -> None:
        """A long take opens at `first`, or else at its start."""
        self._wording, self._in_view = wording, first
        titles = {"mora": self.tr("Mora length"), "syllable": self.tr("Syllable length")}
        self._beat_title.setText(titles[wording.review.language.beat_name])
        self.waveform.show_take(wording)
        self.beats.show_take(wording)
        spoken = self.waveform.targets
        self._whole = spoken[0][0] - _MARGIN, max(end for _, end in spoken) + _MARGIN
        self._pixels_a_second = self._legible_scale()
        self.scroll_bar.setValue(0)
        self.show_model(None)
        for plot, section in self._sections.items():
            plot.select(None)
            section.setVisible(bool(plot.targets))

    def show_model(self, model: Assessment | None) -> None:
        if not (wording := self._wording):
            return
        self.pitch.show_take((wording, model))
        self.model.setVisible(bool(model))
        if model:
            self.model.show_take((wording, model))
            self._whole = self._whole[0], max(self._whole[1], self.model.end + _MARGIN)
        accents = any(word.accent for word in wording.review.assessment.words)
        self._pitch_title.setText(self.tr("Pitch accent") if accents else self.tr("Melody"))
        of_pitch = {
            self.tr("Line: you"): True,
            self.tr("Dots: model"): model,
            self.tr("Band: high and low"): accents,
        }
        of_sound = {self.tr("Click to listen"): True, self.tr("Green: the model’s timing"): model}
        for plot, parts in ((self.pitch, of_pitch), (self.waveform, of_sound)):
            self._legends[plot].setText(" · ".join(text for text in parts if parts[text]))
        self._fit()

    def select(self, span: Span) -> None:
        """Highlight a stretch, and bring it into view."""
        for plot in self._sections:
            plot.select(span)
        self._in_view = span
        self._reveal()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _reveal(self) -> None:
        first, last = self.waveform.area.viewRange()[0]
        if (span := self._in_view) and (span[0] < first or last < span[1]):
            start = min(span[0], (sum(span) - self._visible) / 2)
            self.scroll_bar.setValue(round((start - self._whole[0]) * _STEPS_A_SECOND))

    def _legible_scale(self) -> float:
        """The pixels a second at which three units in four have room for their labels."""
        metrics = QFontMetricsF(font(LABEL_PIXELS))
        needs = [
            (metrics.horizontalAdvance(each.text) + _LABEL_GAP_PIXELS) / seconds
            for each in self.waveform.below
            if (seconds := each.span[1] - each.span[0])
        ]
        return sorted(needs)[len(needs) * 3 // 4] if needs else 0.0

    def _fit(self) -> None:
        total = self._whole[1] - self._whole[0]
        self._visible = total / max(1.0, total * self._pixels_a_second / max(self.width(), 1))
        hidden = round((total - self._visible) * _STEPS_A_SECOND)
        self.scroll_bar.setRange(0, hidden)
        self.scroll_bar.setPageStep(round(self._visible * _STEPS_A_SECOND))
        self.scroll_bar.setSingleStep(self.scroll_bar.pageStep() // 10)
        self.scroll_bar.setVisible(hidden > 0)
        self._show_range()
        self._reveal()

    def _scroll(self, eighths_of_a_degree: int) -> None:
        notches = eighths_of_a_degree / 120
        self.scroll_bar.setValue(
            self.scroll_bar.value() + round(notches * self.scroll_bar.singleStep())
        )

    def _show_range(self) -> None:
        start = self._whole[0] + self.scroll_bar.value() / _STEPS_A_SECOND
        for plot in (*self._plots, self.model):
            plot.area.setXRange(start, start + self._visible, padding=0)
