"""A talk's figures in plain words."""

from PySide6.QtCore import QObject

from tutor.core.units import Seconds
from tutor.reports.talk import Delivery, Passage
from tutor.workflows.practice.rehearsals import clock


class TalkWording(QObject):
    def against_limit(self, seconds: Seconds, limit: Seconds) -> str:
        spare = int(limit) - int(seconds)
        over, under = self.tr("{time} over the {limit} limit"), self.tr("{time} left of {limit}")
        return (over if spare < 0 else under).format(time=clock(abs(spare)), limit=clock(limit))

    def pace_unit(self, delivery: Delivery) -> str:
        units = {"words": self.tr("words a minute"), "morae": self.tr("morae a minute")}
        return units[delivery.pace_unit]

    def pace_verdict(self, delivery: Delivery) -> tuple[str, str]:
        """The verdict, and what to do about it."""
        verdict, advice = {
            "slow": (
                self.tr("Slow"),
                self.tr("Aim for {low}–{high} {unit}: run each phrase together."),
            ),
            "easy": (self.tr("Easy to follow"), self.tr("Within {low}–{high} {unit}.")),
            "fast": (
                self.tr("Fast"),
                self.tr("Aim for {low}–{high} {unit}: breathe after each sentence."),
            ),
        }[delivery.pace_verdict]
        low, high = delivery.easy_pace
        advice = advice.format(low=low, high=high, unit=self.pace_unit(delivery))
        if delivery.surplus:
            cuts = {
                "words": self.tr("To end in time, cut about {count} words."),
                "morae": self.tr("To end in time, cut about {count} morae."),
            }
            advice += " " + cuts[delivery.pace_unit].format(count=delivery.surplus)
        return verdict, advice

    def passage(self, passage: Passage) -> str:
        one, many = self.tr("Sentence {first}"), self.tr("Sentences {first}–{last}")
        first, last = min(passage.sentences) + 1, max(passage.sentences) + 1
        figures = (
            (self.tr("pronunciation {figure:.0f}"), passage.pronunciation),
            (self.tr("intelligibility {figure:.0f}"), passage.intelligibility),
            (self.tr("pace {figure:.0f}"), passage.pace),
        )
        said = (words.format(figure=figure) for words, figure in figures if figure is not None)
        return " · ".join(((one if first == last else many).format(first=first, last=last), *said))

    def transcript_warning(self) -> str:
        return self.tr(
            "The text is a machine transcript, which can hide errors: a word said wrongly may be "
            "written as another word, and pass. It may also mark a word that you never said."
        )
