import pytest

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS, Correction, PersonalReading
from tutor.languages import LANGUAGES, detect_language, make_prompt, personal_reading


@pytest.mark.parametrize(
    ("text", "code"),
    [("Hello", "en"), ("ＡＢＣ１２３", "en"), ("学校", "ja"), ("ｶﾞｯｺｳ", "ja"), ("Tシャツ", "ja")],
)
def test_the_script_gives_the_language(text, code):
    assert detect_language(text) == code
    assert LANGUAGES[code].code == code


@pytest.mark.parametrize(
    ("text", "unknown", "of_english", "of_japanese"),
    [
        ("I like 寿司.", "en", "en", "en"),
        ("apple\tりんご", "en", "en", "en"),
        ("食べる\tたべる\tto eat", "ja", "ja", "ja"),
        ("Visual Studio Codeを使う", "ja", "ja", "ja"),
        ("Emilyさん", "ja", "ja", "ja"),
        ("library 図書館", "en", "en", "ja"),
        ("slack で送る", "ja", "ja", "ja"),
        ("watashi wa gakusei desu", "ja", "ja", "ja"),
        ("I see no one", "en", "en", "en"),
        ("sake", "en", "en", "ja"),
        ("0.5", "en", "en", "ja"),
        ("θ", "en", "en", "en"),
    ],
)
def test_most_words_give_the_language_or_else_the_learner(text, unknown, of_english, of_japanese):
    found = [detect_language(text, default) for default in (None, "en", "ja")]
    assert found == [unknown, of_english, of_japanese]


def test_a_personal_dictionary_holds_in_any_text_and_stays_with_the_prompt():
    first = make_prompt("Nguyen", corrections=[Correction((0, 6), "W IH1 N")])
    dictionary = [personal_reading(first, first.words[0]), PersonalReading("ja", "is", "イス")]
    prompt = make_prompt("NGUYEN is Nguyen’s", dictionary=dictionary)
    assert [word.reading for word in prompt.words] == ["W IH1 N", "IH1 Z", "W IH1 N Z"]
    assert make_prompt(prompt.text, corrections=prompt.corrections) == prompt


def test_a_texts_own_correction_outranks_the_dictionary():
    dictionary = [PersonalReading("en", "Lee", "L AY1")]
    prompt = make_prompt(
        "Lee Lee", corrections=[Correction((0, 3), "L EY1")], dictionary=dictionary
    )
    assert [word.reading for word in prompt.words] == ["L EY1", "L AY1"]


def test_the_choice_of_a_homograph_holds_for_its_text_alone():
    prompt = make_prompt("I read it", corrections=[Correction((2, 6), "R EH1 D")])
    assert personal_reading(prompt, prompt.words[1]) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("?!…", "no words"),
        ("😀", "no words"),
        ("Привет", "Cyrillic"),
        ("Say 안녕", "Hangul"),
        ("a" * 100, "too long"),
        ("a " * MAX_PROMPT_CHARACTERS, "too long"),
    ],
)
def test_unusable_text_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        make_prompt(text)


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match="en or ja"):
        make_prompt("bonjour", language="fr")
