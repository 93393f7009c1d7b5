"""The list of what to work on, a card for each word."""

from itertools import zip_longest
from typing import Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from tutor.core.assessment import PairCheck
from tutor.lessons import Fault
from tutor.ui.take.wording import Finding, Wording
from tutor.ui.widgets.parts import (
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


class Adviser(Protocol):
    def first_words(self) -> list[int]:
        """Those with the one or two things to fix, worst first."""

    def next_step(self) -> str:
        """What to do after a take with no fault."""

    def panel(self, fault: Fault) -> QWidget | None:
        """Advice on one fault."""


class PairCard(QFrame):
    """Where the sound lay between the two members of a confusable pair."""

    def __init__(self, pair: PairCheck, wording: Wording) -> None:
        super().__init__()
        expected, rival = wording.sound(pair.expected), wording.sound(pair.rival)
        name, share = self.tr("{expected} or {rival}?"), self.tr("{percent:.0f}% like {sound}")
        if not pair.rival:
            name, share = self.tr("With or without {expected}?"), self.tr("{percent:.0f}% without")
        name = name.format(expected=expected, rival=rival)
        share = share.format(percent=100 * (1 - pair.probability), sound=rival)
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

    def __init__(self, finding: Finding, wording: Wording, adviser: Adviser | None) -> None:
        super().__init__()
        self.finding = finding
        layout = column(label(finding.title, "heading", wrap=True), spacing=2, margins=(8, 5, 8, 7))
        texts = [wording.describe(fault) for fault in finding.faults] or [wording.extra_speech()]
        for text, fault in zip_longest(texts, finding.faults):
            layout.addWidget(label(text, "small", wrap=True))
            if fault and (pair := wording.pair_check(fault)):
                layout.addWidget(PairCard(pair, wording))
            if fault and adviser and (panel := adviser.panel(fault)):
                layout.addWidget(panel)
        self.setLayout(layout)
        named(set_role(self, "finding"), finding.title)
        self.setAccessibleDescription(" ".join(texts))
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
        self.heading = _inset(label(role="section"))
        self.setLayout(column(self.heading, (self._area, 1), spacing=4))

    def show_findings(self, wording: Wording, adviser: Adviser | None = None) -> None:
        clear(self._list)
        findings, words = wording.findings(), adviser.first_words() if adviser else []
        first = [each for word in words for each in findings if each.word == word]
        findings = first + [each for each in findings if each not in first]
        self.heading.setText(self.tr("Fix this first") if first else self.tr("What to work on"))
        self.cards = [FindingCard(finding, wording, adviser) for finding in findings]
        for index, card in enumerate(self.cards):
            if first and index == len(first):
                self._list.addWidget(_inset(label(self.tr("Also"), "section")))
            card.clicked.connect(self.clicked)
            self._list.addWidget(card)
        if not self.cards:
            nothing = label(self.tr("No particular sound stood out as wrong."), "muted", wrap=True)
            self._list.addWidget(_inset(nothing))
            if adviser:
                self._list.addWidget(_inset(label(adviser.next_step(), "small", wrap=True)))
        self._area.verticalScrollBar().setValue(0)


def _inset(text: QLabel) -> QLabel:
    text.setIndent(9)
    return text
