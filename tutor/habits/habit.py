"""A habit, and its wording. The window and the reports translate each Message."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutor.core.errors import Message
from tutor.languages import LANGUAGES

HabitKind = Literal["sound", "added", "short", "long", "doubled", "stress", "accent"]
"""A "short" ー, ッ or ン; a vowel held "long"; a consonant "doubled" by a ッ."""
WordPlace = Literal["", "start", "middle", "end", "flat", "falling"]
"""Where in a word, or for an accent in which words. Empty for anywhere."""
HabitStage = Literal["present", "fading", "mended"]

# For the symbols that English spelling does not explain.
_KEYED = (
    "AA:father AE:cat AH:cup AO:law AW:now AY:my EH:bed ER:bird EY:day IH:sit IY:see OW:go "
    "OY:boy UH:book UW:too CH:chair DH:this JH:job NG:sing SH:she TH:think Y:yes ZH:vision"
)
_KEY_WORDS = dict(pair.split(":") for pair in _KEYED.split())


class HabitExample(NamedTuple):
    take: int
    word: int
    unit: int | None


@dataclass(frozen=True, slots=True)
class Habit:
    language: str
    kind: HabitKind
    sound: str
    """A phone, or a mora's consonant or vowel. Empty where the habit is not of one sound."""
    place: WordPlace
    expected: str
    """The label of the unit that shows it most, empty where `sound` is."""
    heard: str | None
    """The label that it sounds like: "" for nothing, None for no one thing."""
    count: int
    """How many times it showed. A doubtful time counts in part."""
    of: int
    native_share: float
    """The share of the same chances in which natives would show it."""
    weight: float
    """What it is fairly sure to cost. Habits are listed by this."""
    stage: HabitStage = "present"
    examples: tuple[HabitExample, ...] = ()
    """The clearest, each in another word."""

    @property
    def topic(self) -> tuple[HabitKind, str]:
        """A learner has one habit at most on each. A class's habits are grouped by it."""
        return self.kind, self.sound

    @property
    def name(self) -> Message:
        """A few words for a table or a chip, as in "/z/ like /s/"."""
        if self.kind == "sound":
            sound = self._spelt(self.expected)
            if self.heard is None:
                return Message("{0} unclear", sound)
            if not self.heard:
                return Message("{0} left out", sound)
            return Message("{0} like {1}", sound, self._spelt(self.heard))
        return {
            "added": Message("Added vowels"),
            "short": Message("{0} too short", self.expected),
            "long": Message("Vowels too long"),
            "doubled": Message("Added ッ"),
            "stress": Message("Word stress"),
            "accent": Message("Pitch accent"),
        }[self.kind]

    @property
    def description(self) -> Message:
        """With no subject and no count, so that it suits a learner and a teacher alike."""
        if self.kind == "sound":
            sound = self._placed(self._explained(self.expected))
            if self.heard is None:
                return Message("{0} is unclear", sound)
            if not self.heard:
                return Message("{0} is left out", sound)
            return Message("{0} sounds like {1}", sound, self._explained(self.heard))
        general = {
            "added": Message("A vowel slips in after a consonant"),
            "short": Message("{0} is cut short", self.expected),
            "long": Message("Short vowels are held too long"),
            "doubled": Message("A ッ slips in before a consonant"),
            "stress": Message("The stress falls on the wrong syllable"),
            "accent": Message("The pitch falls in the wrong place"),
        }
        return {
            ("added", "end"): Message("A vowel slips in after a word's last consonant"),
            ("added", "middle"): Message("A vowel slips in between consonants"),
            ("accent", "flat"): Message("The pitch falls in words that should stay flat"),
            ("accent", "falling"): Message("The fall in pitch is missing or misplaced"),
        }.get((self.kind, self.place), general[self.kind])

    @property
    def sentence(self) -> Message:
        """As in "/z/ at the end of a word sounds like /s/, 15 times in 31." """
        return Message("{0}, {1} times in {2}.", self.description, self.count, self.of)

    def _placed(self, sound: str) -> str:
        return {
            "start": Message("{0} at the start of a word", sound),
            "middle": Message("{0} inside a word", sound),
            "end": Message("{0} at the end of a word", sound),
        }.get(self.place, sound)

    def _spelt(self, label: str) -> str:
        return LANGUAGES[self.language].quoted(label)

    def _explained(self, label: str) -> str:
        if label in _KEY_WORDS:
            return Message("{0} (as in “{1}”)", self._spelt(label), _KEY_WORDS[label])
        phonology = LANGUAGES[self.language].phonology
        own, other = phonology.differing_sounds(self.expected, self.heard or "")
        sound = own if label == self.expected else other
        return self._spelt(label) if sound == label else Message("{0} (as in {1})", sound, label)
