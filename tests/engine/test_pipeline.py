"""What learners say and what they must be told, in synthetic speech."""

import os

import msgspec
import numpy as np
import pytest

from tests.speech import RATE, say
from tutor.core.assessment import Assessment, ScoringOptions
from tutor.core.prompt import Correction
from tutor.core.recording import Recording
from tutor.engine import Engine
from tutor.languages import make_prompt, prompt_from_phones
from tutor.training.data.augmentation import retimed
from tutor.voice.japanese import mora_times

ENGLISH, JAPANESE = "The children play in the garden", "私は毎朝パンを食べます"
both_languages = pytest.mark.parametrize("text", [ENGLISH, JAPANESE])
TIME = np.arange(3 * RATE) / RATE


def assess(engine, said, text=None, **options):
    recording = say(said) if isinstance(said, str) else Recording(said.astype(np.float32), RATE)
    return engine.assess(recording, make_prompt(text or said), ScoringOptions(**options))


def flags(result):
    return [(u.label, u.heard) for word in result.words for u in word.units if u.flagged]


@both_languages
def test_a_take_gets_scores_times_and_every_measure(engine, text):
    result = assess(engine, text)
    assert (result.status, result.engine) == ("scored", engine.name)
    assert result.scores.overall > 55 and result.scores.completeness == 100
    times = [time for word in result.words for u in word.units for time in (u.start, u.end)]
    assert times == sorted(times) and 0 <= times[0] < times[-1] <= say(text).seconds
    assert len(result.measures) == 19
    assert np.isfinite(list(result.measures.values())).all()
    measures = result.measures
    assert measures["lr"] == pytest.approx(measures["ll_native"] - measures["ll_non_native"])
    assert msgspec.json.decode(msgspec.json.encode(result), type=Assessment) == result


@pytest.mark.parametrize("text", ["She sells fish at the market", JAPANESE])
def test_gain_silence_and_key_clicks_hardly_change_the_score(engine, text):
    padded = np.pad(say(text).samples / 10, 5 * RATE)
    padded[1000:1150] = padded[-1150:-1000] = np.random.default_rng(0).normal(0, 0.1, 150)
    plain, changed = assess(engine, text), assess(engine, padded, text)
    assert changed.scores.overall == pytest.approx(plain.scores.overall, abs=3)
    assert changed.words[1].start == pytest.approx(plain.words[1].start + 5, abs=0.02)


@both_languages
@pytest.mark.parametrize(
    "samples",
    [np.zeros(0), np.zeros(RATE), 0.1 * np.sin(2 * np.pi * 120 * TIME)],
    ids=["nothing", "silence", "hum"],
)
def test_silence_and_hum_are_no_speech(engine, samples, text):
    result = assess(engine, samples, text)
    assert (result.status, result.scores) == ("no_speech", None) and result.message


@both_languages
def test_a_cough_and_a_tune_get_no_score(engine, text):
    cough = np.random.default_rng(0).normal(0, 0.3, len(TIME)) * np.exp(-12 * (TIME % 1))
    notes = 220 * 2 ** (np.array([0, 4, 7, 12, 7, 4])[(2 * TIME).astype(int)] / 12)
    tune = sum(np.sin(2 * np.pi * k * notes * TIME) / k for k in (1, 2, 3)) * np.exp(
        -6 * (TIME % 0.5)
    )
    for samples in (cough, tune / 4):
        assert assess(engine, samples, text).status in ("no_speech", "off_script")


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("Could you show me your passport please", ENGLISH),
        ("ha ha", ENGLISH),
        ("今日の会議は三時に始まるそうです", JAPANESE),
    ],
)
def test_another_sentence_is_off_script(engine, said, text):
    assert assess(engine, said, text).status == "off_script"


def test_loud_noise_is_not_blamed_on_the_learner(engine):
    samples = say(ENGLISH).samples
    noisy = samples + np.random.default_rng(0).normal(0, 1.2 * samples.std(), len(samples))
    assert assess(engine, noisy, ENGLISH).status in ("unusable_audio", "no_speech")


def test_half_a_sentence_leaves_the_rest_omitted(engine):
    result = assess(engine, "The children play", "The children play football every Sunday")
    assert [word.error == "omitted" for word in result.words] == [False] * 3 + [True] * 3
    assert result.scores.completeness == 50
    assert result.scores.overall < 50 < result.scores.accuracy
    assert all(unit.flagged and unit.start is None for unit in result.words[-1].units)


def test_extra_words_are_listed_and_the_rest_aligns(engine):
    result = assess(engine, "The children, sorry just a moment, play in the garden", ENGLISH)
    assert result.scores.completeness == 100
    stray = [insertion for insertion in result.insertions if insertion.word is None]
    assert stray and all(result.words[1].start < i.start < result.words[2].end for i in stray)


