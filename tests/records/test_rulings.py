import random
from itertools import product

from tutor.core.assessment import Assessment, Insertion, Stress, UnitResult, WordResult
from tutor.core.word_score import word_score
from tutor.records.rulings import WHOLE_WORD, Ruling, ruled


def result(rating, scores, *, added=False, stress=None):
    units = tuple(UnitResult("R", 0.0, 0.1, score, score < 30, None) for score in scores)
    verdict = word_score(rating, faulted=added or any(unit.flagged for unit in units))
    word = WordResult("word", 0.0, 0.5, *verdict, units, stress=stress)
    insertions = (Insertion(0.1, 0.2, "UW", 0),) * added
    return Assessment(status="scored", words=(word,), insertions=insertions)


def under(assessment, flags, *others):
    rulings = [Ruling(0, place, "R", flag) for place, flag in enumerate(flags)]
    return ruled(assessment, [*rulings, *others], None).words[0]


def test_one_more_flag_never_raises_a_word_and_the_engines_rule_holds():
    rng = random.Random(0)
    for _ in range(100):
        scores, added = [rng.uniform(0, 100) for _ in range(3)], rng.random() < 0.3
        take = result(rng.uniform(0, 100), scores, added=added)
        words = {flags: under(take, flags) for flags in product((False, True), repeat=3)}
        for flags, word in words.items():
            assert (word.score, word.error) == word_score(word.score, faulted=added or any(flags))
            for place in range(3):
                assert words[(*flags[:place], True, *flags[place + 1 :])].score <= word.score


def test_a_word_passes_once_all_its_flags_are_lifted():
    take, excuse = result(10.0, [5, 35, 35, 35], added=True), Ruling(0, WHOLE_WORD, "added", False)
    assert under(take, [False]).error == under(take, [], excuse).error == "mispronounced"
    assert under(take, [False], excuse).error is None


def test_lifting_the_stress_leaves_the_score_of_the_sounds():
    take = result(90.0, [60, 70], stress=Stress(1, 0, 10.0))
    word = under(take, [], Ruling(0, WHOLE_WORD, "stress", False))
    assert (word.score, word.stress.flagged) == (90, False)
