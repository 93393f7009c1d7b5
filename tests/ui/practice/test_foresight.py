"""A take is scored during the silence that ends it."""

import numpy as np
import pytest

from tests.ui.builders import flawless, tone, with_flag, with_omission
from tutor.audio import microphone
from tutor.workflows.scoring.takes import recording_of

RATE = 48000
WORD = tone(0.6, RATE).samples


def silence(seconds):
    return np.random.default_rng(0).normal(0, 2e-4, round(seconds * RATE))


@pytest.fixture
def hear(qtbot, window, page, portaudio, monkeypatch):
    """Into a take of one word, whose pause is a second."""
    monkeypatch.setattr(microphone, "_LONGEST_STALL", 600)
    sound = window.workspace.sound
    page.set_text("cats")
    qtbot.waitUntil(lambda: page.field.script is not None)

    def hear(*parts):
        if parts and sound.state == "idle":
            page.toggle_recording()
            qtbot.waitUntil(lambda: sound.state == "recording")
        for part in parts:
            before = sound.seconds
            portaudio.hear(part)
            qtbot.waitUntil(lambda before=before: sound.seconds > before or sound.state == "idle")

    return hear


@pytest.fixture
def foreseen(qtbot, page, hear):
    def foreseen():
        with qtbot.waitSignal(page.attempt.foreseen, timeout=30_000) as signal:
            hear(silence(0.5), WORD, silence(0.6))
        return signal.args[0]

    return foreseen


@pytest.fixture
def stored(qtbot, page, hear, records, engine):
    """Ends the take. Its stored sound must be, sample for sample, what was last scored."""

    def stored(*parts):
        with qtbot.waitSignal(page.take_scored) as signal:
            hear(*parts)
        take = records.takes.get(signal.args[0].id)
        on_disk = recording_of(records, take)
        np.testing.assert_array_equal(on_disk.samples, engine.calls[-1][0].samples)
        assert page.take_view.review.take == take == page.attempt.review.take
        qtbot.waitUntil(lambda: not records.spools.all())
        return take

    return stored


def test_the_early_result_is_the_takes_if_nothing_more_is_said(
    window, page, engine, foreseen, stored
):
    early = foreseen()
    assert not page.take_view.isVisible() and not window.workspace.history(limit=9, skip=0)
    shown = []
    page.attempt.changed.connect(lambda: shown.append(page.take_view.isVisible()))
    take = stored(silence(0.5))
    assert shown == [True, True] and len(engine.calls) == 1
    assert (take.assessment, take.seconds) == (early.assessment, pytest.approx(1.7))


@pytest.mark.parametrize("more", [WORD, WORD[: RATE // 12]], ids=["a word", "a blip"])
def test_it_is_dropped_if_more_is_said(page, engine, foreseen, hear, stored, more):
    early = foreseen()
    engine.answer = lambda prompt: with_flag(flawless(prompt), 0, 0, heard="G")
    hear(silence(0.1), more)
    take = stored(silence(1.1))
    assert take.seconds == pytest.approx(1.8 + len(more) / RATE + 1.1)
    assert take.assessment != early.assessment and page.take_view.findings.cards


def test_a_take_that_ends_while_it_is_foreseen_is_not_examined_twice(qtbot, engine, hear, stored):
    engine.may_answer.clear()
    hear(silence(0.5), WORD, silence(0.6))
    qtbot.waitUntil(lambda: bool(engine.calls))
    hear(silence(0.5))
    engine.may_answer.set()
    assert stored().seconds == pytest.approx(1.7) and len(engine.calls) == 1


def test_a_discarded_take_leaves_no_trace(window, page, records, foreseen, stored):
    foreseen()
    window.workspace.sound.interrupt()
    assert not page.attempt.review and not records.takes.uuids()
    foreseen()
    stored(silence(0.5))
    assert not page.coach.follow_ups()


def test_the_early_result_is_set_against_the_last_try(page, engine, foreseen, stored):
    engine.answer = lambda prompt: with_flag(flawless(prompt), 0, 0, heard="G")
    foreseen()
    stored(silence(0.5))
    engine.answer = flawless
    foreseen()
    assert [outcome for _, outcome in page.coach.follow_ups()] == ["mended"]


def test_a_setting_changed_meanwhile_is_obeyed(window, engine, foreseen, stored):
    foreseen()
    window.workspace.change_settings(strictness="strict")
    stored(silence(0.5))
    assert engine.calls[-1][2].strictness == "strict"


@pytest.fixture
def stopped(qtbot, page, hear):
    """Stop is pressed on the last sound."""

    def stopped():
        hear(silence(0.5), WORD)
        page.toggle_recording()
        with qtbot.waitSignal(page.attempt.foreseen, timeout=30_000):
            hear(silence(0.08))

    return stopped


def test_stop_ends_a_take_early_once_its_last_sound_is_found(engine, stopped, stored):
    stopped()
    assert stored(silence(0.1)).seconds == pytest.approx(1.18) and len(engine.calls) == 1


@pytest.mark.parametrize(
    "doubt",
    [lambda result: with_omission(result, 0), lambda result: with_flag(result, 0, 3, heard="")],
)
def test_stop_waits_if_the_last_sound_is_in_doubt(window, engine, hear, stopped, stored, doubt):
    engine.answer = lambda prompt: doubt(flawless(prompt))
    stopped()
    hear(silence(0.2))
    assert window.workspace.sound.state == "finishing"
    assert stored(silence(0.1)).seconds == pytest.approx(1.48)


def test_a_weak_burst_after_stop_is_kept(qtbot, page, hear, stopped, stored):
    stopped()
    with qtbot.waitSignal(page.attempt.foreseen, timeout=30_000):
        hear(WORD[: RATE // 50] / 20, silence(0.08))
    assert stored(silence(0.1)).seconds == pytest.approx(1.28)
