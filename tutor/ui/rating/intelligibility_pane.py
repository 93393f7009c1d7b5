"""What listeners understood, take by take."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from tutor.ui.parts import column, frame, label, named
from tutor.ui.rating.figures import CARD_MARGINS, FigureTable, correlations
from tutor.workflows.agreement import Understanding, estimate_agreement

_TEXT_COLUMN = 1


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
        headings = [
            *(self.tr("Learner"), self.tr("Text"), self.tr("Listeners")),
            *(self.tr("With script, %"), self.tr("Without, %"), self.tr("Engine's estimate")),
        ]
        self.table = named(QTableWidget(0, len(headings)), self.tr("Intelligibility"))
        self.table.setHorizontalHeaderLabels(headings)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.table.setShowGrid(False)
        self.table.setWordWrap(False)
        self.table.verticalHeader().hide()
        self.table.setMinimumHeight(200)
        header = self.table.horizontalHeader()
        header.setDefaultSectionSize(135)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(_TEXT_COLUMN, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicator(0, Qt.SortOrder.AscendingOrder)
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
        self.table.setSortingEnabled(False)
        self.table.setRowCount(len(takes))
        for line, take in enumerate(takes):
            shares = (take.with_script, take.without_script, take.estimated)
            numbers = (None if share is None else round(share) for share in shares)
            cells = (names.get(take.speaker, ""), take.text, take.listeners, *numbers)
            for place, value in enumerate(cells):
                item = QTableWidgetItem()
                item.setData(Qt.ItemDataRole.DisplayRole, value)
                self.table.setItem(line, place, item)
        self.table.setSortingEnabled(True)

    def _summary(self, takes: Sequence[Understanding]) -> str:
        if not takes:
            return self.tr("No take in this language has been written down by two listeners yet.")
        shares = (t.without_script if t.with_script is None else t.with_script for t in takes)
        summary = self.tr("Listeners understood {share:.0f}% of the words, on average.")
        return summary.format(share=fmean(shares))
