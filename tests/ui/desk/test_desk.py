import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.computers import everything, marking, record
from tests.ui.builders import tone
from tests.ui.looking import text_in
from tutor.audio.files import write_wav
from tutor.ui.desk.editor import LessonEditor
from tutor.ui.desk.recordings import RecordingsSheet
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.widgets.dialogs import Task
from tutor.workflows.people import access
from tutor.workflows.teaching.authoring import LessonLine, save_lesson


@pytest.fixture
def pupils(records, learner):
    school_class = records.classes.add("2A")
    weak, idle = (
        records.learners.add("<b>Aya</b>", number="2"),
        records.learners.add("Bo", number="10"),
    )
    for pupil in (weak, idle):
        records.classes.enrol(school_class, pupil)
    for _ in range(5):
        record(records, weak, "right", 50.0, flag=True)
    record(records, weak, "light", 50.0)
    return weak, idle


@pytest.fixture
def desk(pupils, window, monkeypatch):
    monkeypatch.setattr(access, "_COST", (16, 8, 1))
    return window.show_page("desk")


def test_the_class_table_says_who_needs_help_with_what(user, desk):
    table = desk.show_tab("class").table
    aya, bo = user.read(table)
    assert (aya[1], aya[2], aya[4][:3], aya[6][-5:-1]) == ("<b>Aya</b>", "Today", "3.0", "100%")
    assert bo[1:] == ["Bo", "Never", "0.0", "", "", ""]
    table.horizontalHeader().setSortIndicator(2, Qt.SortOrder.AscendingOrder)
    assert user.read(table) == [bo, aya]


def test_a_hot_cell_leads_to_its_takes_where_the_teacher_overrules(user, desk, records, pupils):
    heat = desk.show_tab("sounds").table
    assert (user.read(heat)[1][0], heat.rows[1].name) == ("100", "<b>Aya</b>")
    heat.activated.emit(heat.model().index(1, 0))
    history = desk.show_tab("history").table
    assert [row[1] for row in user.read(history)[1:]] == ["right"] * 5
    history.opened.emit(history.rows[0].subject)
    sheet = user.dialog(TakeSheet)
    user.wait(lambda: sheet.review)
    take_id = sheet.review.take.id
    user.wait(next(iter(sheet.flags.values())).isVisible)
    user.press(next(iter(sheet.flags.values())))
    user.press(sheet.own_score)
    sheet.score.setValue(85)
    sheet.comment.setText("Fine to my ear")
    user.press(sheet.next_button)
    user.wait(lambda: sheet.review)
    assert sheet.comment.text() == ""
    sheet.accept()
    take = records.takes.get(take_id)
    assert (take.score, take.overall, take.comment, take.sounds_right) == (
        85,
        50,
        "Fine to my ear",
        100,
    )
    assert len(user.read(history)) == 1 + 4


def test_rescoring_stops_at_cancel(user, desk, records, pupils):
    desk.desk.engines = engine = marking(90.0, version="new")
    engine.may_answer.clear()
    user.press(desk.show_tab("history").rescore_button)
    user.confirm()
    user.wait(lambda: engine.calls)
    user.press(user.dialog(Task).cancel_button)
    engine.may_answer.set()
    user.wait_for_dialogs()
    assert [take.overall for take in records.takes.latest(pupils[0])] == [90] + [50] * 5


def test_learners_are_renamed_merged_and_deleted(user, desk, window, records, pupils, learner):
    tab = desk.show_tab("class")
    window.workspace.choose_learner(pupils[0])
    user.read(tab.table)
    tab.table.choose(*pupils)
    user.choose(tab.learner_menu, "Merge")
    assert "<b>Aya</b>" in user.confirm()
    user.wait(lambda: len(tab.table.rows) == 1)
    user.choose(tab.learner_menu, "Rename")
    user.dialog().findChild(QLineEdit).setText("Aya")
    user.confirm()
    user.wait(lambda: user.read(tab.table)[0][1] == "Aya")
    assert window.workspace.learner.name == "Aya"
    records.locks.set_hash(learner, "hash")
    tab.table.selectAll()
    user.choose(tab.learner_menu, "Delete")
    user.confirm()
    user.wait_for_dialogs()
    assert everything(records)["audio"] == []
    assert window.workspace.learner.id not in (learner.id, pupils[0].id)


