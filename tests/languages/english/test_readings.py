import pytest

from tutor.languages.english.readings import read_tokens
from tutor.languages.english.tokens import tokenise


def spoken(text):
    """Each token's readings, in words."""
    return [
        [" ".join(part.spelling for part in reading) for reading in readings]
        for readings in read_tokens(tokenise(text))
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("$12.50", "twelve dollars and fifty cents"),
        ("$1 $0.99 £3.01", "one dollar ninety nine cents three pounds and one penny"),
        ("$5 million", "five million dollars"),
        ("a $5 bill", "a five dollar bill"),
        ("$5-10", "five to ten dollars"),
        ("May 3rd, 2019", "may third twenty nineteen"),
        ("Jan. 5", "january fifth"),
        ("3 May", "the third of may"),
        ("2019-05-03", "may third twenty nineteen"),
        ("1905, 2000, 1990s", "nineteen oh five two thousand nineteen nineties"),
        ("1250 people", "one thousand two hundred fifty people"),
        ("3:00, 3:05pm, 7 am", "three o'clock three oh five p. m. seven a. m."),
        ("9am-5pm", "nine a. m. to five p. m."),
        ("21st", "twenty first"),
        ("-3.14, 50%", "minus three point one four fifty percent"),
        ("1½ or 3/4", "one and a half or three quarters"),
        ("20°C, 1 kg, 5km", "twenty degrees celsius one kilogram five kilometers"),
        ("555-1234", "five five five one two three four"),
        ("No. 5", "number five"),
        ("I said no. 5 came", "i said no five came"),
        ("Dr. Lee of Main St.", "doctor lee of main street"),
        ("St. Paul, Elm Dr.", "saint paul elm drive"),
        ("5-year-old", "five year old"),
        ("Q&A, AT&T", "q. and a. a. t. and t."),
        ("World War II", "world war two"),
    ],
)
def test_the_reading_to_teach(text, words):
    assert " ".join(readings[0] for readings in spoken(text)) == words


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("$12.50", "twelve fifty"),
        ("2019", "two thousand and nineteen"),
        ("101", "one hundred and one"),
        ("100", "a hundred"),
        ("1,200", "twelve hundred"),
        ("3:30", "half past three"),
        ("5/3/2019", "the fifth of march twenty nineteen"),
        ("007", "oh oh seven"),
    ],
)
def test_other_ways_to_say_figures_pass(text, words):
    assert words in spoken(text)[0]


def test_a_number_beyond_the_trillions_is_read_digit_by_digit():
    assert spoken("7" * 40) == [[" ".join(["seven"] * 40)]]


def test_an_ordinal_ending_after_a_decimal_is_read_apart():
    assert spoken("2.5th")[0][0].startswith("two point five ")
