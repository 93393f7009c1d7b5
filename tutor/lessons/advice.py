"""What to tell a learner about a fault, from resources/advice."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache

from tutor.core.paths import RESOURCES
from tutor.core.settings import DEFAULT_INTERFACE
from tutor.lessons.articulation import Articulation, articulations
from tutor.lessons.catalogue import drill_for
from tutor.lessons.faults import Fault, sound_key
from tutor.lessons.lesson import Lesson
from tutor.lessons.sounds import differing_sounds

_SKILLS = {
    "added-vowel": "clusters",
    "weak-vowel": "stress",
    **dict.fromkeys(("weak-form", "full-form", "stressed-weak", "long-beat"), "rhythm"),
    **dict.fromkeys(("short-beat", "even-beats"), "rhythm"),
    "dropped": "finals",
    "stress": "stress",
    "accent": "accent",
    "too-long": "rhythm",
    "too-short": "rhythm",
}
# The sounds themselves were right, so there is no position of the mouth to teach.
_TIMING_PAIRS = frozenset({"short/long", "single/double", "kyo/kiyo"})
# The mouth of the full vowel is just what to avoid.
_WEAK = frozenset({"weak-form", "weak-vowel"})


@dataclass(frozen=True, slots=True)
class Advice:
    key: str
    text: str
    """A sentence or two on this fault."""
    how: str = ""
    """How to make the expected sound, where `text` is about something else."""
    pair: str | None = None
    drill: Lesson | None = None
    expected: Articulation | None = None
    """None where there is no position to draw: a length, a stress or an accent."""
    heard: Articulation | None = None


def advise(
    language: str, expected: str, heard: str | None = None, interface: str = DEFAULT_INTERFACE
) -> Advice:
    """For a unit's label. `heard` is "" where it was left out, and None where it is unknown."""
    key, pair = sound_key(language, expected, heard)
    sound, other = differing_sounds(language, expected, heard)
    advice = _advice(language, key, pair, interface)
    mouths = articulations(language)
    if pair in _TIMING_PAIRS:
        return advice
    return replace(
        advice,
        how="" if key == sound else _text(language, sound, interface),
        expected=mouths.get(sound),
        heard=mouths.get(other),
    )


def advise_on(language: str, fault: Fault, interface: str = DEFAULT_INTERFACE) -> Advice:
    if fault.kind in ("sound", "dropped") and fault.key not in _WEAK:
        return advise(language, fault.expected, fault.heard, interface)
    return _advice(language, fault.key, fault.pair, interface)


def _advice(language: str, key: str, pair: str | None, interface: str) -> Advice:
    drill = drill_for(language, pair or _SKILLS.get(key))
    return Advice(key, _text(language, key, interface), pair=pair, drill=drill)


def _text(language: str, key: str, interface: str) -> str:
    texts = advice_texts(language)
    entry = texts.get(key, texts["unclear"])
    return entry.get(interface, entry[DEFAULT_INTERFACE])


@cache
def advice_texts(language: str) -> dict[str, dict[str, str]]:
    """By key, then by the language of the interface."""
    texts: dict[str, dict[str, str]] = {}
    for name in ("general", language):
        texts |= tomllib.loads((RESOURCES / "advice" / f"{name}.toml").read_text(encoding="utf-8"))
    return texts
