"""The row at the top of the presentations page: its heading, and what can be done next."""

from typing import Literal

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QSizePolicy, QWidget

from tutor.ui.take.facts import Facts
from tutor.ui.widgets.parts import ElidedLabel, button, row, set_visible, show_recording
from tutor.workflows.practice.rehearsals import Rehearsal

Step = Literal["preparing", "recording", "waiting", "reviewing"]


class TalkBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.facts = ElidedLabel("title"), ElidedLabel("note")
        self.new_button = button(self.tr("New talk"))
        self.compare_button = button(self.tr("Compare…"))
        self.drill_button = button(self.tr("Drill weak words"))
        self.again_button = button(self.tr("Rehearse again"), role="primary")
        self.open_button = button(self.tr("Open audio or video…"))
        self.open_button.setShortcut(QKeySequence(QKeySequence.StandardKey.Open))
        self.record_button = button("")
        self.record_button.setMinimumWidth(128)
        self._reviewing = self.new_button, self.compare_button, self.drill_button, self.again_button
        buttons = (*self._reviewing, self.open_button, self.record_button)
        for each in buttons:
            each.setFixedHeight(38)
        for each in (self.again_button, self.record_button):
            each.setToolTip(self.tr("Key: {key}").format(key="Ctrl+R"))
        self.facts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self.heading, (self.facts, 1), *buttons, margins=(4, 0, 0, 0)))

    def show_step(self, step: Step, rehearsal: Rehearsal | None, *, comparable: bool) -> None:
        recording, facts = step == "recording", Facts()
        name = self.tr("Stop") if recording else self.tr("Record")
        show_recording(self.record_button, name, recording=recording)
        set_visible(
            {
                **dict.fromkeys(self._reviewing, step == "reviewing"),
                self.open_button: step == "preparing",
                self.record_button: step in ("preparing", "recording"),
            }
        )
        figures = rehearsal.figures if rehearsal else None
        self.drill_button.setEnabled(bool(figures and figures.words))
        self.compare_button.setEnabled(comparable)
        alone = self.tr("Two scored talks can be compared.")
        self.compare_button.setToolTip("" if comparable else alone)
        take = rehearsal.take if rehearsal else None
        self.heading.setText(facts.title(take) if take else self.tr("Presentations"))
        self.facts.setText(facts.summary(take) if take else "")
