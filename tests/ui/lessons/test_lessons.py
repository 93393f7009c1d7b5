from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog

from tests.history import say
from tests.ui.looking import text_in
from tutor.lessons import catalogue, drill_for, find_lesson, lesson_from_text
from tutor.records.profiles import Profile
from tutor.ui.material.editor import OwnLessonEditor
from tutor.ui.widgets.dialogs import Sheet
from tutor.workflows.practice import model_voice
from tutor.workflows.study.homework import set_homework
from tutor.workflows.study.lessons import kept_lessons

Key = Qt.Key


@pytest.fixture
def lessons(qtbot, window):
    """Opens the page, or waits for it to catch up."""

    def lessons():
        page = window.show_page("lessons")
        qtbot.waitUntil(lambda: not page.loader.busy, timeout=30_000)
        return page

    return lessons


@pytest.fixture
def press(qtbot):
    return lambda key: qtbot.keyClick(QApplication.focusWidget(), key)


@pytest.fixture
def spoken(window, monkeypatch):
    texts = []
    monkeypatch.setattr(window.workspace, "say", lambda prompt, **_: texts.append(prompt.text))
    return texts


def practised(qtbot, window, act):
    with qtbot.waitSignal(window.workspace.practice_requested) as request:
        act()
    return request.args


def test_enter_starts_todays_set_and_later_continues_it(qtbot, window, records, lessons, press):
    lessons()
    lesson, start = practised(qtbot, window, lambda: press(Key.Key_Return))
    assert (len(lesson.items), start) == (10, 0)
    say(records, window.workspace.learner, lesson.items[0].text)
    assert "1 of 10" in text_in(lessons().today)
    assert practised(qtbot, window, lambda: press(Key.Key_Return)) == [lesson, 1]


def test_a_finished_set_says_so_and_offers_another(window, records, lessons):
    today = lessons().today
    finished = today.daily.picks
    for pick in finished:
        say(records, window.workspace.learner, pick.item.text)
    window.workspace.takes_changed.emit()
    assert "Done for today" in text_in(lessons().today)
    today.start_button.click()
    assert not set(finished) & set(lessons().today.daily.picks)


def test_a_tile_shows_what_is_done_and_goes_on_from_there(qtbot, window, records, lessons):
    first, second = catalogue("en")[:2]
    for item in (*first.items, *second.items[:2]):
        say(records, window.workspace.learner, item.text)
    done, begun = lessons().library.grid.tiles[:2]
    assert "Done" in done.accessibleName() and "2 of" in begun.accessibleName()
    assert practised(qtbot, window, begun.click) == [second, 2]


def test_drills_follow_the_profile(window, lessons):
    window.workspace.change_profile(Profile("ja", "ko"))
    library = lessons().library
    library.open_tab("drills")
    assert library.grid.tiles[0].title == drill_for("ja", "z/j").title


def test_tab_reaches_every_tile_in_order_and_all_have_names(window, lessons, press):
    page = lessons()
    page.library.open_tab("drills")
    stops = [stop for tile in page.library.grid.tiles for stop in (tile, tile.extra) if stop]
    page.library.add_button.setFocus()
    for stop in stops:
        press(Key.Key_Tab)
        assert stop.hasFocus()
    assert all(each.accessibleName() or each.text() for each in page.findChildren(QAbstractButton))
    assert window.minimumSizeHint().boundedTo(window.size()) == window.minimumSizeHint()
    assert (window.width(), window.height()) == (1366, 700)


def test_a_pasted_text_is_refused_then_kept_then_deleted(qtbot, window, records, lessons, press):
    page, learner = lessons(), window.workspace.learner
    page.material.paste()
    dialog = page.findChild(QDialog)
    dialog.text.setPlainText("Привет.")
    dialog.keep_button.click()
    qtbot.waitUntil(dialog.keep_button.isEnabled, timeout=30_000)
    assert dialog.text.toPlainText() == "Привет." and dialog.status.property("role") == "problem"
    dialog.text.setPlainText("It rains. I stay in.")
    dialog.title.setText("<b>Rain</b> & me")
    with qtbot.waitSignal(dialog.kept, timeout=30_000):
        dialog.keep_button.click()
    (tile,) = lessons().library.grid.tiles
    assert tile.title == "<b>Rain</b> & me" and "0 of 2" in tile.detail
    tile.extra.click()
    qtbot.waitUntil(lambda: page.findChild(OwnLessonEditor) is not None)
    page.findChild(OwnLessonEditor).delete_button.click()
    assert kept_lessons(records, learner)
    page.findChild(Sheet).main_button.click()
    qtbot.waitUntil(lambda: not page.library.grid.tiles)
    assert "Nothing here yet" in page.library.note.text()


