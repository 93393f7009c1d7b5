"""The learner's languages, the microphone, and how takes are scored and shown."""

from functools import partial

from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from tutor.ui.services.download import megabytes
from tutor.ui.services.translation import InterfaceChooser
from tutor.ui.services.workspace import Workspace
from tutor.ui.settings.microphone_check import MicrophoneCheck
from tutor.ui.settings.profile_form import ProfileForm
from tutor.ui.settings.switch import SettingSwitch
from tutor.ui.widgets.parts import Item, button, column, frame, label, named, row, scrolling
from tutor.workflows.upkeep.downloads import is_installed

_WIDEST_PIXELS = 1120


class SettingsPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._switch = partial(SettingSwitch, workspace)
        left = column(self._language_section(), self._recording_section(), None, spacing=12)
        right = column(self._scoring_section(), self._download_section(), None, spacing=12)
        sections = column(
            label(self.tr("Settings"), "title"),
            (row((left, 1), (right, 1), spacing=12), 1),
            spacing=12,
            margins=(28, 18, 28, 18),
        )
        sheet = frame(sections, "")
        sheet.setMaximumWidth(_WIDEST_PIXELS)
        self.setLayout(column(scrolling(sheet)))

    def _language_section(self) -> QFrame:
        self.form = ProfileForm()
        self.form.chosen.connect(self._workspace.change_profile)
        self._workspace.learner_changed.connect(self._show_profile)
        self._show_profile()
        self.interface = InterfaceChooser(self._workspace)
        interface = row(label(self.interface.accessibleName()), (self.interface, 1), spacing=12)
        return _section(self.tr("Languages"), self.form, interface, self._voice_row())

    def _voice_row(self) -> Item:
        self.voice = named(QComboBox(), self.tr("Model voice"))
        self.voice.addItem(self.tr("A woman's"), "woman")
        self.voice.addItem(self.tr("A man's"), "man")
        self.voice.setCurrentIndex(self.voice.findData(self._workspace.settings.voice))
        self.voice.currentIndexChanged.connect(
            lambda: self._workspace.change_settings(voice=self.voice.currentData())
        )
        return row(label(self.voice.accessibleName()), (self.voice, 1), spacing=12)

    def _recording_section(self) -> QFrame:
        self.microphone = MicrophoneCheck(self._workspace)
        self.auto_stop = self._switch(self.tr("Stop recording when I finish speaking"), "auto_stop")
        return _section(self.tr("Microphone"), self.microphone, self.auto_stop)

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
            label(self.tr("Takes that are already scored keep their results."), "note", wrap=True),
        )

    def _download_section(self) -> QFrame:
        download = self._workspace.download
        self.model_state, self.voice_state = label(wrap=True), label(wrap=True)
        text = self.tr("Download ({total:.0f} MB)")
        self.download_button = button(
            text.format(total=megabytes(["encoder"])), lambda: download.start("encoder")
        )
        self.voice_button = button(
            text.format(total=megabytes(["voice"])), lambda: download.start("voice")
        )
        self.man_state = label(wrap=True)
        self.man_button = button(
            text.format(total=megabytes(["man's voice"])), lambda: download.start("man's voice")
        )
        section = _section(
            self.tr("Downloads"),
            row((self.model_state, 1), self.download_button),
            row((self.voice_state, 1), self.voice_button),
            row((self.man_state, 1), self.man_button),
        )
        download.changed.connect(self._show_downloads)
        self._show_downloads()
        return section

    def _show_profile(self) -> None:
        self.form.show_profile(self._workspace.profile)

    def _show_downloads(self) -> None:
        download = self._workspace.download
        self.model_state.setText(
            self.tr("The classic engine scores your takes. The neural one gives finer feedback.")
            if "encoder" in download.missing
            else self.tr("The neural engine scores your takes.")
        )
        self.voice_state.setText(
            self.tr("To hear English read aloud, download the English voice.")
            if "voice" in download.missing
            else self.tr("The English voice is installed.")
        )
        has_man = is_installed("man's voice")
        self.man_state.setText(
            self.tr("The English man's voice is installed.")
            if has_man
            else self.tr("English is read by a woman. For a man too, download his voice.")
        )
        for start, missing in (
            (self.download_button, "encoder" in download.missing),
            (self.voice_button, "voice" in download.missing),
            (self.man_button, not has_man),
        ):
            start.setVisible(missing)
            start.setEnabled(download.state != "downloading")


def _section(title: str, *items: Item) -> QFrame:
    return frame(column(label(title, "heading"), *items, spacing=10, margins=(20, 14, 20, 16)))
