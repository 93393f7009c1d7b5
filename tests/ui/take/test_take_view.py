from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QPushButton

from tests.ui.builders import UNIT_SECONDS, flawless, with_flag, with_omission, with_word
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
        assessment = with_word(assessment, 2, error="mispronounced")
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
    assert marks == ["wrong", "wrong", "wrong", "aside", "doubtful", *["omitted"] * 2, "aside"]
    text = text_in(view)
    for expected in (
        "/r/ sounded like /l/.",
        "96% like /l/",
        "/s/ was left out.",
        "An extra /u/ was added after /k/.",
        "You stressed syllable 1. Stress syllable 2.",
        "and then\nSure\nNot heard.",
        "Extra speech",
        "Intelligibility (estimated)",
    ):
        assert expected in text
    assert "/d/" not in text and "teachers" not in text
    assert "+u" in [each.text for each in view.timeline.waveform.below]
    assert pixels_of(view.timeline.pitch, colours().accent) > 100


@pytest.mark.parametrize("close", [True, False])
def test_an_added_sound_has_the_colour_of_its_grade(result, close):
    def edit(assessment):
        end = assessment.words[0].end
        return replace(assessment, insertions=(Insertion(end - 0.05, end, "UW", 0, close=close),))

    labels = result("desk", edit).timeline.waveform.below
    (added,) = (each for each in labels if each.text == "+u")
    assert added.colour == (colours().doubtful if close else colours().bad)


def test_a_weak_vowel_is_spelt_as_in_the_reading(result):
    def edit(assessment):
        return with_word(with_flag(assessment, 0, 0, heard=None), 0, stress=Stress(1, 1, 90))

    view = result("above", edit)
    assert [each.text for each in view.timeline.beats.below] == ["ə", "bʌv"]
    assert "/ə/ was unclear.\nThis syllable has no stress" in text_in(view)


def test_a_low_score_and_a_low_word_lead_to_their_reasons(qtbot, result):
    def marked():
        qtbot.wait(1)
        (card,) = (card for card in view.findings.cards if card.property("role") == "reason")
        return card

    view = result(
        "a big red rock", lambda each: with_word(with_flag(each, 3, 0, heard="L"), 1, score=70)
    )
    assert set(view.scores.links) == {"accuracy", "prosody"}
    view.scores.links["prosody"].click()
    assert "Hum the model's tune" in text_in(marked())
    view.scores.links["accuracy"].click()
    assert "/r/ sounded like /l/." in text_in(marked())
    view.sentence.buttons[1].click()
    assert marked().finding.title == "big"


def test_a_scored_take_shows_what_the_room_did(result):
    assert "An echo." in text_in(result("light", lambda each: replace(each, message="An echo.")))
    assert "An echo." not in text_in(result("light"))


def test_a_pause_is_no_part_of_a_bar(result):
    def paused(assessment):
        return with_word(assessment, 0, beats=(replace(assessment.words[0].beats[0], paused=0.24),))

    whole = pixels_of(result("light").timeline.beats, colours().sound)
    bar = pixels_of(result("light", paused).timeline.beats, colours().sound)
    assert bar == pytest.approx(whole / 3, rel=0.1)


def test_the_models_line_and_timing_share_the_takes_axis(result):
    view = result("a big rock")
    view.show_model(flawless(view.review.script.prompt, gap=0.2))
    strip, words = view.timeline.model, view.review.assessment.words
    assert strip.isVisible() and pixels_of(view.timeline.pitch, colours().good) > 20
    starts = [each.span[0] for each in strip.below]
    assert starts == pytest.approx([word.start + 0.2 * at for at, word in enumerate(words)])
    assert strip.area.viewRange()[0] == view.timeline.waveform.area.viewRange()[0]


@pytest.mark.parametrize("size", [(1024, 640), (944, 496)])
def test_nine_words_and_record_fit_a_small_screen(qtbot, window, page, result, size):
    window.resize(*size)
    view = result("Mostly the American community in Europe follows the game")
    for sentence in (view.sentence, page.stage.sentence):
        qtbot.wait(20)
        assert sentence.isVisible() and not sentence.verticalScrollBar().isVisible()
        record = page.toolbar.record_button
        assert record.visibleRegion().boundingRect() == record.rect()
        page.attempt.clear()
    assert (window.width(), window.height()) == size


def test_the_page_keys_follow_the_sidebar(window):
    entries = [each for each in window.findChildren(QPushButton) if each.property("role") == "page"]
    keys = [each.shortcut().toString() for each in sorted(entries, key=QPushButton.y)]
    assert keys == [f"Ctrl+{number}" for number in range(1, 7)]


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
        (1, False, "fell after ハ", "Not sure: listen"),
        (None, False, "pitch unclear", "Not sure: listen"),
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
