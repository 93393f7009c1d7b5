from itertools import groupby, pairwise

import numpy as np
import parselmouth
import pytest

from tutor.core.prompt import Prompt, Word
from tutor.languages import make_prompt
from tutor.languages.japanese.morae import PARTS, PHONOLOGY
from tutor.voice import speak
from tutor.voice.japanese import mora_times
from tutor.voice.prosody import native_tones


def prompt_of(morae, accent=0):
    text = "".join(morae)
    word = Word(text, (0, len(text)), (PHONOLOGY.pronounce(morae),), accents=(accent,))
    return Prompt(text, "ja", (word,))


def level(recording, start, end):
    return 20 * np.log10(recording.between(start, end).samples.std() + 1e-9)


def test_mora_times_match_the_audio():
    prompt = prompt_of("アッタ")
    recording = speak(prompt)
    first, closure, last = mora_times(prompt)
    vowel = level(recording, *first)
    assert level(recording, 0, first[0] - 0.03) < vowel - 25
    assert level(recording, closure[0] + 0.04, closure[1]) < vowel - 15
    assert level(recording, *last) > vowel - 10
    assert level(recording, last[1] + 0.04, recording.seconds) < vowel - 25


def test_every_mora_of_the_inventory_is_said_as_one():
    morae = [*PARTS, "ー", "ン", "ッ", "タ"]
    for start in range(0, len(morae), 40):
        chosen = ["ア", *morae[start : start + 40]]
        assert len(mora_times(prompt_of(chosen))) == len(chosen)


@pytest.mark.parametrize(("accent", "falls"), [(2, True), (0, False)])
def test_the_pitch_falls_where_the_prompt_says(accent, falls):
    prompt = prompt_of("ハナガ", accent)
    recording = speak(prompt)
    pitch = parselmouth.Sound(recording.samples, recording.rate).to_pitch()
    _, second, third = (pitch.get_value_at_time(0.3 * a + 0.7 * b) for a, b in mora_times(prompt))
    assert (12 * np.log2(second / third) > 3) == falls


def test_punctuation_is_a_pause():
    times = mora_times(make_prompt("はい、そうです。"))
    gaps = [after[0] - before[1] for before, after in pairwise(times)]
    assert gaps[1] > 0.1 and sum(gaps) == gaps[1]


@pytest.mark.parametrize("morae", ["ッ", "ン", "ーア", "アッー"])
def test_odd_morae_are_said_the_same_every_time(morae):
    first, second = (speak(prompt_of(morae)).samples for _ in range(2))
    assert len(first) and np.array_equal(first, second)


def test_a_given_reading_is_what_is_said():
    assert len(mora_times(make_prompt("今日", reading="こんにち"))) == 4


def test_a_lower_speed_takes_longer():
    prompt = make_prompt("学校")
    assert speak(prompt, speed=0.6).seconds > 1.4 * speak(prompt).seconds


@pytest.mark.parametrize("morae", ["ケーキ", "タンイ", "オット"])
def test_a_held_mora_of_a_word_alone_has_its_beat(morae):
    first, held, _ = (end - start for start, end in mora_times(prompt_of(morae, 1)))
    assert held > 0.6 * first


def test_mora_times_follow_the_lengthened_audio():
    prompt = prompt_of("コーコーセンター")
    recording = speak(prompt)
    times = mora_times(prompt)
    closure, end = times[-2][0], times[-1][1]
    vowel = level(recording, *times[1])
    assert level(recording, times[2][0] + 0.01, times[2][0] + 0.03) < vowel - 15
    assert level(recording, closure + 0.01, closure + 0.025) < vowel - 15
    assert level(recording, end - 0.12, end - 0.07) > level(recording, end + 0.04, end + 0.1) + 20


@pytest.mark.parametrize(("morae", "voiced"), [("ガラス", True), ("カラス", False)])
def test_the_voice_is_on_before_a_voiced_first_consonant(morae, voiced):
    prompt = prompt_of(morae)
    recording = speak(prompt)
    (start, _), second, _ = mora_times(prompt)
    assert (level(recording, start + 0.02, start + 0.04) > level(recording, *second) - 20) == voiced


def test_lengthened_words_are_said_the_same_every_time():
    first, second = (speak(prompt_of("ケッセキ")).samples for _ in range(2))
    assert np.array_equal(first, second)


def pitch_of(recording):
    track = parselmouth.Sound(recording.samples, recording.rate).to_pitch(pitch_floor=60)
    hertz = track.selected_array["frequency"]
    return hertz[hertz > 0]


def test_the_man_speaks_an_octave_lower():
    woman, man = (
        np.median(pitch_of(speak(prompt_of("アオイ"), voice=v))) for v in ("woman", "man")
    )
    assert 200 < woman < 270 and 105 < man < 145


def test_the_pitch_glides_instead_of_holding_steps():
    steps = np.diff(12 * np.log2(pitch_of(speak(prompt_of("オーイナル", 1)))))
    assert np.mean(np.abs(steps) < 0.02) < 0.2 and np.abs(steps).max() < 1.5


def test_every_fall_of_a_long_sentence_can_be_heard():
    prompt = make_prompt("私は毎朝七時に起きて朝ご飯を食べてから駅まで歩いて会社へ行きます。")
    tones, first, depths = native_tones(prompt), 0, []
    for _, phrase in groupby(prompt.words, key=lambda word: word.phrase):
        highs = [high for word in PHONOLOGY.pitch_pattern(list(phrase)) for high in word]
        falls = [first + at for at, pair in enumerate(pairwise(highs)) if pair == (True, False)]
        depths += [(tones[at, 1:] - tones[at + 1, 1:]).mean() for at in falls]
        first += len(highs)
    assert len(depths) > 4 and min(depths) > 3.4


@pytest.mark.parametrize(
    ("text", "rises"), [("これは花ですか？", True), ("これは花ですね。", False)]
)
def test_a_question_rises_at_its_end(text, rises):
    prompt = make_prompt(text)
    last = pitch_of(speak(prompt).between(*mora_times(prompt)[-1]))
    assert (12 * np.log2(last[-1] / last[0]) > 2) == rises


@pytest.mark.parametrize(("text", "voiced"), [("行きます", False), ("ガラス", True)])
def test_a_polite_ending_is_whispered(text, voiced):
    prompt = make_prompt(text)
    start, end = mora_times(prompt)[-1]
    assert (len(pitch_of(speak(prompt).between(start + 0.04, end))) > 3) == voiced
