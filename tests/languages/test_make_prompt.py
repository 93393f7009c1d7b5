import pytest

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_PROMPT_CHARACTERS
from tutor.languages import LANGUAGES, detect_language, make_prompt


@pytest.mark.parametrize(
    ("text", "code"),
    [("Hello", "en"), ("ＡＢＣ１２３", "en"), ("学校", "ja"), ("ｶﾞｯｺｳ", "ja"), ("Tシャツ", "ja")],
)
def test_the_script_gives_the_language(text, code):
    assert detect_language(text) == code
    assert LANGUAGES[code].code == code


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