def test_the_desk_locks_whenever_it_is_left(user, desk, window, qtbot):
    user.press(desk.show_tab("privacy").password_button)
    for field in user.dialog().findChildren(QLineEdit):
        field.setText("chalk and talk")
    user.confirm()
    window.show_page("practice")
    window.show_page("desk")
    for typed in ("", "wrong", "chalk and talk"):
        assert desk.locked and "Backup" not in text_in(desk)
        qtbot.keyClicks(desk.lock.password, typed)
        qtbot.keyClick(desk.lock.password, Qt.Key.Key_Return)
    assert not desk.locked


def test_backup_and_restore_are_one_step_each(user, desk, records, tmp_path):
    tab, before = desk.show_tab("privacy"), everything(records)
    user.press(tab.backup_button, tmp_path / "all.zip")
    user.confirm()
    record(records, records.learners.add("Later"))
    user.press(tab.restore_button, tmp_path / "all.zip")
    user.confirm()
    assert "restored" in user.confirm() and everything(records) == before


def test_a_lesson_is_written_with_the_teachers_voice(user, desk, records, window, portaudio, qtbot):
    tab = desk.show_tab("lessons")
    user.press(tab.new_button)
    editor = user.dialog(LessonEditor)
    editor.grid.setFocus()
    editor.grid.editItem(editor.grid.item(0, 0))
    cell = editor.grid.findChild(QLineEdit)
    qtbot.keyClicks(cell, "right")
    qtbot.keyClick(cell, Qt.Key.Key_Return)
    user.wait(lambda: editor.grid.currentRow() == 1)
    editor.reject()
    user.press(user.dialog().cancel_button)
    editor.grid.setCurrentCell(0, 0)
    editor.grid.item(1, 0).setText("!!!")
    editor.title.setText("Week 1")
    user.press(editor.record_button)
    user.wait(lambda: window.workspace.sound.state == "recording")
    portaudio.hear(tone(0.5, 48000).samples)
    user.press(editor.record_button)
    portaudio.hear(tone(1, 48000).samples)
    user.wait(lambda: editor.grid.item(0, 4).text())
    user.press(editor.main_button)
    user.wait(lambda: "Item 2" in editor.problem.text())
    editor.grid.item(1, 0).setText("light")
    user.press(editor.main_button)
    assert user.read(tab.table) == [["Week 1", "2", "1", "right / light"]]
    assert records.voices.find("right", "en").seconds >= 0.5


def test_a_folder_of_recordings_is_previewed_corrected_and_scored(
    user, desk, records, pupils, tmp_path
):
    desk.desk.engines = marking(70.0)
    lesson = save_lesson(records, "Week 1", [LessonLine("right"), LessonLine("light")])
    for name in ("Bo 2.wav", "Recording 1.wav"):
        write_wav(tmp_path / name, tone(0.3))
    user.press(desk.show_tab("lessons").folder_button, tmp_path)
    sheet = user.dialog(RecordingsSheet)
    assert [row[1] for row in user.read(sheet.table)] == ["Bo (10)", "Not known"]
    sheet.table.choose(1)
    sheet.learner.setCurrentIndex(2)
    sheet.learner.activated.emit(2)
    user.confirm(RecordingsSheet)
    assert "Newly scored: 2" in user.confirm()
    takes = {(take.text, take.lesson) for take in records.takes.latest(pupils[1])}
    assert takes == {("right", lesson.id), ("light", lesson.id)}
