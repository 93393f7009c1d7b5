"""A result as chances to show a habit, each with how far it showed."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tutor.core.assessment import Assessment, Beat, UnitResult, WordResult, unit_before
from tutor.core.units import Score
from tutor.habits.habit import HabitKind, WordPlace
from tutor.languages import LANGUAGES

Topic = tuple[HabitKind, str]
"""A kind of habit and its sound."""
Verdicts = Mapping[tuple[int, int, str], bool]
"""Whether a teacher found a fault, by a ruling's word, unit and label."""

_WHOLE_WORD = -1
_UNLIKE_UNDER: Score = 10.0  # One native mora in ten has a lower `likeness`.
_ODD_LENGTH = 0.5  # What a length outside natives' range counts for, where it was not flagged.


class Chance(NamedTuple):
    topic: Topic
    place: WordPlace
    word: int
    unit: int | None
    slip: float
    """From 0 to 1: how likely it is that something was amiss."""
    cost: float
    """From 0 to 1: what it lost of its score."""
    label: str = ""
    heard: str | None = None
    """The label of the likeliest rival."""
    rival: str | None = None
    """That rival's sound."""
    lean: float = 0.0
    """How likely it is that the rival was said."""


class _Site(NamedTuple):
    """What a word's labels alone say of one of its units."""

    place: WordPlace
    sounds: tuple[str, ...]
    """The one that takes the blame where no rival is named comes first."""
    additions: tuple[tuple[HabitKind, tuple[str, ...]], ...]
    """The labels that learners add after it, by the habit that they would show."""


def chances_in(result: Assessment, verdicts: Verdicts) -> Iterator[Chance]:
    """A skipped word says nothing of its sounds, nor does a take whose room cast doubt on it."""
    if result.status != "scored" or result.language is None or result.room:
        return
    votes: dict[tuple[int, int], dict[str, float]] = {}
    for pair in result.pairs:
        votes.setdefault((pair.word, pair.unit), {})[pair.rival] = 1 - pair.probability
    added = {
        (each.word, unit_before(each, result.words[each.word])): each.heard
        for each in result.insertions
        if each.word is not None
    }
    for index, word in enumerate(result.words):
        if word.error == "omitted":
            continue
        sites = _sites(result.language, tuple([unit.label for unit in word.units]))
        timed = len(word.beats) == len(word.units)
        excused = verdicts.get((index, _WHOLE_WORD, "added")) is False
        for at, (unit, site) in enumerate(zip(word.units, sites, strict=True)):
            beat = word.beats[at] if timed else None
            verdict = verdicts.get((index, at, unit.label)) if verdicts else None
            rivals = _rivals(unit, votes.get((index, at)), verdict)
            # Natives draw out the last sound of all.
            last = site.place == "end" and index == len(result.words) - 1
            for kind, labels in site.additions:
                slip = _addition(unit, labels, rivals, added.get((index, at)))
                if kind == "long" and beat and beat.seconds > beat.longest:
                    slip = max(slip, _ODD_LENGTH)
                if excused or (verdict is False and kind != "added"):
                    slip = 0.0
                if not (last and kind == "long"):
                    place: WordPlace = "end" if site.place == "end" else "middle"
                    yield Chance((kind, ""), place, index, at, slip, slip)
            yield from _own(result.language, index, at, unit, site, rivals, beat, verdict)
        yield from _prominence(index, word, verdicts)


def place_in_word(unit: int, units: int) -> WordPlace:
    return "end" if unit == units - 1 else "middle" if unit else "start"


def _rivals(
    unit: UnitResult, votes: dict[str, float] | None, verdict: bool | None
) -> dict[str, float]:
    """What else it may have been, and how likely each is."""
    if verdict is False:
        return {}
    rivals = votes or {}
    if unit.flagged and unit.heard is not None:
        rivals[unit.heard] = 1.0
    elif unit.leaning is not None and unit.doubt:
        rivals[unit.leaning] = max(unit.doubt, rivals.get(unit.leaning, 0.0))
    return rivals


