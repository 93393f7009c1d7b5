"""What listeners understood, take by take."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from PySide6.QtWidgets import (
    QWidget,
)

from tutor.ui.rating.figures import CARD_MARGINS, FigureTable, correlations
from tutor.ui.widgets.parts import column, frame, label
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.rating.agreement import Understanding, estimate_agreement


class IntelligibilityPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary = label(role="heading", wrap=True)
        self.figures = FigureTable()
        explanation = self.tr(
            "Intelligibility is the share of words that two or more listeners got. With the "
            "script, it is the share of the text's words. Without it, the listeners' versions are "
            "compared with one another, which also suits a take that strayed from its text."
        )
        self.table = Table(self.tr("Intelligibility"), sortable=True)
        self.table.set_columns(
            *((self.tr("Learner"), 170), (self.tr("Text"), 0), (self.tr("Listeners"), 90)),
            *((self.tr("With script"), 110), (self.tr("Without"), 90)),
            (self.tr("Engine's estimate"), 140),
        )
        self.table.setMinimumHeight(160)
        about = (self.summary, label(explanation, "note", wrap=True), self.figures)
        self.setLayout(
            column(frame(column(*about, margins=CARD_MARGINS)), (self.table, 1), spacing=12)
        )

    def show_takes(self, takes: Sequence[Understanding], names: Mapping[int, str]) -> None:
        self.summary.setText(self._summary(takes))
        estimates = estimate_agreement(takes)
        self.figures.setVisible(bool(estimates[1].points))
        self.figures.show_lines(
            [
                [self.tr("Correlation")],
                [self.tr("The engine's estimate and the listeners"), *correlations(estimates)],
            ]
        )
        self.table.set_rows([_row(take, names.get(take.speaker, "")) for take in takes])

    def _summary(self, takes: Sequence[Understanding]) -> str:
        if not takes:
            return self.tr("No take in this language has been written down by two listeners yet.")
        shares = (t.without_script if t.with_script is None else t.with_script for t in takes)
        summary = self.tr("Listeners understood {share:.0f}% of the words, on average.")
        return summary.format(share=fmean(shares))


def _row(take: Understanding, name: str) -> DeskRow:
    shares = (take.with_script, take.without_script, take.estimated)
    figures = (Cell() if share is None else Cell(f"{share:.0f}%", share) for share in shares)
    listeners = Cell(str(take.listeners), take.listeners)
    return DeskRow(take.take_id, [Cell(name), Cell(take.text), listeners, *figures])
