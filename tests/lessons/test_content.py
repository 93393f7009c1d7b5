"""The shipped lessons, checked against the dictionaries and the phonologies."""

from functools import cache

import pytest

from tutor.languages import LANGUAGES
from tutor.languages.japanese.accent import pitch_pattern
from tutor.languages.japanese.lexicon import entries
from tutor.lessons import FIRST_LANGUAGES, Item, catalogue, drill_for, find_lesson, priorities

LESSONS = [lesson for code in LANGUAGES for lesson in catalogue(code)]
# English has next to no words that differ in these sounds alone.
FEWEST_PAIRS = {"SH/ZH": 4}

prompt_of = cache(Item.prompt)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def each(lessons):
    return pytest.mark.parametrize("lesson", list(lessons), ids=lambda lesson: lesson.id)


def units_of(item):
    words = prompt_of(item).words
    return [unit for word in words for unit in word.pronunciations[0] if unit.label]


def rivals(item, pair, side):
    """What the item becomes when one of its checks of this pair fails."""
    phonology, units = LANGUAGES[item.language].phonology, units_of(item)
    labels = [unit.label for unit in units]
    for contrast in phonology.contrasts(units):
        if (contrast.pair, contrast.side) == (pair, side):
            rival = phonology.split(contrast.rival)
            joins = contrast.change.name == "REGROUPED"
            yield labels[: contrast.unit] + rival + labels[contrast.unit + 1 :]
            if joins:
                yield labels[: contrast.unit] + rival + labels[contrast.last + 1 :]


@each_language
@pytest.mark.parametrize(("kind", "least"), [("words", 300), ("sentences", 150)])
def test_there_is_enough_at_every_level(language, kind, least):
    lessons = [lesson for lesson in catalogue(language) if lesson.kind == kind]
    assert len({item.text for lesson in lessons for item in lesson.items}) >= least
    assert {lesson.level for lesson in lessons} == {1, 2, 3}


@each(LESSONS)
def test_a_lesson_is_complete_and_nothing_in_it_is_guessed(lesson):
    assert find_lesson(lesson.id) is lesson
    assert lesson.title and lesson.title_in("ja") not in ("", lesson.title)
    assert lesson.kind == "pairs" or 10 <= len(lesson.items) <= 20
    assert len({item.text for item in lesson.items}) == len(lesson.items)
    assert all(item.meaning for item in lesson.items)
    assert not [w.text for item in lesson.items for w in prompt_of(item).words if w.guessed]


@each_language
def test_every_pair_has_a_drill(language):
    for pair in LANGUAGES[language].phonology.pairs:
        assert len(drill_for(language, pair).minimal_pairs) >= FEWEST_PAIRS.get(pair, 6), pair


@each(lesson for lesson in LESSONS if lesson.kind == "pairs")
def test_minimal_pairs_differ_in_their_contrast_alone(lesson):
    assert len(lesson.items) % 2 == 0
    for first, second in lesson.minimal_pairs:
        labels = [[unit.label for unit in units_of(item)] for item in (first, second)]
        assert labels[0] in rivals(second, lesson.pair, 1), first.text
        assert labels[1] in rivals(first, lesson.pair, 0), first.text


@each(lesson for lesson in LESSONS if lesson.kind == "pairs")
def test_neither_word_of_a_pair_passes_as_the_other(lesson):
    for pair in lesson.minimal_pairs:
        first, second = (
            {tuple(unit.label for unit in units if unit.label) for units in word.pronunciations}
            for item in pair
            for word in prompt_of(item).words
        )
        assert not first & second, pair


@each(lesson for lesson in LESSONS if lesson.skill == "accent")
def test_accent_drills_are_judged_and_agree_with_the_dictionary(lesson):
    for item in lesson.items:
        noun, particle = prompt_of(item).words
        assert noun.accents_certain and particle.accents_certain and noun.phrase == particle.phrase
        listed = [e.accents for e in entries(noun.text) if "".join(e.reading.said) == noun.reading]
        assert noun.accents in listed, item.text


@pytest.mark.parametrize("said", ["フクロワイリマセン", "アルイテゴフン", "アメガフリソー"])
def test_sentences_that_the_dictionary_would_misread_are_read_rightly(said):
    items = [item for lesson in catalogue("ja") for item in lesson.items]
    assert any(said in "".join(word.reading for word in prompt_of(item).words) for item in items)


def test_the_particle_tells_flower_from_nose():
    items = {item.text: item for item in drill_for("ja", "accent").items}
    assert pitch_pattern(items["花が"].prompt().words) == [(False, True), (False,)]
    assert pitch_pattern(items["鼻が"].prompt().words) == [(False, True), (True,)]


@each_language
@pytest.mark.parametrize("first_language", FIRST_LANGUAGES)
def test_priorities_order_every_drill_once(language, first_language):
    topics = {lesson.topic for lesson in catalogue(language)} - {None}
    assert sorted(priorities(language, first_language)) == sorted(topics)


def test_the_first_language_decides_what_comes_first():
    assert [priorities("en", code)[0] for code in ("ja", "ar", "de")] == ["L/R", "P/B", "V/W"]
    assert priorities("ja", "fi") == priorities("ja", None) == priorities("ja", "other")
