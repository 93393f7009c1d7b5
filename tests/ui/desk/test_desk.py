import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from tests.computers import everything, marking, record
from tests.speech import read_out
from tests.ui.builders import tone
from tests.ui.looking import text_in
from tutor.audio.files import write_wav
from tutor.ui.desk.editor import LessonEditor
from tutor.ui.desk.roster import RosterSheet
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.homework.assigning import AssignSheet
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
    for text in ("right", "red", "rain", "road", "rice", "room", "rock", "run"):
        record(records, weak, text, 50.0, flag=True)
    record(records, weak, "light", 50.0)
    return weak, idle


@pytest.fixture
def desk(pupils, window, monkeypatch):
    monkeypatch.setattr(access, "_COST", (16, 8, 1))
    return window.show_page("desk")


def test_the_class_table_says_who_needs_help_with_what(user, desk):
    table = desk.show_tab("class").table
    aya, bo = user.read(table)
    assert (aya[1], aya[2], aya[4][:3], aya[6][-8:]) == ("<b>Aya</b>", "Today", "3.0", "like /l/")
    assert bo[1:] == ["Bo", "Never", "0.0", "", "", ""]
    table.horizontalHeader().setSortIndicator(2, Qt.SortOrder.AscendingOrder)
    assert user.read(table) == [bo, aya]


def test_a_hot_cell_leads_to_its_takes_where_the_teacher_overrules(user, desk, records, pupils):
    heat = desk.show_tab("sounds").table
    assert (user.read(heat)[0][0], heat.rows[0].name) == ("100%", "<b>Aya</b>")
    heat.activated.emit(heat.model().index(0, 0))
    sheet = user.dialog(TakeSheet)
    user.wait(lambda: sheet.review)
    take_id = sheet.review.take.id
    user.wait(next(iter(sheet.strip.flags.values())).isVisible)
    user.press(next(iter(sheet.strip.flags.values())))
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


def test_rescoring_stops_at_cancel(user, desk, records, pupils):
    desk.desk.engines = engine = marking(90.0, version="new")
    engine.may_answer.clear()
    user.press(desk.show_tab("history").rescore_button)
    user.confirm()
    user.wait(lambda: engine.calls)
    user.press(user.dialog(Task).cancel_button)
    engine.may_answer.set()
    user.wait_for_dialogs()
    assert [take.overall for take in records.takes.latest(pupils[0])] == [90] + [50] * 8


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


def test_backup_and_restore_are_one_step_each(user, desk, window, records, tmp_path):
    tab, before = desk.show_tab("privacy"), everything(records)
    user.press(tab.backup_button, tmp_path / "all.zip")
    user.confirm()
    record(records, records.learners.add("Later"))
    user.press(tab.restore_button, tmp_path / "all.zip")
    user.confirm()
    assert "restored" in user.confirm() and everything(records) == before
    assert window.door.learners.currentIndex() == -1
    window.door.learners.activated.emit(0)
    assert window.door is None


def test_a_lesson_is_written_with_the_teachers_voice(user, desk, records, window, portaudio, qtbot):
    desk.desk.engines = marking(90.0)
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
    user.wait(lambda: editor.grid.item(1, 5).text() == "/laɪt/")
    user.press(editor.main_button)
    assert user.read(tab.table) == [["Week 1", "2", "1", "right / light"]]
    assert records.voices.find("right", "en").seconds >= 0.5


def test_the_lesson_that_was_saved_last_is_the_one_to_set(user, desk, records):
    for title in ("First", "Second"):
        save_lesson(records, title, [LessonLine("right")])
        tab = desk.show_tab("lessons")
    user.press(tab.assign_button)
    assert user.dialog(AssignSheet).lesson.currentData().title == "Second"
    user.dialog(AssignSheet).reject()


def test_models_are_found_in_one_recording_and_another_word_is_queried(user, desk, tmp_path):
    lines = [LessonLine(text) for text in ("桜", "がっこう", "ともだち")]
    write_wav(tmp_path / "all.wav", read_out("桜", "ともだち"))
    write_wav(tmp_path / "other.wav", read_out(*["ありがとうございます"] * 6))
    editor = LessonEditor(desk.desk, desk, lines=lines)
    user.choose(editor.voice_menu, "all the items", tmp_path / "all.wav")
    user.wait(lambda: "one by one: 2." in editor.problem.text())
    editor.grid.setCurrentCell(1, 0)
    user.choose(editor.voice_menu, "audio file", tmp_path / "other.wav")
    assert "がっこう" in text_in(user.dialog())
    user.press(user.dialog().cancel_button)
    assert [bool(editor.grid.item(row, 4).text()) for row in range(3)] == [True, False, True]
    assert editor.grid.item(0, 5).text() == "サクラ[0]"
    editor.done(0)


def test_a_rosters_rows_are_unticked_and_its_import_undone(user, desk, records, tmp_path):
    (tmp_path / "3C.csv").write_text("Name\nAnn\nMr Teacher\nCy\n")
    before, tab = records.learners.all(), desk.show_tab("class")
    user.choose(tab.add_menu, "roster", tmp_path / "3C.csv")
    sheet = user.dialog(RosterSheet)
    sheet.table.choose(1)
    sheet.table.clicked.emit(sheet.table.model().index(1, 0))
    user.confirm(RosterSheet)
    assert [each.name for each in desk.desk.learners()] == ["Ann", "Cy"]
    user.press(tab.undo_button)
    user.wait(lambda: len(records.classes.all()) == 1)
    user.wait_for_dialogs()
    assert records.learners.all() == before


def test_a_long_takes_flags_are_whole_and_come_first(user, desk, records, learner):
    take = record(records, learner, "Right now " + "we all walk along the river " * 12, flag=True)
    sheet = TakeSheet(desk.desk, desk, [take.id], 0)
    user.wait(lambda: sheet.review)
    assert {each.word for each in sheet.strip.flags} == {0}
    user.press(sheet.only_flagged)
    flags = sheet.strip.flags.values()
    user.wait(lambda: all(each.isVisible() for each in flags))
    assert len(flags) > 200 and all(each.width() >= each.sizeHint().width() for each in flags)
    user.press(sheet.delete_button)
    user.confirm()
    assert not records.takes.latest(learner) and not records.takes.audio_path(take.uuid).exists()
