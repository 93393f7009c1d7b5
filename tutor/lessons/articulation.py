"""Where the speech organs are for each sound, as plain data for a side view of the mouth."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

import msgspec

from tutor.core.paths import RESOURCES

TongueTip = Literal[
    "down", "between_teeth", "ridge", "near_ridge", "behind_ridge", "blade", "curled"
]
Lips = Literal["neutral", "spread", "rounded", "narrow", "closed", "teeth"]
Airflow = Literal["open", "stop", "friction", "affricate", "nasal", "lateral", "tap", "breath"]


@dataclass(frozen=True, slots=True)
class Articulation:
    """Numbers run from 0 to 1. They are a teacher's sketch, not measurements."""

    symbol: str
    """In IPA."""
    tip: TongueTip
    """With "blade" the tip stays low while the part behind it rises to the back of the ridge."""
    backness: float
    """Of the tongue's body: 0 under the hard palate, 1 under the end of the soft palate."""
    height: float
    """Of the tongue's body: 1 touches the roof of the mouth."""
    root: float
    """1 is drawn back towards the wall of the throat."""
    jaw: float
    """1 is wide open."""
    lips: Lips
    """With "teeth" the lower lip touches the upper teeth; "narrow" is close but not rounded."""
    voiced: bool
    airflow: Airflow
    glide: "Articulation | None" = None
    """Of a diphthong: the position that it moves towards."""

    @property
    def velum_lowered(self) -> bool:
        return self.airflow == "nasal"


@cache
def articulations(language: str) -> Mapping[str, Articulation]:
    """By ARPAbet phone, or by the romaji of a Japanese consonant or vowel."""
    with (RESOURCES / "advice" / f"{language}-mouth.csv").open(encoding="utf-8") as file:
        rows = {row["sound"]: row for row in csv.DictReader(file)}
    steady = {sound: {**row, "glide": None} for sound, row in rows.items()}
    linked = {sound: {**row, "glide": steady.get(row["glide"])} for sound, row in rows.items()}
    return msgspec.convert(linked, dict[str, Articulation], strict=False)
