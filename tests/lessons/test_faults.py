from tutor.core.assessment import Accent, Assessment, Insertion, Stress, UnitResult, WordResult
from tutor.lessons import Fault, advise_on, faults_in, top_faults


def word(labels, *, error=None, **more):
    """Units a second long; `R>L` is a flagged R heard as L, and `ー>:short` one of length."""
    units = []
    for at, written in enumerate(labels.split()):
        written, _, length = written.partition(":")
        label, flagged, heard = written.partition(">")
        verdict = (20, True, heard) if flagged else (95, False, None)
        units.append(UnitResult(label, at, at + 1, *verdict, length or None))
    return WordResult(labels, 0, len(units), 70, error, tuple(units), **more)


def take(*words, language="en", insertions=()):
    return Assessment(status="scored", language=language, words=words, insertions=insertions)


def keys(assessment, **options):
    return [fault.key for fault in top_faults(assessment, **options)]


def test_a_good_or_unscored_take_has_no_faults():
    assert top_faults(take(word("R AY T"))) == top_faults(Assessment(status="no_speech")) == ()


def test_a_fault_names_its_place_pair_and_advice():
    (fault,) = top_faults(take(word("AH"), word("G R>L AE S", error="mispronounced")))
    assert fault == Fault("sound", "R>L", 1, 1, "R", "L", "L/R", "sure")
    assert advise_on("en", fault).drill.pair == "L/R"


def test_a_repeated_fault_comes_first_and_once():
    assert keys(take(word("TH>S IH N"), word("V>B AE N"), word("V>B EH T"))) == ["V>B", "TH>S"]


def test_the_first_language_breaks_a_tie():
    assessment = take(word("R>L AY T"), word("P>B IH G"))
    assert keys(assessment, first_language="ja", limit=1) == ["R>L"]
    assert keys(assessment, first_language="ar", limit=1) == ["P>B"]


def test_an_omitted_word_is_one_fault_and_outranks_a_sound():
    assert keys(take(word("R>L EH D"), word("K> AA> R>", error="omitted"))) == ["omitted", "R>L"]


def test_an_added_vowel_is_placed_after_its_consonant_and_stray_speech_is_no_fault():
    insertions = (Insertion(3, 3.1, "UW", 0), Insertion(5, 6, "AH M"))
    (fault,) = top_faults(take(word("D EH S K", error="mispronounced"), insertions=insertions))
    assert (fault.kind, fault.unit, fault.expected, fault.heard) == ("added", 2, "S", "UW")
    assert advise_on("en", fault).drill.skill == "clusters"


def test_stress_dropped_sounds_and_unclear_words():
    words = word("AH", error="mispronounced"), word("T S>"), word("AH", stress=Stress(1, 0, 10))
    assert keys(take(*words), limit=5) == ["dropped", "stress", "unclear"]


def test_length_outranks_accent_and_each_has_a_drill():
    accent = Accent((1,), 0, True, (True, False))
    words = word("ア メ", accent=accent), word("ビ ー>:short ル"), word("パ ン>ンン:long")
    faults = top_faults(take(*words, language="ja"), limit=5)
    assert [fault.key for fault in faults] == ["long>short", "too-long", "accent"]
    assert [advise_on("ja", f).drill.topic for f in faults] == ["short/long", "rhythm", "accent"]


def test_each_word_has_all_its_faults_in_the_order_that_they_are_shown():
    words = word("AH"), word("R>L IY R>L", error="mispronounced", stress=Stress(1, 0, 10))
    sound, found = faults_in(take(*words, insertions=(Insertion(0, 0.1, "UW", 1),)))
    places = [(fault.kind, fault.unit) for fault in found]
    assert not sound and places == [("sound", 0), ("sound", 2), ("added", None), ("stress", None)]
