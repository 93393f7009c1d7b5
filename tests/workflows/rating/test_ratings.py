import pytest

from tests.reports.builders import add_take, harsh, rated_class
from tutor.core.errors import InputError
from tutor.workflows.rating import ratings
from tutor.workflows.rating.agreement import rater_agreement, understandings


@pytest.fixture
def one(records):
    return ratings.find_or_add_rater(records, "Ms One")


@pytest.fixture
def other(records):
    return ratings.find_or_add_rater(records, "Mr Other")


def test_a_rater_is_found_again_however_the_name_is_typed(records, one):
    assert ratings.find_or_add_rater(records, " ms  ＯＮＥ ") == one
    with pytest.raises(InputError, match="name"):
        ratings.find_or_add_rater(records, " ")


def test_a_round_takes_learners_in_turn_and_shared_takes_first(records, one, other):
    learners = [records.learners.add(name) for name in "ABC"]
    owners = {add_take(records, each, "right").id: each for each in learners for _ in range(12)}
    add_take(records, learners[0], "学校")
    queue = ratings.next_round(records, "ratings", one, learners, "en")
    assert len(queue) == 30 and {owners[take] for take in queue[:3]} == set(learners)

    ratings.rate(records, one, oldest := min(owners), 4)
    assert ratings.next_round(records, "ratings", other, learners, "en")[0] == oldest
    assert oldest not in ratings.next_round(records, "ratings", one, learners, "en")
    assert oldest not in ratings.next_round(records, "ratings", other, learners[1:], "en")


def test_a_listener_gets_known_texts_last_and_is_never_given_the_text(records, learner, one):
    fresh, known = (add_take(records, learner, text, audio=True) for text in ("river", "light"))
    ratings.rate(records, one, known.id, 3)
    assert ratings.next_round(records, "transcripts", one, [learner], "en") == [fresh.id, known.id]
    assert ratings.sample_of(records, "transcripts", fresh.id).text == ""


def test_what_cannot_be_counted_is_refused(records, learner, one):
    take = add_take(records, learner, "right")
    with pytest.raises(InputError, match="1 to 5"):
        ratings.rate(records, one, take.id, 6)
    with pytest.raises(InputError):
        ratings.transcribe(records, one, take.id, "привет")
    assert ratings.answered(records, "transcripts", one) == 0


def test_intelligibility_waits_for_a_second_listener(records, learner, one, other):
    take = add_take(records, learner, "turn right")
    ratings.transcribe(records, one, take.id, "turn light")
    assert not list(understandings(records, "en"))
    ratings.transcribe(records, other, take.id, "Turn light.")
    (found,) = understandings(records, "en")
    assert (found.with_script, found.without_script, found.estimated) == (50, 100, 91)


def test_agreement_is_given_between_raters_and_for_each_engine_apart(records, learner):
    rated_class(records, harsh, takes=10)
    first, second = ratings.raters(records)
    ratings.rate(records, first, add_take(records, learner, "right", model_version="new").id, 1)
    found = rater_agreement(records, "en")
    assert [(each.version, each.takes) for each in found.engines] == [("test", 100), ("new", 1)]
    assert 0.5 < found.between[first, second][1].correlation < 1
    assert found.engines[0].with_mean[10].correlation > 0.9
    assert found.engines[0].with_mean[1].error == pytest.approx(0.85, abs=0.1)

    ratings.remove_rater(records, second)
    assert not rater_agreement(records, "en").between
