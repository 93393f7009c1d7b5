from datetime import UTC, date, datetime, timedelta
from uuid import uuid4

import pytest

from tests.reports.builders import add_take, prompt_of, result_of
from tutor.core.assessment import ScoringOptions
from tutor.records import Ruling
from tutor.records.figures.periods import Period
from tutor.records.takes import TalkScript
from tutor.records.upkeep.belongings import Belongings
from tutor.reports import habits as module
from tutor.reports.habits import (
    example_words,
    habits_of,
    habits_of_each,
    shared_habits,
)

TEXTS = ("zoo", "zip", "zone", "zebra", "zinc")


def lisp(records, learner, heard="S", **more):
    return [add_take(records, learner, text, faults={"Z": heard}, **more) for text in TEXTS]


def test_results_are_read_again_only_when_the_takes_change(records, learner, monkeypatch):
    lisp(records, learner)
    (habit,) = habits_of(records, learner, "en")
    assert example_words(records, habit) == ("zinc", "zebra", "zone", "zip")
    with monkeypatch.context() as patch:
        patch.setattr(module, "find_habits", lambda _: pytest.fail("found again"))
        assert habits_of(records, learner, "en") == (habit,)
    add_take(records, learner, "zero")
    assert habits_of(records, learner, "en")[0].of == 6


@pytest.mark.parametrize("how", ["ruling", "rescoring", "deletion"])
def test_kept_habits_follow_a_change(records, learner, how):
    takes = lisp(records, learner)
    assert habits_of(records, learner, "en")
    for take in takes[:-1]:
        if how == "ruling":
            ruling = Ruling(0, 0, "Z", flagged=False)
            records.takes.set_feedback(take.id, comment="", score=None, rulings=[ruling])
        elif how == "rescoring":
            records.takes.set_assessment(take.id, result_of(take.text), ScoringOptions())
        else:
            records.database.execute("DELETE FROM takes WHERE id = ?", take.id)
    assert not habits_of(records, learner, "en")


def test_kept_habits_do_not_travel_and_go_with_their_learner(records, learner):
    lisp(records, learner)
    habits_of(records, learner, "en")
    assert records.database.execute("SELECT 1 FROM known_habits")
    assert "known_habits" not in Belongings(records.database).of(learner)
    records.learners.delete(learner)
    assert not records.database.execute("SELECT 1 FROM known_habits")


def test_a_period_has_its_own_habits(records, learner):
    lisp(records, learner, time=datetime.now(UTC) - timedelta(days=9))
    assert not habits_of(records, learner, "en", Period(date.today() - timedelta(days=2)))
    assert habits_of(records, learner, "en", Period(last=date.today()))


def test_many_tries_at_one_text_count_as_three(records, learner):
    for _ in range(9):
        add_take(records, learner, "zoo zip", faults={"Z": "S"})
    assert habits_of(records, learner, "en")[0].of == 6


def test_a_class_shares_habits_by_topic(records):
    learners = [records.learners.add(name) for name in "ABCD"]
    for learner, heard in zip(learners, ("S", "S", "D"), strict=False):
        lisp(records, learner, heard)
    for text in ("vet", "van", "very", "vote"):
        add_take(records, learners[3], text, faults={"V": "B"})
    first, second = shared_habits(habits_of_each(records, learners, "en"))
    assert first.typical.sentence == "/z/ sounds like /s/, 15 times in 15."
    assert (second.name, second.members[0][0]) == ("/v/ like /b/", learners[3])


def test_a_talk_counts_with_all_its_sentences(records, learner):
    text = " ".join(TEXTS)
    script = TalkScript(text, transcribed=False)
    talk = records.takes.add(
        str(uuid4()), learner, prompt_of("Title"), source="file", seconds=1800, script=script
    )
    records.takes.set_assessment(talk.id, result_of(text, faults={"Z": "S"}), ScoringOptions())
    assert [habit.count for habit in habits_of(records, learner, "en")] == [5]
