import pytest

from tests.computers import computer
from tutor.core.prompt import Correction
from tutor.languages import make_prompt
from tutor.lessons import Item
from tutor.records.profiles import Profile
from tutor.records.upkeep.belongings import Belongings
from tutor.workflows.people.profiles import keep_profile
from tutor.workflows.practice.dictionary import (
    dictionary_of,
    keep_correction,
    try_correction,
    word_to_enter,
)
from tutor.workflows.practice.prompts import lone_sounds, script_for, script_of_item


@pytest.fixture
def read(records, learner):
    return lambda text, who=learner: [
        w.reading for w in script_for(records, who, text).prompt.words
    ]


@pytest.fixture
def correct(records, learner):
    def correct(text, place, typed):
        prompt = script_for(records, learner, text).prompt
        trial = try_correction(prompt, prompt.words[place], typed)
        return keep_correction(records, learner, trial, everywhere=trial.everywhere).prompt

    return correct


def test_a_name_holds_in_every_text_for_its_learner_until_it_is_undone(records, read, correct):
    usual = read("Ask Zorblax")
    first, _, again = correct("Zorblax met Zorblax", 0, "ZOR-blay").words
    assert first.reading == again.reading == read("Ask Zorblax")[1] != usual[1]
    assert read("Ask Zorblax", records.learners.add("Other")) == usual
    first, _, again = correct("Zorblax met Zorblax", 2, "").words
    assert first.reading == again.reading == read("Ask Zorblax")[1] == usual[1]


def test_a_choice_between_homographs_holds_for_its_text_alone(records, learner, read, correct):
    correct("I will read it", 2, "rhymes with bed")
    assert read("I will read it")[2] == "R EH1 D" != read("You will read it")[2]
    assert dictionary_of(records, learner) == []


def test_earlier_corrections_and_a_lessons_own_come_first(records, learner, read, correct):
    given = (Correction((4, 11), "Z UW1"),)
    records.readings.keep(make_prompt("Ask Zorblax", corrections=given))
    correct("Zorblax", 0, "ZOR-blay")
    assert read("Ask Zorblax")[1] == "Z UW1"
    item = Item("Tag Zorblax", "en", corrections=given)
    assert script_of_item(records, learner, item).prompt.words[1].reading == "Z UW1"


def test_a_japanese_name_that_the_dictionary_would_cut_up(records, learner, read):
    prompt = word_to_enter(records, learner, "月見里山", "ja")
    trial = try_correction(prompt, prompt.words[0], "やまなし")
    keep_correction(records, learner, trial, everywhere=True)
    assert read("月見里山へ行く")[0] == "ヤマナシ"


def test_the_dictionary_moves_with_its_learner(records, learner, correct, tmp_path):
    correct("Zorblax", 0, "ZOR-blay")
    with computer(tmp_path / "other") as other:
        moved = other.learners.add("Learner")
        Belongings(other.database).add(moved, Belongings(records.database).of(learner), takes=())
        assert dictionary_of(other, moved) == dictionary_of(records, learner) != []


def test_each_sound_on_offer_is_one_sound_of_its_example():
    for sound, example in map(str.split, lone_sounds()):
        (unit,) = make_prompt(sound).words[0].pronunciations[0]
        assert unit.label in [
            each.label for each in make_prompt(example).words[0].pronunciations[0]
        ]


def test_a_line_from_anki_is_a_text_a_reading_and_a_meaning(records, learner):
    keep_profile(records, learner, Profile("ja", "en"))
    script = script_for(records, learner, "今日\tこんにち\tthese days")
    (word,) = script.prompt.words
    assert (script.prompt.text, word.reading, script.meaning) == ("今日", "コンニチ", "these days")
    assert script_for(records, learner, "sushi").prompt.language == "ja"
