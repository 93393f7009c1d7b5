import pytest

from tutor.core.errors import InputError
from tutor.workflows.people.learners import add_learner, find_or_create


@pytest.mark.parametrize("name", ["O'Brien", "<b>x</b>", "../x", "=1+1", "%", "山田 花子"])
def test_a_name_stays_text(records, name):
    learner = find_or_create(records, name)
    assert learner.name == name
    assert find_or_create(records, name) == learner


def test_case_spacing_and_width_do_not_make_a_second_learner(records):
    assert find_or_create(records, "Class A") == find_or_create(records, " ｃｌａｓｓ\u3000a ")


def test_namesakes_are_told_apart_by_uuid(records):
    first, second = add_learner(records, "Twin"), add_learner(records, "Twin")
    with pytest.raises(InputError, match=f"{first.uuid}, {second.uuid}"):
        find_or_create(records, "Twin")
    assert find_or_create(records, second.uuid) == second


@pytest.mark.parametrize("name", ["", "  ", "x" * 101, "a\0b", "\udcff"])
def test_an_unusable_name_is_refused(records, name):
    with pytest.raises(InputError):
        find_or_create(records, name)
    assert records.learners.all() == []
