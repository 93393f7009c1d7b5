"""The teacher's password, learners' PINs, and backups."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from tutor.core.errors import InputError
from tutor.core.paths import data_folder
from tutor.ui.desk.state import Desk
from tutor.ui.widgets import files
from tutor.ui.widgets.dialogs import Sheet, form, secret_field, tell, who
from tutor.ui.widgets.parts import Item, button, column, frame, label, row
from tutor.ui.widgets.table import Cell, DeskRow, Table
from tutor.workflows.people import access
from tutor.workflows.upkeep.backup import back_up, restore


class PrivacyTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._records = desk, desk.records
        self.password_state = label(wrap=True)
        self.password_button = button("", self._ask_for_password)
        self.no_password_button = button(self.tr("Remove…"), self._ask_to_remove_password)
        self.pin_button = button(self.tr("Set a PIN…"), self._ask_for_pin)
        self.no_pin_button = button(self.tr("Remove the PIN"), self._remove_pins)
        self.backup_button = button(self.tr("Back up…"), self._ask_to_back_up, "primary")
        self.restore_button = button(self.tr("Restore…"), self._ask_for_backup)
        self.table = Table(self.tr("PINs"), many=True)
        self.table.set_columns((self.tr("Learner"), 0), (self.tr("PIN"), 90))
        self.table.selected.connect(self._enable)
        limits = self.tr(
            "The password and PINs lock the tutor's window and commands. They do not encrypt: "
            "anyone who can use this computer account can read the files in {folder}. "
            "A score does not prove who spoke."
        )
        contents = self.tr(
            "One file with every learner, take, lesson, rating and calibration. "
            "It is not encrypted, so keep it somewhere safe."
        )
        pins = self.tr(
            "A PIN keeps other learners out of a learner's takes. Your password opens all."
        )
        left = column(
            _card(
                self.tr("Teacher's password"),
                self.password_state,
                row(self.password_button, self.no_password_button, None),
            ),
            _card(
                self.tr("Backup"),
                label(contents, wrap=True),
                row(self.backup_button, self.restore_button, None),
            ),
            _card(
                self.tr("What this does not protect"),
                label(limits.format(folder=data_folder()), "muted", wrap=True),
            ),
            None,
            spacing=12,
        )
        right = _card(
            self.tr("Learners' PINs"),
            label(pins, wrap=True),
            (self.table, 1),
            row(self.pin_button, self.no_pin_button, None),
        )
        self.setLayout(row((left, 1), (right, 1), spacing=12))

    def refresh(self) -> None:
        locked, pinned = access.has_password(self._records), self._records.locks.with_pins()
        on = self.tr("The desk asks for it each time that you come to it.")
        off = self.tr("None is set, so anyone at this computer can open the desk.")
        self.password_state.setText(on if locked else off)
        self.password_button.setText(self.tr("Change…") if locked else self.tr("Set a password…"))
        self.no_password_button.setVisible(locked)
        states = {True: Cell(self.tr("Set"), colour="good"), False: Cell("–", colour="muted")}
        learners = self._desk.learners()
        self.table.set_rows([DeskRow(n, [Cell(who(n)), states[n.id in pinned]]) for n in learners])

    def _enable(self) -> None:
        chosen = self.table.chosen()
        self.pin_button.setEnabled(len(chosen) == 1)
        self.no_pin_button.setEnabled(any(access.has_pin(self._records, each) for each in chosen))

    def _ask_for_password(self) -> None:
        advice = self.tr("At least {count} characters. The tutor cannot show it to you again.")
        self._ask_for_secret(
            self.tr("Teacher's password"),
            advice.format(count=access.SHORTEST_PASSWORD),
            partial(access.set_password, self._records),
        )

    def _ask_for_pin(self) -> None:
        (learner,) = self.table.chosen()
        advice = self.tr("At least {count} characters. Let the learner type it.")
        self._ask_for_secret(
            self.tr("PIN for {name}").format(name=learner.name),
            advice.format(count=access.SHORTEST_PIN),
            partial(access.set_pin, self._records, learner),
        )

    def _ask_for_secret(self, title: str, advice: str, keep: Callable[[str], None]) -> None:
        first, again = secret_field(), secret_field()

        def save() -> None:
            if first.text() != again.text():
                raise InputError("The two entries differ. Type them again.")
            keep(first.text())
            self.refresh()

        fields = form({self.tr("Type it"): first, self.tr("Once more"): again})
        Sheet(self, title, self.tr("Save")).present(
            label(advice, "muted", wrap=True), fields, submit=save
        )

    def _ask_to_remove_password(self) -> None:
        def remove() -> None:
            access.set_password(self._records, None)
            self.refresh()

        Sheet(self, self.tr("Remove the password?"), self.tr("Remove"), grave=True).present(
            label(self.tr("Anyone at this computer will be able to open the desk."), wrap=True),
            submit=remove,
        )

    def _remove_pins(self) -> None:
        for learner in self.table.chosen():
            access.set_pin(self._records, learner, None)
        self.refresh()

    def _ask_to_back_up(self) -> None:
        title = self.tr("Back up")

        def write(path: Path) -> None:
            saved = self.tr("Saved {file}.").format(file=path.name)
            work = partial(back_up, self._records, path)
            self._desk.run(self, title, work, lambda _: tell(self, title, saved))

        files.ask_to_save(self, title, f"tutor-backup-{date.today()}.zip", write)

    def _ask_for_backup(self) -> None:
        title = self.tr("Restore a backup")

        def confirm(path: Path) -> None:
            restored = self.tr("{file} has been restored.").format(file=path.name)
            warning = self.tr(
                "Everything on this computer, the password included, will be as it is in {file}. "
                "Takes made since then will be deleted."
            )
            work = partial(restore, self._records, path)
            Sheet(self, title, self.tr("Replace everything"), grave=True).present(
                label(warning.format(file=path.name), wrap=True),
                submit=lambda: self._desk.run(
                    self, title, work, lambda _: self._restored(title, restored)
                ),
            )

        files.ask_to_open(self, title, "*.zip", confirm)

    def _restored(self, title: str, message: str) -> None:
        self._desk.workspace.signed_out.emit()
        tell(self, title, message)


def _card(title: str, *content: Item) -> QWidget:
    return frame(column(label(title, "heading"), *content, spacing=10, margins=(18, 14, 18, 16)))
