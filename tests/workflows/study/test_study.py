from datetime import date, timedelta

import pytest

from tests.history import say
from tutor.languages import LANGUAGES
from tutor.lessons import Item, catalogue, lesson_from_text
from tutor.records.material.study import Study
from tutor.records.profiles import Profile
from tutor.workflows.people.profiles import keep_profile
from tutor.workflows.study.daily import SET_SIZE
from tutor.workflows.study.drills import drill_for_sound, gloss_of, ordered_drills
from tutor.workflows.study.lessons import (
    delete_lesson,
    keep_lesson,
    kept_lessons,
    lesson_by_id,
)
from tutor.workflows.study.shelf import shelf_of, todays_set


def wait_after(records, take):
    card = Study(records.database).card(take)
    return (card.due - card.reviewed).days


def texts(daily, reason=None):
    return [pick.item.text for pick in daily.picks if reason in (None, pick.reason)]


def test_a_better_take_comes_back_later(records, learner):
    waits = [
        wait_after(records, say(records, learner, text, score))
        for text, score in (("red", 30), ("blue", 85), ("green", 98))
    ]
    assert 1 == waits[0] < waits[1] < waits[2]


def test_a_flagged_sound_brings_a_high_score_back_sooner(records, learner):
    flagged, clean = say(records, learner, "red", 96, wrong={"R"}), say(records, learner, "bed", 96)
    assert wait_after(records, flagged) < wait_after(records, clean)


def test_a_retry_on_the_same_day_does_not_put_off_the_review(records, learner):
    say(records, learner, "red", 30)
    assert wait_after(records, say(records, learner, "red", 99)) == 1


def test_intervals_grow_from_one_good_day_to_the_next(records, learner):
    waits = [wait_after(records, say(records, learner, "red", days_ago=ago)) for ago in (15, 12, 0)]
    assert waits == sorted(set(waits))


def test_deleting_its_take_forgets_a_text(records, learner):
    take = say(records, learner, "My secret.", days_ago=9)
    records.database.execute("DELETE FROM takes WHERE id = ?", take.id)
    assert not Study(records.database).due(learner, "en", date.today() + timedelta(99), limit=9)


@pytest.mark.parametrize(("language", "first"), [("en", "ja"), ("ja", "ko")])
def test_a_new_learner_gets_easy_words_and_a_pair_for_their_first_language(
    records, learner, language, first
):
    keep_profile(records, learner, Profile(language, first))
    daily = todays_set(records, learner)
    assert len(set(texts(daily))) == SET_SIZE
    assert daily.picks[0].item == catalogue(language)[0].items[0]
    assert texts(daily, "typical") == [i.text for i in ordered_drills(language, first)[0].items[:2]]


def test_the_set_has_habits_then_due_texts_then_new_ones(records, learner):
    for text in ("rabbit", "carry", "tree", "river"):
        say(records, learner, text, 40, days_ago=2, wrong={"R"})
    say(records, learner, "pocket", 99, days_ago=1)
    daily = todays_set(records, learner)
    assert texts(daily)[:2] == ["light", "right"]
    assert [pick.reason for pick in daily.picks] == ["weak"] * 2 + ["due"] * 4 + ["new"] * 4
    assert [habit.name for habit in daily.habits] == ["/r/ unclear"]


def test_a_set_that_an_older_tutor_kept_still_opens(records, learner):
    kept = '[{"item": {"text": "light", "language": "en"}, "reason": "weak", "sound": "r"}]'
    Study(records.database).keep_daily_set(learner, "en", date.today(), kept)
    say(records, learner, "light")
    assert texts(todays_set(records, learner)) == ["light"]


def test_a_begun_set_stays_until_another_is_asked_for(records, learner):
    first = todays_set(records, learner)
    say(records, learner, texts(first)[0])
    again = todays_set(records, learner)
    assert again.picks == first.picks and again.said == (True,) + (False,) * 9
    assert texts(first)[0] not in texts(shelf_of(records, learner, another_set=True).daily)


def test_drills_follow_the_first_language():
    assert ordered_drills("en", "ja")[0].pair == "L/R"
    assert ordered_drills("en", "de")[0].pair == "V/W"
    assert len(ordered_drills("en", "de")) == sum(bool(each.topic) for each in catalogue("en"))


@pytest.mark.parametrize(
    ("language", "label", "pair"),
    [
        ("en", "R", "L/R"),
        ("ja", "ツ", "ts/s"),
        ("ja", "ー", "short/long"),
        ("ja", "ッ", "single/double"),
    ],
)
def test_a_sound_leads_to_its_pair(language, label, pair):
    assert drill_for_sound(language, label, "other").pair == pair


@pytest.mark.parametrize(("language", "label"), [("en", "AY"), ("ja", "ア"), ("ja", "ン")])
def test_a_sound_in_no_pair_leads_to_words_that_have_it(language, label):
    drill = drill_for_sound(language, label, "other")
    for item in drill.items:
        assert label in [u.label for word in item.prompt().words for u in word.pronunciations[0]]
    assert len(drill.items) == 10


def test_every_english_sound_has_a_drill():
    assert all(drill_for_sound("en", label, "other") for label in LANGUAGES["en"].phonology.sounds)


def test_a_sound_in_no_lesson_leads_to_the_learners_own_texts():
    assert [i.text for i in drill_for_sound("ja", "フュ", "en", ["フュージョン"]).items] == [
        "フュージョン"
    ]


def test_the_quiz_spells_out_kanji():
    assert gloss_of(Item("勇気", "ja", "courage"), romanise=False) == "ゆうき · courage"
    assert gloss_of(Item("ここ", "ja", "here"), romanise=False) == "here"
    assert gloss_of(Item("ここ", "ja"), romanise=True) == "koko"


def test_a_pasted_text_is_kept_for_its_owner_and_can_be_deleted(records, learner):
    lesson = lesson_from_text("", "It rains. O'Brien is <b>here</b>!")
    keep_lesson(records, lesson, learner)
    assert len(lesson.items) == 2
    assert kept_lessons(records, learner) == [lesson] == [lesson_by_id(records, lesson.id)]
    assert not kept_lessons(records, None) + kept_lessons(records, records.learners.add("Other"))
    delete_lesson(records, lesson)
    assert lesson_by_id(records, lesson.id) is None


def test_a_kept_lesson_keeps_its_readings(records):
    lesson = next(each for each in catalogue("ja") if each.skill == "accent")
    keep_lesson(records, lesson)
    assert kept_lessons(records, None)[0].items == lesson.items
