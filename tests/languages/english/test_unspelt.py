import pytest

from tutor.languages import LANGUAGES, make_prompt
from tutor.languages.english.arpabet import IPA


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("/æ/", ["AE1"]),
        ("θ", ["TH"]),
        ("ʃ, ʒ", ["SH", "ZH"]),
        ("/tʃ/", ["CH"]),
        ("/th/", ["TH"]),
        ("/iː/", ["IY1"]),
        ("/ə/", ["AH0"]),
        ("/θɪŋk/", ["TH IH1 NG K"]),
        ("/r/ in red", ["R", "IH1 N", "R EH1 D"]),
        ("cat /kæt/", ["K AE1 T"]),
        ("sine θ", ["S AY1 N", "TH EY1 T AH0"]),
    ],
)
def test_a_sound_can_be_practised_alone(text, readings):
    assert [word.reading for word in make_prompt(text).words] == readings


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Turn right（右）", "Turn right"),
        ("apple\tりんご", "apple"),
        ("apple りんご", "apple"),
        ("第3課\nGood morning.\nHow are you?", "Good morning How are you"),
        ("This is my pen. 私のペンです。", "This is my pen"),
        ("Moscow (Москва) is big", "Moscow is big"),
        ("I like 寿司.", "I like 寿司"),
    ],
)
def test_a_translation_beside_english_is_not_said(text, said):
    prompt = make_prompt(text)
    assert (prompt.language, [word.text for word in prompt.words]) == ("en", said.split())


@pytest.mark.parametrize("phone", IPA)
def test_each_sound_as_it_is_shown_can_be_typed(phone):
    (word,) = make_prompt(f"/{LANGUAGES['en'].transcribe(phone)}/").words
    assert [[unit.label for unit in units] for units in word.pronunciations] == [[phone]]


def test_a_japanese_word_in_a_sentence_is_a_guess(marked):
    word = marked("I like *寿司*.")
    assert (word.reading, word.guessed) == ("S UW1 SH IY0", True)
