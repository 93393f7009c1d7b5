import re

import pytest

from tutor.languages import LANGUAGES
from tutor.lessons import advise, articulations
from tutor.lessons.advice import advice_texts

each_language = pytest.mark.parametrize("language", LANGUAGES)


def labels(language):
    phonology = LANGUAGES[language].phonology
    return sorted({phonology.label(sound) for sound in phonology.sounds})


@each_language
def test_every_text_is_in_both_languages(language):
    for key, texts in advice_texts(language).items():
        assert texts["en"].endswith((".", '."')) and re.search("[ぁ-ん].*。$", texts["ja"]), key


@each_language
def test_every_sound_has_advice_and_a_mouth(language):
    unclear = advice_texts(language)["unclear"]["en"]
    for label in labels(language):
        advice = advise(language, label)
        assert advice.text != unclear, label
        assert advice.expected or label in "ーッ", label


def test_the_diphthongs_glide_upwards():
    gliding = {name: mouth for name, mouth in articulations("en").items() if mouth.glide}
    assert gliding.keys() == {"EY", "OW", "AY", "AW", "OY"}
    assert all(mouth.glide.height > mouth.height for mouth in gliding.values())


@each_language
def test_every_pair_has_advice_in_each_direction(language):
    for pair in LANGUAGES[language].phonology.pairs:
        first, second = pair.split("/")
        assert {f"{first}>{second}", f"{second}>{first}"} <= advice_texts(language).keys()


@each_language
def test_any_sound_heard_as_another_gets_advice(language):
    every = labels(language)
    for expected in every:
        for heard in ["", *every[::7]]:
            assert advise(language, expected, heard).text != advice_texts(language)["unclear"]["en"]


@pytest.mark.parametrize(
    ("language", "expected", "heard", "key", "pair", "symbols"),
    [
        ("en", "R", "L", "R>L", "L/R", "ɹ l"),
        ("en", "L", "R", "L>R", "L/R", "l ɹ"),
        ("en", "TH", "T", "TH", None, "θ t"),
        ("en", "S", "", "dropped", None, "s"),
        ("ja", "ツ", "チュ", "ts>ch", "ts/ch", "ts tɕ"),
        ("ja", "カ", "コ", "a", None, "a o"),
        ("ja", "ハ", "ア", "h>none", "h/none", "h a"),
        ("ja", "ヒ", "シ", "h>sh", "sh/h", "ç ɕ"),
        ("ja", "ー", "", "long>short", "short/long", ""),
        ("ja", "ッ", "", "double>single", "single/double", ""),
        ("ja", "バ", "バー", "short>long", "short/long", ""),
        ("ja", "オ", "オッ", "single>double", "single/double", ""),
        ("ja", "ビョ", "ビヨ", "kyo>kiyo", "kyo/kiyo", ""),
        ("ja", "ビ", "ビョ", "kiyo>kyo", "kyo/kiyo", ""),
        ("ja", "ン", "ネ", "n-a>na", "na/n-a", "ɴ n"),
        ("ja", "ン", "", "ン", None, "ɴ"),
    ],
)
def test_advice_fits_what_was_heard(language, expected, heard, key, pair, symbols):
    advice = advise(language, expected, heard, "ja")
    assert (advice.key, advice.pair) == (key, pair)
    assert advice.text == advice_texts(language)[key]["ja"]
    assert [m.symbol for m in (advice.expected, advice.heard) if m] == symbols.split()
    assert pair is None or advice.drill.pair == pair


def test_an_unknown_interface_language_gets_english():
    assert advise("en", "R", "L", "fi") == advise("en", "R", "L", "en")
