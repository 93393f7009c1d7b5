"""What a talk's result opens with: the things to fix first, and a verdict on its pace."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy

from tutor.reports.talk import Delivery
from tutor.ui.services.messages import explain
from tutor.ui.take.wording import how_sure
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.parts import (
    ElidedLabel,
    button,
    clear,
    column,
    frame,
    label,
    named,
    row,
    set_role,
)
from tutor.workflows.practice.rehearsals import FirstFix


class FirstFixes(QFrame):
    own_requested = Signal(int)
    model_requested = Signal(int)
    """Both give a word's place in the result."""

    def __init__(self) -> None:
        super().__init__()
        self._fixes = row(spacing=18)
        self.pace, self.pace_advice = label(role="heading"), label(role="small", wrap=True)
        pace = label(self.tr("Pace"), "section"), self.pace, (self.pace_advice, 1)
        rows = label(self.tr("Fix first"), "section"), self._fixes, row(*pace, spacing=10)
        self.setLayout(column(*rows, spacing=3, margins=(18, 7, 12, 7)))
        set_role(self, "card")

    def show_pace(self, delivery: Delivery) -> None:
        verdict, advice = TalkWording().pace_verdict(delivery)
        self.pace.setText(verdict)
        self.pace_advice.setText(advice)

    def show_fixes(self, fixes: Sequence[FirstFix]) -> None:
        clear(self._fixes)
        for number, fix in enumerate(fixes, start=1):
            self._fixes.addWidget(frame(self._card(number, fix), ""), 1)
        if not fixes:
            self._fixes.addWidget(label(self.tr("No sound stood out as needing work."), "muted"))

    def _card(self, number: int, fix: FirstFix) -> QLayout:
        tip, word = fix.tip, fix.tip.fault.word
        title, note = ElidedLabel("heading"), ElidedLabel("note")
        title.setText(f"{number}. {tip.title}")
        note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        count = self.tr("in {count} words").format(count=fix.places) * (fix.places > 1)
        note.setText(" · ".join(filter(None, (how_sure(tip.fault), count))))
        note.setToolTip(note.text())
        own = button(self.tr("▶ Me"), partial(self.own_requested.emit, word), "link")
        model = button(self.tr("▶ Model"), partial(self.model_requested.emit, word), "link")
        for each in (own, model):
            named(each, f"{each.text()}: {tip.title}")
        advice = label(f"{explain(tip.finding)} {tip.advice.text}", "small", wrap=True)
        return column(row(title, (note, 1), row(own, model, spacing=0)), advice, None, spacing=0)
