import pytest

from tutor.languages import LANGUAGES


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee paid $3.50 on Jan. 5.", "Was it enough?", "No."],
        ["“Stop!” she said.", "“Why?”", "He left."],
        ["J. K. Rowling saw the U.S. Army at 5 p.m.", "Then she left."],
        ["Wait... what?", "See No. 5, e.g. This one."],
    ],
)
def test_prose_is_cut_at_the_ends_of_sentences(sentences):
    assert LANGUAGES["en"].sentences(" ".join(sentences)) == sentences


def test_wrapped_lines_are_joined_and_listed_ones_are_not():
    wrapped = "This line is long enough to have been wrapped by\r\nan editor."
    text = f"A title\r\n\r\n{wrapped}\n\nship\nsheep\n***"
    assert LANGUAGES["en"].sentences(text) == [
        "A title",
        "This line is long enough to have been wrapped by an editor.",
        "ship",
        "sheep",
    ]
