"""From a folder of phone recordings to the PDFs, with the classic engine on synthetic speech."""

from PySide6.QtCore import Qt

from tests.computers import assign
from tests.speech import read_out
from tests.ui.looking import text_in
from tutor.audio.files import write_wav
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.homework.collecting import RecordingsSheet
from tutor.ui.homework.handing_back import HandBackSheet
from tutor.ui.homework.loose_ends import LooseEndsSheet
from tutor.ui.homework.marks_sheet import MarksSheet
from tutor.workflows.marking.standings import standings

WORDS = "おばあさん", "さくら", "ともだち"


def test_a_class_is_collected_checked_marked_and_handed_back(
    user, qtbot, window, records, tmp_path, monkeypatch
):
    school_class, played = records.classes.add("2A"), []
    for name in ("Aya", "Bo"):
        records.classes.enrol(school_class, records.learners.add(name))
    work = assign(records, *WORDS, school_class=school_class)
    write_wav(tmp_path / "Aya.wav", read_out("おばさん", *WORDS[1:]))
    write_wav(tmp_path / "Voice 001.wav", read_out("おばさん", WORDS[1]))
    monkeypatch.setattr(window.workspace.sound, "play", played.append)
    tab = window.show_page("desk").show_tab("homework")
    user.choose(tab.collect_menu, "folder of phone", tmp_path)
    assert [row[1] for row in user.read(user.dialog(RecordingsSheet).table)] == ["Aya", "Not known"]
    user.confirm(RecordingsSheet)
    assert "Takes: 3" in user.confirm()

    user.wait(tab.attention_button.isEnabled)
    user.press(tab.attention_button)
    ends = user.dialog(LooseEndsSheet)
    ends.learner.setCurrentIndex(2)
    ends.learner.activated.emit(2)
    user.wait(lambda: user.read(ends.table)[0][:2] == ["Bo", "3. ともだち"])
    user.press(ends.zero_button)
    user.wait(lambda: not ends.table.rows)
    ends.accept()
    assert [row[2] for row in user.read(tab.table)] == ["✕", "✕"]
    assert "おばあさん (2 of 2 wrong)" in tab.hardest.text()
    tab.table.clicked.emit(tab.table.model().index(0, 3))
    user.wait(lambda: played)

    user.press(tab.queue_button)
    queue = user.dialog(TakeSheet)
    with qtbot.waitActive(queue):
        queue.activateWindow()
    for _ in range(int(queue.position.text().split()[-1])):
        user.wait(lambda: queue.review)
        wrong = queue.review.take.text == WORDS[0]
        qtbot.keyClick(queue, Qt.Key.Key_W if wrong else Qt.Key.Key_R)
    user.wait(lambda: "(0)" in tab.queue_button.text() and tab.marks_button.isEnabled())
    assert [row[0] for row in user.read(tab.table)] == ["(67)", "(33)"]

    user.press(tab.marks_button)
    marks = user.dialog(MarksSheet)
    user.wait(lambda: "1. おばあさん" in text_in(marks.feedback))
    marks.comment.setPlainText("Hold long vowels.")
    user.choose(marks.phrases, "Save the comment")
    marks.mark.setValue(70)
    user.press(marks.next_button)
    user.choose(marks.phrases, "Hold long")
    marks.table.choose(standings(records, work)[0].learner)
    user.choose(marks.phrases, "Hold long")
    marks.accept()
    user.wait(tab.hand_back_button.isEnabled)
    user.press(tab.hand_back_button)
    assert "confirms as yours: 1" in user.confirm(HandBackSheet, tmp_path)
    assert "PDFs (2)" in user.confirm()
    assert sorted(path.name for path in tmp_path.rglob("*.pdf")) == ["Aya.pdf", "Bo.pdf"]
    assert [(n.mark, n.confirmed, n.comment) for n in standings(records, work)] == [
        (70, True, "Hold long vowels. Hold long vowels."),
        (33, True, "Hold long vowels."),
    ]
