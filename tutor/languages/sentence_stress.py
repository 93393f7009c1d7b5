"""Which words of a sentence carry its stress, and how its tune ends. Only English has either."""

from collections.abc import Sequence
from typing import Literal

from tutor.core.assessment import WordResult
from tutor.languages.english.lists import word_set
from tutor.languages.english.phones import VOWELS

Ending = Literal["fall", "rise"]

# Their vowel is /ə/ unless they end a phrase or are contrasted.
_WEAK_FORMS = word_set(
    "a an the and but or than as at for from of to am are was were can could shall should would "
    "has had have does them"
)
_AUXILIARIES = word_set(
    "am is are was were do does did have has had can could shall should will would may might must"
)
_PRONOUNS = word_set("i you he she it we they me him her us them there")
_UNSTRESSED = (
    _WEAK_FORMS
    | _AUXILIARIES
    | _PRONOUNS
    | word_set(
        "my your his its our their in on by with into be been that if so some i'm i'll i've i'd "
        "it's he's she's we're we'll you're they're that's there's"
    )
)
_QUESTION_WORDS = word_set("who whom whose what when where which why how what's where's who's")


def _spelling(word: WordResult) -> str:
    return word.text.lower().replace("’", "'")


def is_vowel(language: str, label: str) -> bool:
    """Whether a sound that was added is one of the vowels that learners put after a consonant."""
    return language == "en" and label in VOWELS


def takes_weak_form(language: str, word: WordResult) -> bool:
    return language == "en" and _spelling(word) in _WEAK_FORMS and not word.punctuation


def carries_stress(language: str, word: WordResult, *, last: bool = False) -> bool:
    """Whether it is a word of meaning, as against one of grammar. A `last` verb is one."""
    return language != "en" or _spelling(word) not in (_PRONOUNS if last else _UNSTRESSED)


def spoils_rhythm(language: str, word: WordResult, beat: int, *, long: bool) -> bool:
    """Whether a beat that is too long, or else too short, matters.

    English asks only that strong syllables be long and weak ones short.
    """
    strong = carries_stress(language, word) and beat == (word.stress.expected if word.stress else 0)
    return language != "en" or (strong != long and not takes_weak_form(language, word))


def is_weak_vowel(language: str, word: WordResult, place: int) -> bool:
    """Whether this unit is best said as /ə/."""
    if not is_vowel(language, word.units[place].label):
        return False
    if takes_weak_form(language, word):
        # "the" is /ði/ before a vowel.
        return (_spelling(word), word.units[place].label) != ("the", "IY")
    syllable = sum(unit.label in VOWELS for unit in word.units[:place])
    unstressed = word.stress is not None and syllable != word.stress.expected
    return unstressed and word.units[place].label == "AH"


def ending_of(language: str, sentence: Sequence[WordResult]) -> Ending | None:
    """How the pitch usually ends; None where the text leaves that open."""
    spellings, mark = [_spelling(word) for word in sentence], sentence[-1].punctuation
    if language != "en":
        return None
    if "?" in mark:
        either = "or" in spellings or not _QUESTION_WORDS.isdisjoint(spellings)
        return "rise" if spellings[0] in _AUXILIARIES and not either else None
    asks = spellings[0] in _AUXILIARIES | _QUESTION_WORDS
    return "fall" if "." in mark or "!" in mark or not (mark or asks) else None
