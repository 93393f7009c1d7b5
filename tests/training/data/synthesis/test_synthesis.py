import json
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.recording import Recording
from tutor.languages.japanese.morae import PARTS
from tutor.training.data.synthesis.accents import in_english_phones, in_katakana
from tutor.training.data.synthesis.corpus import SyntheticClip, write_corpus
from tutor.training.data.synthesis.english_texts import PhoneScript, sometimes_with_added_vowel
from tutor.training.data.synthesis.japanese_texts import altered, morae_of, sayable
from tutor.training.data.synthesis.spelling import japanese_symbols
from tutor.voice.ipa import PIPER, spell

WORDS = st.lists(st.sampled_from([*PARTS, *"ーッン" * 10]), min_size=2, max_size=6).filter(sayable)


def test_a_resumed_corpus_equals_one_made_at_once(tmp_path):
    def make(random):
        samples = np.sin(np.arange(2400) * random.random()).astype(np.float32)
        yield SyntheticClip(Recording(samples, 24_000), "voice", {"text": str(random.random())})

    whole, resumed = tmp_path / "a/set", tmp_path / "b/set"
    write_corpus(whole, make, 3)
    for count in (1, 3, 3):
        write_corpus(resumed, make, count)
    manifest = (resumed / "manifest.jsonl").read_bytes()
    assert manifest == (whole / "manifest.jsonl").read_bytes()
    assert [(resumed / json.loads(row)["audio"]).exists() for row in manifest.splitlines()] == [
        1
    ] * 3


@pytest.mark.parametrize(
    ("kana", "morae", "symbols"),
    [
        ("がっこう", "ガ ッ コ ー", "ɡaʔkoː"),
        ("さんぽ", "サ ン ポ", "sampo"),
        ("きんえん", "キ ン エ ン", "kʲiɴeɴ"),
        ("ちゅうず", "チュ ー ズ", "ʨɨːzɨ"),
    ],
)
def test_kana_become_morae_and_symbols(kana, morae, symbols):
    assert morae_of(kana) == tuple(morae.split())
    assert japanese_symbols(morae.split()) == symbols


@settings(derandomize=True, max_examples=50, deadline=None)
@given(WORDS, st.integers())
def test_any_word_can_be_altered_and_read_in_english(word, seed):
    other = altered(tuple(word), Random(seed))
    assert other != tuple(word) and sayable(other)
    assert spell(in_english_phones(word, Random(seed)), PIPER).count("ˈ") == 1


@pytest.mark.parametrize(
    ("phones", "katakana"),
    [
        ("S T R IY1 T", "ストリート"),
        ("B EH1 D", "ベッド"),
        ("K AA1 R", "カー"),
        ("S IH1 NG", "シング"),
    ],
)
def test_english_becomes_a_loanword(phones, katakana):
    assert "".join(in_katakana(phones.split())) == katakana


def test_a_vowel_is_planted_only_where_none_follows_and_is_recorded():
    script = PhoneScript(("stop", "it"), (("S", "T", "AA1", "P"), ("IH1", "T")))
    results = [sometimes_with_added_vowel(script, Random(seed)) for seed in range(200)]
    planted = [result for result in results if result.added]
    assert 25 < len(planted) < 55
    assert {result.added for result in planted} == {(0, 1), (1, 2)}
    for result in planted:
        word, index = result.added
        assert result.phones[word][:index] + result.phones[word][index + 1 :] == script.phones[word]
