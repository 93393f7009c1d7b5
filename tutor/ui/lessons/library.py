"""The tabs of lessons: homework, each level, drills and the learner's own."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from html import escape

from PySide6.QtCore import Signal
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from tutor.lessons import has_quiz
from tutor.records.homework.assignments import Assignment
from tutor.ui.lessons.dates import short_date
from tutor.ui.lessons.tile import Tile, TileGrid
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.dialogs import menu_button
from tutor.ui.widgets.parts import button, column, frame, label, named, row, scrolling
from tutor.ui.widgets.theme import font
from tutor.workflows.study.shelf import Shelf, ShelfEntry

Tab = int | str
"""A level, or "homework", "drills" or "own"."""

_TAB_PADDING = 24


class Library(QWidget):
    quiz_wanted = Signal(object)
    editing_wanted = Signal(object)

    def __init__(self, workspace: Workspace, ways_in: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self._workspace = workspace
        self._shelf: Shelf | None = None
        self.tab: Tab | None = None
        self._titles: dict[Tab, str] = {
            "homework": self.tr("Homework"),
            1: self.tr("Beginner"),
            2: self.tr("Elementary"),
            3: self.tr("Intermediate"),
            "drills": self.tr("Drills"),
            "own": self.tr("My lessons"),
        }
        self.tabs = {tab: button("", partial(self.open_tab, tab), "page") for tab in self._titles}
        group = QButtonGroup(self)
        for each in self.tabs.values():
            each.setCheckable(True)
            group.addButton(each)
        self.add_button = menu_button(self.tr("Add my own"), ways_in)
        self.note, self.grid = label(role="muted", wrap=True), TileGrid()
        self._area = scrolling(frame(column(self.grid, None), ""))
        top = row(*self.tabs.values(), None, self.add_button, spacing=2)
        self.setLayout(column(top, self.note, (self._area, 1), spacing=10))

    def show_shelf(self, shelf: Shelf) -> None:
        earlier, self._shelf = self._shelf, shelf
        same = earlier and (earlier.learner, earlier.profile) == (shelf.learner, shelf.profile)
        for tab, title in self._titles.items():
            entries = self._entries(shelf, tab)
            done = sum(entry.done for entry in entries)
            text = f"{title}  {done}/{len(entries)}" if entries else title
            self.tabs[tab].setText(text)
            # Qt measures the plain face, but the chosen tab is bold.
            bold = QFontMetrics(font(14, QFont.Weight.Bold))
            self.tabs[tab].setFixedWidth(bold.horizontalAdvance(text) + _TAB_PADDING)
            name = self.tr("{title}: {done} of {total} done")
            self.tabs[tab].setAccessibleName(
                name.format(title=title, done=done, total=len(entries))
            )
        self.tabs["homework"].setVisible(bool(shelf.homework))
        new_homework = earlier and len(shelf.homework) != len(earlier.homework)
        if new_homework or not (same and self.tab):
            easier = range(1, shelf.daily.level or 1)
            tabs = (tab for tab in self._titles if tab not in easier)
            unfinished = (t for t in tabs if not all(e.done for e in self._entries(shelf, t)))
            self.tab = next(unfinished, 1)
        self.open_tab(self.tab)

    def open_tab(self, tab: Tab) -> None:
        if tab != self.tab:
            self._area.verticalScrollBar().setValue(0)
        self.tab = tab
        self.tabs[tab].setChecked(True)
        if not (shelf := self._shelf):
            return
        if tab == "homework":
            tiles = [self._homework_tile(work, entry) for work, entry in shelf.homework]
        else:
            tiles = [
                self._tile(entry, self._kind(shelf, entry), self._extra(shelf, entry))
                for entry in self._entries(shelf, tab)
            ]
        self.grid.set_tiles(tiles, after=self.add_button)
        self.note.setText(self._note(shelf, tab))

    def _entries(self, shelf: Shelf, tab: Tab) -> list[ShelfEntry]:
        if isinstance(tab, int):
            return [entry for entry in shelf.course if entry.lesson.level == tab]
        homework = [entry for _, entry in shelf.homework]
        return {"homework": homework, "drills": shelf.drills, "own": shelf.own}[tab]

    def _note(self, shelf: Shelf, tab: Tab) -> str:
        if tab == "homework":
            return self.tr("Set by your teacher. Only takes that you make from here count.")
        if tab == "own" and shelf.own:
            return self.tr("Your own texts, lists and recordings, newest first.")
        if tab == "own":
            return self.tr(
                "Nothing here yet. Add a word list, an Anki deck, a page of your textbook or a "
                "recording to shadow, or drop its file here."
            )
        if tab == "drills" and shelf.profile.first_language == "other":
            return self.tr(
                "The commonest difficulties come first. Take a pair's quiz, then say it."
            )
        if tab == "drills":
            return self.tr(
                "The usual difficulties for your first language come first. Take a pair's quiz, "
                "then say it."
            )
        return self.tr("A lesson is done once each of its items has a scored take.")

    def _tile(self, entry: ShelfEntry, about: str, extra: QPushButton | None = None) -> Tile:
        said, total = sum(entry.said), len(entry.said)
        count = self.tr("✓ Done") if entry.done else self.tr("{said} of {total} said")
        return Tile(
            entry.lesson.title_in(self._workspace.interface),
            f"{about} · {count.format(said=said, total=total)}",
            said / max(total, 1),
            partial(self._workspace.practise, entry.lesson, start=entry.start),
            extra,
        )

    def _homework_tile(self, assignment: Assignment, entry: ShelfEntry) -> Tile:
        tile = self._tile(entry, self._due(assignment, entry))
        if assignment.instructions:
            tile.detail += f" · {' '.join(assignment.instructions.split())}"
            tile.setToolTip(f"<p>{escape(assignment.instructions)}</p>")
            tile.setAccessibleDescription(assignment.instructions)
        return tile

    def _kind(self, shelf: Shelf, entry: ShelfEntry) -> str:
        if entry.lesson.id in shelf.shadowed:
            return self.tr("Shadowing")
        if self.tab == "own" and any(item.meaning for item in entry.lesson.items):
            return self.tr("List")
        return {
            "words": self.tr("Words"),
            "sentences": self.tr("Sentences"),
            "pairs": self.tr("Pairs"),
            "drill": self.tr("Drill"),
        }[entry.lesson.kind]

    def _due(self, assignment: Assignment, entry: ShelfEntry) -> str:
        late = assignment.due < date.today() and not entry.done
        words = self.tr("Overdue since {date}") if late else self.tr("Due {date}")
        return words.format(date=short_date(assignment.due))

    def _extra(self, shelf: Shelf, entry: ShelfEntry) -> QPushButton | None:
        lesson = entry.lesson
        if self.tab == "own":
            text, signal = self.tr("Edit"), self.editing_wanted
        elif result := shelf.quizzes.get(lesson.id):
            text = self.tr("Quiz: {correct}/{asked}").format(**result._asdict())
            signal = self.quiz_wanted
        elif has_quiz(lesson):
            text, signal = self.tr("Listening quiz"), self.quiz_wanted
        else:
            return None
        name = f"{text}, {lesson.title_in(self._workspace.interface)}"
        return named(button(text, lambda: signal.emit(lesson), "link"), name)
