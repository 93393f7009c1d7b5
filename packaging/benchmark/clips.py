"""Real speech from the corpora."""

from itertools import cycle, islice
from pathlib import Path

from tutor.training.data.corpora import Clip, read_clips

_SENTENCES = {"en": "en-speechocean762", "ja": "ja-commonvoice"}


def sentences(corpora: Path, language: str, count: int, split: str = "test") -> list[Clip]:
    """Spread over the speakers, and repeated where there are too few."""
    clips = read_clips(corpora / _SENTENCES[language], split)
    return list(islice(cycle(clips[:: max(1, len(clips) // count)]), count))


def lasting(corpora: Path, language: str, seconds: float) -> list[Clip]:
    clips = []
    for clip in sentences(corpora, language, 1000):
        if (seconds := seconds - clip.row["seconds"]) < 1:
            break
        clips.append(clip)
    return clips


def text_of(clips: list[Clip]) -> str:
    return " ".join(clip.row["text"] for clip in clips)
