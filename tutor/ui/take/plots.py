"""The waveform, the length bars and the pitch of a take."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter

from tutor.core.assessment import Assessment, Beat, Grade
from tutor.core.melody import Melody, melody_beside, melody_of
from tutor.ui.take.base_plot import Bars, PlotLabel, PlotLine, TimePlot
from tutor.ui.take.wording import Span, Wording, span_of
from tutor.ui.widgets.theme import colours, faded
from tutor.workflows.practice.review import Curve

# A speaker's own range sets the target's height, but a flat voice still gets a visible step.
_LEAST_STEP_SEMITONES = 3.0
_WAVE_RANGE = 1.05


class WaveformPlot(TimePlot[Wording]):
    lines_below = 2

    def __init__(self) -> None:
        super().__init__(self.tr("Waveform"))
        self._outline = Curve(np.zeros(0), np.zeros(0))
        self._flagged, self._close, self._extra = Bars(self), Bars(self), Bars(self)
        self._unit_edges, self._word_edges = PlotLine(self), PlotLine(self)
        self.area.setYRange(-_WAVE_RANGE, _WAVE_RANGE, padding=0)

    def draw(self, wording: Wording) -> None:
        review, palette = wording.review, colours()
        self._outline = review.outline
        tints: dict[Grade, str] = {
            "good": palette.muted,
            "close": palette.doubtful,
            "wrong": palette.bad,
        }
        graded: dict[Grade, list[Span]] = {grade: [] for grade in tints}
        for word in review.assessment.words:
            if span := span_of(word):
                self.above.append(PlotLabel(span, word.text, palette.text))
            for unit, spelt in zip(word.units, review.spell_units(word), strict=True):
                if span := span_of(unit):
                    graded[unit.grade].append(span)
                    text, tint = wording.written(spelt), tints[unit.grade]
                    self.below.append(PlotLabel(span, text, tint, unit.grade != "good"))
        extra = []
        for each in review.assessment.insertions:
            if each.word is None:
                extra.append((each.start, each.end))
            else:
                grade: Grade = "close" if each.close else "wrong"
                graded[grade].append(span := (each.start, each.end))
                text = f"+{wording.written(review.spell(each.heard))}"
                self.below.append(PlotLabel(span, text, tints[grade], bold=True))
        self.below.sort(key=lambda each: each.span)
        self._flagged.fill([(*span, -2, 2) for span in graded["wrong"]], faded(palette.bad, 0.22))
        self._close.fill(
            [(*span, -2, 2) for span in graded["close"]], faded(palette.doubtful, 0.18)
        )
        self._extra.fill([(*span, -2, 2) for span in extra], faded(palette.muted, 0.16))
        self._unit_edges.segments(_edges(self.below), pg.mkPen(faded(palette.text, 0.16)))
        self._word_edges.segments(_edges(self.above), pg.mkPen(faded(palette.text, 0.4)))
        self.sounds = [each.span for each in self.below]
        self.targets = sorted([*(each.span for each in self.above), *extra])
        self.targets = self.targets or [(0.0, review.take.seconds)]
        self.below += [PlotLabel(span, "+", palette.muted, bold=True) for span in extra]

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """One upright stroke for each pixel. A filled curve costs its whole length, seen or not."""
        super().drawBackground(painter, rect)
        box, (first, last) = self.area.sceneBoundingRect(), self.area.viewRange()[0]
        density = self.devicePixelRatioF()
        peaks = self._outline.highest(first, last, max(1, round(density * box.width())))
        reach = peaks * box.height() / (2 * _WAVE_RANGE)
        ends = box.center().y() + np.outer(reach, (-1, 1)).ravel()
        lefts = box.left() + np.arange(len(peaks)).repeat(2) / density
        drawn = np.isfinite(ends)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.strokePath(
            pg.arrayToQPath(lefts[drawn], ends[drawn], "pairs"), pg.mkPen(colours().sound)
        )
        painter.restore()


class ModelStrip(TimePlot[tuple[Wording, Assessment]]):
    """The model's beats at its own pace, from where the learner began, and began again."""

    lines_above = 0

    def __init__(self) -> None:
        super().__init__(self.tr("The model’s timing"))
        self._beats = Bars(self)
        self.end = 0.0
        self.area.setYRange(0, 1, padding=0)
        self.setFixedHeight(30)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleDescription("")
        self.unsetCursor()

    def draw(self, shown: tuple[Wording, Assessment]) -> None:
        (wording, model), palette = shown, colours()
        take, spell = wording.review.assessment, wording.review.spell
        starts = {word.span: word.start for word in take.words if word.start is not None}
        shift: float | None = None
        boxes: list[tuple[float, float, float, float]] = []
        last = 0.0
        for word in (word for word in model.words if word.beats and word.span in starts):
            start = starts[word.span]
            if shift is None or any(last < pause.end <= start + 1e-3 for pause in take.pauses):
                shift = max(start, boxes[-1][1] if boxes else 0) - word.beats[0].start
            last = start + 1e-3
            boxes += [
                (a + shift, b + shift, 0, 0.8) for a, b in (_middle(b, 0.9) for b in word.beats)
            ]
            named = [(word.beats[0].start, word.beats[-1].end, word.text)]
            if len(model.words) == 1:
                named = [(b.start, b.end, wording.written(spell(b.label))) for b in word.beats]
            for begins, ends, text in named:
                self.below.append(PlotLabel((begins + shift, ends + shift), text, palette.good))
        self.end = boxes[-1][1] if boxes else 0.0
        self._beats.fill(boxes, faded(palette.good, 0.55))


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
            self.below.append(PlotLabel(span, wording.written(spelt), colour, bool(beat.length)))
            if beat.length:
                self.above.append(PlotLabel(span, names[beat.length], colour, bold=True))
        ranges = [(*_middle(beat, 0.9), beat.shortest, beat.longest) for beat in beats]
        self._ranges.fill(ranges, faded(palette.good, 0.2))
        self._bars.fill([_bar(beat) for beat in beats if not beat.length], palette.sound)
        self._wrong.fill([_bar(beat) for beat in beats if beat.length], palette.bad)
        usual = [(*_middle(beat, 0.9), beat.expected, beat.expected) for beat in beats]
        self._expected.segments(usual, pg.mkPen(palette.good, width=2))
        # One beat that was held for seconds would flatten the rest.
        tops = (min(max(beat.longest, beat.seconds), 2 * beat.longest) for beat in beats)
        tallest = max(tops, default=1.0)
        self.area.setYRange(0, tallest * 1.03, padding=0)


