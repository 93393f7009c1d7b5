import pytest

from tutor.core.prompt import Correction
from tutor.languages import make_prompt
from tutor.languages.japanese.accent import pitch_pattern


def pattern(text, **options):
    highs = pitch_pattern(make_prompt(text, **options).words)
    return " ".join("".join("LH"[high] for high in word) for word in highs)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("箸が", "HL L"),
        ("橋が", "LH L"),
        ("端が", "LH H"),
        ("学生です", "LHHH HL"),
        ("木が", "H L"),
    ],
)
def test_pitch_pattern(text, expected):
    assert pattern(text) == expected


@pytest.mark.parametrize(
    ("text", "reading", "accents"),
    [("雨", None, {1}), ("映画", None, {0, 1}), ("はし", None, {0, 1, 2}), ("辛い", "からい", {2})],
)
def test_a_listed_word_has_every_accent(text, reading, accents):
    [word] = make_prompt(text, reading=reading).words
    assert set(word.accents) == accents
    assert word.accents_certain


@pytest.mark.parametrize(
    ("text", "reading"),
    [("学校", "がこう"), ("ズボガリ", None), ("〜丁目", None), ("日本", None)],
)
def test_guessed_accents_are_not_certain(text, reading):
    assert not any(word.accents_certain for word in make_prompt(text, reading=reading).words)


def test_a_correction_sets_the_accent_alone_and_the_phrase_falls_once():
    corrections = [Correction((0, 2), "", (1, 3))]
    student, copula = make_prompt("学生です", corrections=corrections).words
    assert (student.reading, student.accents, student.accents_certain) == ("ガクセー", (1, 3), True)
    assert (copula.accents, copula.accents_certain) == ((0,), False)
    assert pattern("学生です", corrections=corrections) == "HLLL LL"


def test_a_second_fall_begins_a_phrase():
    assert pattern("雨です", corrections=[Correction((1, 3), "", (1,))]) == "HL HL"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("食べましょう", "LHHHL"),
        ("持ちましょう", "LHHHL"),
        ("せんせい", "LHHL"),
        ("sensei", "LHHL"),
        ("せんせいが", "LHHL L"),
        ("eki wa", "HL L"),
        ("今日はいい天気", "HL L HL HLL"),
    ],
)
def test_inflections_and_kana_words(text, expected):
    assert pattern(text, language="ja") == expected


def test_a_plain_sentence_has_certain_accents():
    words = make_prompt("橋を渡りました").words
    assert [word.accents[0] for word in words] == [2, 0, 4]
    assert all(word.accents_certain and not word.accent_in_doubt for word in words)


def test_a_words_other_accent_passes_in_a_sentence():
    assert set(make_prompt("映画を見ました").words[0].accents) == {0, 1}


def test_a_guessed_word_leaves_its_phrase_in_doubt():
    name, particle, _ = make_prompt("Zorblaxを見ました").words
    assert name.accent_in_doubt and not particle.accents_certain
