"""How English text is read, on sentences that were not fitted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor.core.errors import InputError
from tutor.core.prompt import Word
from tutor.engine import Engine
from tutor.languages import make_prompt
from tutor.languages.english.arpabet import usual_phones, written
from tutor.training.data.tagged_text import HomographCase, everyday_cases, wikipedia_cases
from tutor.training.evaluation.figures import Figure, share


def figures(engine: Engine, corpora: Path) -> Iterator[Figure]:
    data, cases = "Wikipedia Homograph Data, held out", wikipedia_cases(corpora, held_out=True)
    yield from _homographs(data, cases)
    uses = Counter(case.sense for case in wikipedia_cases(corpora, held_out=False))
    senses = {case.word: case.sense for case in sorted(cases, key=lambda case: uses[case.sense])}
    commoner = [senses[case.word] == case.sense for case in cases]
    yield share("Right by always choosing the commoner reading", data, commoner)
    yield from _homographs("Everyday sentences, model-written", everyday_cases(held_out=True))


def _homographs(data: str, cases: Sequence[HomographCase]) -> Iterator[Figure]:
    """A sentence that is refused counts as wrong."""
    words = [_word_at(case) for case in cases]
    verdicts = [_fitting(word, case) for word, case in zip(words, cases, strict=True)]
    yield share("Homographs taught right", data, [each[0] for each in verdicts])
    yield share("The right reading passes", data, [any(each) for each in verdicts])
    yield share("Marked as in doubt", data, [bool(w and w.reading_in_doubt) for w in words])


def _word_at(case: HomographCase) -> Word | None:
    try:
        words = make_prompt(case.sentence, language="en").words
    except InputError:
        return None
    return next((word for word in words if word.span[0] <= case.start < word.span[1]), None)


def _fitting(word: Word | None, case: HomographCase) -> list[bool]:
    """For each pronunciation, whether it holds the sense's first. The word may be a compound."""
    if word is None:
        return [False]
    right = " ".join(usual_phones(case.sense.forms[0])).replace("2", "0")
    return [
        f" {right} " in f" {written(units)} ".replace("2", "0") for units in word.pronunciations
    ]