def test_a_long_pause_is_listed(engine):
    first, second = say("The children").samples, say("play in the garden").samples
    result = assess(engine, np.concatenate([first, np.zeros(RATE), second]), ENGLISH)
    assert [round(pause.end - pause.start) for pause in result.pauses] in ([1], [2])
    assert result.scores.completeness == 100


def test_fixed_phones_give_exactly_those_units(engine):
    prompt = prompt_from_phones([("HOT", ["HH", "AH0", "T"]), ("CAR", ["K", "AA0"])])
    words = engine.assess(say("hot car"), prompt).words
    assert [[unit.label for unit in word.units] for word in words] == [
        ["HH", "AH", "T"],
        ["K", "AA"],
    ]


@pytest.mark.parametrize(
    ("said", "text", "flag"),
    [
        ("It is a lock", "It is a rock", ("R", "L")),
        ("I like cat", "I like cats", ("S", "")),
        ("おばさん", "おばあさん", ("ー", "")),
        ("おばあさん", "おばさん", ("バ", "バー")),
        ("かこ", "かっこ", ("ッ", "")),
        ("なす", "なつ", ("ツ", "ス")),
    ],
)
def test_one_wrong_sound_is_flagged_and_named(neural, said, text, flag):
    wrong, right = assess(neural, said, text), assess(neural, text)
    assert flag in flags(wrong) and flag not in flags(right)
    assert wrong.scores.overall < right.scores.overall - 5


def test_added_vowels_are_listed_in_their_word(neural):
    result = assess(neural, "It is a dessoo koo", "It is a desk")
    assert result.words[-1].grade != "good"
    assert any(insertion.word == 3 for insertion in result.insertions)


@pytest.mark.parametrize(("said", "text"), [("Turn light now", "Turn right now"), ("すき", "つき")])
def test_cards_flags_and_scores_agree_at_every_strictness(engine, said, text):
    counts = []
    for strictness in ("lenient", "standard", "strict"):
        result = assess(engine, said, text, strictness=strictness)
        assert result.pairs
        for pair in result.pairs:
            unit = result.words[pair.word].units[pair.unit]
            assert pair.expected == unit.label
            assert pair.flagged == (unit.flagged and unit.heard == pair.rival)
            assert pair.probability < 0.5 or not pair.flagged
        units = [unit for word in result.words for unit in word.units]
        worst_passed = min(unit.score for unit in units if not unit.flagged)
        assert all(unit.score < worst_passed for unit in units if unit.flagged)
        assert all(word.error for word in result.words if any(u.flagged for u in word.units))
        counts.append(len(flags(result)))
    assert counts == sorted(counts)


def test_mora_boundaries_are_true(engine):
    starts = [unit.start for word in assess(engine, JAPANESE).words for unit in word.units]
    truth = [start for start, _ in mora_times(make_prompt(JAPANESE))]
    assert np.median(np.abs(np.subtract(starts, truth))) <= 0.025


def test_uneven_morae_lower_the_score_and_the_rhythm(engine):
    text = "たまごやき"
    factors = [2.0, 0.4, 2.0, 0.4, 1.0]
    stretches = [(*span, k) for span, k in zip(mora_times(make_prompt(text)), factors, strict=True)]
    even, uneven = assess(engine, text), assess(engine, retimed(say(text).samples, stretches), text)
    assert uneven.scores.overall < even.scores.overall - 5
    assert uneven.scores.rhythm < even.scores.rhythm - 10
    ratios = [(beat.end - beat.start) / beat.expected for beat in uneven.words[0].beats]
    assert min(ratios[0], ratios[2]) > 1 > max(ratios[1], ratios[3])


def accent_of(engine, said, expected, **options):
    from tutor.voice import speak

    def prompt(accent):
        return make_prompt("みなみ", corrections=[Correction((0, 3), "ミナミ", (accent,))])

    return engine.assess(speak(prompt(said)), prompt(expected), ScoringOptions(**options))


@pytest.mark.parametrize("said", [0, 1, 2])
@pytest.mark.parametrize("expected", [0, 1, 2, 3])
def test_the_accent_is_heard_and_judged(engine, said, expected):
    result = accent_of(engine, said, expected)
    accent = result.words[0].accent
    assert accent.heard == said
    assert accent.flagged == (said != expected % 3) == (result.scores.accent < 50)


def test_a_wrong_accent_counts_in_overall_unless_switched_off(engine):
    on, off = accent_of(engine, 1, 0), accent_of(engine, 1, 0, judge_accent=False)
    assert (off.words[0].accent, off.scores.accent) == (None, None)
    assert on.scores.overall < off.scores.overall - 10


def test_more_threads_change_no_result(neural, monkeypatch):
    monkeypatch.setenv("TUTOR_HOME", os.environ["TUTOR_TEST_MODELS"])
    shared = Engine("neural", threads=2)
    assert assess(shared, ENGLISH) == assess(neural, ENGLISH)
