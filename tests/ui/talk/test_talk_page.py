import threading
from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from tests.reports.talks import talk_of
from tests.speech import RATE, say
from tests.ui.builders import tone
from tests.ui.looking import text_in
from tests.ui.talk.conftest import SCRIPT
from tutor.assets import transcriber
from tutor.audio.files import write_wav
from tutor.core.recording import Recording
from tutor.records.profiles import Profile
from tutor.ui.talk.comparison import ComparisonSheet
from tutor.ui.talk.session import TalkDraft
from tutor.ui.talk.transcript_editor import TranscriptSheet
from tutor.workflows.practice.rehearsals import rehearsals

SECOND = tone(1, 48000).samples


def stored(window, learner=None):
    return rehearsals(window.workspace.records, learner or window.workspace.learner)


def is_scored(page):
    return page.session.rehearsal and page.session.rehearsal.figures and not page.session.scoring


def drop(page, *paths):
    data, action = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    held = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    page.dropEvent(QDropEvent(QPointF(), action, data, *held))


@pytest.fixture
def speak(qtbot, user, window, talks, portaudio):
    sound = window.workspace.sound

    def speak(draft, samples=SECOND, seconds=1):
        talks.form.show_draft(draft)
        qtbot.keySequence(QApplication.focusWidget(), QKeySequence("Ctrl+R"))
        user.wait(lambda: sound.state == "recording")
        for second in range(seconds):
            portaudio.hear(samples)
            user.wait(lambda second=second: sound.seconds > second + 0.9)

    return speak


def test_a_talk_is_recorded_saved_cancelled_and_scored_later(
    qtbot, user, window, talks, speak, scorer, portaudio, result
):
    scorer.may_answer.clear()
    speak(TalkDraft("<b>Rivers</b>", SCRIPT, 30))
    assert talks.recorder.script.toPlainText() == SCRIPT and talks.recorder.level.value > 0.3
    user.wait(lambda: "0:29 left of 0:30" in text_in(talks))
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)  # As in leaving a slide show.
    user.press(talks.bar.record_button)
    portaudio.hear(SECOND)
    user.wait(lambda: "Scoring: 50%" in text_in(talks))
    (take,) = stored(window)
    assert (take.status, take.source, take.text) == ("unscored", "microphone", "<b>Rivers</b>")
    assert scorer.threads != [threading.main_thread()]

    window.show_page("practice")
    assert result("light").review.take.status == "scored"
    assert not window.practice.unsaved.isVisible()
    window.show_page("talk")
    user.press(talks.strip.cancel_button)
    assert "Not scored yet" in text_in(talks)
    scorer.may_answer.set()
    user.press(talks.strip.score_button)
    user.wait(lambda: is_scored(talks))
    assert stored(window)[0].overall == 80 and not talks.strip.isVisible()
    user.press(talks.bar.again_button)
    assert talks.form.draft == TalkDraft("<b>Rivers</b>", SCRIPT, 30)


def test_a_muted_microphone_and_overtime_are_said_and_discarding_asks(user, window, talks, speak):
    speak(TalkDraft(script=SCRIPT), np.zeros(48000), seconds=3)
    talks.recorder.begin(SCRIPT, 1)
    user.wait(lambda: "No sound is arriving" in text_in(talks))
    assert "over the 0:01 limit" in text_in(talks)
    user.press(talks.recorder.discard_button)
    assert window.workspace.sound.state == "recording"
    user.confirm()
    assert talks.form.isVisible() and talks.form.draft.script == SCRIPT
    window.close()
    assert not stored(window)


def test_the_script_scrolls_by_key_and_minimising_does_not_stop_the_talk(
    qtbot, user, window, talks, speak
):
    speak(TalkDraft(script=SCRIPT * 40))
    reached, bar = 0, talks.recorder.script.verticalScrollBar()
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Space, Qt.Key.Key_PageDown):
        qtbot.keyClick(QApplication.focusWidget(), key)
        assert bar.value() > reached
        reached = bar.value()
    window.showMinimized()
    qtbot.wait(1)
    assert window.workspace.sound.state == "recording"
    window.showNormal()
    window.show_page("lessons")
    user.wait(lambda: [take.status for take in stored(window)] == ["scored"])


