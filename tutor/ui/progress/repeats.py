"""The first take of a text against the latest."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame

from tutor.records.figures.progress import Mark
from tutor.ui.lessons.dates import short_date
from tutor.ui.widgets.parts import button, column, frame, label, named, row, set_role
from tutor.workflows.study.progress import scorer_of


class RepeatsCard(QFrame):
    play_wanted = Signal(object)
    """The Marks to play, in turn."""

    def __init__(self) -> None:
        super().__init__()
        self._repeats: Sequence[tuple[Mark, Mark]] = ()
        self.texts = named(QComboBox(), self.tr("Text to compare"))
        self.texts.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.texts.currentIndexChanged.connect(self._show_chosen)
        self.scores = [label(role="title"), label(role="title")]
        self._dates = [label(role="note"), label(role="note")]
        names = (self.tr("Play the first"), self.tr("Play the latest"))
        self.play_buttons = [button(name, partial(self._play, n)) for n, name in enumerate(names)]
        self.both_button = button(self.tr("Play one after the other"), partial(self._play, 0, 1))
        self.change = label(role="small", wrap=True)
        self.empty = label(
            self.tr("Say any word or sentence a second time, and you can hear both takes here."),
            "muted",
            wrap=True,
        )
        sides = [
            (column(*parts, spacing=4), 1)
            for parts in zip(self._dates, self.scores, self.play_buttons, strict=True)
        ]
        parts = (self.texts, row(*sides), self.both_button, self.change)
        self._content = frame(column(*parts, spacing=10), "")
        heading = label(self.tr("First take and latest"), "heading")
        self.setLayout(column(heading, self._content, self.empty, None, margins=(18, 14, 18, 14)))
        set_role(self, "card")

    def show_repeats(self, repeats: Sequence[tuple[Mark, Mark]]) -> None:
        chosen = self.texts.currentText()
        self.texts.clear()
        self._repeats = repeats
        self.texts.addItems([" ".join(first.text.split()) for first, _ in repeats])
        self.texts.setCurrentText(chosen)
        self._content.setVisible(bool(repeats))
        self.empty.setVisible(not repeats)

    def _show_chosen(self, index: int) -> None:
        if index < 0:
            return
        first, latest = self._repeats[index]
        captions = (self.tr("First, {date}"), self.tr("Latest, {date}"))
        for side, mark in enumerate((first, latest)):
            when = captions[side].format(date=short_date(mark.time.astimezone().date()))
            self._dates[side].setText(when)
            self.scores[side].setText(f"{mark.overall:.0f}")
            self.play_buttons[side].setAccessibleDescription(f"{when}: {mark.overall:.0f}")
        change = round(latest.overall) - round(first.overall)
        self.change.setText(
            self.tr("Change in score: {change:+d}").format(change=change)
            if scorer_of(first) == scorer_of(latest)
            else self.tr("The scoring changed between these two, so compare them by ear.")
        )

    def _play(self, *sides: int) -> None:
        pair = self._repeats[self.texts.currentIndex()]
        self.play_wanted.emit([pair[side] for side in sides])
