from dataclasses import replace

import pytest

from tests.ui.looking import pixels_of, text_in
from tests.ui.talk.conftest import eventful
from tutor.engine import words
from tutor.ui.desk.details import DetailsSheet
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.widgets.theme import colours
from tutor.workflows.scoring.all_measures import MEANINGS, kept_domain_text


@pytest.fixture
def review(user, window):
    """Opens the newest take at the desk."""

    def review():
        table = window.show_page("desk").show_tab("history").table
        table.opened.emit(table.rows[0].subject)
        sheet = user.dialog(TakeSheet)
        user.wait(lambda: sheet.talk or sheet.review)
        return sheet

    return review


def test_a_teacher_marks_a_talk_and_the_learner_sees_it(
    qtbot, user, window, result, keep, show, review
):
    result("light")
    show(keep(title="Rivers"))
    sheet = review()
    qtbot.wait(1)
    assert pixels_of(sheet.talk_view.timeline.scores, colours().accent) > 200
    user.press(sheet.own_score)
    sheet.score.setValue(55)
    sheet.comment.setText("Slow <i>down</i>")
    user.press(sheet.next_button)
    user.wait(lambda: sheet.review)
    assert sheet.view.isVisible() and not (sheet.talk_view.isVisible() or sheet.comment.text())
    user.press(sheet.previous_button)
    user.wait(lambda: sheet.talk)
    assert "Pronunciation\n55" in text_in(sheet) and not sheet.view.isVisible()
    sheet.accept()
    page = window.show_page("talk")
    user.wait(lambda: "Teacher: Slow <i>down</i>" in text_in(page))
    assert "Pronunciation\n55" in text_in(page) and "The engine gave 72" in text_in(page)


def test_details_explain_each_measure_and_use_the_teachers_text(
    user, keep, review, monkeypatch, tmp_path
):
    def measure(spoken, *, domain_text, progress):
        return {"perplexity_domain": 12.0 if domain_text else 1234.0}

    monkeypatch.setattr(words, "word_measures", measure)
    keep(replace(eventful(), measures={"pitch_sd": 2.5, "lr": -0.25}))
    user.press(review().details_button)
    sheet = user.dialog(DetailsSheet)
    quick = [["lr", "-0.250", MEANINGS["lr"]], ["pitch_sd", "2.500", MEANINGS["pitch_sd"]]]
    assert user.read(sheet.table) == quick

    def shows(value):
        user.wait(lambda: user.read(sheet.table)[-1][:2] == ["perplexity_domain", value])

    user.press(sheet.compute_button)
    shows("1,234")
    (own := tmp_path / "own.txt").write_text("")
    user.press(sheet.give_button, own)
    user.wait(sheet.problem.isVisible)
    own.write_text("The river is long. The road is wide.")
    user.press(sheet.give_button, own)
    shows("12.000")
    assert kept_domain_text() and "your own, of 8 words" in text_in(sheet)
    user.press(sheet.remove_button)
    shows("1,234")
    assert kept_domain_text() is None and not sheet.remove_button.isVisible()


def test_the_slow_measures_of_a_take_are_for_english(user, result, review):
    result("学校")
    user.press(review().details_button)
    sheet = user.dialog(DetailsSheet)
    user.press(sheet.compute_button)
    user.wait(lambda: "English only" in text_in(sheet))
