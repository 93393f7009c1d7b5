"""What to tell a learner about a take, for the window, the command line and the reports."""

from dataclasses import dataclass

from tutor.core.assessment import Assessment
from tutor.core.errors import Message
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.lessons.advice import Advice, advise_on
from tutor.lessons.faults import Fault, FaultKind
from tutor.lessons.tips.reasons import reasons_in
from tutor.lessons.tips.wording import FaultWording

_PUBLIC_KINDS: dict[FaultKind, str] = {
    "omitted": "missing",
    "dropped": "missing",
    "unclear": "sound",
}


@dataclass(frozen=True, slots=True)
class Tip:
    fault: Fault
    """Its place, and how sure it is."""
    title: str
    """The word, as the text has it."""
    finding: Message
    """What happened. `explain` puts it into the window's language."""
    advice: Advice
    first: bool
    """Whether it is one of the one or two things to try."""

    @property
    def kind(self) -> str:
        """As the JSON has it."""
        return _PUBLIC_KINDS.get(self.fault.kind, self.fault.kind)

    @property
    def headline(self) -> Message:
        return Message("“{0}”: {1}", self.title, self.finding)

    @property
    def text(self) -> str:
        return f"{self.headline} {self.advice.text}"


def tips_for(
    assessment: Assessment,
    *,
    first_language: str = "other",
    interface: str = DEFAULT_INTERFACE,
    romanise: bool = False,
) -> list[Tip]:
    """The one or two things to try, most useful first.

    A take under 85 has one, unless all of its readings are guessed.
    """
    faults, count = reasons_in(assessment, first_language)
    wording = FaultWording(assessment, romanise)
    return [_tip(wording, fault, interface, first=True) for fault in faults[:count]]


def remarks_on(
    assessment: Assessment,
    *,
    first_language: str = "other",
    interface: str = DEFAULT_INTERFACE,
    romanise: bool = False,
) -> list[Tip]:
    """The tips, and after them the reason for every other low word and low part of the score."""
    faults, count = reasons_in(assessment, first_language)
    wording = FaultWording(assessment, romanise)
    return [_tip(wording, fault, interface, first=at < count) for at, fault in enumerate(faults)]


def _tip(wording: FaultWording, fault: Fault, interface: str, *, first: bool) -> Tip:
    assessment = wording.assessment
    advice = advise_on(assessment.language or "", fault, interface)
    return Tip(fault, assessment.words[fault.word].text, wording.describe(fault), advice, first)
