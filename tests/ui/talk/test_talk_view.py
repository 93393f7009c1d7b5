from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.reports.talks import talk_of
from tests.ui.builders import tone
from tests.ui.looking import pixels_of, text_in
from tests.ui.talk.conftest import eventful
from tutor.core.assessment import Assessment, PitchTrack
from tutor.ui.talk import playback
from tutor.ui.widgets import theme
from tutor.ui.widgets.theme import colours
from tutor.workflows.practice.devices import PADDING
from tutor.workflows.practice.pitch_plot import Contour

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def view(keep, show, qtbot):
    view = show(keep(time_limit=8))
    qtbot.wait(1)
    return view


@pytest.fixture
def played(view, monkeypatch):
    spans, play = [], view.playback.play
    monkeypatch.setattr(view.playback, "play", lambda span: (spans.append(span), play(span)))
    return spans


def times(part):
    return part.start, part.end


def click_time(qtbot, lane, time, y=10):
    qtbot.mouseClick(lane.viewport(), LEFT, pos=QPoint(round(lane.x_of(time)), y))


def click_text(qtbot, text, words):
    cursor = text.document().find(words)
    cursor.setPosition(cursor.selectionStart())
    text.setTextCursor(cursor)
    qtbot.mouseClick(text.viewport(), LEFT, pos=text.cursorRect(cursor).center() + QPoint(2, 0))


def test_the_figures_and_plots_are_drawn(view):
    shown, lanes, palette = text_in(view), view.timeline, colours()
    assert "Pronunciation\n72" in shown and "over the 0:08 limit" in shown
    assert "Pauses\n1\n" in shown and "words a minute" in shown
    assert pixels_of(lanes.scores, palette.accent) > 200 < pixels_of(lanes.scores, palette.good)
    assert pixels_of(lanes.pace, palette.accent) > 200 and pixels_of(lanes.pace, palette.bad) > 10
    assert pixels_of(lanes.pitch, palette.sound) > 200


def test_marks_in_the_plots_come_only_with_what_they_mark(view, keep, show):
    def ink(lane):
        return lane.viewport().grab().toImage()

    lanes, plain = view.timeline, eventful()
    marked = ink(lanes.pace), ink(lanes.pitch)
    show(keep(replace(plain, talk=replace(plain.talk, hesitations=())), time_limit=8))
    assert ink(lanes.pace) != marked[0] and ink(lanes.pitch) == marked[1]
    show(keep(replace(plain, talk=replace(plain.talk, monotone=())), time_limit=8))
    assert ink(lanes.pace) == marked[0] and ink(lanes.pitch) != marked[1]
    show(keep(time_limit=60))
    assert not pixels_of(lanes.scores, colours().bad)


def test_passages_of_one_five_and_ten_sentences_play(qtbot, user, view, played):
    lanes, sentences = view.timeline, eventful().talk.sentences
    click_time(qtbot, lanes.scores, sentences[1].start + 0.2)
    assert played == [times(sentences[1])] and "Sentence 2 · pronunciation 50" in text_in(view)
    for size, last in ((5, 5), (10, 6)):
        user.press(lanes.sizes.button(size))
        click_time(qtbot, lanes.scores, sentences[0].start)
        assert played[-1] == (sentences[0].start, sentences[last].end)


def test_pauses_and_monotone_stretches_play_from_the_plots(qtbot, view, played):
    lanes, talk = view.timeline, eventful().talk
    click_time(qtbot, lanes.pace, talk.hesitations[0].start, lanes.pace.height() - 6)
    click_time(qtbot, lanes.pitch, talk.monotone[0].start + 0.1)
    assert played[0][0] < talk.hesitations[0].start - 1 and played[1] == times(talk.monotone[0])


def test_the_text_is_marked_by_shape_and_each_part_plays(qtbot, view, played):
    text, result = view.text, eventful()
    lines = text.toPlainText().splitlines()
    assert lines[2:5] == [
        "↻ Repeated: “We read the report.” (1 s)",
        "The light is ‖ red.",
        "+ Improvised (1 s)",
    ]
    assert lines[6] == "Skipped: Here is one more."
    look = {w: text.document().find(w).charFormat() for w in ("river", "long", "one more")}
    assert [each.fontUnderline() for each in look.values()] == [True, False, False]
    assert [each.fontStrikeOut() for each in look.values()] == [False, False, True]
    for words in ("river", "report", "Repeated", "one more"):
        click_text(qtbot, text, words)
    assert played == [times(result.words[1]), times(result.words[7]), times(result.talk.asides[0])]


def test_a_click_finds_its_word_after_an_emoji(qtbot, view, keep, show, played):
    result = talk_of("🙂🙂🙂🙂 It is a <b> river.")
    show(keep(result))
    click_text(qtbot, view.text, "is")
    assert played == [times(result.words[1])] and "<b>" in view.text.toPlainText()


