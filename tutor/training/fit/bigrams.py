"""The general and the in-domain bigram model."""

import re
from collections.abc import Iterable
from dataclasses import asdict

import numpy as np

from tutor.core.errors import InputError
from tutor.engine import words
from tutor.training.data.corpora import LEARNERS, read_clips
from tutor.training.stages.workshop import Workshop

_GENERAL_TEXT = "text/en-tanaka.txt"
# The corpus is cut into tokens, as in "i can 't tell ."
_PARTED = re.compile(r" (?='(?:t|s|m|ll|ve|d|re|clock|am)\b|[.,?!;])")


def train_bigrams(work: Workshop) -> None:
    general = work.corpora / _GENERAL_TEXT
    if not general.is_file():
        raise InputError("{0} lacks {1}.", work.corpora, _GENERAL_TEXT)
    texts = {
        "general": _PARTED.sub("", general.read_text(encoding="utf-8")).splitlines(),
        "domain": [clip.row["text"] for clip in read_clips(work.corpora / LEARNERS, "train")],
    }
    for name, sentences in texts.items():
        bigrams = words.bigrams_of(as_text(sentences))
        np.savez_compressed(
            work.shipped(words.LANGUAGE, words.FOLDER, f"{name}.npz"), **asdict(bigrams)
        )


def as_text(sentences: Iterable[str]) -> str:
    """A paragraph each, so that no two are joined."""
    return "\n\n".join(sentences)
