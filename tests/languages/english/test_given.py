import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError
from tutor.languages import prompt_from_phones
from tutor.languages.english.phones import PHONOLOGY


def units(text, phones):
    (word,) = prompt_from_phones([(text, phones.split())]).words
    (only,) = word.pronunciations
    return only


@pytest.mark.parametrize(
    ("text", "phones", "american"),
    [
        ("HOT", "HH AH0 T", "HH AA T"),
        ("LONG", "L AH0 NG", "L AO NG"),
        ("PARK", "P AA0 K", "P AA R K"),
        ("HERE", "HH IH AH0", "HH IY R"),
        ("AFTER", "AA1 F T AH0", "AE F T ER"),
        ("DO", "D UH0", "D UW"),
        ("SEVEN", "S EH1 V N", "S EH V AH N"),
        ("JOHN'S", "JH AH0 N S", "JH AA N Z"),
    ],
)
def test_the_corpus_conventions_listen_for_american_sounds(text, phones, american):
    assert [unit.sounds[0] for unit in units(text, phones)] == american.split()


def test_hot_does_not_merge_with_hut():
    vowel = units("HOT", "HH AH0 T")[1]
    assert (vowel.label, vowel.sounds, vowel.stress) == ("AH", ("AA", "AO"), 1)


@pytest.mark.parametrize(
    ("text", "phones", "dictionary"),
    [
        ("right", "L AY1 T", "R AY T"),
        ("hut", "HH AA1 T", "HH AH T"),
        ("bed", "B AE1 D", "B EH D"),
        ("caught", "K AH1 T", "K AO T"),
        ("sheep", "SH IH1 P", "SH IY P"),
        ("pool", "P UH1 L", "P UW L"),
        ("eyes", "AY1 S", "AY Z"),
        ("cats", "K AE1 T", "K AE T S"),
        ("can", "K IH1 N", "K AE N"),
    ],
)
def test_any_other_difference_is_meant(accepts, text, phones, dictionary):
    word = prompt_from_phones([(text, phones.split()), ("go", ["G", "OW1"])]).words[0]
    assert accepts(word, phones)
    assert not accepts(word, dictionary)


@pytest.mark.parametrize(
    ("text", "phones", "stresses"),
    [
        ("ANDY", "AE0 N D IH0", [1, 0]),
        ("hotel", "HH OW1 T EH0 L", [1, 0]),
        ("SURELY", "SH UH AH1 L IY0", [1, 0]),
    ],
)
def test_stress_is_the_dictionarys_unless_it_is_given(text, phones, stresses):
    assert [unit.stress for unit in units(text, phones) if PHONOLOGY.carries_beat(unit)] == stresses


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "empty"),
        ([("we", [])], "No phones"),
        ([(" ", ["W"])], "no text"),
        ([("we", ["W", "II"])], "II"),
        ([("we", ["W"] * 1000)], "more than"),
    ],
)
def test_unusable_words_are_refused(words, cause):
    with pytest.raises(InputError, match=cause):
        prompt_from_phones(words)


TEXTS = st.sampled_from(["AND", "her", "years", "new", "well-known", "it's", "$5", "猫", "?", "xq"])
PHONES = st.lists(st.sampled_from(list(PHONOLOGY.sounds)), min_size=1, max_size=6)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.tuples(TEXTS, PHONES), min_size=1, max_size=3))
def test_the_prompt_has_exactly_the_given_words_and_labels(words):
    prompt = prompt_from_phones(words)
    assert prompt.text == " ".join(text for text, _ in words)
    for word, (text, phones) in zip(prompt.words, words, strict=True):
        (only,) = word.pronunciations
        assert word.text == prompt.text[slice(*word.span)] == text
        assert [unit.label for unit in only if unit.label] == phones
        assert all(unit.sounds and unit.optional == (not unit.label) for unit in only)
