import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from tests.ui.builders import flawless
from tests.ui.looking import text_in
from tutor.core.errors import TutorError
from tutor.languages import make_prompt
from tutor.workflows.practice.prompts import starters


@pytest.fixture
def show(qtbot, page):
    def show(text):
        with qtbot.waitSignal(page.field.changed, timeout=30_000):
            page.set_text(text)
        return [word.token for word in page.stage.sentence.buttons]

    return show


def correct(page, index):
    page.stage.sentence.buttons[index].click()
    return QApplication.activeModalWidget()


def drop(page, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    page.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *held))


def test_every_example_has_a_dictionary_reading():
    texts = [text for group in starters().values() for text in group]
    assert texts and not any(word.guessed for text in texts for word in make_prompt(text).words)


def test_the_reading_is_shown_with_punctuation_and_guesses(show):
    first, second = show("Hello, “Zorblax”!")
    assert (first.caption.after, second.caption.before, second.caption.after) == (", ", "“", "”!")
    assert (first.note, second.note) == ("", "guessed")
    (word,) = show("箸")
    assert (word.caption.pieces, word.caption.romanised) == ((("箸", "はし"),), (("箸", "hashi"),))
    assert (word.caption.morae, word.caption.fall) == (("ハ", "シ"), 1)


def test_the_old_words_go_while_a_slow_reading_is_looked_up(qtbot, window, page):
    loaded = threading.Event()
    window.workspace.jobs.run(lambda: loaded.wait(10))
    with qtbot.waitSignal(page.field.delayed):
        page.set_text("one two")
    assert not page.stage.sentence.buttons
    loaded.set()
    qtbot.waitUntil(lambda: len(page.stage.sentence.buttons) == 2)


def test_a_corrected_reading_and_accent_are_kept_for_that_text(qtbot, page, show):
    show("今日")
    dialog = correct(page, 0)
    dialog.reading.setText("こんにち")
    dialog.reading.textEdited.emit("こんにち")
    qtbot.waitUntil(lambda: dialog.accent.findData(4) > 0)
    dialog.accent.setCurrentIndex(dialog.accent.findData(3))
    with qtbot.waitSignal(dialog.accepted):
        dialog.save_button.click()
    show("something else")
    (word,) = show("今日")
    assert ("".join(word.caption.morae), word.caption.fall) == ("コンニチ", 3)

    dialog = correct(page, 0)
    assert dialog.accent.currentData() == 3
    with qtbot.waitSignal(dialog.accepted):
        dialog.reset_button.click()
    assert show("今日")[0].caption.morae == ("キョ", "ー")


def test_a_bad_reading_is_refused_and_an_untouched_one_changes_nothing(qtbot, page, show):
    show("either")
    dialog = correct(page, 0)
    usual = dialog.reading.text()
    dialog.reading.setText("?!")
    dialog.save_button.click()
    qtbot.waitUntil(lambda: bool(dialog.problem.text()))
    dialog.reading.setText(usual)
    with qtbot.waitSignal(dialog.accepted):
        dialog.save_button.click()
    assert page.field.script.prompt == make_prompt("either")


@pytest.mark.parametrize("text", ["", "?!", "Привет", "word " * 300])
def test_unusable_text_is_explained_and_records_nothing(window, page, show, text):
    show(text)
    page.toolbar.record_button.click()
    assert window.workspace.sound.state == "idle"
    assert page.notice.property("role") == "problem"


def test_a_prompt_that_is_handed_in_is_scored_as_given(qtbot, page, engine, wav):
    prompt = make_prompt("今日", reading="こんにち")
    page.set_prompt(prompt)
    with qtbot.waitSignal(page.take_scored, timeout=30_000) as scored:
        drop(page, wav)
    assert engine.calls[0][1] == prompt
    assert (scored.args[0].corrections, scored.args[0].source) == (prompt.corrections, "file")


def test_a_file_that_is_not_audio_is_named(qtbot, window, page, wav):
    wav.write_text("notes")
    drop(page, wav)
    qtbot.waitUntil(lambda: "take.wav is not an audio file" in page.notice.text())
    drop(page, wav, wav)
    assert "one recording" in page.notice.text()
    assert window.history.model().rowCount() == 0


def test_a_take_that_could_not_be_scored_can_be_scored_later(qtbot, page, engine, result):
    def fail(_):
        raise TutorError("The models are missing.")

    assert "Not scored yet" in text_in(result("light", fail))
    assert page.notice.text() == "The models are missing."
    engine.answer = flawless
    with qtbot.waitSignal(page.take_scored):
        page.score_button.click()
    assert page.take_view.scores.isVisible() and not page.score_button.isVisible()


def test_a_late_result_goes_to_its_learner_and_stays_off_the_screen(
    qtbot, window, page, engine, wav
):
    first = window.workspace.learner
    engine.may_answer.clear()
    page.open_file(wav)
    window.workspace.enrol("Second", window.workspace.profile)
    with qtbot.waitSignal(page.take_scored) as scored:
        engine.may_answer.set()
    assert scored.args[0].learner_id == first.id
    assert page.stage.isVisible() and window.history.model().rowCount() == 0
