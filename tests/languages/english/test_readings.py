import pytest

from tutor.languages.english.context import read_tokens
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
        ("350ms", "three hundred fifty milliseconds"),
        ("a 3 kg bag", "a three kilogram bag"),
        ("a 3kg bag", "a three kilogram bag"),
        ("a 10-km race", "a ten kilometer race"),
        ("$15/hr", "fifteen dollars per hour"),
        ("30 m²", "thirty square meters"),
        ("9.8 m/s²", "nine point eight meters per second squared"),
        ("5 mW, 5 MW", "five milliwatts five megawatts"),
        ("5m people", "five million people"),
        ("$2-3 million", "two to three million dollars"),
        ("World War I", "world war one"),
        ("Henry V", "henry the fifth"),
        ("the part I like", "the part i like"),
        ("6.45 am", "six forty five a. m."),
        ("Jan 5", "january fifth"),
        ("Jan is here", "jan is here"),
        ("May 3-5", "may third to fifth"),
        ("Mon–Fri", "monday to friday"),
        ("on 4/10", "on april tenth"),
        ("9 - 4 = 5", "nine minus four equals five"),
        ("8/2=4", "eight divided by two equals four"),
        ("pages 10 - 20", "pages ten to twenty"),
        ("10-20%", "ten to twenty percent"),
        ("and/or", "and or"),
        ("www.example.com", "w. w. w. dot example dot com"),
        ("a.lee@mail.co.uk", "a. dot lee at mail dot co dot u. k."),
        ("123 Main St", "one twenty three main street"),
        ("(555) 123-4567", "five five five one two three four five six seven"),
        ("1/2 cup", "half a cup"),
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


def test_an_unknown_unit_is_a_guess(marked):
    assert marked("It takes *20zorbs*").guessed


def test_a_number_beyond_the_trillions_is_read_digit_by_digit():
    assert spoken("7" * 40) == [[" ".join(["seven"] * 40)]]


def test_an_ordinal_ending_after_a_decimal_is_read_apart():
    assert spoken("2.5th")[0][0].startswith("two point five ")
