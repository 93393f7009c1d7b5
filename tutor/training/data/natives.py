"""The natives on home microphones, whom learners are measured against."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tutor.core.assessment import Assessment
from tutor.core.errors import InputError
from tutor.engine import Engine
from tutor.training.data.corpora import Clip, by_speaker, read_clips

AT_HOME = {"en": "en-commonvoice", "ja": "ja-commonvoice-b"}
_MOST_CLIPS = 25  # Of one speaker, so that none sets the norms alone.


def natives_at_home(corpora: Path, language: str, split: str) -> list[list[Clip]]:
    """Each speaker's clips. A Kansai accent is native, but is not the one that is taught."""
    clips = read_clips(corpora / AT_HOME[language], split)
    standard = (c for c in clips if c.row["native"] and "kansai" not in (c.row["accent"] or ""))
    return by_speaker(standard, _MOST_CLIPS)


def results_of(engine: Engine, clips: Iterable[Clip]) -> list[Assessment]:
    """Less those whose text cannot be read."""
    results = []
    for clip in clips:
        with suppress(InputError):
            results.append(engine.assess(clip.recording(), clip.prompt()))
    return results