def test_homework_is_shown_to_its_class_only_and_counts_its_own_takes(window, records, lessons):
    learner, classes = window.workspace.learner, records.classes
    assert not lessons().library.tabs["homework"].isVisible()
    window.show_page("practice")
    mine, other = classes.add("Mine"), classes.add("Other")
    classes.enrol(mine, learner)
    for group in (mine, other):
        lesson = lesson_from_text(group.name, "It rains. I stay in.")
        due = date.today() - timedelta(1)
        work = set_homework(records, lesson, due=due, school_class=group)
        say(records, learner, "It rains.", lesson=work.uuid)
    say(records, learner, "I stay in.")
    assert lessons().homework.hand_in_button.isVisible()
    (tile,) = lessons().library.grid.tiles
    assert tile.title == "Mine" and "Overdue" in tile.detail and "1 of 2" in tile.detail


def test_the_quiz_works_by_keyboard_and_its_result_is_kept(qtbot, lessons, press, spoken):
    page = lessons()
    page.library.open_tab("drills")
    page.library.grid.tiles[0].extra.click()
    quiz = page.quiz
    qtbot.waitUntil(lambda: bool(quiz.questions), timeout=30_000)
    for number, question in enumerate(quiz.questions):
        qtbot.waitUntil(lambda count=number: len(spoken) > count, timeout=30_000)
        assert spoken[-1] == question.played.text
        press(Key.Key_Return)
        assert quiz.number == number
        wrong = number < 3
        press((Key.Key_1, Key.Key_Right)[question.answer ^ wrong])
        assert quiz.verdict.text()[0] == ("✗" if wrong else "✓")
        press(Key.Key_Return)
    assert quiz.heading.text() == "7 of 10 right"
    press(Key.Key_Escape)
    assert lessons().library.grid.tiles[0].extra.text() == "Quiz: 7/10"


@pytest.mark.parametrize("name", ["ja-accent-pairs", "ja-accent-patterns"])
def test_the_accent_quiz_draws_each_choice_and_plays_it_after_a_miss(
    qtbot, window, lessons, press, monkeypatch, name
):
    said = []
    monkeypatch.setattr(window.workspace, "say", lambda prompt, **_: said.append(prompt))
    page = lessons()
    page.open_quiz(find_lesson(name))
    quiz = page.quiz
    for number in range(10):
        qtbot.waitUntil(lambda count=number: len(said) > 2 * count, timeout=30_000)
        question = quiz.questions[number]
        assert said[-1] == question.played.prompt()
        drawn = [(tuple(each.morae), each.high) for each in quiz.diagrams if each.isVisible()]
        assert drawn == list(question.patterns)
        if len(drawn) == 2:
            press(Key.Key_3)
            assert not quiz.answered
        wrong = (question.answer + 1) % len(drawn)
        for _ in ("answer", "listen"):
            press((Key.Key_1, Key.Key_2, Key.Key_3)[wrong])
        qtbot.waitUntil(lambda count=number: len(said) > 2 * count + 1, timeout=30_000)
        assert said[-1] == question.choices[wrong].prompt() and quiz.verdict.text()[0] == "✗"
        press(Key.Key_Return)
    assert quiz.heading.text() == "0 of 10 right"


def test_the_quiz_takes_no_answer_until_the_voice_is_there(qtbot, lessons, press, monkeypatch):
    monkeypatch.setattr(model_voice, "can_speak", lambda prompt: False)
    page = lessons()
    page.open_quiz(drill_for("en", "L/R"))
    qtbot.waitUntil(lambda: "needs the voice" in page.quiz.verdict.text(), timeout=30_000)
    press(Key.Key_1)
    assert not page.quiz.answers


def test_the_quiz_is_spoken_by_the_reference_voice(qtbot, window, lessons, press):
    played = []
    window.workspace.sound.play = played.append
    page = lessons()
    page.open_quiz(drill_for("ja", "short/long"))
    qtbot.waitUntil(lambda: len(played) == 1, timeout=60_000)
    press(Key.Key_Space)
    qtbot.waitUntil(lambda: len(played) == 2, timeout=60_000)
    press(Key.Key_Left)
    assert page.quiz.answers == [0] and played[0].seconds > 0.2
