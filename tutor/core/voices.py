"""The reference voices that each language has."""

from typing import Literal

VoiceName = Literal["woman", "man"]
