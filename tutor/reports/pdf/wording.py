"""Dates, lengths of time and names, as a report writes them."""

from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QObject

from tutor.core.errors import in_words
from tutor.core.units import Seconds


def translated(text: str) -> str:
    """A Message in the window's language. Other text stays as it is."""
    return in_words(text, lambda template: QCoreApplication.translate("Messages", template))


class ReportWording(QObject):
    def day(self, day: date, *, year: bool = True) -> str:
        #: Qt's date formats: d is the day, M the month and y the year.
        pattern = self.tr("d MMM yyyy") if year else self.tr("d MMM")
        return QLocale.c().toString(QDate(day.year, day.month, day.day), pattern)

    def period(self, first: date, last: date) -> str:
        if first == last:
            return self.day(first)
        return self.tr("{first} to {last}").format(first=self.day(first), last=self.day(last))

    def duration(self, seconds: Seconds) -> str:
        if round(seconds) < 60:
            return self.tr("{seconds} s").format(seconds=round(seconds))
        hours, minutes = divmod(round(seconds / 60), 60)
        pattern = self.tr("{hours} h {minutes} min") if hours else self.tr("{minutes} min")
        return pattern.format(hours=hours, minutes=minutes)

    def title(self, language: str | None) -> str:
        if not language:
            return self.tr("Pronunciation report")
        name = QLocale.languageToString(QLocale.codeToLanguage(language))
        # Each language's name is among the messages.
        name = QCoreApplication.translate("Messages", name)
        return self.tr("{language} pronunciation report").format(language=name)
