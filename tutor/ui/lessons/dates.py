"""A day as the learner's locale writes it."""

from datetime import date

from PySide6.QtCore import QDate, QLocale


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.ShortFormat)