class PitchPlot(TimePlot[tuple[Wording, Assessment | None]]):
    """The learner's line, the model's fitted to the learner's beats, and any accent's bands."""

    def __init__(self) -> None:
        super().__init__(self.tr("Pitch"))
        self._target, self._doubtful = Bars(self), Bars(self)
        self._model, self._voice = PlotLine(self), PlotLine(self)

    def draw(self, shown: tuple[Wording, Assessment | None]) -> None:
        (wording, model), palette = shown, colours()
        assessment = wording.review.assessment
        pitch = melody_of(assessment)
        modelled = melody_beside(assessment, model) if model else Melody(np.zeros(0), np.zeros(0))
        voiced = pitch.semitones[np.isfinite(pitch.semitones)]
        low, high = np.percentile(voiced, [15, 85]) if len(voiced) else (0.0, 0.0)
        middle, step = (low + high) / 2, max(high - low, _LEAST_STEP_SEMITONES)
        self._draw_words(wording, middle, step)
        _trace(self._voice, pitch, pg.mkPen(palette.accent, width=2.5))
        _trace(self._model, modelled, pg.mkPen(palette.good, width=2, style=Qt.PenStyle.DotLine))
        both = np.concatenate([voiced, modelled.semitones, [middle - step, middle + step]])
        self.area.setYRange(np.nanmin(both), np.nanmax(both), padding=0.06)

    def _draw_words(self, wording: Wording, middle: float, step: float) -> None:
        review, palette = wording.review, colours()
        words = review.assessment.words
        told = {tip.fault.word for tip in wording.tips if tip.fault.kind == "intonation"}
        sure: list[tuple[float, float, float, float]] = []
        doubtful: list[tuple[float, float, float, float]] = []
        for index, word in enumerate(words):
            if not (whole := span_of(word)):
                continue
            self.targets.append(whole)
            if not (accent := word.accent):
                colour = palette.doubtful if index in told else palette.muted
                self.below.append(PlotLabel(whole, word.text, colour, index in told))
                continue
            asked = review.asked(index)
            in_doubt = bool(asked and asked.accent_in_doubt)
            # In a sentence most words have no fall, and saying so of each would crowd out the rest.
            if accent.heard != 0 or any(accent.expected) or len(words) <= 2:
                heard = wording.pitch_heard(word, accent)
                if in_doubt and len(words) <= 2:
                    heard = self.tr("{heard} (the target is uncertain)").format(heard=heard)
                colour = palette.bad if accent.flagged else palette.text
                self.above.append(PlotLabel(whole, heard, colour, accent.flagged))
            for unit, is_high in zip(word.units, accent.high, strict=False):
                if span := span_of(unit):
                    level = middle + step * (is_high - 0.5)
                    box = (*span, level - step * 0.2, level + step * 0.2)
                    (doubtful if in_doubt else sure).append(box)
                    self.below.append(PlotLabel(span, wording.written(unit.label), palette.muted))
        self._target.fill(sure, faded(palette.good, 0.2))
        self._doubtful.fill(doubtful, QBrush(faded(palette.good, 0.45), Qt.BrushStyle.BDiagPattern))


def _trace(line: PlotLine, melody: Melody, pen: object) -> None:
    # pyqtgraph warns about a curve with no finite point.
    shown = slice(None if np.isfinite(melody.semitones).any() else 0)
    line.setData(melody.times[shown], melody.semitones[shown], pen=pen, connect="finite")


def _edges(labels: list[PlotLabel]) -> list[tuple[float, float, float, float]]:
    return [(time, time, -2, 2) for time in {time for each in labels for time in each.span}]


def _middle(beat: Beat, share: float) -> Span:
    margin = (beat.end - beat.start) * (1 - share) / 2
    return beat.start + margin, beat.end - margin


def _bar(beat: Beat) -> tuple[float, float, float, float]:
    return (*_middle(beat, 0.36), 0, beat.seconds)
