from collections import Counter
from datetime import date, timedelta

import pytest

from tests.history import say
from tutor.habits import Habit
from tutor.languages import LANGUAGES
from tutor.lessons import FIRST_LANGUAGES, catalogue, priorities
from tutor.lessons.advice import advice_texts
from tutor.lessons.check import check_for
from tutor.records.material.study import Study
from tutor.records.profiles import Profile
from tutor.workflows.study.check import outcome_of
from tutor.workflows.study.drills import advice_for_habit, drill_for_habit
from tutor.workflows.study.resuming import lesson_in_hand
from tutor.workflows.study.shelf import todays_set


def take_check(records, learner, score, *, sentences=None, **how):
    check = check_for("en", "other")
    for item in check.items[:sentences]:
        say(records, learner, item.text, score, lesson=check.id, **how)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_check_is_full_of_what_each_first_language_makes_hard(language):
    phonology = LANGUAGES[language].phonology
    for first in FIRST_LANGUAGES:
        words = [word for item in check_for(language, first).items for word in item.prompt().words]
        assert not any(word.guessed for word in words)
        chances = Counter(c.pair for w in words for c in phonology.contrasts(w.pronunciations[0]))
        hard = [topic for topic in priorities(language, first)[:6] if "/" in topic]
        assert all(chances[topic] >= 3 for topic in hard), (first, chances)


@pytest.mark.parametrize(("score", "level"), [(40, 1), (65, 2), (85, 3)])
def test_the_check_decides_where_lessons_start(records, learner, score, level):
    take_check(records, learner, score)
    lesson = outcome_of(records, learner, Profile(), "en").plan[-1].lesson
    assert (lesson.level, lesson.kind) == (level, "words" if level == 1 else "sentences")
    assert todays_set(records, learner).picks[0].item == lesson.items[0]
    assert not Study(records.database).due(learner, "en", date.today() + timedelta(99), limit=1)


def test_a_new_check_replaces_the_old_unless_it_is_given_up(records, learner):
    take_check(records, learner, 40, days_ago=9)
    take_check(records, learner, 85, days_ago=3, sentences=6)
    take_check(records, learner, 30, sentences=2)
    assert todays_set(records, learner).level == 3


def test_the_plan_drills_the_three_main_habits(records, learner):
    take_check(records, learner, 70, wrong={"R", "TH", "V", "Z"})
    outcome = outcome_of(records, learner, Profile(), "en")
    assert outcome.level.band == 3.8 and len(outcome.habits) == 3
    assert [step.habit for step in outcome.plan] == [*(s.habit for s in outcome.habits), None]


@pytest.mark.parametrize(
    ("language", "kind", "place", "expected", "heard", "topic"),
    [
        ("en", "sound", "", "V", "B", "B/V"),
        ("en", "added", "middle", "", None, "clusters"),
        ("en", "added", "end", "", None, "finals"),
        ("en", "stress", "", "", None, "stress"),
        ("ja", "short", "", "ー", None, "short/long"),
        ("ja", "short", "", "ッ", None, "single/double"),
        ("ja", "long", "", "", None, "short/long"),
        ("ja", "doubled", "", "", None, "single/double"),
        ("ja", "accent", "flat", "", None, "accent"),
    ],
)
def test_each_kind_has_advice_and_a_drill(language, kind, place, expected, heard, topic):
    habit = Habit(language, kind, expected, place, expected, heard, 5, 9, 0.1, 1.0)
    assert drill_for_habit(habit, "other").topic == topic
    assert advice_for_habit(habit).text != advice_texts(language)["unclear"]["en"]


def test_a_habit_of_one_place_is_drilled_there():
    drill = drill_for_habit(Habit("en", "sound", "Z", "end", "Z", "S", 5, 9, 0.1, 1.0), "other")
    lasts = [item.prompt().words[-1].pronunciations[0][-1].label for item in drill.items]
    assert len(lasts) == 10 and set(lasts) <= {"Z", "S"} and lasts.count("Z") >= 7


def test_todays_set_or_any_lesson_is_resumed_on_the_same_day(records, learner):
    lesson = catalogue("en")[1]
    say(records, learner, lesson.items[0].text, lesson=lesson.id, days_ago=1)
    assert lesson_in_hand(records, learner, "Today") is None
    say(records, learner, lesson.items[2].text, lesson=lesson.id)
    assert lesson_in_hand(records, learner, "Today") == (lesson, 3)
    daily = todays_set(records, learner).lesson("Today")
    for done, item in enumerate(daily.items, 1):
        say(records, learner, item.text, lesson=daily.id)
        expected = (daily, done) if done < len(daily.items) else None
        assert lesson_in_hand(records, learner, "Today") == expected
