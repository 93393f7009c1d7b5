"""The language that a learner is learning, and their first language."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from tutor.languages import LANGUAGE_FACTS
from tutor.lessons import FIRST_LANGUAGES
from tutor.records.profiles import Profile
from tutor.ui.services.language_names import language_names
from tutor.ui.widgets.parts import column, label, named, row


def likely_profile(interface: str) -> Profile:
    """A first guess, from the languages of the window and the system."""
    system = QLocale.system().name().partition("_")[0]
    first = interface if interface != "en" else system if system in FIRST_LANGUAGES else "other"
    return Profile(next(code for code in LANGUAGE_FACTS if code != first), first)


class ProfileForm(QWidget):
    chosen = Signal(object)
    """A Profile."""

    def __init__(self) -> None:
        super().__init__()
        names = self._first_language_names() | language_names()
        self.language = named(QComboBox(), self.tr("I am learning"))
        self.first_language = named(QComboBox(), self.tr("My first language"))
        fields = []
        for box, codes in ((self.language, LANGUAGE_FACTS), (self.first_language, FIRST_LANGUAGES)):
            for code in codes:
                box.addItem(names[code], code)
            box.activated.connect(lambda: self.chosen.emit(self.profile))
            fields.append((column(label(box.accessibleName(), "section"), box, spacing=4), 1))
        note = self.tr("Your first language decides which drills and advice come first.")
        self.setLayout(column(row(*fields, spacing=12), label(note, "note", wrap=True), spacing=4))

    @property
    def profile(self) -> Profile:
        return Profile(self.language.currentData(), self.first_language.currentData())

    def show_profile(self, profile: Profile) -> None:
        self.language.setCurrentIndex(self.language.findData(profile.language))
        self.first_language.setCurrentIndex(self.first_language.findData(profile.first_language))

    def _first_language_names(self) -> dict[str, str]:
        return {
            "ar": self.tr("Arabic"),
            "en": self.tr("English"),
            "fr": self.tr("French"),
            "de": self.tr("German"),
            "hi": self.tr("Hindi"),
            "ja": self.tr("Japanese"),
            "ko": self.tr("Korean"),
            "zh": self.tr("Mandarin"),
            "pt": self.tr("Portuguese"),
            "ru": self.tr("Russian"),
            "es": self.tr("Spanish"),
            "th": self.tr("Thai"),
            "vi": self.tr("Vietnamese"),
            "other": self.tr("Another language"),
        }
