"""A small table of figures, and a scatter plot of two sets of marks."""

import html
from collections.abc import Iterable, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QSizePolicy, QWidget

from tutor.reports.agreement import Agreements
from tutor.ui.widgets.parts import clear, column, label, named, row
from tutor.ui.widgets.theme import colours, faded, font
from tutor.workflows.rating.agreement import SET_SIZES

Line = Sequence[str]
MarksCompared = tuple[str, str, Agreements]
"""The names of two sources of marks, and how they agree."""

CARD_MARGINS = (20, 16, 20, 16)


def figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.2f}"


def share(value: float | None) -> str:
    return "–" if value is None else f"{value:.0%}"


def correlations(agreement: Agreements) -> list[str]:
    return [figure(agreement[size].correlation) for size in SET_SIZES]


class FigureTable(QWidget):
    """A name and a figure for each column. A line with a name alone is a heading."""

    def __init__(self, columns: Sequence[str] = ()) -> None:
        """By default, a column for each size of set."""
        super().__init__()
        self._columns = columns or set_names()
        self.lines: list[Line] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(18)
        self._grid.setColumnStretch(0, 1)

    def show_lines(self, lines: Iterable[Line]) -> None:
        self.lines = list(lines)
        clear(self._grid)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
        for place, (name, *figures) in enumerate(self.lines):
            title = label(name, "" if figures else "heading", wrap=True)
            title.setContentsMargins(0, 8 if place and not figures else 0, 0, 0)
            self._grid.addWidget(title, place, 0)
            for at, text in enumerate(figures or self._columns, start=1):
                self._grid.addWidget(label(text, "" if figures else "section"), place, at, right)


class Scatter(QWidget):
    """One of some comparisons, for the size of set that is chosen."""

    def __init__(self) -> None:
        super().__init__()
        self._comparisons: Sequence[MarksCompared] = ()
        self.choice = named(QComboBox(), self.tr("What to plot"))
        self.choice.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.sizes = named(QComboBox(), self.tr("Takes in a point"))
        self.sizes.addItems(set_names())
        self.caption = label(role="note", wrap=True)
        self.plot = named(pg.PlotWidget(enableMenu=False), self.tr("Scatter plot"))
        self.plot.setFrameShape(QFrame.Shape.NoFrame)
        self.plot.setAntialiasing(True)
        self.plot.setMinimumSize(300, 220)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.plot.setMouseEnabled(x=False, y=False)
        self.plot.hideButtons()
        self.plot.getAxis("left").setWidth(44)
        self.plot.setRange(xRange=(1, 5), yRange=(1, 5), padding=0.04)
        self._diagonal = self.plot.plot([1, 5], [1, 5])
        self.points = pg.ScatterPlotItem(size=9, pen=None)
        self.plot.addItem(self.points)
        self.setLayout(column(row((self.choice, 1), self.sizes), (self.plot, 1), self.caption))
        self.choice.activated.connect(self._draw)
        self.sizes.currentIndexChanged.connect(self._draw)

    def show_comparisons(self, comparisons: Sequence[MarksCompared]) -> None:
        self._comparisons = comparisons
        names = self.tr("{one} and {other}")
        self.choice.clear()
        self.choice.addItems([names.format(one=one, other=other) for one, other, _ in comparisons])
        self._draw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._draw()

    def _draw(self) -> None:
        if not self._comparisons:
            return
        across, up, agreement = self._comparisons[self.choice.currentIndex()]
        points, palette = agreement[SET_SIZES[self.sizes.currentIndex()]].points, colours()
        self.plot.setBackground(palette.card)
        for side, name in (("bottom", across), ("left", up)):
            axis = self.plot.getAxis(side)
            axis.setPen(palette.line)
            axis.setTextPen(palette.muted)
            axis.setTickFont(font(12))
            axis.setTicks([[(band, str(band)) for band in range(1, 6)]])
            axis.setLabel(html.escape(name), color=palette.muted)  # An axis reads markup.
        self._diagonal.setPen(pg.mkPen(palette.muted, style=Qt.PenStyle.DashLine))
        self.points.setData(
            [x for x, _ in points], [y for _, y in points], brush=faded(palette.accent, 0.55)
        )
        counted = self.tr("Points: {count}. On the dashed line, both agree.")
        too_few = self.tr("No learner has that many rated takes yet.")
        self.caption.setText(counted.format(count=len(points)) if points else too_few)


def set_names() -> list[str]:
    return [
        QCoreApplication.translate("FigureTable", "1 take"),
        QCoreApplication.translate("FigureTable", "5 takes"),
        QCoreApplication.translate("FigureTable", "10 takes"),
    ]
