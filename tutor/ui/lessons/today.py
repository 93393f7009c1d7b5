"""The card of today's set."""

from collections import Counter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from tutor.ui.services.messages import explain
from tutor.ui.widgets.parts import ElidedLabel, Meter, button, column, label, row, set_role
from tutor.workflows.study.daily import DailySet


class TodayCard(QFrame):
    started = Signal(object, int)
    """The set as a lesson, and the first item that is still to do."""
    another_wanted = Signal()
    check_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.daily: DailySet | None = None
        self.reasons = label(self.tr("Choosing what to practise…"), "muted", wrap=True)
        self.count = label(role="note")
        self.start_button = button(self.tr("Start"), self._start, "primary")
        self.start_button.setMinimumWidth(170)
        self._texts = ElidedLabel()
        self._meter = Meter(self.tr("Share of today's set that is done"))
        self.check_button = button("", self.check_wanted.emit, "link")
        heading = row(label(self.tr("Today's set"), "heading"), None, self.check_button)
        about = column(heading, self.reasons, self._texts, spacing=4)
        action = column(self.start_button, self._meter, self.count, spacing=6)
        self.setLayout(row((about, 1), action, spacing=24, margins=(18, 14, 18, 12)))
        set_role(self, "card")

    def show_set(self, daily: DailySet) -> None:
        self.daily = daily
        self.check_button.setText(
            self.tr("Take the check again")
            if daily.level
            else self.tr("Take the three-minute check")
        )
        done, total = sum(daily.said), len(daily.said)
        action, reasons = self.tr("Continue") if done else self.tr("Start"), self._why(daily)
        if not total:
            reasons = self.tr("Nothing is due today. Choose a lesson below, or paste a text.")
        elif done == total:
            action = self.tr("Another set")
            reasons = self.tr("✓ Done for today. A new set will be here tomorrow.")
        self.reasons.setText(reasons)
        count = self.tr("{done} of {total} said today").format(done=done, total=total)
        self.count.setText(count)
        self._meter.show_progress(done, total)
        self.start_button.setText(action)
        self.start_button.setAccessibleName(self.tr("Today's set: {action}").format(action=action))
        self.start_button.setAccessibleDescription(f"{reasons} {count}")
        for part in (self.start_button, self._meter, self.count, self._texts):
            part.setVisible(bool(total))
        self._texts.setText(
            "   ·   ".join(
                "✓ " * said + " ".join(pick.item.text.split())
                for pick, said in zip(daily.picks, daily.said, strict=True)
            )
        )

    def _why(self, daily: DailySet) -> str:
        counts = Counter(pick.reason for pick in daily.picks)
        names = ", ".join(explain(habit.name) for habit in daily.habits)
        weak = self.tr("{count} for your habits ({names})")
        phrases = {
            "weak": weak if names else self.tr("{count} for your habits"),
            "due": self.tr("{count} due for review"),
            "typical": self.tr("{count} on sounds that many learners confuse"),
            "new": self.tr("{count} new"),
        }
        return " · ".join(phrases[why].format(count=n, names=names) for why, n in counts.items())

    def _start(self) -> None:
        if self.daily and all(self.daily.said):
            self.another_wanted.emit()
        elif self.daily:
            self.started.emit(
                self.daily.lesson(self.tr("Today's set")), self.daily.said.index(False)
            )
