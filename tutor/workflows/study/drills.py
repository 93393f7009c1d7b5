"""From a learner's first language, or one of their sounds, to what drills it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice

from tutor.core.errors import InputError
from tutor.languages import LANGUAGES
from tutor.languages.phonology import Change
from tutor.lessons import Item, Lesson, catalogue, drill_for, priorities
from tutor.lessons.sounds import confusion

_DRILL_ITEMS = 10


def ordered_drills(language: str, first_language: str) -> list[Lesson]:
    """The typical difficulties of such learners first."""
    order = {topic: place for place, topic in enumerate(priorities(language, first_language))}
    drills = (lesson for lesson in catalogue(language) if lesson.topic)
    return sorted(drills, key=lambda drill: order.get(drill.topic or "", len(order)))


def drill_for_sound(
    language: str, label: str, first_language: str, own_texts: Iterable[str] = ()
) -> Lesson | None:
    """The sound's likeliest pair, or else words that have it: ours first, then the learner's."""
    pairs = _pairs_with(language, label)
    for topic in priorities(language, first_language):
        if topic in pairs and (drill := drill_for(language, topic)):
            return drill
    lessons = sorted(catalogue(language), key=lambda lesson: lesson.kind == "sentences")
    ours = {item.text: item for lesson in lessons for item in lesson.items}
    theirs = (Item(text, language) for text in own_texts if text not in ours)
    having = (item for item in chain(ours.values(), theirs) if label in _labels(item))
    if not (items := tuple(islice(having, _DRILL_ITEMS))):
        return None
    return Lesson(f"sound-{label}", language, sound_name(language, label), items, kind="drill")


def sound_name(language: str, label: str) -> str:
    """Kana as it is, and IPA in place of ARPAbet, which learners do not read."""
    return LANGUAGES[language].spell(label)


def quoted_sounds(language: str, labels: str) -> str:
    """As they stand in a sentence: IPA between slashes, and kana bare."""
    names = "".join(sound_name(language, each) for each in labels.split())
    return f"/{names}/" if LANGUAGES[language].labels_are_code else names


def gloss_of(item: Item, *, romanise: bool) -> str:
    """Its reading, where the spelling does not give it, and its meaning."""
    language, words = LANGUAGES[item.language], item.prompt().words
    pieces = (piece for word in words for piece in language.annotate(word, romanise=romanise))
    reading = "".join(above or text for text, above in pieces)
    return " · ".join(part for part in (reading, item.meaning) if part not in ("", item.text))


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


@lru_cache(maxsize=4096)
def _labels(item: Item) -> frozenset[str]:
    try:
        words = item.prompt().words
    except InputError:
        return frozenset()
    return frozenset(unit.label for word in words for unit in word.pronunciations[0])
