"""That what was said is heard, and the room is not blamed. All the speech is synthetic."""

import msgspec
import numpy as np
import pytest

from tests.engine.test_pipeline import ENGLISH, assess, flags
from tests.speech import RATE, say
from tutor.audio.tempo import slowed
from tutor.engine.acoustic.frames import analyse
from tutor.languages import LANGUAGES, make_prompt
from tutor.training.data.augmentation import hummed, retimed, reverberant
from tutor.training.evaluation.figures import blamed, overall
from tutor.voice.japanese import mora_times

QUIETER = 10 ** (-20 / 20)


def added(result):
    return [(each.word, each.heard) for each in result.insertions]


@pytest.mark.parametrize(
    ("said", "text", "sound"),
    [("clap", "cap", "L"), ("bread", "bed", "R"), ("play", "pay", "L"), ("stick", "sick", "T")],
)
def test_an_added_consonant_is_named_and_makes_its_word_wrong(neural, said, text, sound):
    result = assess(neural, f"Now say {said}", f"Now say {text}")
    assert (2, sound) in added(result) and result.words[2].grade == "wrong"
    assert not added(assess(neural, f"Now say {text}"))


def test_english_in_katakana_has_its_vowels_named_where_they_are(neural):
    kana = "ディスイズアグッドプロジェクト"
    result = assess(neural, kana, "This is a good project")
    morae = dict(
        zip(
            ["ディ", "ス", "イ", "ズ", "ア", "グ", "ッ", "ド", "プ", "ロ", "ジェ", "ク", "ト"],
            mora_times(make_prompt(kana)),
            strict=True,
        )
    )
    vowels = [each for each in result.insertions if each.word is not None]
    assert vowels and all(result.words[each.word].grade != "good" for each in vowels)
    for each in vowels:
        middle = (each.start + each.end) / 2
        assert any(morae[mora][0] < middle < morae[mora][1] + 0.03 for mora in "スズドプクト")


def test_a_wrong_vowel_keeps_its_time_and_spares_its_neighbours(neural):
    right, wrong = (assess(neural, f"It is a {w}", "It is a seat") for w in ("seat", "sight"))
    assert [unit.flagged for unit in wrong.words[-1].units] == [False, True, False]
    vowel, model = wrong.words[-1].units[1], right.words[-1].units[1]
    assert vowel.end - vowel.start > 0.7 * (model.end - model.start)


@pytest.mark.parametrize("said", ["Zee sheel dren pray een zee gah dun", "A kit ran pay in a bar"])
def test_what_is_heard_could_have_been_said_there(engine, said):
    phonology = LANGUAGES["en"].phonology
    named = [(label, heard) for label, heard in flags(assess(engine, said, ENGLISH)) if heard]
    assert all(phonology.could_be(*pair) for pair in named)


@pytest.mark.parametrize("text", ["window", "たまご"])
@pytest.mark.parametrize("place", ["before", "over", "after"])
def test_a_quieter_voice_is_passed_over(neural, text, place):
    word, other = say(text).samples, QUIETER * say("今日の会議は三時に始まるそうです").samples
    mixed = {
        "before": np.concatenate([other, word]),
        "over": np.pad(word, RATE) + np.resize(other, len(word) + 2 * RATE),
        "after": np.concatenate([word, other]),
    }[place]
    alone, result = assess(neural, text), assess(neural, mixed, text)
    assert result.scores.overall > alone.scores.overall - 10
    assert flags(result) == flags(alone)


def test_a_loudspeaker_gets_no_credit_for_the_learner_who_says_another_word(engine):
    samples = np.concatenate([QUIETER * say("window").samples, say("basketball").samples])
    result = assess(engine, samples, "window")
    assert overall(result) < 60 < overall(assess(engine, QUIETER * say("window").samples, "window"))
    if engine.name == "neural":  # The classic engine often gives another word a low score alone.
        assert blamed(result)


@pytest.mark.parametrize("text", ["たまご", "さかな", "ともだち"])
def test_slow_speech_echo_and_a_drawn_out_last_mora_are_no_errors(neural, text):
    word, (start, end) = say(text), mora_times(make_prompt(text))[-1]
    vowel = (start + end) / 2, end  # A longer consonant would be ッ.
    for samples in (
        slowed(word, 0.65).samples,
        reverberant(np.pad(word.samples, RATE), 0.8, 1.0, np.random.default_rng(0))[0],
        retimed(word.samples, [(*vowel, 3.0)]),
    ):
        result = assess(neural, samples, text)
        assert result.scores and not flags(result)


def test_a_wrong_rhyme_in_an_echo_is_flagged_or_the_room_is_named(neural):
    samples = np.pad(say("Now say pin").samples, RATE)
    echoing = reverberant(samples, 0.8, 1.0, np.random.default_rng(0))[0]
    result = assess(neural, echoing, "Now say tin")
    assert flags(result) or result.room == "echo"
    assert msgspec.json.decode(msgspec.json.encode(result))["message"] == result.message
    assert assess(neural, "Now say tin").room is None


@pytest.mark.parametrize("text", ["window", "banana", "たまご"])
def test_a_hummed_tune_gets_no_score(neural, text):
    frames = analyse(say(text).samples, LANGUAGES[make_prompt(text).language].phonology)
    hum = hummed(frames.pitch, frames.levels, np.random.default_rng(0))
    assert assess(neural, hum, text).scores is None


@pytest.mark.parametrize("text", ["さかな", "ともだち"])
def test_a_word_cut_tight_scores_as_an_uncut_one(neural, text):
    times = mora_times(make_prompt(text))
    tight = say(text).samples[round(times[0][0] * RATE) : round(times[-1][1] * RATE)]
    uncut = assess(neural, text).scores.overall
    assert assess(neural, tight, text).scores.overall == pytest.approx(uncut, abs=5)
