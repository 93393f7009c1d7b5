from datetime import date

import pytest

from tests.computers import assign, computer, everything, marking, record
from tutor.core.errors import InputError
from tutor.workflows import bundles
from tutor.workflows.bundles import sending
from tutor.workflows.marking.deciding import save_phrase, set_mark
from tutor.workflows.marking.standings import standings
from tutor.workflows.people.learners import delete_learner, find_class, name_class, roll_of
from tutor.workflows.study.homework import homework_for
from tutor.workflows.teaching.classes import close_term, homework_of, reopen_class
from tutor.workflows.teaching.undoing import delete_take, undo_addition, watched
from tutor.workflows.upkeep.backup import back_up, restore


@pytest.fixture
def hand_in(records, tmp_path):
    """Homework that was set here, and a file from the learner's own computer."""
    work = assign(records, "right", "light")
    bundles.send_assignment(records, work, tmp_path / "work.tutor")
    with computer(tmp_path / "home") as home:
        bundles.import_bundles(home, marking(80.0), [tmp_path / "work.tutor"])
        hana = home.learners.add("Hana")
        for text in ("right", "light"):
            record(home, hana, text, lesson=work.uuid)
        set_mark(home, work, hana, 100, "I gave myself this.")
        bundles.hand_in(home, home.assignments.get(work.uuid), hana, tmp_path / "hana.tutor")
        bundles.export_learner(home, hana, tmp_path / "all.tutor")
    return work, lambda name="hana.tutor": bundles.import_bundles(
        records, marking(80.0), [tmp_path / name]
    )


def test_a_closed_term_is_out_of_the_way_and_still_readable(records, learner, tmp_path):
    school_class, pupil = name_class(records, "2B"), records.learners.add("Old hand")
    records.classes.enrol(school_class, pupil)
    for work in (assign(records, "right", school_class=school_class), assign(records, "right")):
        record(records, pupil, "right", 70.0, lesson=work.uuid)
        bundles.hand_in(records, work, pupil, None)
    close_term(records, "Spring")
    back_up(records, tmp_path / "all.zip")
    restore(records, tmp_path / "all.zip")
    assert roll_of(records, None) == [learner] and not homework_of(records, None)
    assert not homework_for(records, pupil) and name_class(records, "2B")
    for name in ("2B (Spring)", "All learners (Spring)"):
        (work,) = homework_of(records, find_class(records, name))
        assert [(each.learner, each.mark) for each in standings(records, work)] == [(pupil, 70)]
    reopen_class(records, find_class(records, "2B (Spring)"))
    assert pupil in roll_of(records, None) and len(homework_for(records, pupil)) == 1


def test_a_deleted_take_does_not_come_back_with_its_file(records, hand_in):
    work, collect = hand_in
    collect()
    delete_take(records, records.takes.of_lesson(work.uuid)[0])
    assert collect().takes == 0 and len(everything(records)["audio"]) == 1


def test_importing_hand_ins_is_undone_and_can_be_done_again(records, hand_in):
    before = everything(records)
    _, addition = watched(records, hand_in[1])
    undo_addition(records, addition)
    assert everything(records) == before and hand_in[1]().takes == 2


def test_no_file_gives_a_mark_where_the_work_was_set(records, hand_in):
    work, collect = hand_in
    collect("all.tutor")
    assert [(each.mark, each.confirmed) for each in standings(records, work)] == [(80, False)]


def test_marks_travel_with_a_learner_and_go_when_they_are_deleted(records, learner, tmp_path):
    work = assign(records, "right")
    save_phrase(records, "Well done")
    before = everything(records)
    pupil = records.learners.add("Hana", email="hana@example.org")
    delete_take(records, record(records, pupil))
    set_mark(records, work, pupil, 81, "Well done")
    bundles.export_learner(records, pupil, tmp_path / "hana.tutor")
    delete_learner(records, pupil)
    assert everything(records) == before
    with computer(tmp_path / "other") as other:
        (moved,) = bundles.import_bundles(other, marking(1.0), [tmp_path / "hana.tutor"]).learners
        (given,) = other.marks.of_learner(moved)
    assert (given.title, given.mark, given.comment) == ("Week 1", 81, "Well done")
    assert given.due > date.today() and moved.email == "hana@example.org"


def test_too_big_an_export_is_refused_before_a_result_is_read(
    records, learner, tmp_path, monkeypatch
):
    record(records, learner)
    monkeypatch.setattr(sending, "MAX_INDEX_BYTES", 500)
    monkeypatch.setattr(records.takes, "get", None)
    with pytest.raises(InputError, match="MB of results"):
        bundles.export_learner(records, learner, tmp_path / "all.tutor")
