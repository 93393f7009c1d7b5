"""How well the raters agree with one another and with the engine."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from tutor.ui.rating.figures import CARD_MARGINS, FigureTable, Line, Scatter, correlations, figure
from tutor.ui.widgets.parts import column, frame, label, row
from tutor.workflows.rating.agreement import (
    SET_SIZES,
    EngineAgreement,
    RaterAgreement,
    mean_correlation,
)


class AgreementPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table, self.scatter = FigureTable(), Scatter()
        self.empty = label(self.tr("No take in this language has been rated yet."), "muted")
        explanation = self.tr(
            "1 means that two sets of marks rise and fall together exactly, and 0 that they are "
            "unrelated. The columns are for single takes, and for the average of 5 or 10 by one "
            "learner. A dash means too few ratings. The tutor's score is its own, untaught."
        )
        figures = column(
            self.table, None, label(explanation, "note", wrap=True), margins=CARD_MARGINS
        )
        plot = column(self.scatter, margins=CARD_MARGINS)
        self._cards = frame(row((frame(figures), 1), (frame(plot), 1), spacing=12), "")
        self.setLayout(column(self.empty, (self._cards, 100), None))
        self._cards.hide()

    def show_agreement(self, agreement: RaterAgreement, engine: EngineAgreement | None) -> None:
        rated = bool(engine and engine.takes)
        self.empty.setVisible(not rated)
        self._cards.setVisible(rated)
        if engine and rated:
            self.table.show_lines([*self._with_engine(engine), *self._between(agreement)])
            name = self.tr("Tutor")
            self.scatter.show_comparisons(
                [
                    (name, self.tr("Raters' mean"), engine.with_mean),
                    *((name, rater.name, each) for rater, each in engine.with_each.items()),
                    *((a.name, b.name, each) for (a, b), each in agreement.between.items()),
                ]
            )

    def _with_engine(self, engine: EngineAgreement) -> Iterator[Line]:
        yield [self.tr("The tutor and the raters")]
        yield [self.tr("Raters' mean"), *correlations(engine.with_mean)]
        for rater, each in engine.with_each.items():
            yield [rater.name, *correlations(each)]

    def _between(self, agreement: RaterAgreement) -> Iterator[Line]:
        yield [self.tr("Between raters")]
        means = [figure(mean_correlation(agreement.between.values(), size)) for size in SET_SIZES]
        if not agreement.between:
            yield [self.tr("Needs a second rater"), *means]
        elif len(agreement.between) > 1:
            yield [self.tr("Average of the pairs"), *means]
        for (one, other), each in agreement.between.items():
            names = self.tr("{one} and {other}").format(one=one.name, other=other.name)
            yield [names, *correlations(each)]
