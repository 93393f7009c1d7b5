"""Two rehearsals side by side."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from tutor.core.recording import Recording
from tutor.records import TakeSummary
from tutor.reports.talk import Comparison, LoneSentence, RehearsalChange, SentenceChange, WordChange
from tutor.ui.services.jobs import Job
from tutor.ui.services.workspace import Workspace
from tutor.ui.take.facts import Facts
from tutor.ui.talk.playback import Playback
from tutor.ui.talk.wording import TalkWording
from tutor.ui.widgets.dialogs import Sheet, choice, moment_text
from tutor.ui.widgets.entries import EntryList, ListEntry
from tutor.ui.widgets.parts import button, clear, column, frame, label, row
from tutor.workflows.practice.model_voice import in_turn
from tutor.workflows.practice.rehearsals import Rehearsal, clock, compare_rehearsals, open_talk

_MOST_OF_A_KIND = 15
_MARGIN = 0.04

Compared = tuple[Rehearsal, Rehearsal, Comparison]


class ComparisonSheet(Sheet):
    def __init__(
        self, parent: QWidget, workspace: Workspace, shown: Rehearsal, others: Sequence[TakeSummary]
    ) -> None:
        """It opens on the nearest earlier talk of the same title, if there is one."""
        super().__init__(parent, self.tr("Compare two rehearsals"))
        self.compared: Compared | None = None
        """The earlier, the later, and what changed."""
        self._workspace, self._shown = workspace, shown
        self._job: Job | None = None
        take = shown.take
        names = ((f"{moment_text(t.time)} · {Facts().title(t)}", t.id) for t in others)
        self.other = choice(self.tr("The other rehearsal"), names)
        likeliest = min(
            others, key=lambda t: (t.text != take.text, t.time > take.time, abs(t.time - take.time))
        )
        self.other.setCurrentIndex(others.index(likeliest))
        self.better = EntryList(self.tr("Better"), self.tr("Nothing got clearly better."))
        self.worse = EntryList(self.tr("Worse"), self.tr("Nothing got clearly worse."))
        self.caveats = label(role="note", wrap=True)
        self.playback = Playback(workspace.sound, self)
        self.stop_button = button(self.tr("■ Stop"), self.playback.stop, "tool")
        self.stop_button.setEnabled(False)
        self.figures = QGridLayout()
        self.figures.setHorizontalSpacing(18)
        self.figures.setColumnStretch(0, 1)
        self.playback.moved.connect(lambda time: self.stop_button.setEnabled(time is not None))
        self.other.activated.connect(self._compare)
        self.finished.connect(self._leave)
        room = parent.window().size()
        self.resize(min(980, room.width() - 40), min(600, room.height() - 40))
        top = row(label(self.tr("This talk against"), "muted"), (self.other, 1))
        hint = label(self.tr("Click a word or a sentence to hear it then, and now."), "note")
        self.present(top, (self._cards(), 1), row((self.caveats, 1), hint, self.stop_button))
        self._compare()

    def _cards(self) -> QLayout:
        cards = row((frame(column(self.figures, None, margins=(18, 12, 18, 12))), 3), spacing=10)
        for entries in (self.better, self.worse):
            heading = label(entries.accessibleName(), "section")
            heading.setIndent(10)
            cards.addWidget(frame(column(heading, (entries, 1), margins=(6, 12, 4, 6))), 2)
            entries.setMinimumWidth(120)
            entries.chosen.connect(self._play)
        return cards

    def _compare(self) -> None:
        records, shown, other_id = self._workspace.records, self._shown, self.other.currentData()

        def work() -> Compared:
            pair = open_talk(records, other_id), shown
            before, after = sorted(pair, key=lambda each: (each.take.time, each.take.id))
            return before, after, compare_rehearsals(before, after)

        self._leave()
        self.complain("")
        self.compared = None
        clear(self.figures)
        self.better.show_entries([])
        self.worse.show_entries([])
        self._job = self._workspace.file_jobs.run(work, done=self._show, failed=self.complain)

    def _leave(self) -> None:
        self.playback.stop()
        if self._job:
            self._job.cancel()

    def _show(self, compared: Compared) -> None:
        self.compared, changes = compared, compared[2]
        heads = "", self.tr("Then"), self.tr("Now"), self.tr("Change")
        for line, cells in enumerate((heads, *self._figures(compared))):
            roles = ("small", "", "heading", "muted") if line else ("section",) * len(cells)
            for place, (text, role) in enumerate(zip(cells, roles, strict=True)):
                side = Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft
                self.figures.addWidget(label(text, role), line, place, side)
        gained = self._lone(changes.left_out_before, self.tr("Left out then, said now"))
        lost = self._lone(changes.left_out_after, self.tr("Said then, left out now"))
        self.better.show_entries(
            gained + self._entries(changes.better_words, changes.better_sentences)
        )
        self.worse.show_entries(lost + self._entries(changes.worse_words, changes.worse_sentences))
        caveats = {
            self.tr("The texts differ: only what both have is compared."): changes.text_differs,
            self.tr("Different engines scored them, so a change may be the engine’s."): (
                changes.engine_differs
            ),
            self.tr("A machine transcript can hide errors."): changes.transcribed,
            self.tr("Skipped sentences lower Pronunciation."): any(
                each.figures and each.figures.delivery.skipped for each in compared[:2]
            ),
        }
        self.caveats.setText(" ".join(words for words, holds in caveats.items() if holds))

    def _figures(self, compared: Compared) -> Iterator[tuple[str, str, str, str]]:
        _, after, changes = compared
        assert after.figures
        unit = TalkWording().pace_unit(after.figures.delivery)
        for name, change, decimals in (
            (self.tr("Pronunciation"), changes.scores.get("overall"), 0),
            (self.tr("Intelligibility (estimated)"), changes.scores.get("intelligibility"), 0),
            (self.tr("Fluency"), changes.scores.get("fluency"), 0),
            (self.tr("Prosody"), changes.scores.get("prosody"), 0),
            (self.tr("Completeness"), changes.scores.get("completeness"), 0),
            (self.tr("Pace, in {unit}").format(unit=unit), changes.pace, 0),
            (self.tr("Pauses in phrases, a minute"), changes.hesitations_a_minute, 1),
            (self.tr("Monotone, % of the speech"), changes.monotone, 0),
        ):
            if change:
                then, now = round(change.before, decimals), round(change.after, decimals)
                gain = f"{_sign(now - then)}{abs(now - then):.{decimals}f}"
                yield name, f"{then:.{decimals}f}", f"{now:.{decimals}f}", gain
        then, now = int(changes.seconds.before), int(changes.seconds.after)
        yield self.tr("Time"), clock(then), clock(now), _sign(now - then) + clock(abs(now - then))

    def _entries(
        self, words: Sequence[WordChange], sentences: Sequence[SentenceChange]
    ) -> list[ListEntry]:
        def entry(change: WordChange | SentenceChange) -> ListEntry:
            score = RehearsalChange(round(change.score.before), round(change.score.after))
            detail = self.tr("From {then:.0f} to {now:.0f}").format(
                then=score.before, now=score.after
            )
            gain = f"{_sign(score.gain)}{abs(score.gain):.0f}"
            return ListEntry(change, " ".join(change.text.split()), detail, gain)

        return [*map(entry, words[:_MOST_OF_A_KIND]), *map(entry, sentences[:_MOST_OF_A_KIND])]

    def _lone(self, sentences: Sequence[LoneSentence], detail: str) -> list[ListEntry]:
        return [
            ListEntry(each, " ".join(each.text.split()), detail)
            for each in sentences[:_MOST_OF_A_KIND]
        ]

    def _play(self, change: WordChange | SentenceChange | LoneSentence) -> None:
        assert self.compared
        pieces: list[Recording] = []
        both_sides = zip(self.compared[:2], (change.before, change.after), strict=True)
        parts = [(rehearsal, part) for rehearsal, part in both_sides if part]
        for rehearsal, part in parts:
            if rehearsal.recording and part.start is not None and part.end is not None:
                pieces.append(rehearsal.recording.between(part.start - _MARGIN, part.end + _MARGIN))
        self.complain("" if len(pieces) == len(parts) else self.tr("The audio file is missing."))
        if pieces:
            both = in_turn(*pieces)
            self.playback.load(both)
            self.playback.play((0.0, both.seconds))


def _sign(gain: float) -> str:
    return "+" if gain > 0 else "−" if gain < 0 else ""
