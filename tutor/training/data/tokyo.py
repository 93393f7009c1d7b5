"""Recordings that show Tokyo pitch accent, aligned with their texts by the shipped engine."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tutor.core.errors import InputError
from tutor.core.prompt import Prompt
from tutor.core.units import Floats
from tutor.engine.pipeline import Engine
from tutor.engine.search.alignment import Slot
from tutor.training.data.corpora import Clip, read_clips

ACTRESS, AT_HOME, WORDS, OTHER_WORDS = "ja-jvnv", "ja-commonvoice-b", "ja-tofugu", "ja-kanjialive"
_HELD_OUT_ONE_IN = 4


class AlignedClip(NamedTuple):
    clip: Clip
    prompt: Prompt
    slots: list[Slot]
    pitch: Floats
    levels: Floats


def tokyo_clips(corpora: Path, name: str, split: str) -> list[Clip]:
    """The actress has only `train`, so a quarter of her sentences stand as her `test`."""
    if name == ACTRESS:
        clips = read_clips(corpora / name, "train")
        return [clip for clip in clips if _is_held_out(clip) == (split == "test")]
    clips = read_clips(corpora / name, split)
    if name in (WORDS, OTHER_WORDS):
        return [clip for clip in clips if clip.row.get("accents")]
    return [
        clip
        for clip in clips
        if clip.row.get("native", True) and "kansai" not in clip.row.get("accent", "")
    ]


def listed_prompt(clip: Clip) -> Prompt:
    """A single word has the accents that its row lists, and a sentence those that we teach."""
    prompt = clip.plain_prompt()
    if len(prompt.words) > 1 or not (listed := clip.row.get("accents")):
        return prompt
    word = replace(prompt.words[0], accents=tuple(listed), accents_certain=True)
    return replace(prompt, words=(word,))


def aligned(engine: Engine, clips: Iterable[Clip]) -> Iterator[AlignedClip]:
    """Less those whose text cannot be read, or in which nothing of it is found."""
    for clip in clips:
        with suppress(InputError):
            prompt = listed_prompt(clip)
            attempt = engine.attempt(engine.listen(clip.recording()), prompt)
            if slots := attempt.alignment.slots:
                yield AlignedClip(clip, prompt, slots, attempt.pitch, attempt.hearing.frames.levels)


def _is_held_out(clip: Clip) -> bool:
    return zlib.crc32(clip.row["text"].encode()) % _HELD_OUT_ONE_IN == 0
