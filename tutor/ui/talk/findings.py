"""What to work on in a talk: words, sounds and delivery. Every row plays."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QStackedWidget

from tutor.core.assessment import Aside, Assessment, Pause, Stretch, Talk
from tutor.reports.talk import HeadedPart, WeakSound, WeakWord
from tutor.ui.take.wording import Span
from tutor.ui.talk.passage import PAUSE_SIGN, around, aside_name
from tutor.ui.widgets.entries import EntryList, ListEntry
from tutor.ui.widgets.parts import button, column, row, set_role
from tutor.workflows.practice.rehearsals import Rehearsal, clock
from tutor.workflows.study.drills import quoted_sounds

_EXAMPLES = 3


class TalkFindings(QFrame):
    """An entry's subject yields its stretches in turn, so that each click plays the next."""

    clicked = Signal(object)
    """A Span."""

    def __init__(self) -> None:
        super().__init__()
        self.words = EntryList(
            self.tr("Words that a listener would most likely miss"),
            self.tr("No word stood out as likely to be missed."),
        )
        self.sounds = EntryList(
            self.tr("Sounds most often wrong"), self.tr("No particular sound stood out as wrong.")
        )
        self.delivery = EntryList(
            self.tr("Pauses, monotone stretches, and departures from the text"),
            self.tr("No pause inside a phrase, monotone stretch or aside stood out."),
        )
        self.sections = EntryList(self.tr("The time spent under each heading"))
        self.tabs, pages = QButtonGroup(self), QStackedWidget()
        for name, entries in (
            (self.tr("Words"), self.words),
            (self.tr("Sounds"), self.sounds),
            (self.tr("Delivery"), self.delivery),
            (self.tr("Time"), self.sections),
        ):
            tab = button(name, role="tab")
            tab.setCheckable(True)
            tab.setToolTip(entries.accessibleName())
            self.tabs.addButton(tab, pages.addWidget(entries))
            entries.chosen.connect(self._play_next)
        self.tabs.button(0).setChecked(True)
        self.tabs.idToggled.connect(lambda *_: pages.setCurrentIndex(self.tabs.checkedId()))
        tabs = row(*self.tabs.buttons(), None, spacing=0)
        self.setLayout(column(tabs, (pages, 1), spacing=4, margins=(8, 4, 4, 6)))
        set_role(self, "card")

    def show_talk(self, rehearsal: Rehearsal, sections: Sequence[HeadedPart]) -> None:
        figures, result = rehearsal.figures, rehearsal.assessment
        assert figures and result.talk
        self.words.show_entries([self._word(each) for each in figures.words])
        self.sounds.show_entries([self._sound(each, result) for each in figures.sounds])
        self.delivery.show_entries(list(self._delivery(result.talk)))
        self.sections.show_entries(
            [self._section(each, figures.delivery.seconds) for each in sections]
        )
        *_, tab = self.tabs.buttons()
        tab.setVisible(bool(sections))
        if tab.isChecked() and not sections:
            self.tabs.button(0).setChecked(True)

    def _play_next(self, spans: Iterator[Span]) -> None:
        if span := next(spans, None):
            self.clicked.emit(span)

    def _section(self, section: HeadedPart, whole: float) -> ListEntry:
        if not section.span:
            return ListEntry(iter(()), section.title, self.tr("Left out"))
        detail = self.tr("From {time}, {share:.0%} of the talk")
        detail = detail.format(time=clock(section.span[0]), share=section.seconds / whole)
        return ListEntry(
            cycle([section.span]), section.title, detail, clock(round(section.seconds))
        )

    def _word(self, word: WeakWord) -> ListEntry:
        spans = [(each.start, each.end) for each in word.wrong]
        missed = self.tr("Likely missed at {times}").format(times=self._times(spans))
        return ListEntry(cycle(spans), word.text, missed, f"{word.score:.0f}")

    def _sound(self, sound: WeakSound, result: Assessment) -> ListEntry:
        def spelt(labels: str) -> str:
            return quoted_sounds(result.language or "", labels)

        name = spelt(sound.label)
        if sound.heard:
            heard = self.tr("{sound} sounded like {heard}")
            name = heard.format(sound=name, heard=spelt(sound.heard))
        elif sound.heard == "":
            name = self.tr("{sound} was left out").format(sound=name)
        # A sound is too short to judge alone, so it is played in its word.
        words = [result.words[each.word] for each in sound.wrong]
        spans = [(word.start or 0.0, word.end or 0.0) for word in words]
        examples = list(dict.fromkeys(word.text for word in words))[:_EXAMPLES]
        detail = self.tr("{wrong} of {said} wrong: {words}")
        counts = {"wrong": len(sound.wrong), "said": sound.said}
        detail = detail.format(**counts, words=", ".join(examples))
        return ListEntry(cycle(spans), name, detail, f"{len(sound.wrong)}×")

    def _delivery(self, talk: Talk) -> Iterator[ListEntry]:
        """The longest first."""
        pause = f"{PAUSE_SIGN} {self.tr('Pause inside a phrase')}"
        found: list[tuple[str, Stretch | Aside | Pause, Span]] = [
            *((self.tr("▨ Monotone"), each, (each.start, each.end)) for each in talk.monotone),
            *((aside_name(each, talk), each, (each.start, each.end)) for each in talk.asides),
            *((pause, each, around(each)) for each in talk.hesitations),
        ]
        for name, timed, span in sorted(found, key=lambda one: one[1].start - one[1].end):
            detail = self.tr("{seconds:.1f} s at {time}")
            detail = detail.format(seconds=timed.end - timed.start, time=clock(timed.start))
            yield ListEntry(cycle([span]), name, detail)

    def _times(self, spans: Sequence[Span]) -> str:
        times = [clock(start) for start, _ in spans[:_EXAMPLES]]
        return ", ".join(times + ["…"] * (len(spans) > _EXAMPLES))
