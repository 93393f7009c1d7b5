"""The waveform, the length bars and the pitch of a take."""

import numpy as np
import pyqtgraph as pg

from tutor.core.assessment import Beat
from tutor.ui.take.base_plot import Bars, PlotLabel, PlotLine, TimePlot
from tutor.ui.take.wording import Span, Wording, span_of
from tutor.ui.widgets.theme import colours, faded

# A speaker's own range sets the target's height, but a flat voice still gets a visible step.
_LEAST_STEP_SEMITONES = 3.0


class WaveformPlot(TimePlot[Wording]):
    lines_below = 2

    def __init__(self) -> None:
        super().__init__(self.tr("Waveform"))
        self._halves = PlotLine(self), PlotLine(self)
        self._flagged, self._extra = Bars(self), Bars(self)
        self._unit_edges, self._word_edges = PlotLine(self), PlotLine(self)
        self.area.setYRange(-1.05, 1.05, padding=0)

    def draw(self, wording: Wording) -> None:
        review, palette = wording.review, colours()
        for half, sign in zip(self._halves, (1, -1), strict=True):
            half.setData(
                review.outline.times,
                sign * review.outline.values,
                pen=pg.mkPen(palette.sound),
                fillLevel=0,
                brush=pg.mkBrush(palette.sound),
                antialias=False,
            )
        for word in review.assessment.words:
            if span := span_of(word):
                self.above.append(PlotLabel(span, word.text, palette.text))
            for unit, spelt in zip(word.units, review.spell_units(word), strict=True):
                if span := span_of(unit):
                    colour = palette.bad if unit.flagged else palette.muted
                    self.below.append(PlotLabel(span, spelt, colour, unit.flagged))
        flagged = [(*each.span, -2, 2) for each in self.below if each.bold]
        self._flagged.fill(flagged, faded(palette.bad, 0.22))
        extra = [(each.start, each.end) for each in review.assessment.insertions]
        self._extra.fill([(*span, -2, 2) for span in extra], faded(palette.doubtful, 0.16))
        self._unit_edges.segments(_edges(self.below), pg.mkPen(faded(palette.text, 0.16)))
        self._word_edges.segments(_edges(self.above), pg.mkPen(faded(palette.text, 0.4)))
        self.sounds = [each.span for each in self.below]
        self.targets = sorted([*(each.span for each in self.above), *extra])
        self.targets = self.targets or [(0.0, review.take.seconds)]
        self.below += [PlotLabel(span, "+", palette.doubtful, bold=True) for span in extra]


class BeatPlot(TimePlot[Wording]):
    """Each bar stands under its sound in the waveform, and is as tall as that is long."""

    def __init__(self) -> None:
        super().__init__(self.tr("Length bars"))
        self._ranges, self._bars, self._wrong = Bars(self), Bars(self), Bars(self)
        self._expected = PlotLine(self)

    def draw(self, wording: Wording) -> None:
        review, palette = wording.review, colours()
        beats = [beat for word in review.assessment.words for beat in word.beats]
        names = {"short": self.tr("too short"), "long": self.tr("too long")}
        labels = [each for word in review.assessment.words for each in review.spell_beats(word)]
        for beat, spelt in zip(beats, labels, strict=True):
            span = beat.start, beat.end
            colour = palette.bad if beat.length else palette.muted
            self.targets.append(span)
            self.below.append(PlotLabel(span, spelt, colour, bool(beat.length)))
            if beat.length:
                self.above.append(PlotLabel(span, names[beat.length], colour, bold=True))
        ranges = [(*_middle(beat, 0.9), beat.shortest, beat.longest) for beat in beats]
        self._ranges.fill(ranges, faded(palette.good, 0.2))
        self._bars.fill([_bar(beat) for beat in beats if not beat.length], palette.sound)
        self._wrong.fill([_bar(beat) for beat in beats if beat.length], palette.bad)
        usual = [(*_middle(beat, 0.9), beat.expected, beat.expected) for beat in beats]
        self._expected.segments(usual, pg.mkPen(palette.good, width=2))
        tallest = max((max(beat.longest, beat.end - beat.start) for beat in beats), default=1.0)
        self.area.setYRange(0, tallest * 1.03, padding=0)


class PitchPlot(TimePlot[Wording]):
    def __init__(self) -> None:
        super().__init__(self.tr("Pitch"))
        self._target, self._voice = Bars(self), PlotLine(self)

    def draw(self, wording: Wording) -> None:
        review, palette = wording.review, colours()
        pitch = review.semitones()
        voiced = pitch.values[np.isfinite(pitch.values)]
        low, high = np.percentile(voiced, [15, 85]) if len(voiced) else (0.0, 0.0)
        middle, step = (low + high) / 2, max(high - low, _LEAST_STEP_SEMITONES)
        boxes = []
        for word in review.assessment.words:
            accent, whole = word.accent, span_of(word)
            if not (accent and whole):
                continue
            self.targets.append(whole)
            colour = palette.bad if accent.flagged else palette.text
            # In a sentence most words have no fall, and saying so of each would crowd out the rest.
            if accent.heard != 0 or any(accent.expected) or len(review.assessment.words) <= 2:
                heard = wording.pitch_heard(word, accent)
                self.above.append(PlotLabel(whole, heard, colour, accent.flagged))
            for unit, is_high in zip(word.units, accent.high, strict=False):
                if span := span_of(unit):
                    level = middle + step * (is_high - 0.5)
                    boxes.append((*span, level - step * 0.2, level + step * 0.2))
                    self.below.append(PlotLabel(span, unit.label, palette.muted))
        self._target.fill(boxes, faded(palette.good, 0.2))
        pen = pg.mkPen(palette.accent, width=2.5)
        # pyqtgraph warns about a curve with no finite point.
        shown = slice(None if len(voiced) else 0)
        self._voice.setData(pitch.times[shown], pitch.values[shown], pen=pen, connect="finite")
        self.area.setYRange(middle - step * 1.15, middle + step * 1.15, padding=0)


def _edges(labels: list[PlotLabel]) -> list[tuple[float, float, float, float]]:
    return [(time, time, -2, 2) for time in {time for each in labels for time in each.span}]


def _middle(beat: Beat, share: float) -> Span:
    margin = (beat.end - beat.start) * (1 - share) / 2
    return beat.start + margin, beat.end - margin


def _bar(beat: Beat) -> tuple[float, float, float, float]:
    return (*_middle(beat, 0.36), 0, beat.end - beat.start)
