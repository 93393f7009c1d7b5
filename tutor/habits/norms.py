"""How often natives seem to slip, as one engine hears them. `fit_habits` measures it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean

import msgspec

from tutor.core.assessment import Assessment
from tutor.core.errors import TutorError
from tutor.core.paths import MODELS
from tutor.core.units import Score
from tutor.habits.evidence import Chance

FOLDER = "habits"
_WITHOUT_DOUBTS = "-0.2"
"""Ends the names of the norms for results that the engines of release 0.2 or earlier stored."""
# In the train splits, few natives' mean accuracy is over 6 points under the middle one's, and most
# learners' is 10 or more under it.
_NATIVES_SPREAD: Score = 6.0
_POINTS_A_DEVIATION: Score = 3.0
_MOST_RELIEF = 1.8


@dataclass(frozen=True, slots=True, eq=False)
class NativeNorms:
    rates: dict[str, float]
    """Natives' mean slip, by `rate_keys`, and their mean lean, by `rival_key`."""
    bar: float
    """How many standard deviations above natives a habit stands."""
    accuracy: Score
    """The middle native's mean `accuracy`."""

    def relief(self, results: Iterable[Assessment]) -> float:
        """How much lower the bar is for a speaker who plainly has an accent, and so some habit."""
        marks = [result.scores.accuracy for result in results if result.scores]
        shortfall = self.accuracy - fmean(marks or [self.accuracy]) - _NATIVES_SPREAD
        return min(_MOST_RELIEF, max(0.0, shortfall / _POINTS_A_DEVIATION))

    def slip(self, chance: Chance) -> float:
        """By the narrowest key that natives had a chance at."""
        return next((self.rates[key] for key in rate_keys(chance) if key in self.rates), 1.0)

    def lean(self, chance: Chance, rival: str) -> float:
        keys = (rival_key(key, rival) for key in rate_keys(chance))
        return next((self.rates[key] for key in keys if key in self.rates), 0.0)


def rate_keys(chance: Chance) -> tuple[str, str, str]:
    """From the narrowest to the widest."""
    kind, sound = chance.topic
    return f"{kind}:{sound}:{chance.place}", f"{kind}:{sound}", kind


def rival_key(key: str, rival: str) -> str:
    return f"{key}>{rival}"


def norms_file(language: str, engine: str, ending: str = "") -> Path:
    return Path(FOLDER, f"{language}-{engine}{ending}.json")


def norms_for(result: Assessment) -> NativeNorms:
    doubted = any(unit.doubt is not None for word in result.words for unit in word.units)
    ending = "" if doubted else _WITHOUT_DOUBTS
    return _load(result.language or "", result.engine or "classic", ending)


@cache
def norms_digest() -> str:
    files = sorted((MODELS / FOLDER).glob("*.json"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()


@cache
def _load(language: str, engine: str, ending: str) -> NativeNorms:
    path = MODELS / norms_file(language, engine, ending)
    try:
        return msgspec.json.decode(path.read_bytes(), type=NativeNorms)
    except (OSError, msgspec.MsgspecError) as error:
        raise TutorError("The model {0} is missing or damaged; install again.", path) from error
