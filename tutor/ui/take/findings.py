"""The list of what to work on, the one or two things to try first at its top."""

from itertools import zip_longest
from typing import Protocol

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from tutor.core.assessment import WELL_SAID, PairCheck
from tutor.lessons import Fault, Outcome, Tip
from tutor.ui.services.messages import explain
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

_LAYOUT_MILLISECONDS = 20


class Adviser(Protocol):
    @property
    def first_language(self) -> str: ...

    def follow_ups(self) -> list[tuple[Tip, Outcome]]:
        """What became of the tips of the try before this one."""

    def panel(self, tip: Tip, *, leading: bool) -> "FoldedAdvice":
        """How to follow a tip. The `leading` one has the keys."""


class FoldedAdvice(QWidget):
    def unfold(self) -> None:
        raise NotImplementedError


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

    def __init__(
        self, finding: Finding, wording: Wording, adviser: Adviser | None, *, leading: bool
    ) -> None:
        super().__init__()
        self.finding = finding
        self.panels: dict[Fault, FoldedAdvice] = {}
        heading = row((label(finding.title, "heading", wrap=True), 1))
        layout = column(heading, spacing=2, margins=(8, 5, 8, 7))
        texts = [explain(tip.finding) for tip in finding.tips] or [wording.extra_speech()]
        for text, tip in zip_longest(texts, finding.tips):
            line = row((label(text, "small", wrap=True), 1))
            layout.addLayout(line)
            if not tip:
                continue
            sure = label(wording.confidence(tip.fault), "note")
            (line if len(texts) > 1 else heading).addWidget(sure, 0, Qt.AlignmentFlag.AlignTop)
            if adviser:
                self.panels[tip.fault] = adviser.panel(tip, leading=leading)
                layout.addWidget(self.panels[tip.fault])
            if pair := wording.pair_check(tip.fault):
                layout.addWidget(PairCard(pair, wording))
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
        findings = wording.findings()
        first = sum(each.first for each in findings)
        scores = wording.review.assessment.scores
        good = bool(scores and scores.overall >= WELL_SAID)
        heading = self.tr("Well said") if good else self.tr("What to work on")
        self.heading.setText(self.tr("Try this first") if first else heading)
        for tip, outcome in adviser.follow_ups() if adviser else ():
            self._list.addWidget(self._follow_up(tip, outcome, wording))
        self.cards = [
            FindingCard(finding, wording, adviser, leading=not index)
            for index, finding in enumerate(findings)
        ]
        for index, card in enumerate(self.cards):
            if first and index == first:
                self._list.addWidget(_inset(label(self.tr("Also"), "section")))
            card.clicked.connect(self.clicked)
            self._list.addWidget(card)
        if not self.cards:
            self._list.addWidget(_inset(label(self.tr("There is nothing to fix."), "muted")))
        self._area.verticalScrollBar().setValue(0)

    def reveal(self, tip: Tip | None) -> Finding | None:
        """Bring a tip's card to the top, marked and with its advice open. None marks no card."""
        holding = (card for card in self.cards if tip in card.finding.tips)
        of_word = (card for card in self.cards if tip and tip.fault.word in card.finding.words)
        found = next(holding, None) or next(of_word, None)
        for card in self.cards:
            set_role(card, "reason" if card is found else "finding")
        if not (found and tip):
            return None
        if panel := found.panels.get(tip.fault):
            panel.unfold()
        # Its place is known only once the list has been laid out again.
        bar = self._area.verticalScrollBar()
        QTimer.singleShot(_LAYOUT_MILLISECONDS, found, lambda: bar.setValue(found.y()))
        return found.finding

    def _follow_up(self, tip: Tip, outcome: Outcome, wording: Wording) -> QLabel:
        topics = {
            "stress": self.tr("the stress"),
            "accent": self.tr("the accent"),
            "added": self.tr("the extra sound"),
            "rhythm": self.tr("the rhythm"),
            "pause": self.tr("the pause"),
            "pace": self.tr("the pace"),
            "intonation": self.tr("the melody"),
        }
        sound = wording.sound(tip.fault.expected) if tip.fault.expected else self.tr("the word")
        text, role = {
            "mended": (self.tr("✓ Mended since your last try: {topic} (“{word}”)"), "key-good"),
            "better": (self.tr("↑ Better than your last try: {topic} (“{word}”)"), "key-good"),
            "same": (self.tr("→ No better yet: {topic} (“{word}”)"), "key-warn"),
        }[outcome]
        topic = topics.get(tip.fault.kind, sound)
        return _inset(label(text.format(topic=topic, word=tip.title), role, wrap=True))


def _inset(text: QLabel) -> QLabel:
    text.setIndent(9)
    return text
