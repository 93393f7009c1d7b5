"""A take's sounds as buttons, for the teacher to flag or to pass, and to add other faults."""

from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QMenu, QPushButton, QScrollArea

from tutor.records import Ruling, Take
from tutor.records.rulings import WHOLE_WORD
from tutor.ui.widgets.parts import button, column, frame, label, named, row
from tutor.workflows.marking import overruling
from tutor.workflows.study.drills import sound_name

_HEIGHT = 68


class FlagStrip(QScrollArea):
    toggled = Signal(object)
    """The engine's verdict, as a Ruling."""
    added = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.flags: dict[Ruling, QPushButton] = {}
        self.menus: dict[int, QPushButton] = {}
        self.only_flagged = False
        self._shown: tuple[int, bool, list[Ruling]] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedHeight(_HEIGHT)

    def show_take(self, take: Take) -> None:
        verdicts = overruling.verdicts_on(take)
        if self.only_flagged:
            words = {v.word for v in verdicts if v.flagged or overruling.is_flagged(take, v)}
            verdicts = [each for each in verdicts if each.word in words]
        if self._shown != (take.id, self.only_flagged, verdicts):
            left = (
                self.horizontalScrollBar().value()
                if self._shown and self._shown[0] == take.id
                else 0
            )
            self._shown = take.id, self.only_flagged, verdicts
            self._make(take, verdicts)
            self.horizontalScrollBar().setValue(left)
        self._name(take)

    def _make(self, take: Take, verdicts: list[Ruling]) -> None:
        self.flags, self.menus, words = {}, {}, []
        for index, group in groupby(verdicts, lambda each: each.word):
            buttons = {
                each: button("", partial(self.toggled.emit, each), "sound") for each in group
            }
            text = take.assessment.words[index].text
            more = named(
                button("＋", role="sound"), self.tr("Add a fault to {word}").format(word=text)
            )
            more.setToolTip(self.tr("Add another kind of fault"))
            more.clicked.connect(partial(self._offer_faults, take, index))
            self.flags |= buttons
            self.menus[index] = more
            words.append(
                column(label(text, "note"), row(*buttons.values(), more, spacing=2), spacing=0)
            )
        layout = row(*words, spacing=16)
        # Or a long take's buttons would be squeezed into the strip's width.
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._name(take)
        if old := self.takeWidget():  # One of its buttons may be in the middle of a click.
            old.deleteLater()
        self.setWidget(frame(layout, "scrolled"))

    def _name(self, take: Take) -> None:
        names = {
            "stress": self.tr("stress"),
            "accent": self.tr("accent"),
            "added": self.tr("added"),
        }
        for verdict, flag in self.flags.items():
            wrong, is_word = overruling.is_flagged(take, verdict), verdict.unit == WHOLE_WORD
            name = names[verdict.label] if is_word else sound_name(take.language, verdict.label)
            flag.setCheckable(True)
            flag.setChecked(wrong)
            flag.setText(name + " ✕" * wrong + " ✎" * (wrong != verdict.flagged))
            flag.setAccessibleName(self.tr("{sound} is wrong").format(sound=name))
            engine = self.tr("The engine flagged it.") if verdict.flagged else ""
            flag.setToolTip(engine or self.tr("The engine passed it."))

    def _offer_faults(self, take: Take, index: int, *_: object) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        groups: dict[str, QMenu] = {}
        for fault in overruling.addable_faults(take.assessment, index):
            group, text = self._wording(take, fault)
            if group not in groups:
                groups[group] = menu.addMenu(group)
            groups[group].addAction(text, partial(self.added.emit, fault))
        menu.popup(self.menus[index].mapToGlobal(self.menus[index].rect().bottomLeft()))

    def _wording(self, take: Take, fault: Ruling) -> tuple[str, str]:
        place, units = fault.place or 0, take.assessment.words[fault.word].units

        def sound(at: int) -> str:
            return sound_name(take.language, units[at].label)

        if fault.how:
            ways = {
                "short": self.tr("Too short"),
                "long": self.tr("Too long"),
                "left out": self.tr("Left out"),
            }
            return ways[fault.how], sound(fault.unit)
        if fault.label == "stress":
            return self.tr("Wrong stress"), self.tr("On syllable {0}").format(place + 1)
        if fault.label == "added":
            return self.tr("An added sound"), self.tr("After {0}").format(sound(place))
        fall = self.tr("It falls after {0}").format(sound(place - 1))
        return self.tr("Wrong accent"), fall if place else self.tr("It does not fall")