def _addition(
    unit: UnitResult, labels: tuple[str, ...], rivals: dict[str, float], inserted: str | None
) -> float:
    """Takes out of `rivals` those that are the unit with one of these after it."""
    slip = (unit.added_doubt or 0.0) if unit.added_leaning in labels else 0.0
    for rival in [each for each in rivals if each.removeprefix(unit.label).strip() in labels]:
        if rival.startswith(unit.label):
            slip = max(slip, rivals.pop(rival))
    return 1.0 if inserted in labels else slip


def _own(
    language: str,
    word: int,
    at: int,
    unit: UnitResult,
    site: _Site,
    rivals: dict[str, float],
    beat: Beat | None,
    verdict: bool | None,
) -> Iterator[Chance]:
    """The chances of a unit itself: one for its length, or one for each of its sounds."""
    cost = 1 - unit.score / 100 if verdict is None else float(verdict)
    if not site.sounds:
        clipped = verdict is not False and beat is not None and beat.seconds < beat.shortest
        slip = max(rivals.get("", 0.0), _ODD_LENGTH * clipped)
        if verdict or (verdict is None and unit.length == "short"):
            slip = 1.0
        yield Chance(("short", unit.label), "", word, at, slip, cost, unit.label)
        return
    heard = max(rivals, key=rivals.__getitem__) if rivals else None
    lean = rivals[heard] if heard is not None else 0.0
    if verdict is not None:
        slip = float(verdict)
    elif unit.length:
        slip = cost = 0.0  # Its low score is for its length, which is counted apart.
    else:
        slip = 1.0 if unit.flagged else cost if unit.doubt is None else (cost + unit.doubt) / 2
        if unit.likeness is not None:
            slip = max(slip, 1 - unit.likeness / _UNLIKE_UNDER)
    blamed, rival = _differing(language, unit.label, heard if 2 * lean >= slip else None)
    for sound in site.sounds:
        topic: Topic = ("sound", sound)
        if sound == blamed:
            yield Chance(topic, site.place, word, at, slip, cost, unit.label, heard, rival, lean)
        else:
            yield Chance(topic, site.place, word, at, 0.0, 0.0, unit.label)


def _prominence(index: int, word: WordResult, verdicts: Verdicts) -> Iterator[Chance]:
    stress, accent = word.stress, word.accent
    if stress and stress.score is not None:
        slip = 1.0 if stress.flagged else 1 - stress.score / 100
        slip *= verdicts.get((index, _WHOLE_WORD, "stress"), True)
        yield Chance(("stress", ""), "", index, None, slip, slip)
    if accent and accent.heard is not None and (accent.flagged or len(word.units) > 1):
        slip = float(accent.flagged and verdicts.get((index, _WHOLE_WORD, "accent"), True))
        place: WordPlace = "flat" if accent.expected[:1] == (0,) else "falling"
        yield Chance(("accent", ""), place, index, None, slip, slip)


@lru_cache(maxsize=20_000)
def _sites(language: str, labels: tuple[str, ...]) -> tuple[_Site, ...]:
    phonology = LANGUAGES[language].phonology
    units, sites = phonology.pronounce(labels), []
    for at, label in enumerate(labels):
        additions: dict[HabitKind, tuple[str, ...]] = {}
        for sound in phonology.intruders(units, at):
            kind: HabitKind = "added"
            if sound in phonology.holds:
                kind = "long" if sound in phonology.long_vowels else "doubled"
            additions[kind] = (*additions.get(kind, ()), phonology.label(sound))
        # Against nothing a mora differs in its consonant, and against itself in its vowel.
        parts = dict.fromkeys(phonology.differing_sounds(label, other)[0] for other in ("", label))
        sites.append(
            _Site(
                place_in_word(at, len(labels)),
                () if label in phonology.timed_labels else tuple(parts),
                tuple(additions.items()),
            )
        )
    return tuple(sites)


@lru_cache(maxsize=20_000)
def _differing(language: str, label: str, heard: str | None) -> tuple[str, str | None]:
    """The sound to blame and its rival. Older results name two phones as one rival: no use."""
    sound, rival = LANGUAGES[language].phonology.differing_sounds(label, heard or "")
    return sound, None if heard is None or " " in heard else rival
