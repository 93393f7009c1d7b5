from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from tests.ui.builders import UNIT_SECONDS, with_flag, with_omission, with_word
from tests.ui.looking import pixels_of, text_in
from tutor.core.assessment import Assessment, Insertion, PairCheck, Pause, Stress
from tutor.ui.widgets import theme
from tutor.ui.widgets.theme import colours


def with_accent(assessment, **changes):
    return with_word(assessment, 0, accent=replace(assessment.words[0].accent, **changes))


def test_english_faults_are_marked_and_explained(result):
    def edit(assessment):
        assessment = with_flag(with_flag(assessment, 0, 0, heard="L"), 1, 3, heard="")
        assessment = with_omission(with_omission(assessment, 4), 5)
        desk, today = assessment.words[2:4]
        return replace(
            with_word(assessment, 3, stress=Stress(1, 0, 10)),
            pairs=(
                PairCheck(0, 0, "R", "L", 0.04, True, "L/R"),
                PairCheck(0, 2, "T", "D", 0.9, False, "T/D"),
            ),
            insertions=(Insertion(desk.end - 0.05, desk.end, "UW", 2), Insertion(3, 3.2, "AH M")),
            pauses=(Pause(today.start - 0.01, today.start),),
        )

    view = result("right cats desk today and then", edit)
    marks = [word.token.mark for word in view.sentence.buttons]
    assert marks == ["wrong", "wrong", "doubtful", "aside", "doubtful", *["omitted"] * 2, "aside"]
    text = text_in(view)
    for expected in (
        "/r/ sounded like /l/.",
        "96% like /l/",
        "/s/ was left out.",
        "An extra /u/ was added after /k/.",
        "You stressed syllable 1. Stress syllable 2.",
        "and then\nNot heard.",
        "Extra speech",
        "Intelligibility (estimated)",
    ):
        assert expected in text
    assert "/d/" not in text and "teachers" not in text
    assert not view.timeline.pitch.isVisible()


def test_a_weak_vowel_is_spelt_as_in_the_reading(result):
    view = result("above", lambda each: with_flag(each, 0, 0, heard=None))
    assert [each.text for each in view.timeline.beats.below] == ["ə", "bʌv"]
    assert "/ə/ was unclear." in text_in(view)


def test_a_bar_is_an_error_only_where_the_engine_says_so(result):
    def outside_the_range(assessment):
        beats = tuple(replace(beat, longest=0.1) for beat in assessment.words[0].beats)
        return with_word(assessment, 0, beats=beats)

    view = result("おばあさん", outside_the_range)
    assert pixels_of(view.timeline.beats, colours().sound) > 500
    assert pixels_of(view.timeline.beats, colours().bad) == 0
    view = result("おばあさん", lambda each: with_flag(each, 0, 2, heard="", length="short"))
    assert pixels_of(view.timeline.beats, colours().bad) > 200
    assert "ー (long vowel) after バ was too short." in text_in(view)
    assert text_in(view).count("has not been checked against teachers") == 1


@pytest.mark.parametrize(
    ("heard", "flagged", "label", "finding"),
    [
        (1, False, "fell after ハ", "No particular sound"),
        (None, False, "pitch unclear", "No particular sound"),
        (0, True, "no fall", "Your pitch did not fall. It should fall after ハ."),
        (2, True, "fell after シ", "Your pitch fell after シ. It should fall after ハ."),
    ],
)
def test_the_accent_is_drawn_and_said(result, heard, flagged, label, finding):
    view = result("箸", lambda each: with_accent(each, heard=heard, flagged=flagged))
    assert [each.text for each in view.timeline.pitch.above] == [label]
    assert pixels_of(view.timeline.pitch, colours().accent) > 100
    assert finding in text_in(view)


def test_a_whisper_has_a_target_but_no_pitch_line(result):
    view = result("箸", lambda each: replace(with_accent(each, heard=None), pitch=None))
    assert view.timeline.pitch.isVisible()
    assert pixels_of(view.timeline.pitch, colours().accent) == 0


def test_a_word_a_bar_and_the_arrow_keys_play_their_part(qtbot, result, portaudio):
    view = result("remember it")
    bars, played = view.timeline.beats, []
    view.play_requested.connect(lambda piece: played.append(round(piece.seconds / UNIT_SECONDS)))
    qtbot.mouseClick(view.sentence.buttons[0], Qt.MouseButton.LeftButton)
    second = view.review.assessment.words[0].beats[1]
    place = QPoint(round(bars.x_of(second.start + 0.05)), bars.height() // 2)
    qtbot.mouseClick(bars.viewport(), Qt.MouseButton.LeftButton, pos=place)
    qtbot.keyClick(bars, Qt.Key.Key_Left)
    assert played == [7, 3, 2]
    qtbot.waitUntil(lambda: len(portaudio.played) == 3)


@pytest.mark.parametrize("sentence", ["The train leaves at nine. ", "東京に住んでいます。"])
def test_a_long_text_scrolls_in_a_small_window(window, result, sentence):
    view = result(sentence * 20)
    assert (window.width(), window.height()) == (1366, 700)
    waveform = view.timeline.waveform
    assert waveform.x_of(UNIT_SECONDS) - waveform.x_of(0) > 12
    assert view.sentence.verticalScrollBar().isVisible()
    view.timeline.select(waveform.targets[-1])
    assert 0 < waveform.x_of(waveform.targets[-1][1]) <= waveform.width()


def test_a_long_take_opens_at_its_first_fault(result):
    view = result("The train leaves at nine. " * 9, lambda each: with_flag(each, 30, 0, heard=None))
    waveform = view.timeline.waveform
    assert 0 < waveform.x_of(view.review.assessment.words[30].start) < waveform.width()


def test_a_take_without_a_score_shows_its_message(qtbot, page, result):
    with qtbot.assertNotEmitted(page.take_scored):
        view = result("light", lambda _: Assessment(status="no_speech", message="Speak up."))
    assert "No speech heard\nSpeak up." in text_in(view)
    assert not view.scores.isVisible()
    assert pixels_of(view.timeline.waveform, colours().sound) > 1000


def test_markup_stays_text(window, result):
    result("<b>light</b>", lambda each: with_omission(with_omission(each, 0), 1))
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in window.findChildren(QLabel))


def test_the_plots_follow_the_theme(qapp, result):
    view = result("light")
    theme.apply(qapp, theme.DARK)
    try:
        assert pixels_of(view.timeline.waveform, theme.DARK.sound) > 1000
        assert pixels_of(view, theme.LIGHT.card) == 0
    finally:
        theme.apply(qapp, theme.LIGHT)
