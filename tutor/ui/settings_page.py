"""The microphone, and how takes are scored and shown."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QWidget

from tutor.ui.parts import Item, Meter, button, column, frame, label, named, row, scrolling
from tutor.ui.workspace import Workspace

_WIDEST_PIXELS = 680


class SettingsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        sections = column(
            label(self.tr("Settings"), "title"),
            self._microphone_section(),
            self._scoring_section(),
            self._model_section(),
            None,
            spacing=12,
            margins=(28, 18, 28, 18),
        )
        sheet = frame(sections, "")
        sheet.setMaximumWidth(_WIDEST_PIXELS)
        self.setLayout(column(scrolling(sheet)))

    def showEvent(self, event: QShowEvent) -> None:
        self._workspace.sound.listen(self)
        self._workspace.sound.reconnect()

    def hideEvent(self, event: QHideEvent) -> None:
        self._workspace.sound.stop_listening(self)

    def _microphone_section(self) -> QFrame:
        sound = self._workspace.sound
        self.microphones = named(QComboBox(), self.tr("Microphone"))
        self.microphones.activated.connect(self._choose_microphone)
        self.rescan_button = button(self.tr("Look again"), sound.reconnect)
        self.level = Meter(self.tr("Microphone level"), colour="good")
        self.problem = label(role="problem", wrap=True)
        sound.microphones_listed.connect(self._list_microphones)
        sound.heard.connect(self.level.set_value)
        sound.problem_changed.connect(self._show_problem)
        self._list_microphones([])
        section = _section(
            self.tr("Microphone"),
            row((self.microphones, 1), self.rescan_button),
            row(label(self.tr("Speak to test it"), "note"), (self.level, 1), spacing=12),
            self.problem,
        )
        self._show_problem(sound.problem)
        return section

    def _scoring_section(self) -> QFrame:
        self.strictness = named(QComboBox(), self.tr("Strictness"))
        self.strictness.addItem(self.tr("Lenient: flag only clear errors"), "lenient")
        self.strictness.addItem(self.tr("Standard"), "standard")
        self.strictness.addItem(self.tr("Strict: flag slight errors too"), "strict")
        self.strictness.setCurrentIndex(
            self.strictness.findData(self._workspace.settings.strictness)
        )
        self.strictness.currentIndexChanged.connect(
            lambda: self._workspace.change_settings(strictness=self.strictness.currentData())
        )
        self.accent = self._switch(self.tr("Score Japanese pitch accent"), "judge_accent")
        self.romaji = self._switch(self.tr("Show romaji above Japanese"), "romaji")
        return _section(
            self.tr("Feedback"),
            row(label(self.tr("Strictness")), (self.strictness, 1), spacing=12),
            self.accent,
            self.romaji,
            label(self.tr("Takes that are already scored keep their results."), "note"),
        )

    def _model_section(self) -> QFrame:
        download = self._workspace.download
        self.model_state = label(wrap=True)
        self.download_button = button(self.tr("Download"), download.start)
        section = _section(self.tr("Engine"), row((self.model_state, 1), self.download_button))
        download.changed.connect(self._show_model)
        self._show_model()
        return section

    def _switch(self, text: str, setting: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(getattr(self._workspace.settings, setting))
        box.toggled.connect(lambda on: self._workspace.change_settings(**{setting: on}))
        return box

    def _list_microphones(self, names: list[str]) -> None:
        chosen = self._workspace.settings.microphone
        self.microphones.clear()
        self.microphones.addItem(self.tr("System default"), None)
        for name in names:
            self.microphones.addItem(name, name)
        if chosen and chosen not in names:
            self.microphones.addItem(self.tr("{name} (not connected)").format(name=chosen), chosen)
        self.microphones.setCurrentIndex(self.microphones.findData(chosen) if chosen else 0)

    def _choose_microphone(self) -> None:
        self._workspace.change_settings(microphone=self.microphones.currentData())

    def _show_problem(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))

    def _show_model(self) -> None:
        state = self._workspace.download.state
        self.model_state.setText(
            self.tr("The neural engine scores your takes.")
            if state == "installed"
            else self.tr("The classic engine scores your takes for now.")
        )
        self.download_button.setVisible(state != "installed")
        self.download_button.setEnabled(state != "downloading")


def _section(title: str, *items: Item) -> QFrame:
    return frame(column(label(title, "heading"), *items, spacing=10, margins=(20, 14, 20, 16)))
