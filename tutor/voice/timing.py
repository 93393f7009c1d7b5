"""How long each Japanese phoneme lasts, and where the morae then lie."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tutor.core.units import Seconds

Span = tuple[Seconds, Seconds]

_SILENCES = ("sil", "pau")
_MORA_ENDS = frozenset({*"aiueoAIUEON", "cl"})
_VOICED_ONSETS = frozenset({"b", "by", "d", "dy", "g", "gy", "gw", "j", "r", "ry", "v", "z"})
_PREVOICING: Seconds = 0.04
_STRETCHES = (0.6, 3.0)
"""The least and the most that a mora bears without harm."""
_VOICELESS = ("k", "s", "t", "ch", "h", "f", "p")
_VOICED_SHARE = 0.3
"""Of a mora's stretch. In natives' slow words a hiss grows as the vowel does, and a tap hardly."""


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


def with_lengths(phonemes: Sequence[Phoneme], morae: Sequence[Seconds]) -> list[Phoneme]:
    """The phonemes, stretched so that the morae have these lengths."""
    lengths, wanted, first = [phoneme.seconds for phoneme in phonemes], iter(morae), 0
    for at, phoneme in enumerate(phonemes):
        if phoneme.name in _MORA_ENDS:
            own, (least, most) = sum(lengths[first : at + 1]), _STRETCHES
            stretch = min(max(next(wanted) / own, least), most)
            for consonant in range(first, at):
                in_full = stretch < 1 or phonemes[consonant].name.startswith(_VOICELESS)
                lengths[consonant] *= stretch if in_full else stretch**_VOICED_SHARE
            lengths[at] = own * stretch - sum(lengths[first:at])
        if phoneme.name in _MORA_ENDS or phoneme.name in _SILENCES:
            first = at + 1
    return in_sequence([phoneme.name for phoneme in phonemes], lengths)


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
