"""A new learner's first visit, in the real window with the real engine. The speech is synthetic."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.speech import RATE, say
from tests.ui.looking import pixels_of, text_in
from tutor.audio.playback import PADDING
from tutor.lessons import catalogue, drill_for, lesson_from_text
from tutor.ui.practice.advice import AdvicePanel
from tutor.ui.widgets.mouth import MouthComparison
from tutor.ui.widgets.theme import colours
from tutor.workflows.practice.model_voice import ModelPlace

PATIENCE_MS = 120_000
ROOM = np.random.default_rng(0).normal(0, 3e-4, 4 * RATE)


@pytest.mark.parametrize(
    ("language", "first_language", "word", "slip", "pair", "sound"),
    [
        ("en", "ja", "sheet", "seat", "S/SH", "SH"),
        ("ja", "en", "おばあさん", "おばさん", "short/long", "ー"),
    ],
)
def test_from_first_run_through_a_lesson_and_a_drill_to_the_progress_page(
    qtbot, launch, portaudio, records, language, first_language, word, slip, pair, sound
):
    portaudio.plug("Built-in", rate=RATE)
    window = launch(first_run=True)
    page, door, workspace = window.practice, window.door, window.workspace

    def wait_until(condition):
        qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def press(key):
        qtbot.keyClick(QApplication.focusWidget(), key)

    def utter(text):
        """One key, and no other to stop."""
        wait_until(lambda: page.field.script)
        press(Qt.Key.Key_Space)
        wait_until(lambda: workspace.sound.state == "recording")
        portaudio.hear(np.concatenate([ROOM[: RATE // 2], say(text).samples, ROOM]))
        wait_until(lambda: page.attempt.review or page.attempt.problem)
        assert not page.attempt.problem
        assert page.attempt.review.take.status == "scored"
        return page.attempt.review.take

    qtbot.keyClicks(QApplication.focusWidget(), "Kim")
    door.form.language.setCurrentIndex(door.form.language.findData(language))
    door.form.first_language.setCurrentIndex(door.form.first_language.findData(first_language))
    door.beginner_button.click()

    assert [learner.name for learner in records.learners.all()] == ["Kim"]
    assert page.course.run.lesson == catalogue(language)[0]
    for item in page.course.run.lesson.items[:3]:
        wait_until(lambda: page.field.script)
        assert item.meaning in text_in(page.stage)
        assert utter(item.text).lesson == catalogue(language)[0].id
        press(Qt.Key.Key_Right)

    lesson = lesson_from_text("My words", word)
    workspace.practise(lesson)
    wrong = utter(slip)
    assert [each.expected for each in wrong.assessment.pairs if each.flagged] == [sound]
    panel = page.take_view.findings.cards[0].findChild(AdvicePanel)
    assert panel.tip.advice.pair == pair and panel.tip.advice.text in text_in(panel)
    if panel.tip.advice.expected:
        assert pixels_of(panel.findChild(MouthComparison), colours().sound) > 500

    records.voices.keep(word, language, say(word))
    window.show_page("settings")
    window.show_page("practice")
    page.listening.compare(ModelPlace(0, panel.tip.fault.unit))
    wait_until(lambda: portaudio.played)
    assert 0.8 < portaudio.played[0] - 2 * PADDING < 1.3  # One sound of each, and a gap.

    press(Qt.Key.Key_D)
    assert page.course.run.lesson == drill_for(language, pair)
    assert page.course.item.text == word
    right = utter(word)
    assert not any(each.flagged for each in right.assessment.pairs)
    assert right.overall > wrong.overall
    while not page.course.finished:
        press(Qt.Key.Key_Right)
    assert f"You said 1 of {len(page.course.run.lesson.items)}" in text_in(page.summary)
    press(Qt.Key.Key_Return)
    assert (page.course.run.lesson, page.course.item.text) == (lesson, word)

    assert len(records.takes.latest(workspace.learner)) == 5
    progress = window.show_page("progress")
    wait_until(lambda: "Scored takes: 5" in text_in(progress))
