"""How long each Japanese phoneme lasts, and where the morae then lie."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.core.units import Seconds

Span = tuple[Seconds, Seconds]

_SILENCES = ("sil", "pau")
_VOWELS = frozenset("aiueo")
_MORA_ENDS = frozenset({*"aiueoAIUEON", "cl"})
_VOICED_ONSETS = frozenset({"b", "by", "d", "dy", "g", "gy", "gw", "j", "r", "ry", "v", "z"})
_PREVOICING: Seconds = 0.04
# Open JTalk gives ー, ン and ッ about half a beat. These bring them near to the other morae.
_LEAST_HOLD: Seconds = 0.16
_LEAST: dict[str, Seconds] = {"N": 0.14, "cl": 0.13, **dict.fromkeys(_VOWELS, 0.08)}


class Phoneme(NamedTuple):
    name: str
    """In Open JTalk's spelling, where a capital vowel is devoiced."""
    start: Seconds
    end: Seconds

    @property
    def seconds(self) -> Seconds:
        return self.end - self.start


def in_sequence(names: Sequence[str], lengths: Sequence[Seconds]) -> list[Phoneme]:
    phonemes, start = [], 0.0
    for name, length in zip(names, lengths, strict=True):
        phonemes.append(Phoneme(name, start, start + length))
        start += length
    return phonemes


def said_with_care(phonemes: Sequence[Phoneme]) -> list[Phoneme]:
    """The timing of a word said alone, in which every mora has its beat."""
    names = [phoneme.name for phoneme in phonemes]
    least = [
        _LEAST_HOLD if name in _VOWELS and name == before else _LEAST.get(name, 0.0)
        for before, name in zip(["", *names], names, strict=False)
    ]
    return in_sequence(names, [max(p.seconds, at) for p, at in zip(phonemes, least, strict=True)])


def mora_spans(phonemes: Sequence[Phoneme]) -> list[Span]:
    """A mora starts with the hum before its consonant, where it has one."""
    hum_starts = {end: start for start, end in hums(phonemes)}
    spans, start = [], 0.0
    for phoneme in phonemes:
        start = hum_starts.get(phoneme.end, start)
        if phoneme.name in _MORA_ENDS:
            spans.append((start, phoneme.end))
        if phoneme.name in _MORA_ENDS or phoneme.name in _SILENCES:
            start = phoneme.end
    return spans


def hums(phonemes: Sequence[Phoneme]) -> Iterator[Span]:
    """Where the voice should be on for each voiced consonant that follows a silence."""
    for before, phoneme in pairwise(phonemes):
        if before.name in _SILENCES and phoneme.name in _VOICED_ONSETS:
            yield max(before.start, phoneme.start - _PREVOICING), phoneme.end