def test_the_keyboard_reaches_sentences_marks_and_findings(qtbot, view, played):
    result = eventful()
    for part, key in (
        (view.text, Qt.Key.Key_Down),
        (view.text, Qt.Key.Key_Right),
        (view.timeline.scores, Qt.Key.Key_Right),
        (view.findings.words, Qt.Key.Key_Return),
    ):
        part.setFocus()
        qtbot.keyClick(part, key)
    sentences, river = result.talk.sentences, times(result.words[1])
    assert played == [times(sentences[0]), river, times(sentences[1]), river]
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert view.playback.position is None


def test_a_finding_plays_each_of_its_places_in_turn(qtbot, user, view, keep, show, played):
    result = talk_of(wrong={9: 20.0, 16: 40.0})
    findings = show(keep(result)).findings
    assert [each.text for each in findings.words.entries] == ["light"]
    user.press(findings.tabs.button(1))
    assert findings.sounds.entries[0].text == "/l/ sounded like /w/"
    for _ in range(3):
        qtbot.mouseClick(findings.sounds.viewport(), LEFT, pos=QPoint(30, 20))
    assert played == [times(result.words[place]) for place in (9, 16, 9)]


def test_the_playhead_moves_and_a_long_stretch_plays_in_pieces(user, view, portaudio, monkeypatch):
    now, lanes = SimpleNamespace(time=0.0), view.timeline
    monkeypatch.setattr(playback, "time", SimpleNamespace(monotonic=lambda: now.time))
    user.press(view.play_button)
    now.time = PADDING + 1.4
    user.wait(lambda: view.playback.position > 1)
    x = lanes.scores.mapTo(lanes, QPoint(round(lanes.scores.x_of(1.4)), 10))
    assert lanes.grab().toImage().pixelColor(x).name() == colours().text
    assert view.text.extraSelections()[-1].cursor.selectedText() == "river"
    user.press(view.play_button)
    assert not lanes.playhead.isVisible() and view.play_button.text() == "▶ Play"

    view.playback.load(tone(60), [20.0, 40.0, 50.0])
    view.playback.play((0.0, 60.0))
    now.time += 41
    user.wait(lambda: len(portaudio.played) == 3)
    assert portaudio.played[1:] == pytest.approx([40 + 2 * PADDING, 20 + 2 * PADDING])
    now.time += 21
    user.wait(lambda: view.playback.position is None)


def test_zooming_goes_to_what_was_played(user, view):
    lanes, last = view.timeline, eventful().talk.sentences[-1]
    view.play(times(last))
    user.press(lanes.closer)
    start, end = lanes.pitch.area.viewRange()[0]
    assert 5 < start < last.start < last.end <= end and lanes.scroll_bar.isVisible()
    user.press(lanes.wider)
    assert lanes.pitch.area.viewRange()[0][0] == 0 and not lanes.scroll_bar.isVisible()


def test_it_follows_the_dark_theme(qapp, user, view):
    theme.apply(qapp, theme.DARK)
    try:
        user.wait(lambda: pixels_of(view.timeline.pitch, theme.DARK.sound) > 200)
        assert pixels_of(view.timeline.scores, theme.DARK.accent) > 200
        ink = view.text.document().find("long").charFormat().foreground().color()
        assert ink.name() == theme.DARK.text
    finally:
        theme.apply(qapp, theme.LIGHT)


def test_it_fits_a_small_screen_and_names_what_takes_focus(qtbot, user, window, view, talks):
    for _ in ("the result", "the form"):
        window.resize(1024, 640)
        qtbot.wait(1)
        assert window.size().toTuple() == (1024, 640)
        for widget in talks.findChildren(QWidget):
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                text = widget.text() if isinstance(widget, QAbstractButton) else ""
                assert widget.accessibleName() or text or widget.focusProxy(), widget
        talks.bar.again_button.click()
        assert window.size().toTuple() == (1024, 640)


def test_a_refused_talk_and_one_with_no_audio_still_open(view, keep, show, records):
    talk = replace(eventful().talk, sentences=())
    refused = Assessment(status="off_script", message="Something else was said.", talk=talk)
    assert "Something else was said." in text_in(show(keep(refused)))
    assert not view.timeline.isVisible() and "The river" in view.text.toPlainText()
    take = keep()
    records.takes.audio_path(take.uuid).unlink()
    assert "audio file is missing" in text_in(show(take)) and not view.play_button.isEnabled()


def test_a_contour_narrows_where_the_voice_is_flat_and_breaks_at_silence():
    lively = 200 * 2 ** (np.sin(np.arange(1000)) / 2)
    contour = Contour(PitchTrack(0.0, 0.01, (*lively, *[200.0] * 1000, *[0.0] * 1000)))
    spread = contour.between(0.0, 30.0, 3)
    assert (spread.high - spread.low)[:2] == pytest.approx([11.4, 0], abs=0.3)
    assert np.isnan(spread.middle[2]) and spread.times == pytest.approx([5, 15, 25], abs=0.01)
    assert not len(Contour(None).between(0.0, 30.0, 3).times)
