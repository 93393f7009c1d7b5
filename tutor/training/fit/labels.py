"""Frame labels from the first head's alignments, which are better than the HMMs'."""

from dataclasses import replace
from math import nan
from typing import NamedTuple

import numpy as np

from tutor.core.units import Floats, Ints
from tutor.engine.constants import NATIVE_SHARE, NEURAL_COSTS
from tutor.engine.networks import Network
from tutor.engine.search.alignment import Segment, align, align_exactly
from tutor.engine.search.graphs import Role
from tutor.engine.search.states import Inventory, inventory_in
from tutor.training.data.takes import TakeStore, TrainingTake
from tutor.training.fit.hmms import targets
from tutor.training.stages.workshop import Workshop

HEAD_FILE = "head.onnx"
"""In the folder of the stage that trains a head."""


class FrameLabels(NamedTuple):
    states: Ints
    quality: Floats
    segments: list[Segment]


def relabel(work: Workshop, language: str) -> list[FrameLabels]:
    store, inventory = TakeStore(work), inventory_in(language)
    head = Network(work.inputs[f"first-head:{language}"] / HEAD_FILE)
    found = []
    for take in store.takes:
        native, adapted = head(store.layers(take))
        scores = NATIVE_SHARE * native + (1 - NATIVE_SHARE) * adapted
        labels = _labels(take, scores, inventory)
        found.append(labels or FrameLabels(take.states, take.quality, take.segments))
    return found


def labelled_store(work: Workshop) -> TakeStore:
    store, (stage,) = TakeStore(work), work.stages("labels")
    pairs = zip(store.takes, work.result(stage), strict=True)
    store.takes = [replace(take, **labels._asdict()) for take, labels in pairs]
    return store


def _labels(take: TrainingTake, scores: Floats, inventory: Inventory) -> FrameLabels | None:
    """A learner's wrong sound keeps its time, and an added or stray one is labelled as heard."""
    if take.marks.off_script:
        return None
    prompt = take.marks.prompt(inventory.phonology.code)
    if take.kind == "native":
        found = align_exactly(scores, prompt, inventory)
    else:
        found = align(scores, prompt, inventory, NEURAL_COSTS)
    if found is None or len(found.words) < len(prompt.words):
        return None
    segments, states = targets(found, inventory)
    quality = take.marks.of_frames(found.slots, segments)
    for segment in filter(_is_unrated, segments):
        quality[segment.start : segment.end] = nan
    states = np.where(states == inventory.filler, scores.argmax(axis=1), states)
    return FrameLabels(states.astype(np.int16), quality, segments)


def _is_unrated(segment: Segment) -> bool:
    return segment.role in (Role.ADDED, Role.FILLER)