def test_closing_keeps_a_talk_under_way_and_stops_scoring(user, window, talks, speak, scorer, wav):
    scorer.may_answer.clear()
    talks.form.show_draft(TalkDraft("First", SCRIPT))
    user.press(talks.bar.open_button, wav)
    user.wait(lambda: scorer.threads)
    user.press(talks.bar.new_button)
    assert talks.form.draft == TalkDraft()
    speak(TalkDraft("Second", SCRIPT))
    window.close()
    assert [(t.text, t.status) for t in stored(window)] == [
        ("Second", "unscored"),
        ("First", "unscored"),
    ]


def test_an_unreadable_script_is_refused_before_recording(user, window, talks):
    talks.form.show_draft(TalkDraft(script="?!"))
    user.press(talks.bar.record_button)
    user.wait(talks.notice.isVisible)
    assert window.workspace.sound.state == "idle" and talks.form.draft.script == "?!"


def test_scripts_and_sound_are_dropped_and_a_bad_file_loses_nothing(user, talks, wav, tmp_path):
    (script := tmp_path / "script.txt").write_bytes(
        "今日は晴れです。学校へ行きます。".encode("cp932")
    )
    (broken := tmp_path / "talk.m4a").write_text("not sound")
    drop(talks, script)
    user.wait(lambda: talks.form.draft.script)
    drop(talks, broken)
    user.wait(lambda: "talk.m4a" in talks.notice.text())
    assert talks.form.isVisible() and talks.form.draft.script.startswith("今日は")
    drop(talks, wav)
    user.wait(lambda: is_scored(talks))
    assert "morae a minute" in text_in(talks) and "not checked against teachers" in text_in(talks)


def test_with_no_script_the_transcriber_is_offered_and_its_text_corrected(
    user, window, talks, scorer, wav, portaudio, monkeypatch
):
    def install(progress):
        scorer.installed = True

    monkeypatch.setattr(transcriber, "install_transcriber", install)
    monkeypatch.setattr("tutor.assets.encoder.install_encoder", lambda **_: None)
    assert talks.form.transcriber.isVisible()
    talks.open_file(wav)
    user.wait(talks.strip.transcriber.isVisible)
    assert window.history.model().index(0).data().startswith("Untitled talk")
    user.press(talks.strip.transcriber)
    user.wait(lambda: is_scored(talks))
    assert "machine transcript, which can hide errors" in text_in(talks)
    assert talks.view.text.toPlainText() == "The liver is long."

    for typed, outcome in (("?!", talks.notice.isVisible), ("The river is long.", None)):
        user.press(talks.strip.correct_button)
        sheet = user.dialog(TranscriptSheet)
        assert sheet.text.toPlainText() == ("The liver is long." if outcome else "?!")
        user.press(sheet.play_button)
        sheet.text.setPlainText(typed)
        user.press(sheet.main_button)
        user.wait(outcome or (lambda: is_scored(talks)))
    assert talks.view.text.toPlainText() == "The river is long." and portaudio.played
    assert len(stored(window)) == 1 and "can hide errors" in text_in(talks)


def test_the_next_learner_sees_nothing_of_the_last(user, window, talks, speak, keep, show):
    first = window.workspace.learner
    show(keep(title="Secret"))
    user.press(talks.bar.again_button)
    speak(TalkDraft("Secret", SCRIPT, 60))
    window.workspace.change_profile(Profile())
    window.workspace.choose_learner(window.workspace.records.learners.add("Other"))
    user.wait(lambda: [t.status for t in stored(window, first)] == ["scored", "scored"])
    assert talks.form.isVisible() and talks.form.draft == TalkDraft() and not stored(window)
    assert not (talks.form.earlier.entries or talks.session.rehearsal)
    assert not (talks.view.text.toPlainText() or talks.recorder.script.toPlainText())
    assert "Secret" not in text_in(window)


