"""Reading each training clip's text, as a stage: later ones rerun only if a reading moves."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.core.errors import InputError
from tutor.core.prompt import Prompt
from tutor.training.data.corpora import Clip, Corpus, read_clips
from tutor.training.stages.workshop import Workshop


def read_prompts(
    work: Workshop, corpus: Corpus, most: int | None
) -> list[tuple[dict[str, Any], Prompt]]:
    """Among known speakers, an unknown one could stand on both sides of a fold, so is left out."""
    clips = read_clips(_folder(work, corpus), "train")
    clips = [clip for clip in clips if clip.speaker != "unknown"] or clips
    native = corpus.kind == "native"
    clips = [clip for clip in clips if clip.row.get("native", native) == native]
    found = []
    for clip in clips[:: max(1, len(clips) // most) if most else 1]:
        with suppress(InputError):
            found.append((clip.row, clip.prompt()))
    return found


def prompted_clips(work: Workshop, corpus: Corpus) -> dict[Clip, Prompt]:
    folder = _folder(work, corpus)
    return {Clip(folder, row): prompt for row, prompt in work.result(f"prompts:{corpus.name}")}


def _folder(work: Workshop, corpus: Corpus) -> Path:
    if corpus.synthetic:
        return work.inputs[f"synthesis:{corpus.name}"] / corpus.name
    return work.corpora / corpus.folder
