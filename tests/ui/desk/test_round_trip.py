"""Homework from one data folder to another and back, in real windows with the classic engine."""

import csv
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from PySide6.QtWidgets import QLineEdit

from tests.computers import computer
from tests.speech import say
from tutor.audio.files import write_wav
from tutor.records.profiles import Profile
from tutor.ui.desk.editor import LessonEditor
from tutor.ui.desk.roster import RosterSheet
from tutor.ui.desk.take_sheet import TakeSheet
from tutor.ui.homework.assigning import AssignSheet
from tutor.ui.homework.marks_sheet import MarksSheet
from tutor.ui.homework.panel import HomeworkPanel
from tutor.ui.rating.report_dialog import ReportDialog
from tutor.ui.services.workspace import Workspace
from tutor.ui.shell.window import MainWindow
from tutor.ui.widgets.table import Table
from tutor.workflows.study.homework import lesson_of

COMMENT = "とてもよくできました"


@contextmanager
def window_on(folder, language):
    with computer(folder) as records:
        window = MainWindow(Workspace(records))
        window.workspace.change_profile(Profile(language))
        window.switch_to(window.workspace.learner)
        window.show()
        yield window
        window.close()
        window.deleteLater()


def set_homework(user, window, folder, texts):
    (folder / "2A.csv").write_bytes("学籍番号,氏名\n1,佐藤 花\n2,鈴木 健\n".encode("cp932"))
    (folder / "Week 1.txt").write_text("\n".join(texts), encoding="utf-8")
    desk = window.show_page("desk")
    user.choose(desk.show_tab("class").add_menu, "roster", folder / "2A.csv")
    user.confirm(RosterSheet)
    lessons = desk.show_tab("lessons")
    user.press(lessons.import_button, folder / "Week 1.txt")
    user.confirm(LessonEditor)
    assert user.read(lessons.table)[0][:2] == ["Week 1", "2"]
    user.press(lessons.assign_button)
    user.dialog(AssignSheet).instructions.setPlainText("Speak slowly.")
    user.confirm(AssignSheet, folder / "work.tutor")
    assert "work.tutor" in user.confirm()


def do_homework(user, window, folder):
    panel = window.show_page("lessons").findChild(HomeworkPanel)
    user.choose(panel.files_button, "Open", folder / "work.tutor")
    assert "New homework" in user.confirm()
    user.press(panel.instructions_button)
    assert "Speak slowly." in user.confirm()
    lesson, practice = lesson_of(panel.assignments.currentData()), window.practice
    for place, item in enumerate(lesson.items):
        window.workspace.practise(lesson, start=place)
        write_wav(folder / "said.wav", say(item.text))
        user.wait(
            lambda text=item.text: (
                practice.field.script and practice.field.script.prompt.text == text
            )
        )
        practice.open_file(folder / "said.wav")
        user.wait(lambda: practice.attempt.review and not practice.attempt.busy)
        assert practice.attempt.review.take.status == "scored"
    window.show_page("lessons")
    assert "2 of 2 done" in panel.state.text()
    window.workspace.practise(lesson, start=len(lesson.items))
    user.press(practice.summary.hand_in_button)
    for field, text in zip(user.dialog().findChildren(QLineEdit), ("佐藤花", "1"), strict=True):
        field.setText(text)
    user.confirm(path=folder / "inbox" / "hana.tutor")
    assert "send it to your teacher" in user.confirm()


def mark_homework(user, window, folder):
    desk = window.show_page("desk")
    homework = desk.show_tab("homework")
    user.choose(homework.collect_menu, "learners' files", folder / "inbox")
    assert "New takes: 2" in user.confirm()
    user.wait(lambda: user.read(homework.table)[0][1] == "Handed in")
    assert user.read(homework.table)[1][1] == "Not handed in"
    assert "鈴木 健" in homework.summary.text()
    homework.table.activated.emit(homework.table.model().index(0, 2))
    sheet = user.dialog(TakeSheet)
    user.wait(lambda: sheet.review)
    assert sheet.review.recording.seconds > 0.5 and sheet.review.take.engine == "classic"
    sheet.comment.setText(COMMENT)
    sheet.accept()
    user.wait(homework.marks_button.isEnabled)
    user.press(homework.marks_button)
    marks = user.dialog(MarksSheet)
    marks.mark.setValue(88)
    marks.comment.setPlainText("A good start")
    user.press(marks.next_button)
    marks.accept()
    for words, path in (("Comments", folder / "outbox"), ("of this", folder / "marks.csv")):
        user.choose(homework.send_menu, words, path)
        assert "aved" in user.confirm()
    user.press(desk.show_tab("class").report_button)
    report = user.dialog(ReportDialog)
    report.save(folder / "2A.pdf")
    user.wait(report.open_button.isVisible)
    report.reject()


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["Please turn right at the station.", "I like to read books."]),
        ("ja", ["学校へ行きます。", "切手を買いました。"]),
    ],
)
def test_a_lesson_goes_home_and_comes_back_as_a_pdf(
    user, themed, portaudio, tmp_path, language, texts
):
    for name in ("inbox", "outbox"):
        (tmp_path / name).mkdir()
    with window_on(tmp_path / "school", language) as window:
        set_homework(user, window, tmp_path, texts)
    with window_on(tmp_path / "home", language) as window:
        do_homework(user, window, tmp_path)
    with window_on(tmp_path / "school", language) as window:
        mark_homework(user, window, tmp_path)
    with window_on(tmp_path / "home", language) as window:
        panel = window.show_page("lessons").findChild(HomeworkPanel)
        user.choose(panel.files_button, "Open", *(tmp_path / "outbox").iterdir())
        said = user.confirm()
        assert all(each in said for each in ("88 / 100", "A good start", COMMENT))
        user.press(panel.comments_button)
        ((_, said, _, comment),) = user.read(user.dialog().findChild(Table))
        assert (said, comment) == (texts[0], COMMENT)
        user.confirm()

    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        _, hana, ken = csv.reader(file)
    assert (hana, ken) == (["1", "佐藤 花", "", "88.0"], ["2", "鈴木 健", "", ""])
    assert (tmp_path / "2A.pdf").read_bytes().startswith(b"%PDF")
    if shutil.which("pdftotext"):
        printed = subprocess.check_output(["pdftotext", tmp_path / "2A.pdf", "-"]).decode()
        assert "佐藤" in printed and COMMENT in printed