def test_a_talk_opens_from_the_history_and_a_typed_script_waits(qtbot, user, window, talks, keep):
    keep(title="Rivers")
    talks.form.script.setPlainText("Half a script")
    window.show_page("practice")
    entry = window.history.model().index(0)
    assert entry.data().startswith("Rivers") and "talk, 0:1" in entry.data()
    place = window.history.visualRect(entry).center()
    qtbot.mouseClick(window.history.viewport(), Qt.MouseButton.LeftButton, pos=place)
    user.wait(lambda: talks.isVisible() and is_scored(talks))
    user.press(talks.bar.new_button)
    assert talks.form.draft.script == "Half a script"


def test_a_talks_title_is_not_offered_for_practice(window, keep, launch, engine, result):
    result("light")
    keep(title="Rivers")
    window.close()
    assert launch(engine).practice.field.text() == "light"


def test_weak_words_become_a_drill(user, window, talks, keep, show):
    show(keep())
    user.press(talks.bar.drill_button)
    user.wait(window.practice.isVisible)
    assert [item.text for item in window.practice.course.run.lesson.items] == ["river"]


def test_two_rehearsals_are_compared_and_heard_in_turn(user, talks, keep, show, portaudio):
    show(keep(talk_of(SCRIPT, scores=(60.0,), wrong={1: 30.0}), title="Rivers"))
    assert not talks.bar.compare_button.isEnabled()
    keep(talk_of("Something else."), title="Another")
    show(keep(talk_of(SCRIPT, scores=(75.0,), wrong={7: 20.0}), title="Rivers"))
    user.press(talks.bar.compare_button)
    sheet = user.dialog(ComparisonSheet)
    user.wait(lambda: "Pronunciation\n60\n75\n+15" in text_in(sheet))
    better, worse = sheet.better.entries[0], sheet.worse.entries[0]
    assert (better.text, better.figure, worse.text, worse.figure) == (
        "river",
        "+64",
        "report",
        "−74",
    )
    sheet.better.chosen.emit(better.subject)
    user.wait(lambda: portaudio.played)
    assert portaudio.played[-1] > 2 * 0.48 and sheet.stop_button.isEnabled()


@pytest.mark.parametrize(
    "sentences",
    [
        ("Thank you very much for coming.", "The weather is fine today.", "See you tomorrow."),
        ("今日はいい天気です。", "図書館で本を読みます。", "学校へ行きます。"),
    ],
)
def test_the_real_engine_finds_a_skipped_sentence_in_synthetic_speech(
    qtbot, launch, portaudio, tmp_path, sentences
):
    said = np.concatenate([np.pad(say(each).samples, RATE // 4) for each in sentences[::2]])
    write_wav(path := tmp_path / "talk.wav", Recording(said, RATE))
    page = launch().show_page("talk")
    page.form.script.setPlainText("\n".join(sentences))
    page.open_file(path)
    qtbot.waitUntil(lambda: bool(is_scored(page) or page.session.problem), timeout=120_000)
    assert f"Skipped: {sentences[1]}" in page.view.text.toPlainText()
    assert len(page.view.timeline.scores.targets) == 2


def test_a_wrong_script_can_be_changed(user, talks, keep, show):
    refused = replace(talk_of(SCRIPT), status="off_script", scores=None, words=(), message="No.")
    show(keep(replace(refused, talk=replace(refused.talk, sentences=()))))
    user.press(talks.strip.correct_button)
    sheet = user.dialog(TranscriptSheet)
    sheet.text.setPlainText("The road is wide.")
    user.press(sheet.main_button)
    user.wait(lambda: is_scored(talks))
    assert talks.session.rehearsal.text == "The road is wide."
    assert not talks.session.rehearsal.transcribed and not talks.strip.isVisible()


def test_a_score_that_skipping_lowered_says_so(talks, keep, show):
    result = talk_of(SCRIPT, skipped=(4,))
    show(keep(replace(result, scores=replace(result.scores, overall=60.0, completeness=75.0))))
    assert "60, 80 without skips" in talks.view.summary.pronunciation.toolTip()
