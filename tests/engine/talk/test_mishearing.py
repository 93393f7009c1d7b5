import pytest

from tests.reports.talks import SCRIPT, talk_of
from tests.speech import say
from tutor.engine.talk import allowing_for_mishearing, mishearing
from tutor.engine.talk.transcription import Transcript, Whisper


@pytest.fixture
def doubt(monkeypatch):
    """Stands in for the transcriber, which is this sure of each token."""

    def doubt(log_probability):
        def draft(self, samples):
            return Transcript(SCRIPT, 8.0, log_probability, 0.0, cut_off=False)

        monkeypatch.setattr(mishearing, "transcriber_installed", lambda: True)
        monkeypatch.setattr(Whisper, "__init__", lambda self: None)
        monkeypatch.setattr(Whisper, "draft", draft)

    return doubt


def test_a_garbled_transcript_lowers_the_scores_until_it_is_corrected(doubt):
    doubt(-0.9)
    flattered = talk_of(transcribed=True, scores=(84.0,))
    garbled = allowing_for_mishearing(flattered, say(SCRIPT))
    assert garbled.scores.overall < 70 and garbled.scores.intelligibility < 50
    assert {each.scores.overall for each in garbled.talk.sentences} == {garbled.scores.overall}
    touched = talk_of(SCRIPT.replace("river", "liver"), transcribed=True, scores=(84.0,))
    assert (
        garbled.scores.overall < allowing_for_mishearing(touched, say(SCRIPT)).scores.overall < 70
    )
    retyped = talk_of("Many families have moved away.", transcribed=True)
    assert allowing_for_mishearing(retyped, say(SCRIPT)).scores == retyped.scores


@pytest.mark.parametrize(
    ("text", "transcribed", "log_probability"),
    [(SCRIPT, True, -0.1), (SCRIPT, False, -0.9), ("学校です。", True, -0.9)],
    ids=["clear speech", "a script", "typed Japanese"],
)
def test_other_talks_lose_nothing(doubt, text, transcribed, log_probability):
    doubt(log_probability)
    result = talk_of(text, transcribed=transcribed)
    assert allowing_for_mishearing(result, say(text)).scores == result.scores
