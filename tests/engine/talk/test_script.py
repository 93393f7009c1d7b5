import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.core.prompt import MAX_SCRIPT_CHARACTERS, PersonalReading
from tutor.engine.talk import check_script
from tutor.engine.talk.layout import headings_in
from tutor.engine.talk.script import read_script

PROSE = (
    "Today I will talk about the rivers of my home town. Dr. Lee measured them in the spring, "
    "and found that they had risen. What can we do about it?"
)
JAPANESE = "今日は町の川について話します。春に水の高さを測りました。私たちに何ができるでしょうか。"


def words(text):
    return [[word.text for word in line.words] for line in read_script(text).lines]


@pytest.mark.parametrize("width", [24, 38, 72])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_wrapping_changes_nothing(width, ending):
    assert words(ending.join(textwrap.wrap(PROSE, width))) == words(PROSE)


def test_japanese_wrapped_inside_words_reads_the_same():
    wrapped = "\n".join(JAPANESE[at : at + 14] for at in range(0, len(JAPANESE), 14))
    assert words(wrapped) == words(JAPANESE) and len(words(wrapped)) == 3


def test_markers_and_notes_are_not_words_and_headings_are_known():
    script = read_script(
        "\ufeff# Rivers\n\nIntroduction\nThey rise in the spring, when the snow melts. [Slide 2]\n"
        "1. Build **higher** walls\n2) Plant trees\n• See https://example.org/a_b today\n"
    )
    assert [(" ".join(w.text for w in line.words), line.heading) for line in script.lines] == [
        ("Rivers", True),
        ("Introduction", True),
        ("They rise in the spring when the snow melts", False),
        ("Build higher walls", False),
        ("Plant trees", False),
        ("See today", False),
    ]


def test_a_line_above_a_list_is_a_heading():
    lines = read_script("My plan\n\n- build walls\n- plant trees").lines
    assert [line.heading for line in lines] == [True, False, False]


def test_short_lines_with_no_punctuation_are_sentences_and_not_headings():
    lines = read_script("we call it bear\nzero three five one\nshe likes tea").lines
    assert [(len(line.words), line.heading) for line in lines] == [(4, 0), (4, 0), (3, 0)]


def test_a_line_that_ends_a_sentence_is_not_joined_to_one_in_lower_case():
    assert len(words("we went to see the river.\nit had risen in the night.")) == 2


@pytest.mark.parametrize("phrase", ["the water rises ", "木を植えて"])
def test_a_sentence_far_over_the_limit_of_a_prompt_is_read_whole(phrase):
    [said] = words(phrase * 900)
    assert "".join(said) == phrase.replace(" ", "") * 900


def test_what_cannot_be_read_is_left_out_and_listed():
    text = "In Russia they say спасибо for thanks. Это очень хорошо. We ate 寿司 there."
    script = read_script(text)
    assert script.language == "en"
    assert words(text) == [
        ["In", "Russia", "they", "say", "for", "thanks"],
        ["We", "ate", "寿司", "there"],
    ]
    unread = [text[slice(*span)] for span in script.unread]
    assert unread == ["спасибо", "Это очень хорошо."]


@pytest.mark.parametrize(
    ("text", "language", "cause"),
    [
        (" \n", None, "empty"),
        ("... !!! [Slide 1]", None, "no words"),
        ("Это очень хорошо. " * 50, None, "Cyrillic"),
        ("a " * MAX_SCRIPT_CHARACTERS, None, "too long"),
        ("Hello.", "fr", "Unknown language"),
        ("...", "fr", "Unknown language"),
    ],
    ids=range(6),
)
def test_an_unusable_script_names_the_cause(text, language, cause):
    with pytest.raises(InputError, match=cause):
        check_script(text, language)


def test_japanese_with_english_terms_is_japanese():
    assert check_script("今日は Machine Learning について話します。") == "ja"


BITS = ["We", "go", "home", "Dr.", "3.5", "川", "です", "。", ".", ",", "?", "я", "é", "- ", "# "]
BITS += ["1. ", " ", " ", "\n", "\n\n", "\r\n", "\t", "[", "]", "*", "「", "」", "\u3000", "\x85"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(BITS), max_size=25).map("".join))
def test_any_script_gives_ordered_spans_or_one_line(text):
    try:
        script = read_script(text)
    except InputError as error:
        assert "\n" not in str(error)
        return
    reached = 0
    for line in script.lines:
        assert reached <= line.span[0]
        for word in line.words:
            assert line.span[0] <= word.span[0] < word.span[1] <= line.span[1]
            assert text[word.span[0]] == word.text[0] and text[word.span[1] - 1] == word.text[-1]
        reached = line.span[1]


def test_the_learners_own_readings_hold_in_every_sentence():
    own = PersonalReading("en", "Nguyen", "W IH1 N")
    script = read_script("I am Nguyen. Say спасибо to Nguyen.", dictionary=[own])
    assert [line.words[-1].reading for line in script.lines] == ["W IH1 N"] * 2


def test_headings_are_found_with_slides_titles_which_are_never_said():
    text = (
        "My town\n\nIt is small.\n\n# [Slide 2: Rivers]\nThey rise.\n\n## **The end**\nThank you."
    )
    assert headings_in(text) == {
        0: "My town",
        text.index("# [Slide"): "Slide 2: Rivers",
        text.index("## "): "The end",
    }
