"""Adding, renaming, moving, merging, exporting and deleting learners."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from tutor.core.progress import Progress
from tutor.records import Learner
from tutor.ui.desk.state import Desk
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, choice, form, tell, who
from tutor.ui.widgets.parts import label
from tutor.workflows import bundles
from tutor.workflows.people import learners
from tutor.workflows.teaching.classes import enrol, withdraw

_NAMES_SHOWN = 8


class People(QObject):
    def __init__(self, desk: Desk, parent: QWidget, chosen: Callable[[], list[Learner]]) -> None:
        super().__init__(parent)
        self._desk, self._records, self._page, self._chosen = desk, desk.records, parent, chosen

    def actions(self) -> dict[str, Callable[[], object]]:
        return {name: action for name, action, _ in self._offers()}

    def enable(self, menu_button: QPushButton) -> None:
        menu_button.setEnabled(bool(self._chosen()))
        for entry, (*_, possible) in zip(menu_button.menu().actions(), self._offers(), strict=True):
            entry.setEnabled(possible)

    def add(self) -> None:
        def save(name: str, number: str) -> None:
            learner = learners.add_learner(self._records, name, number=number)
            if self._desk.school_class:
                enrol(self._records, self._desk.school_class, [learner])

        self._ask_for_name(self.tr("Add a learner"), "", "", save)

    def rename(self) -> None:
        (learner,) = self._chosen()
        save = partial(learners.rename_learner, self._records, learner)
        self._ask_for_name(self.tr("Rename"), learner.name, learner.number, save)

    def enrol(self) -> None:
        chosen = self._chosen()
        classes = choice("", ((each.name, each) for each in self._records.classes.all()))

        def submit() -> None:
            enrol(self._records, classes.currentData(), chosen)
            self._desk.changed.emit()

        Sheet(self._page, self.tr("Add to a class"), self.tr("Add")).present(
            _names(chosen), form({self.tr("Class"): classes}), submit=submit
        )

    def withdraw(self) -> None:
        if school_class := self._desk.school_class:
            withdraw(self._records, school_class, self._chosen())
            self._desk.changed.emit()

    def merge(self) -> None:
        chosen = self._chosen()
        keeper = choice("", ((who(learner), learner) for learner in chosen))

        def merge() -> None:
            learners.merge_learners(self._records, chosen, into=keeper.currentData())
            self._desk.announce()

        warning = self.tr("All their takes will belong to one learner. This cannot be undone.")
        Sheet(self._page, self.tr("Merge learners"), self.tr("Merge"), grave=True).present(
            _names(chosen),
            label(warning, "muted", wrap=True),
            form({self.tr("Keep the name of"): keeper}),
            submit=merge,
        )

    def export(self) -> None:
        (learner,), title = self._chosen(), self.tr("Export")

        def export(path: Path) -> None:
            saved = self.tr("Saved {file}.").format(file=path.name)
            work = partial(bundles.export_learner, self._records, learner, path)
            self._desk.run(self._page, title, work, lambda _: tell(self._page, title, saved))

        files.ask_to_save(
            self._page, title, bundles.file_name(learner.number, learner.name), export
        )

    def delete(self) -> None:
        chosen = self._chosen()

        def delete(progress: Progress) -> None:
            for done, learner in enumerate(chosen):
                progress(done, len(chosen))
                learners.delete_learner(self._records, learner)

        warning = self.tr(
            "Their takes, audio, comments, ratings and own lessons are deleted too. "
            "This cannot be undone."
        )
        Sheet(self._page, self.tr("Delete learners"), self.tr("Delete"), grave=True).present(
            _names(chosen),
            label(warning, "muted", wrap=True),
            submit=lambda: self._desk.run(self._page, self.tr("Deleting"), delete),
        )

    def _offers(self) -> list[tuple[str, Callable[[], object], bool]]:
        count = len(self._chosen())
        return [
            (self.tr("Rename or renumber…"), self.rename, count == 1),
            (self.tr("Add to a class…"), self.enrol, bool(self._records.classes.all())),
            (self.tr("Remove from this class"), self.withdraw, bool(self._desk.school_class)),
            (self.tr("Merge into one…"), self.merge, count > 1),
            (self.tr("Export for another computer…"), self.export, count == 1),
            (self.tr("Delete…"), self.delete, True),
        ]

    def _ask_for_name(
        self, title: str, name: str, number: str, save: Callable[[str, str], object]
    ) -> None:
        fields = {self.tr("Name"): QLineEdit(name), self.tr("Student number"): QLineEdit(number)}

        def submit() -> None:
            save(*(field.text() for field in fields.values()))
            self._desk.announce()

        Sheet(self._page, title, self.tr("Save")).present(form(fields), submit=submit)


def _names(chosen: list[Learner]) -> QWidget:
    more = f" … (+{len(chosen) - _NAMES_SHOWN})" if len(chosen) > _NAMES_SHOWN else ""
    return label(", ".join(map(who, chosen[:_NAMES_SHOWN])) + more, "heading", wrap=True)
