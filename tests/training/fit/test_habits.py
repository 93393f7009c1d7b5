from tests.reports.builders import result_of
from tutor.habits import find_habits
from tutor.habits.finding import HeardTake
from tutor.training.fit.habits import norms_of

TEXTS = ["zoo keys", "zip dogs", "vet boys", "van eyes", "very days", "vote toys"] * 2


def speaker(**faults):
    return [result_of(text, faults=faults) for text in TEXTS]


def test_what_the_natives_share_is_no_habit_and_what_they_lack_is():
    norms = norms_of([speaker(Z="S") for _ in range(9)])
    takes = [HeardTake(at, result) for at, result in enumerate(speaker(Z="S", V="B"))]
    assert [habit.name for habit in find_habits(takes, lambda _: norms)] == ["/v/ like /b/"]


def test_natives_who_differ_raise_the_bar():
    alike = [speaker() for _ in range(4)]
    assert norms_of([*alike, speaker(V="B")]).bar > norms_of(alike).bar
