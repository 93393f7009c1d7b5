"""The list of what to work on, a card for each word."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from tutor.core.assessment import PairCheck
from tutor.ui.parts import (
    ENTER_KEYS,
    Meter,
    clear,
    column,
    frame,
    label,
    named,
    row,
    scrolling,
    set_role,
)
from tutor.ui.take.wording import Finding, Wording


class PairCard(QFrame):
    """Where the sound lay between the two members of a confusable pair."""

    def __init__(self, pair: PairCheck, wording: Wording) -> None:
        super().__init__()
        expected = wording.sound(pair.expected)
        rival = wording.sound(pair.rival) if pair.rival else self.tr("nothing")
        share = self.tr("{percent:.0f}% like {sound}")
        share = share.format(percent=100 * (1 - pair.probability), sound=rival)
        name = self.tr("{expected} or {rival}?").format(expected=expected, rival=rival)
        self.setAccessibleName(f"{name} {share}")
        self.setLayout(
            column(
                row((label(name, "section", wrap=True), 1), label(share, "note")),
                Meter(share, 1 - pair.probability, "bad"),
                spacing=3,
                margins=(10, 6, 10, 9),
            )
        )
        set_role(self, "pair")


class FindingCard(QFrame):
    clicked = Signal(object)

    def __init__(self, finding: Finding, wording: Wording) -> None:
        super().__init__()
        self.finding = finding
        layout = column(label(finding.title, "heading", wrap=True), spacing=2, margins=(8, 5, 8, 7))
        for fault in finding.faults:
            layout.addWidget(label(fault.text, "small", wrap=True))
            if fault.pair:
                layout.addWidget(PairCard(fault.pair, wording))
        self.setLayout(layout)
        named(set_role(self, "finding"), finding.title)
        self.setAccessibleDescription(" ".join(fault.text for fault in finding.faults))
        if finding.span:
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self.finding)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.clicked.emit(self.finding)
        else:
            super().keyPressEvent(event)


class FindingList(QWidget):
    clicked = Signal(object)
    """A Finding."""

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[FindingCard] = []
        self._list = column(spacing=2)
        self._area = scrolling(frame(column(self._list, None), ""))
        heading = label(self.tr("What to work on"), "section")
        heading.setIndent(9)
        self.setLayout(column(heading, (self._area, 1), spacing=4))

    def show_findings(self, wording: Wording) -> None:
        clear(self._list)
        self.cards = [FindingCard(finding, wording) for finding in wording.findings()]
        for card in self.cards:
            card.clicked.connect(self.clicked)
            self._list.addWidget(card)
        if not self.cards:
            nothing = label(self.tr("No particular sound stood out as wrong."), "muted", wrap=True)
            nothing.setIndent(9)
            self._list.addWidget(nothing)
        self._area.verticalScrollBar().setValue(0)
