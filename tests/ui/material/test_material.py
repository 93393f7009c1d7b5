import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.ui.builders import tone
from tutor.ui.lessons.paste import PasteDialog
from tutor.ui.material import loop, shadowing
from tutor.ui.material.dictionary import DictionaryDialog
from tutor.ui.material.editor import OwnLessonEditor
from tutor.ui.practice.correction import CorrectionDialog
from tutor.workflows.study.lessons import kept_lessons
from tutor.workflows.study.own_lessons import DraftRow, LessonDraft


@pytest.fixture
def material(window):
    return window.show_page("lessons").material


@pytest.fixture
def opened(qtbot):
    def opened(kind):
        qtbot.waitUntil(lambda: isinstance(QApplication.activeModalWidget(), kind), timeout=30_000)
        return QApplication.activeModalWidget()

    return opened


def test_a_pasted_list_is_checked_mended_and_kept(qtbot, window, records, material, opened):
    material.paste()
    paste = opened(PasteDialog)
    paste.text.setPlainText("apple\tりんご\nмир\t世界\nrivr\t川\nmountain\t山")
    paste.keep_button.click()
    editor = opened(OwnLessonEditor)
    editor.table.item(2, 0).setText("river")
    editor.keep_button.click()
    qtbot.waitUntil(editor.skip_button.isVisible, timeout=30_000)
    assert editor.status.text().startswith("Row 2: ")
    editor.skip_button.click()
    with qtbot.waitSignal(material.changed, timeout=30_000):
        editor.keep_button.click()
    (lesson,) = kept_lessons(records, window.workspace.learner)
    assert [(item.text, item.meaning) for item in lesson.items] == [
        ("apple", "りんご"),
        ("river", "川"),
        ("mountain", "山"),
    ]


def test_a_dropped_recording_becomes_a_model_that_loops(
    qtbot, window, records, material, opened, wav, monkeypatch
):
    draft = LessonDraft("Talk", "en", (DraftRow("Good morning.", clip=tone(0.05)),))
    monkeypatch.setattr(shadowing, "draft_from_recording", lambda *_: draft)
    monkeypatch.setattr(loop, "_TURN", 0.01)
    played = []
    monkeypatch.setattr(window.workspace.sound, "play", played.append)
    material.open_file(wav)
    opened(shadowing.ShadowingDialog).cut_button.click()
    with qtbot.waitSignal(material.changed, timeout=30_000):
        opened(OwnLessonEditor).keep_button.click()
    window.workspace.practise(*kept_lessons(records, window.workspace.learner))
    bar = window.practice.listening
    qtbot.waitUntil(lambda: "Speaker" in bar.model_button.text(), timeout=30_000)
    bar.loop.click()
    qtbot.waitUntil(lambda: len(played) > 2, timeout=30_000)
    assert played[0].seconds == pytest.approx(0.05)
    window.practice.toggle_recording()
    assert not bar.loop.isChecked()
    assert not records.takes.uuids()


def test_a_word_is_entered_heard_and_removed(qtbot, window, material, opened, monkeypatch):
    said = []
    monkeypatch.setattr(window.workspace, "say", said.append)
    material.show_dictionary()
    dictionary = opened(DictionaryDialog)
    dictionary.word.setText("Nguyen")
    qtbot.keyClick(dictionary.word, Qt.Key.Key_Return)
    correction = opened(CorrectionDialog)
    correction.reading.setText("win")
    correction.listen_button.click()
    qtbot.waitUntil(lambda: bool(said), timeout=30_000)
    assert said[0].words[0].reading == "W IH1 N"
    correction.save_button.click()
    qtbot.waitUntil(lambda: len(dictionary.table.rows) == 1, timeout=30_000)
    field = window.practice.field
    with qtbot.waitSignal(field.changed, timeout=30_000):
        field.set_text("Thank Nguyen")
    assert field.script.prompt.words[1].reading == "W IH1 N"
    dictionary.table.selectRow(0)
    dictionary.remove_button.click()
    qtbot.waitUntil(lambda: not dictionary.table.rows)


def test_a_slash_offers_the_sounds(qtbot, page):
    page.field.clear()
    qtbot.keyClicks(page.field, "/o")
    popup = page.field.sounds.popup()
    assert popup.isVisible()
    qtbot.keyClick(popup, Qt.Key.Key_Down)
    qtbot.keyClick(popup, Qt.Key.Key_Return)
    assert page.field.text() == "/oʊ/"


def test_a_row_pasted_into_the_field_shows_its_meaning(qtbot, page):
    with qtbot.waitSignal(page.field.changed, timeout=30_000):
        page.field.set_text("apple\tりんご")
    assert (page.field.text(), page.stage.meaning.text()) == ("apple", "りんご")
