"""What a result opens with, its headings, its model, and following along."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton

from tests.reports.talks import talk_of
from tests.speech import say
from tests.ui.looking import text_in
from tests.ui.talk.conftest import SCRIPT
from tutor.audio.files import resample
from tutor.ui.talk.session import TalkDraft


@pytest.fixture
def modelled(window, monkeypatch):
    prompts = []
    monkeypatch.setattr(
        window.workspace.voice, "say", lambda model, **_: prompts.append(model.prompt)
    )
    return prompts


def test_a_result_opens_with_what_to_fix_and_never_with_a_guessed_word(user, keep, show, modelled):
    result = talk_of(SCRIPT, wrong={1: 10.0, 9: 30.0, 16: 40.0}, skipped=(4,))
    words = list(result.words)
    words[1] = replace(words[1], guessed=True)
    view = show(keep(replace(result, words=tuple(words)), time_limit=5))
    user.wait(lambda: "1. light" in text_in(view.fixes))
    shown = text_in(view.fixes)
    assert "in 2 words" in shown and "river" not in shown and "Here" not in shown
    assert "To end in time, cut about" in shown
    user.press(view.fixes.findChildren(QPushButton)[1])
    user.wait(lambda: modelled)
    assert [word.text for word in modelled[0].words] == [modelled[0].text] == ["light"]


def test_the_model_says_the_sentence_that_was_chosen_even_if_skipped(user, keep, show, modelled):
    view = show(keep(talk_of(SCRIPT, skipped=(4,))))
    view.text.highlight((4, None))
    user.press(view.model_button)
    user.wait(lambda: modelled)
    assert modelled[0].text == "Here is one more." and len(modelled[0].words) == 4


def test_headings_keep_their_places_and_share_out_the_time(keep, show):
    result = talk_of(SCRIPT, skipped=(6,))
    text, sentences = "", []
    for at, sentence in enumerate(result.talk.sentences):
        text += {0: "# Rivers\n", 2: "\n# [Slide 2]\n", 6: "\n# The end\n"}.get(at, " ")
        sentences.append(
            replace(sentence, span=(len(text), len(text := text + SCRIPT[slice(*sentence.span)])))
        )
    view = show(
        keep(replace(result, talk=replace(result.talk, text=text, sentences=tuple(sentences))))
    )
    first, second, last = view.prepared.sections
    assert first.seconds == pytest.approx(sentences[2].start - sentences[0].start)
    assert second.span == (sentences[2].start, sentences[5].end) and last.span is None
    lines = view.text.lines
    assert [at for at, line in enumerate(lines) if line.pieces[0].mark == "heading"] == [0, 3, 8]
    assert [each.text for each in view.findings.sections.entries] == [
        "Rivers",
        "Slide 2",
        "The end",
    ]


@pytest.fixture
def read_aloud(user, window, portaudio):
    def read_aloud(text):
        sound = window.workspace.sound
        user.wait(lambda: sound.state == "recording")
        portaudio.hear(resample(say(text), 48000).samples)

    return read_aloud


def test_the_prompter_lights_what_was_said_and_scrolls_to_it(user, talks, read_aloud):
    said = "Many families have moved to the hills"
    script = "We plant trees 🌳.\n\n" * 30 + said + ".\n\nThank you all."
    talks.form.show_draft(TalkDraft(script=script))
    talks.toggle_recording()
    read_aloud(said)
    prompter = talks.recorder.script
    user.wait(lambda: script[: prompter.reached].endswith(said))
    [lit] = prompter.extraSelections()
    assert lit.cursor.selectedText().endswith(said) and prompter.verticalScrollBar().value() > 30


def test_practice_lights_only_the_words_that_were_said(user, window, page, read_aloud):
    page.set_text("The water rises every spring when the snow melts.")
    user.wait(lambda: len(page.stage.sentence.buttons) == 9)
    page.toggle_recording()
    read_aloud("The water rises")

    def lit():
        return [word.lit for word in page.stage.sentence.buttons]

    user.wait(lambda: lit() == [True] * 3 + [False] * 6)
    window.workspace.sound.interrupt()
    assert not any(lit())
