"""The choices that the window remembers."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from tutor.core.assessment import ScoringOptions, Strictness
from tutor.core.durable import replacing
from tutor.core.errors import TutorError
from tutor.core.paths import private_folder
from tutor.core.voices import VoiceName

DEFAULT_INTERFACE = "en"
"""The language that the source speaks, and so the command line."""


@dataclass(frozen=True, slots=True)
class Settings:
    microphone: str | None = None
    """By name, because devices' numbers shift. None for the system's default."""
    strictness: Strictness = "standard"
    judge_accent: bool = True
    romaji: bool = False
    voice: VoiceName = "woman"
    learner: str | None = None
    """The UUID of the learner who practised last."""
    offer_downloads: bool = True
    auto_stop: bool = True
    interface: Literal["system", "en", "ja"] = "system"
    window: str = ""
    """Its size and place, as Qt saves them, in hexadecimal."""

    @property
    def scoring(self) -> ScoringOptions:
        return ScoringOptions(self.strictness, self.judge_accent)


def _path() -> Path:
    return private_folder() / "settings.json"


def load_settings() -> Settings:
    """The defaults where the file is missing or damaged: no setting is worth a refusal to start."""
    with suppress(OSError, UnicodeError, RecursionError, msgspec.MsgspecError):
        return msgspec.json.decode(_path().read_bytes(), type=Settings)
    return Settings()


def save_settings(settings: Settings) -> None:
    try:
        with replacing(_path()) as draft:
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        raise TutorError("Cannot save the settings: {0}.", error.strerror) from error
