"""A new learner's name, languages and microphone check."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.core.errors import InputError
from tutor.ui.services.messages import explain
from tutor.ui.services.translation import InterfaceChooser
from tutor.ui.services.workspace import Workspace
from tutor.ui.settings.microphone_check import MicrophoneCheck
from tutor.ui.settings.profile_form import ProfileForm, likely_profile
from tutor.ui.widgets.parts import button, centred, column, label, named, row


class WelcomePage(QWidget):
    enrolled = Signal()
    dismissed = Signal()

    def __init__(self, workspace: Workspace, *, first_run: bool) -> None:
        super().__init__()
        self._workspace, self._first_run = workspace, first_run
        self.name = named(QLineEdit(), self.tr("Your name"))
        self.name.returnPressed.connect(self._enrol)
        self.problem = label(role="problem", wrap=True)
        self.form = ProfileForm()
        self.form.show_profile(likely_profile(workspace.interface))
        self.form.chosen.connect(lambda profile: workspace.warm_up(profile.language))
        self.microphone = MicrophoneCheck(workspace)
        self.start_button = button(self.tr("Start the first lesson"), self._enrol, "primary")
        self.skip_button = button(
            self.tr("Skip: I am a teacher") if first_run else self.tr("Cancel"), self._skip
        )
        title = self.tr("Welcome") if first_run else self.tr("New learner")
        promise = self.tr(
            "Say a word or a sentence, and see what to fix. Your voice stays on this computer."
        )
        choosers = [InterfaceChooser(workspace)] if first_run else []
        sheet = column(
            row(label(title, "title"), None, *choosers),
            label(promise, "muted", wrap=True),
            column(label(self.tr("Your name"), "section"), self.name, self.problem, spacing=4),
            self.form,
            column(label(self.tr("Microphone"), "section"), self.microphone, spacing=4),
            row(self.skip_button, None, self.start_button, margins=(0, 6, 0, 0)),
            spacing=16,
        )
        self.setLayout(centred(sheet, width=600))
        self.problem.hide()
        self.setFocusProxy(self.name)
        workspace.warm_up(self.form.profile.language)

    def _enrol(self) -> None:
        try:
            self._workspace.enrol(self.name.text(), self.form.profile)
        except InputError as error:
            self.problem.setText(explain(error))
            self.problem.show()
            self.name.setFocus()
        else:
            self.enrolled.emit()

    def _skip(self) -> None:
        if self._first_run:
            self._workspace.change_profile(self.form.profile)
        self.dismissed.emit()
