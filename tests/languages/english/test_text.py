import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.core.prompt import Correction
from tutor.languages import LANGUAGES, make_prompt
from tutor.languages.english.phones import PHONOLOGY

ENGLISH = LANGUAGES["en"]


def readings(text, **options):
    return [word.reading for word in make_prompt(text, **options).words]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I paid $12.50 on May 3rd, 2019.", "I paid $12.50 on May 3rd 2019"),
        ("Dr. Lee’s “well-known” café—it’s open", "Dr Lee’s well-known café it’s open"),
        ("'Stop,' said O'Brien -- twice… 😀", "Stop said O'Brien twice"),
        ("a cafe\u0301, 1,500 or 1,2", "a cafe\u0301 1,500 or 1 2"),
        ("<b>x</b> =1+1 ../x", "b x b = 1 + 1 x"),
    ],
)
def test_words_are_shown_as_typed(text, words):
    prompt = make_prompt(text)
    assert prompt.text == text
    assert [word.text for word in prompt.words] == words.split()


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("ＡＢＣ１２３", "ABC123"),
        ("It’s naïve", "It's naive"),
        ("cafe\u0301", "cafe"),
        ("ﬁne\u00a0pro\u00adgram", "fine program"),
        ("GIVE IT TO US, I AM A BOY", "give it to us, I am a boy"),
    ],
)
def test_other_spellings_read_like_the_ordinary_one(typed, plain):
    assert readings(typed) == readings(plain)


def test_unknown_words_are_guessed_and_marked():
    words = make_prompt("Our ecommerce chatbottery, Zorblax").words
    assert [word.guessed for word in words] == [False, True, True, True]
    assert words[3].reading == "Z AO1 R B L AE0 K S"


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("S *A* N D", "EY1"),
        ("Plan *A* failed", "EY1"),
        ("AM I *A* BOY", "AH0"),
        ("the *US* team", "Y UW2 EH1 S"),
        ("U.S.", "Y UW2 EH1 S"),
        ("XQZ", "EH2 K S K Y UW2 Z IY1"),
        ("Zorblax's", "Z AO1 R B L AE0 K S IH0 Z"),
    ],
)
def test_letters_and_endings(marked, text, reading):
    assert marked(text).reading == reading


def test_syllables_run_on_through_a_token():
    units = make_prompt("$12.50").words[0].pronunciations[0]
    assert [unit.beat for unit in units if PHONOLOGY.carries_beat(unit)] == list(range(7))


def test_a_correction_replaces_the_dictionary(accepts):
    correction = Correction((7, 11), "r eh1 d")
    prompt = make_prompt("I will read it", corrections=[correction])
    assert prompt.corrections == (correction,)
    assert prompt.words[2].reading == "R EH1 D"
    assert not accepts(prompt.words[2], "R IY D")


def test_a_corrected_word_is_no_longer_guessed():
    (word,) = make_prompt("Zorblax", corrections=[Correction((0, 7), "Z ER1 B L AH0 K S")]).words
    assert not word.guessed


def test_a_reading_without_digits_takes_the_dictionarys_stress():
    assert readings("good hotel", reading="G UH D | HH AH T EH L") == ["G UH1 D", "HH AH0 T EH1 L"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"corrections": [Correction((0, 5), "R QQ T")]}, "QQ"),
        ({"corrections": [Correction((0, 5), "R1 AY T")]}, "R1"),
        ({"corrections": [Correction((0, 5), " ")]}, "No phones"),
        ({"corrections": [Correction((1, 9), "R AY1 T")]}, "no word"),
        ({"reading": "R AY1 T | N AW1"}, "between words"),
    ],
)
def test_bad_readings_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        make_prompt("right", **options)


def test_annotation_is_ipa_with_stress():
    words = make_prompt("cat information").words
    assert [ENGLISH.annotate(word) for word in words] == [
        (("cat", "kæt"),),
        (("information", "ˌɪnfɚˈmeɪʃən"),),
    ]
    assert ENGLISH.transcribe("TH") == "θ"


PIECES = [
    *"0123456789$£%.,:/-–'&@#°½℅ AIé\u0301\n",
    "st",
    "pm",
    "May",
    "read",
    "Dr",
    "km",
    *("²", "^", "x", "=", "~", "θ", "æ", "(", ")", "\t", "Henry", "V", "www.", ".com", "m", " - "),
    "'s",
    "000",
]


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=12))
def test_any_text_gives_well_formed_words_or_one_line(text):
    try:
        words = make_prompt(text, language="en").words
    except InputError as error:
        assert "\n" not in str(error)
        return
    edges = [edge for word in words for edge in word.span]
    assert edges == sorted(edges)
    for word in words:
        assert word.text == text[slice(*word.span)] != ""
        assert 1 <= len(word.pronunciations) <= 6
        for units in word.pronunciations:
            assert not all(unit.optional for unit in units)
            assert {sound for unit in units for sound in unit.sounds} <= set(PHONOLOGY.sounds)
        again = make_prompt(text, language="en", corrections=[Correction(word.span, word.reading)])
        assert len(again.words) == len(words)
