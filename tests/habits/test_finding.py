import random
from dataclasses import replace

import pytest

from tests.reports.builders import result_of
from tests.ui.builders import with_omission, with_word
from tutor.core.assessment import Insertion, PairCheck, Stress
from tutor.habits import find_habits
from tutor.habits.evidence import chances_in
from tutor.habits.finding import HeardTake
from tutor.habits.norms import NativeNorms, norms_for

WITH_Z = ["zoo keys", "zip dogs", "zone boys", "zero eyes", "zebra days", "zinc toys"] * 2
KINDS = dict.fromkeys(["sound", "added", "short", "long", "doubled", "stress", "accent"], 0.03)
NORMS = NativeNorms(KINDS, bar=3.5, accuracy=80.0)


def changed(result, label, *, last_only=False, **changes):
    for index, word in enumerate(result.words):
        units = [
            replace(unit, **changes)
            if unit.label == label and (unit is word.units[-1] or not last_only)
            else unit
            for unit in word.units
        ]
        result = with_word(result, index, units=tuple(units))
    return result


def habits(results, norms=NORMS, verdicts=None):
    """From results oldest first."""
    takes = [HeardTake(at, result, verdicts or {}) for at, result in enumerate(results)]
    return find_habits(takes[::-1], lambda _: norms)


def slight(text, **more):
    return changed(result_of(text), "Z", doubt=0.5, leaning="S", **more)


def test_doubts_that_flag_nothing_add_up_and_name_their_place():
    (habit,) = habits([slight(text, last_only=True) for text in WITH_Z])
    assert habit.sentence == "/z/ at the end of a word sounds like /s/, 6 times in 12."
    assert [example.take for example in habit.examples] == [11, 10, 9, 8]


def test_one_take_proves_nothing_and_nor_does_one_word():
    assert not habits([slight("zoo keys")])
    assert not habits([result_of("zoo", faults={"Z": "S"})] * 9)


def test_what_natives_do_as_often_is_no_habit():
    natives = replace(NORMS, rates=KINDS | {"sound:Z": 0.3, "sound:Z>S": 0.4})
    results = [slight(text) for text in WITH_Z]
    assert habits(results) and not habits(results, natives)


def test_a_plainly_accented_speaker_needs_less_proof():
    results = [slight(text) for text in WITH_Z[:4]]
    assert not habits(results, replace(NORMS, bar=5.0))
    assert habits(results, replace(NORMS, bar=5.0, accuracy=95.0))


def test_an_older_result_counts_by_its_pair_checks_against_its_own_norms():
    vote = (PairCheck(0, 0, "Z", "S", 0.3, False, "S/Z"),)
    older = [replace(result_of(text), pairs=vote) for text in WITH_Z]
    assert [habit.name for habit in habits(older)] == ["/z/ like /s/"]
    assert norms_for(older[0]) is not norms_for(slight("zoo"))


def test_a_teacher_can_clear_a_sound_or_fault_it():
    places = [(0, 0, "Z")]
    flagged = [result_of(text.split()[0], faults={"Z": "S"}) for text in WITH_Z]
    assert habits(flagged) and not habits(flagged, verdicts=dict.fromkeys(places, False))
    passed = [result_of(text.split()[0]) for text in WITH_Z]
    (habit,) = habits(passed, verdicts=dict.fromkeys(places, True))
    assert (habit.expected, habit.heard, habit.count) == ("Z", None, 12)


def test_skipped_words_and_doubtful_rooms_say_nothing():
    wrong = [result_of(text, faults={"Z": "S"}) for text in WITH_Z]
    assert not habits([replace(result, room="echo") for result in wrong])
    assert not habits([with_omission(with_omission(result, 0), 1) for result in wrong])


def test_a_habit_fades_is_mended_and_is_forgotten():
    wrong = [result_of(text, faults={"Z": "S"}) for text in WITH_Z]
    right = [result_of(text) for text in WITH_Z] * 5
    stages = [[habit.stage for habit in habits(wrong + right[:n])] for n in (0, 4, 10, 50)]
    assert stages == [["present"], ["fading"], ["mended"], []]


@pytest.mark.parametrize("after", [2, None])
def test_added_vowels_are_one_habit_and_may_be_excused(after):
    vowel = (Insertion(0.55, 0.6, "UH", 0, after),)
    results = [replace(result_of(text), insertions=vowel) for text in ("bed", "cup", "dog", "map")]
    assert [habit.name for habit in habits(results)] == ["Added vowels"]
    assert not habits(results, verdicts={(0, -1, "added"): False})


def test_stress_is_a_habit_unless_the_teacher_lifts_it():
    texts = ("hotel", "police", "begin", "guitar")
    results = [with_word(result_of(text), 0, stress=Stress(1, 0, 10.0)) for text in texts]
    assert [habit.kind for habit in habits(results)] == ["stress"]
    assert not habits(results, verdicts={(0, -1, "stress"): False})


@pytest.mark.parametrize(
    ("texts", "label", "changes", "description"),
    [
        ("ケーキ カレー ビール ノート", "ー", {"doubt": 0.9, "leaning": ""}, "ー is cut short"),
        ("きって ざっし きっぷ カップ", "ッ", {"doubt": 0.9, "leaning": ""}, "ッ is cut short"),
        (
            "つくえ なつ くつ ひとつ",
            "ツ",
            {"doubt": 0.9, "leaning": "ス"},
            "ts (as in ツ) sounds like s (as in ス)",
        ),
        ("つくえ なつ くつ ひとつ", "ツ", {"likeness": 1.0}, "ts (as in ツ) is unclear"),
        (
            "かさ かぎ かみ かぜ",
            "カ",
            {"added_doubt": 0.9, "added_leaning": "ー"},
            "Short vowels are held too long",
        ),
    ],
)
def test_japanese_habits(texts, label, changes, description):
    results = [changed(result_of(text), label, **changes) for text in texts.split() * 2]
    assert [habit.description for habit in habits(results)] == [description]


def test_a_consonant_adds_up_over_its_morae():
    swaps = {"ガ": "カ", "ギ": "キ", "グ": "ク", "ゴ": "コ"}
    (habit,) = habits(
        [result_of(text, faults=swaps) for text in ("めがね", "かぎ", "かぐ", "りんご")]
    )
    assert (habit.sound, habit.count, habit.heard) == ("g", 4, swaps[habit.expected])


def test_a_misplaced_accent_is_a_habit():
    def misplaced(result):
        accent = replace(result.words[0].accent, heard=1, flagged=True)
        return with_word(result, 0, accent=accent)

    (habit,) = habits([misplaced(result_of(text)) for text in ("桜", "魚", "机", "学校")])
    assert habit.name == "Pitch accent"


@pytest.mark.parametrize("seed", range(20))
def test_any_doubts_give_sound_counts(seed):
    rng, results = random.Random(seed), []
    texts, rivals = rng.choice(
        [(WITH_Z, ["S", "", None, "Z AH"]), (["がっこう", "きょねん"], ["カ", "", "キヨ", "ガー"])]
    )
    for _ in range(15):
        result = result_of(rng.choice(texts))
        for unit in rng.sample(result.words[0].units, 2):
            result = changed(result, unit.label, doubt=rng.random(), leaning=rng.choice(rivals))
        assert all(0 <= each.slip <= 1 and 0 <= each.lean <= 1 for each in chances_in(result, {}))
        results.append(result)
    found = habits(results)
    assert len({habit.topic for habit in found}) == len(found)
    assert all(
        3 <= habit.count <= habit.of and habit.examples and habit.sentence for habit in found
    )
