"""A token's readings to the few pronunciations that the engine aligns."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, product, zip_longest

from tutor.core.prompt import Pronunciation, Unit
from tutor.languages.english.arpabet import bare, units_of, usual_phones
from tutor.languages.english.linking import Neighbours, linked, weak_form
from tutor.languages.english.spoken import MAX_PRONUNCIATIONS, Reading, Spoken
from tutor.languages.english.variants import with_variants


def neighbours(before: Spoken | None, after: Spoken | None) -> Neighbours:
    return Neighbours(
        _edges(before.forms[0])[1] if before else "",
        _edges(after.forms[0])[0] if after else "",
        after.spelling if after else "",
    )


def pronunciations(readings: Sequence[Reading], around: Neighbours) -> tuple[Pronunciation, ...]:
    """Every reading's first pronunciation comes before any reading's second."""
    if len(readings) == 1 and len(readings[0]) == 1:
        return _in_place(readings[0][0], around)
    by_rank = zip_longest(*(_phrase(reading, around) for reading in readings))
    return tuple(islice(filter(None, chain.from_iterable(by_rank)), MAX_PRONUNCIATIONS))


@lru_cache(maxsize=1 << 16)
def _edges(pattern: str) -> tuple[str, str]:
    phones = usual_phones(pattern)
    return bare(phones[0]), bare(phones[-1])


def _phrase(reading: Reading, around: Neighbours) -> Iterator[Pronunciation]:
    choices = []
    for before, part, after in zip((None, *reading), reading, (*reading[1:], None), strict=False):
        inner = neighbours(before, after)
        ahead = inner if after else around
        place = ahead._replace(previous=(inner if before else around).previous)
        choices.append(_in_place(part, place))
    for parts in product(*choices):
        units: list[Unit] = []
        for word in parts:
            first_beat = units[-1].beat + 1 if units else 0
            units += (replace(unit, beat=first_beat + unit.beat) for unit in word)
        yield tuple(units)


def _in_place(spoken: Spoken, around: Neighbours) -> tuple[Pronunciation, ...]:
    weak = weak_form(spoken.spelling, around) if spoken.may_weaken else ()
    varied = varied_forms(spoken.spelling, weak or spoken.forms)
    return tuple(linked(spoken.spelling, units, around) for units in varied)


@lru_cache(maxsize=1 << 14)
def varied_forms(spelling: str, forms: tuple[str, ...]) -> tuple[Pronunciation, ...]:
    kept: list[Pronunciation] = []
    for units in map(units_of, forms):
        if not any(covers(earlier, units) for earlier in kept):
            kept.append(with_variants(spelling, units))
    return tuple(kept[:MAX_PRONUNCIATIONS])


def covers(earlier: Pronunciation, units: Pronunciation) -> bool:
    """Whether `earlier` already accepts these sounds with this stress."""
    said = {0}
    for unit in earlier:
        matched = {
            count + 1
            for count in said
            if count < len(units)
            and set(units[count].sounds) <= set(unit.sounds)
            and (units[count].stress == 1) == (unit.stress == 1)
        }
        said = matched | said if unit.optional else matched
    return len(units) in said
