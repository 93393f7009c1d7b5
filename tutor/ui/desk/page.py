"""The teacher's desk: a class, its tabs, and the lock in front of them."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QStackedLayout, QStackedWidget, QWidget

from tutor.records import Learner, SchoolClass
from tutor.ui.desk.class_table import ClassTab
from tutor.ui.desk.heat_map import HeatMapTab
from tutor.ui.desk.history import HistoryTab
from tutor.ui.desk.lessons import LessonsTab
from tutor.ui.desk.lock import Lock
from tutor.ui.desk.privacy import PrivacyTab
from tutor.ui.desk.state import Desk
from tutor.ui.homework.assignments import AssignmentsTab
from tutor.ui.services.workspace import Workspace
from tutor.ui.widgets.desk_style import DeskStyle
from tutor.ui.widgets.dialogs import Sheet, choice, form, language_options, menu_button, offer, pick
from tutor.ui.widgets.parts import button, column, frame, label, row
from tutor.workflows.people.access import has_password
from tutor.workflows.people.learners import name_class
from tutor.workflows.teaching.classes import close_term, delete_class, reopen_class
from tutor.workflows.teaching.overview import latest_language


class DeskPage(QWidget):
    """It locks again whenever another page is chosen."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        DeskStyle(self)
        self.desk = desk = Desk(workspace, self)
        self.lock = Lock(workspace.records)
        self.classes = choice(self.tr("Class"))
        self.classes.setMinimumContentsLength(18)
        self.languages = choice(self.tr("Language"), language_options())
        actions: dict[str, Callable[[], object]] = {
            self.tr("New class…"): partial(self._name_class, None),
            self.tr("Rename this class…"): lambda: self._name_class(desk.school_class),
            self.tr("Delete this class…"): self._delete_class,
            self.tr("Bring this class back"): self._reopen_class,
            self.tr("Close the term…"): self._close_term,
        }
        self.class_menu = menu_button(self.tr("Classes"), actions)
        self._makers: dict[str, tuple[str, Callable[[], QWidget]]] = {
            "class": (self.tr("Class"), partial(ClassTab, desk)),
            "sounds": (self.tr("Habits"), partial(HeatMapTab, desk)),
            "history": (self.tr("History"), partial(HistoryTab, desk)),
            "lessons": (self.tr("Lessons"), partial(LessonsTab, desk)),
            "homework": (self.tr("Homework"), partial(AssignmentsTab, desk)),
            "ratings": (self.tr("Ratings"), self._rating_page),
            "privacy": (self.tr("Privacy and backup"), partial(PrivacyTab, desk)),
        }
        self._tabs: dict[str, QWidget] = {}
        self._current = "class"
        self._stack, self._buttons = QStackedWidget(), QButtonGroup(self)
        self._doors = QStackedLayout(self)
        self._doors.addWidget(self.lock)
        self._doors.addWidget(self._inside())
        desk.school_class = next((n for n in workspace.records.classes.all() if not n.term), None)
        self._follow_language()
        self.lock.opened.connect(self._open)
        self.classes.activated.connect(self._choose_class)
        self.languages.activated.connect(self._choose_language)
        desk.changed.connect(self._refresh)
        desk.homework_wanted.connect(self._show_homework)
        desk.history_wanted.connect(self._show_history)

    @property
    def locked(self) -> bool:
        return self._doors.currentWidget() is self.lock

    def show_tab(self, name: str) -> QWidget:
        """A tab is made when it is first shown, and reads the records each time."""
        if name not in self._tabs:
            self._tabs[name] = self._makers[name][1]()
            self._stack.addWidget(self._tabs[name])
        self._current = name
        self._buttons.button(list(self._makers).index(name)).setChecked(True)
        self.languages.setVisible(name in ("class", "sounds"))
        self.desk.stop_reading()
        self._stack.setCurrentWidget(self._tabs[name])
        self._tabs[name].refresh()  # type: ignore[attr-defined]
        return self._tabs[name]

    def showEvent(self, event: QShowEvent) -> None:
        if event.spontaneous():
            return
        if has_password(self.desk.records):
            self.setFocusProxy(self.lock)
        else:
            self._open()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.desk.stop_reading()
            self._doors.setCurrentWidget(self.lock)

    def _inside(self) -> QWidget:
        for place, (name, (title, _)) in enumerate(self._makers.items()):
            tab = button(title, partial(self.show_tab, name), "tab")
            tab.setCheckable(True)
            self._buttons.addButton(tab, place)
        heading = label(self.tr("Teacher’s desk"), "title")
        top = row(heading, None, self.languages, self.classes, self.class_menu)
        tabs = row(*self._buttons.buttons(), None, spacing=2)
        return frame(column(top, tabs, (self._stack, 1), spacing=10, margins=(24, 16, 24, 14)), "")

    def _rating_page(self) -> QWidget:
        from tutor.ui.rating.page import RatingPage

        return RatingPage(self.desk.workspace)

    def _open(self) -> None:
        self._doors.setCurrentIndex(1)
        self.setFocusProxy(self.classes)
        self._refresh()

    def _refresh(self) -> None:
        if self.locked:
            return
        classes = [(each.name, each) for each in self.desk.records.classes.all()]
        offer(self.classes, [(self.tr("All learners"), None), *classes])
        pick(self.classes, self.desk.school_class)
        self.desk.school_class = self.classes.currentData()
        pick(self.languages, self.desk.language)
        _, rename, delete, reopen, _ = self.class_menu.menu().actions()
        for action in (rename, delete):
            action.setEnabled(self.desk.school_class is not None)
        reopen.setVisible(bool(self.desk.school_class and self.desk.school_class.term))
        self.show_tab(self._current)

    def _follow_language(self) -> None:
        desk = self.desk
        desk.language = latest_language(desk.records, desk.learners()) or desk.language

    def _choose_class(self) -> None:
        self.desk.school_class = self.classes.currentData()
        self._follow_language()
        self._refresh()

    def _choose_language(self) -> None:
        self.desk.language = self.languages.currentData()
        self._refresh()

    def _show_homework(self) -> None:
        self._follow_language()
        self._current = "homework"
        self._refresh()

    def _show_history(self, learner: Learner) -> None:
        tab = self.show_tab("history")
        assert isinstance(tab, HistoryTab)
        tab.look_for(learner)

    def _name_class(self, school_class: SchoolClass | None) -> None:
        name = QLineEdit(school_class.name if school_class else "")

        def save() -> None:
            self.desk.school_class = name_class(self.desk.records, name.text(), school_class)
            self._refresh()

        title = self.tr("Rename the class") if school_class else self.tr("New class")
        Sheet(self, title, self.tr("Save")).present(form({self.tr("Name"): name}), submit=save)

    def _close_term(self) -> None:
        name = QLineEdit()
        name.setPlaceholderText(self.tr("Spring {year}").format(year=date.today().year))

        def close() -> None:
            close_term(self.desk.records, name.text(), everyone=self.tr("All learners"))
            self.desk.school_class = None
            self.desk.announce()

        effect = self.tr(
            "Every class is set aside with its learners and homework, so that the next term "
            "starts clean. Nothing is deleted: choose an old class at the top right to read it."
        )
        Sheet(self, self.tr("Close the term"), self.tr("Close the term")).present(
            label(effect, wrap=True), form({self.tr("The term's name"): name}), submit=close
        )

    def _reopen_class(self) -> None:
        if school_class := self.desk.school_class:
            reopen_class(self.desk.records, school_class)
            self.desk.school_class = replace(school_class, term="")
            self.desk.announce()

    def _delete_class(self) -> None:
        if school_class := self.desk.school_class:

            def delete() -> None:
                delete_class(self.desk.records, school_class)
                self._refresh()

            title = self.tr("Delete the class {name}?").format(name=school_class.name)
            Sheet(self, title, self.tr("Delete"), grave=True).present(
                label(
                    self.tr("Its learners, takes and homework stay, under All learners."), wrap=True
                ),
                submit=delete,
            )
