"""On synthetic speech, whose sentences' times are known."""

from dataclasses import replace

import numpy as np
import pytest

from tests.speech import RATE, say
from tutor.audio.files import write_wav
from tutor.core.errors import InputError
from tutor.core.recording import Recording
from tutor.languages import make_prompt
from tutor.workflows.scoring.engines import BestEngine
from tutor.workflows.study.lessons import delete_lesson
from tutor.workflows.study.own_lessons import draft_of, keep_draft
from tutor.workflows.study.shadowing import clip_of, draft_from_recording, subtitles_beside

SENTENCES = ["今日はとてもいい天気ですね。", "駅まで一緒に歩きましょう。", "電車は三時に出ます。"]


@pytest.fixture(scope="module")
def engines():
    return BestEngine()


@pytest.fixture(scope="module")
def speech(tmp_path_factory):
    """The file, and where each sentence's own sound starts and ends in it."""
    parts, times = [], []
    for sentence in SENTENCES:
        parts.append(np.zeros(RATE, np.float32))
        samples, start = say(sentence).samples, sum(map(len, parts))
        times.append((start + np.flatnonzero(np.abs(samples) > 0.02)[[0, -1]]) / RATE)
        parts.append(samples)
    path = tmp_path_factory.mktemp("speech") / "walk [1].wav"
    write_wav(path, Recording(np.concatenate([*parts, np.zeros(4 * RATE, np.float32)]), RATE))
    return path, times


def subtitles(path, cues):
    blocks = (f"00:{start:06.3f} --> 00:{end:06.3f}\n{text}\n\n" for (start, end), text in cues)
    path.write_text("WEBVTT\n\n" + "".join(blocks), encoding="utf-8")
    return path


def assert_cut(draft, times):
    assert [row.text for row in draft.rows] == SENTENCES
    for row, (start, end) in zip(draft.rows, times, strict=True):
        assert 0 < row.clip.seconds - (end - start) < 0.8
        assert np.abs(row.clip.samples[[*range(160), *range(-160, 0)]]).max() < 0.02


def test_a_text_finds_the_sentences(engines, speech):
    path, times = speech
    text = f"田中：{SENTENCES[0]}（笑）{SENTENCES[1]}明日の会議は中止になりました。\n{SENTENCES[2]}"
    draft = draft_from_recording(engines, path, text)
    assert_cut(draft, times)
    assert (draft.language, draft.left_out) == ("ja", 1)


def test_subtitles_that_are_late_and_break_inside_a_sentence(engines, speech):
    path, times = speech
    middle = times[1].mean()
    spans = np.array([(times[0][0], middle), (middle, times[1][1]), times[2]]) + 0.7
    texts = SENTENCES[0] + SENTENCES[1][:3], SENTENCES[1][3:], SENTENCES[2]
    file = subtitles(path.with_name("walk [1].ja.vtt"), zip(spans, texts, strict=True))
    assert subtitles_beside(path) == file
    assert_cut(draft_from_recording(engines, path, file), times)


def test_a_translation_is_refused(engines, speech, tmp_path):
    path, times = speech
    texts = (
        "What lovely weather we have today.",
        "Let us walk together.",
        "The train leaves at three.",
    )
    with pytest.raises(InputError, match="not a translation"):
        draft_from_recording(
            engines, path, subtitles(tmp_path / "a.vtt", zip(times, texts, strict=True))
        )


def test_a_clip_is_its_owners_model_and_never_a_take(engines, speech, records, learner):
    draft = draft_from_recording(engines, speech[0], "".join(SENTENCES))
    (lesson,) = keep_draft(records, learner, draft)
    first, mended = make_prompt(SENTENCES[0]), make_prompt("今日はとても良い天気ですね。")
    assert clip_of(records, learner, first).seconds == draft.rows[0].clip.seconds
    assert clip_of(records, records.learners.add("Other"), first) is None
    assert not records.takes.uuids()

    again = draft_of(records, lesson)
    keep_draft(records, learner, replace(again, rows=(replace(again.rows[0], text=mended.text),)))
    assert clip_of(records, learner, mended) and not clip_of(records, learner, first)
    delete_lesson(records, lesson)
    assert not records.database.execute("SELECT * FROM clips")
