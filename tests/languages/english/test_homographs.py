import pytest

READ, RED = "R IY D", "R EH D"
LIV, LAIV = "L IH V", "L AY V"


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("I will *read* it", READ, RED),
        ("Did she *read* it?", READ, RED),
        ("*Read* the book", READ, RED),
        ("I've already *read* it", RED, READ),
        ("Have you *read* it?", RED, READ),
        ("She *read* it", RED, READ),
        ("I *read* it yesterday", RED, READ),
        ("to *present* a present", "P R IH Z EH N T", "P R EH Z AH N T"),
        ("to present a *present*", "P R EH Z AH N T", "P R IH Z EH N T"),
        ("My parents *live* in Kobe", LIV, LAIV),
        ("We listen to *live* music", LAIV, LIV),
        ("It was broadcast *live* in Japan", LAIV, LIV),
        ("their *lives* here", "L AY V Z", "L IH V Z"),
        ("May I *use* it?", "Y UW Z", "Y UW S"),
        ("It is no *use*", "Y UW S", "Y UW Z"),
        ("Please *close* the door", "K L OW Z", "K L OW S"),
        ("Are we *close*?", "K L OW S", "K L OW Z"),
        ("a school *record*", "R EH K ER D", "R IH K AO R D"),
        ("This ticket is *invalid*", "IH N V AE L IH D", "IH N V AH L IH D"),
        ("*Combine* the eggs", "K AH M B AY N", "K AA M B AY N"),
        ("She is *Polish*", "P OW L IH SH", "P AA L IH SH"),
        ("The rope was *wound* around it", "W AW N D", "W UW N D"),
        ("SHE *RECORDS* SONGS", "R IH K AO R D Z", "R EH K ER D Z"),
        ("the *record's* cover", "R EH K ER D Z", "R IH K AO R D Z"),
        ("We *record* songs", "R IH K AO R D", "R EH K ER D"),
    ],
)
def test_the_sentence_chooses_and_the_other_reading_is_an_error(
    marked, accepts, text, right, wrong
):
    assert accepts(marked(text), right)
    assert not accepts(marked(text), wrong)
    assert not marked(text).reading_in_doubt


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("read", READ, RED),
        ("I *read* books", READ, RED),
        ("They *read* the menu", READ, RED),
        ("live", LIV, LAIV),
        ("I heard a door *close*", "K L OW Z", "K L OW S"),
    ],
)
def test_both_pass_where_the_sentence_cannot_decide(marked, accepts, text, one, other):
    assert accepts(marked(text), one)
    assert accepts(marked(text), other)
    assert marked(text).reading_in_doubt
