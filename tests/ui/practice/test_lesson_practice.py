"""Working through a lesson, listening and advice, with made-up results."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt

from tests.ui.builders import tone, with_flag, with_omission, with_word
from tests.ui.looking import text_in
from tests.ui.user import press
from tutor.audio.playback import PADDING
from tutor.core.assessment import Insertion
from tutor.lessons import Item, Lesson, drill_for
from tutor.records import Ruling
from tutor.ui.practice.advice import AdvicePanel
from tutor.ui.widgets.mouth import MouthComparison
from tutor.workflows.practice.model_voice import SLOW

LESSON = Lesson(
    "mine",
    "en",
    "<b>Two</b>",
    (Item("light", "en", "not dark"), Item("read", "en", reading="R EH1 D")),
)


def panels(view):
    return [panel for card in view.findings.cards for panel in card.findChildren(AdvicePanel)]


@pytest.fixture
def heard(qtbot, portaudio):
    """How long the sound is that an action plays."""

    def heard(action):
        portaudio.played.clear()
        action()
        qtbot.waitUntil(lambda: bool(portaudio.played), timeout=30_000)
        return portaudio.played[0] - 2 * PADDING

    return heard


def test_a_lesson_is_walked_with_the_arrows_and_summed_up(qtbot, window, page, engine, wav):
    window.show_page("settings")
    with qtbot.waitSignal(page.field.changed):
        window.workspace.practise(LESSON)
    assert "not dark" in text_in(page) and "1 of 2" in text_in(page)
    press(qtbot, Qt.Key.Key_Left)
    press(qtbot, Qt.Key.Key_Right)
    engine.may_answer.clear()
    page.open_file(wav)
    press(qtbot, Qt.Key.Key_Right)
    press(qtbot, Qt.Key.Key_Space)
    assert window.workspace.sound.state == "idle" and "Nothing has been scored" in text_in(page)
    with qtbot.waitSignal(page.take_scored, timeout=30_000) as scored:
        engine.may_answer.set()
    assert (scored.args[0].lesson, engine.calls[0][1].words[0].reading) == ("mine", "R EH1 D")
    assert "You said 1 of 2, with an average score of 82" in text_in(page)
    page.summary.items.itemActivated.emit(page.summary.items.item(1))
    page.toolbar.lesson_bar.leave_button.click()
    assert page.field.isVisible() and page.field.text() == "read"


def test_another_learner_does_not_inherit_the_lesson(window, page):
    window.workspace.practise(LESSON)
    window.workspace.enrol("Second", replace(window.workspace.profile, language="ja"))
    assert page.course.run is None and page.field.text() == "ありがとうございます"


def test_the_worst_two_faults_come_first_and_the_rest_open_on_request(result):
    def edit(assessment):
        desk = assessment.words[0]
        assessment = with_omission(with_flag(assessment, 1, 0, heard="L"), 2)
        return replace(assessment, insertions=(Insertion(desk.end - 0.05, desk.end, "UW", 0),))

    view = result("desk right now", edit)
    assert [card.finding.title for card in view.findings.cards[:3]] == ["now", "right", "desk"]
    _, pair, added = panels(view)[:3]
    assert pair.tip.advice.text in text_in(view) and pair.findChild(MouthComparison).isVisible()
    assert added.tip.advice.text not in text_in(view)
    added.open_button.click()
    assert added.findChildren(type(view.message))[0].text() == added.tip.advice.text


def test_a_take_without_a_fault_still_gets_a_tip(result):
    assert result("a big rock").findings.cards[0].finding.first
    view = result("a big rock", lambda each: with_word(each, 1, score=70.0))
    assert text_in(view.findings.cards[0]).startswith("big\nNot sure: listen")


def test_the_next_try_says_what_got_better(result):
    def wrong(assessment):
        return with_flag(assessment, 2, 0, heard="L")

    assert "last try" not in text_in(result("a big rock", wrong))
    assert "No better yet: /r/ (“rock”)" in text_in(result("a big rock", wrong))
    assert "last try" not in text_in(result("another text"))
    assert "Mended since your last try: /r/ (“rock”)" in text_in(result("a big rock"))


def test_a_drill_leads_back_to_the_typed_text(qtbot, page, result):
    panel = panels(result("a big rock", lambda each: with_flag(each, 2, 0, heard="L")))[0]
    press(qtbot, Qt.Key.Key_D)
    assert (page.course.run.lesson, page.course.item.text) == (drill_for("en", "L/R"), "rock")
    page.toolbar.lesson_bar.leave_button.click()
    assert page.field.text() == "a big rock"

    panel = panels(result("a big rock", lambda each: with_flag(each, 2, 0, heard="L")))[0]
    with qtbot.waitSignal(page.course.moved):
        panel.word_button.click()
    assert [item.text for item in page.course.run.lesson.items] == ["rock"]


def test_the_reference_voice_plays_at_either_speed(qtbot, page, heard):
    with qtbot.waitSignal(page.field.changed, timeout=30_000):
        page.set_text("学校")
    usual = heard(lambda: press(qtbot, Qt.Key.Key_L))
    press(qtbot, Qt.Key.Key_S)
    assert heard(lambda: press(qtbot, Qt.Key.Key_L)) == pytest.approx(usual / SLOW, abs=0.01)


def test_a_teachers_model_is_compared_whole_by_word_and_by_sound(
    qtbot, page, records, result, heard
):
    records.voices.keep("remember it", "en", tone(2))
    view = result("remember it")
    assert "Teacher" in page.listening.model_button.text()
    assert heard(lambda: press(qtbot, Qt.Key.Key_C)) == pytest.approx(2 + 0.5 + 4, abs=0.05)
    heard(view.sentence.buttons[1].click)
    assert page.listening.part_button.text() == "Compare “it”"
    assert heard(lambda: press(qtbot, Qt.Key.Key_W)) == pytest.approx(0.5 + 2 * 0.28, abs=0.01)
    plot = view.timeline.waveform
    place = QPoint(round(plot.x_of(0.25)), plot.height() - 20)
    heard(lambda: qtbot.mouseClick(plot.viewport(), Qt.MouseButton.LeftButton, pos=place))
    assert page.listening.part_button.text() == "Compare “/r/”"
    assert heard(lambda: press(qtbot, Qt.Key.Key_W)) == pytest.approx(0.5 + 2 * 0.2, abs=0.01)


def test_a_plot_keeps_the_arrows_in_a_lesson(qtbot, window, page, wav):
    window.workspace.practise(LESSON)
    with qtbot.waitSignal(page.take_scored, timeout=30_000):
        page.open_file(wav)
    page.take_view.timeline.waveform.setFocus()
    press(qtbot, Qt.Key.Key_Down)
    press(qtbot, Qt.Key.Key_Right)
    assert (page.course.run.index, page.listening.part_button.text()) == (0, "Compare “/aɪ/”")


def test_the_teachers_word_replaces_the_engines(qtbot, window, page, records, result):
    take = result("right", lambda each: with_flag(each, 0, 0, heard="L")).review.take
    rulings = [Ruling(0, 0, "R", False)]
    records.takes.set_feedback(take.id, comment="<i>Good</i>", score=95.0, rulings=rulings)
    with qtbot.waitSignal(page.attempt.reopened):
        window.open_take(take.id)
    assert "Teacher: <i>Good</i>" in text_in(page) and "The engine gave 82" in text_in(page)
    assert page.take_view.scores.ring.score == 95 and "Well said" in text_in(page)


def test_the_model_is_drawn_and_one_key_plays_the_take_corrected(qtbot, records, result, heard):
    records.voices.keep("remember it", "en", tone(2))
    view = result("remember it")
    qtbot.waitUntil(view.timeline.model.isVisible)
    first, *_, last = view.review.assessment.words
    seconds = 0.95 * (last.end - first.start) + 2 * 0.2
    assert heard(lambda: press(qtbot, Qt.Key.Key_V)) == pytest.approx(seconds, abs=0.03)
