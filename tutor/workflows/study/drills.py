"""From a learner's first language, or one of their habits, to what drills it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice

from tutor.core.errors import InputError
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.habits import Habit, HabitKind
from tutor.habits.evidence import place_in_word
from tutor.languages import LANGUAGES
from tutor.languages.phonology import Change
from tutor.lessons import (
    Advice,
    Fault,
    Item,
    Lesson,
    advise,
    advise_on,
    catalogue,
    drill_for,
    priorities,
)
from tutor.lessons.sounds import confusion

_DRILL_ITEMS = 10
_PAIRS_IN_PLACE = 3
_ADVICE_KEYS: dict[HabitKind, str] = {
    "added": "added-vowel",
    "stress": "stress",
    "accent": "accent",
}
# A short ー or ッ has the cure of a missing one, and a held vowel that of an added ー or ッ.
_HELD_AS: dict[HabitKind, tuple[str, str]] = {"long": ("カ", "カー"), "doubled": ("カ", "カッ")}


def ordered_drills(language: str, first_language: str) -> list[Lesson]:
    """The typical difficulties of such learners first."""
    order = {topic: place for place, topic in enumerate(priorities(language, first_language))}
    drills = (lesson for lesson in catalogue(language) if lesson.topic)
    return sorted(drills, key=lambda drill: order.get(drill.topic or "", len(order)))


def advice_for_habit(habit: Habit, interface: str = DEFAULT_INTERFACE) -> Advice:
    if key := _ADVICE_KEYS.get(habit.kind):
        return advise_on(habit.language, Fault("unclear", key, 0), interface)
    heard = "" if habit.kind == "short" else habit.heard
    return advise(habit.language, *_HELD_AS.get(habit.kind, (habit.expected, heard)), interface)


def drill_for_habit(
    habit: Habit, first_language: str, own_texts: Iterable[str] = ()
) -> Lesson | None:
    """Its pair's or its skill's. A habit of one place in the word gets words with it there."""
    language, label = habit.language, habit.expected
    drill = advice_for_habit(habit).drill
    if habit.kind == "added" and habit.place == "end":
        return drill_for(language, "finals")
    if habit.kind == "sound" and habit.place:
        pairs = drill.minimal_pairs if drill else ()
        there = [p for p in pairs if any((label, habit.place) in _placed(item) for item in p)]
        words = (item for item in _all_items(language) if (label, habit.place) in _placed(item))
        items = dict.fromkeys(chain(*there[:_PAIRS_IN_PLACE], islice(words, _DRILL_ITEMS)))
        if items:
            return _sound_lesson(language, label, islice(items, _DRILL_ITEMS))
    return drill or (drill_for_sound(language, label, first_language, own_texts) if label else None)


def drill_for_sound(
    language: str, label: str, first_language: str, own_texts: Iterable[str] = ()
) -> Lesson | None:
    """The sound's likeliest pair, or else words that have it: ours first, then the learner's."""
    pairs = _pairs_with(language, label)
    for topic in priorities(language, first_language):
        if topic in pairs and (drill := drill_for(language, topic)):
            return drill
    ours = {item.text: item for item in _all_items(language)}
    theirs = (Item(text, language) for text in own_texts if text not in ours)
    having = (item for item in chain(ours.values(), theirs) if (label, "") in _placed(item))
    items = tuple(islice(having, _DRILL_ITEMS))
    return _sound_lesson(language, label, items) if items else None


def sound_name(language: str, label: str) -> str:
    """Kana as it is, and IPA in place of ARPAbet, which learners do not read."""
    return LANGUAGES[language].spell(label)


def quoted_sounds(language: str, labels: str) -> str:
    return LANGUAGES[language].quoted(labels)


def gloss_of(item: Item, *, romanise: bool) -> str:
    """Its reading, where the spelling does not give it, and its meaning."""
    language, words = LANGUAGES[item.language], item.prompt().words
    pieces = (piece for word in words for piece in language.annotate(word, romanise=romanise))
    reading = "".join(above or text for text, above in pieces)
    return " · ".join(part for part in (reading, item.meaning) if part not in ("", item.text))


def mora_name(language: str, label: str, *, romanise: bool) -> str:
    """ー and ッ have a description in romaji and no letters, so they stay as they are."""
    spelt = LANGUAGES[language].romanise(label) if romanise else label
    return label if " " in spelt else spelt


def _pairs_with(language: str, label: str) -> set[str]:
    phonology = LANGUAGES[language].phonology
    if label in phonology.timed_labels:
        found = confusion(language, label, "")
        return {found[0]} if found else set()
    return {
        contrast.pair
        for contrast in phonology.contrasts(phonology.pronounce([label]))
        # A bare vowel is the "none" of h/none, but that drill would not teach the vowel.
        if contrast.change is Change.SWAPPED and contrast.pair.split("/")[contrast.side] != "none"
    }


def _all_items(language: str) -> Iterator[Item]:
    """Words before sentences."""
    lessons = sorted(catalogue(language), key=lambda lesson: lesson.kind == "sentences")
    return (item for lesson in lessons for item in lesson.items)


def _sound_lesson(language: str, label: str, items: Iterable[Item]) -> Lesson:
    title = quoted_sounds(language, label)
    return Lesson(f"sound-{label}", language, title, tuple(items), kind="drill")


@lru_cache(maxsize=4096)
def _placed(item: Item) -> frozenset[tuple[str, str]]:
    """Each of its labels with its place in its word, and with "" for any place."""
    try:
        words = [word.pronunciations[0] for word in item.prompt().words]
    except InputError:
        return frozenset()
    return frozenset(
        (unit.label, place)
        for units in words
        for at, unit in enumerate(units)
        for place in ("", place_in_word(at, len(units)))
    )
