"""The English paper's intelligibility: the share of words that two or more listeners got.

Words are compared by their sounds, so that "write" passes for "right" and がっこう for 学校.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean

from rapidfuzz.distance import Levenshtein

from tutor.core.prompt import Word

Words = Sequence[Word]

LEAST_LISTENERS = 2


def with_script(script: Words, transcripts: Sequence[Words]) -> float:
    """Equation 1, A / B, where B is known."""
    listeners = Counter(word for each in transcripts for word in words_got(script, each))
    return sum(count >= LEAST_LISTENERS for count in listeners.values()) / len(script)


def without_script(transcripts: Sequence[Words]) -> float:
    """Equation 1, where B is A and the mean number of a listener's words that no other wrote."""
    agreed, alone = 0, []
    for index, words in enumerate(transcripts):
        earlier, later = (
            {word for other in others for word in words_got(words, other)}
            for others in (transcripts[:index], transcripts[index + 1 :])
        )
        agreed += len(later - earlier)  # Each is counted for the first listener who wrote it.
        alone.append(len(words) - len(earlier | later))
    return agreed / (agreed + fmean(alone)) if agreed else 0.0


def words_got(script: Words, transcript: Words) -> set[int]:
    """The words of `script` that the transcript has, in order: by spelling, and else by sound."""
    spelt = _matches(*([word.text.casefold() for word in words] for words in (script, transcript)))
    got, anchors = set(spelt), [(-1, -1), *spelt.items(), (len(script), len(transcript))]
    for (asked, heard), (next_asked, next_heard) in pairwise(anchors):
        between = script[asked + 1 : next_asked], transcript[heard + 1 : next_heard]
        got.update(asked + 1 + word for word in _sounded(*between))
    return got


def _sounded(script: Words, transcript: Words) -> Iterator[int]:
    """The words' bounds need not agree, since Japanese is written without any."""
    (asked, asked_words), (heard, heard_words) = map(_run_together, (script, transcript))
    places = _matches(asked, heard)
    spare = set(range(len(heard))) - set(places.values())
    for word in set(asked_words):
        found = [places.get(at, -1) for at, owner in enumerate(asked_words) if owner == word]
        first, last = found[0], found[-1]
        whole = first >= 0 and found == list(range(first, last + 1))
        # "cats" holds every sound of "cat", but is another word.
        ends = ((first, first - 1), (last, last + 1))
        if whole and not any(b in spare and heard_words[b] == heard_words[a] for a, b in ends):
            yield word


def _run_together(words: Words) -> tuple[list[str], list[int]]:
    """Every sound, and the word that each belongs to."""
    sounds = [
        (unit.label, index)
        for index, word in enumerate(words)
        for unit in word.pronunciations[0]
        if unit.label
    ]
    return [label for label, _ in sounds], [index for _, index in sounds]


def _matches(first: Sequence[str], second: Sequence[str]) -> dict[int, int]:
    blocks = Levenshtein.editops(first, second).as_matching_blocks()
    return {block.a + step: block.b + step for block in blocks for step in range(block.size)}
