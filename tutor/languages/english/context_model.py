"""How likely each reading of a homograph is, from the words around it.

A small network says what part of speech fits the word's place, without seeing the word. A
log-linear model weighs that with the neighbours, as in Gorman, Mazovetskiy and Nikolaev 2018.
"""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from tutor.core.paths import RESOURCES
from tutor.languages.english.homographs import Sense

FILE = RESOURCES / "english" / "homographs.npz"
ROLES = ("noun", "verb", "past", "adjective", "name")
REACH = 5
"""Words and marks that the network sees on each side."""
SHAPES = 1024
"""Rows of the embedding for endings and capitals. The vocabulary's come after them."""
_TOPIC_REACH = 12
_ENDINGS = ("ss", "s", "ed", "ing", "")


def rows_of(word: str, vocabulary: Mapping[str, int]) -> tuple[int, int]:
    """The two rows of the embedding that add up to a word. Row 0 is empty."""
    shape = f"{word[:1].isupper()} {word[-2:].lower()}"
    return vocabulary.get(word.lower(), 0), 1 + zlib.crc32(shape.encode()) % (SHAPES - 1)


def window(words: Sequence[str], place: int) -> list[str]:
    """The neighbours, around a blank that keeps only the word's capital and its ending."""
    seen = [_at(words, index) for index in range(place - REACH, place + REACH + 1)]
    ending = next(each for each in _ENDINGS if words[place].lower().endswith(each))
    seen[REACH] = "X" * words[place][0].isupper() + "__" + ending.replace("ss", "")
    return seen


@dataclass(frozen=True)
class RoleNetwork:
    vocabulary: Mapping[str, int]
    embedding: np.ndarray
    layers: Sequence[tuple[np.ndarray, np.ndarray]]

    def roles(self, words: Sequence[str], place: int) -> dict[str, float]:
        rows = [rows_of(word, self.vocabulary) for word in window(words, place)]
        values = self.embedding[rows].sum(axis=1).ravel()
        for weights, bias in self.layers[:-1]:
            values = np.maximum(weights @ values + bias, 0)
        weights, bias = self.layers[-1]
        return dict(zip(ROLES, _softmax(weights @ values + bias), strict=True))


def cues(
    words: Sequence[str], place: int, sense: Sense, roles: Mapping[str, float]
) -> Iterator[tuple[str, float]]:
    """Features and their values. Those without the sense's name carry over between words."""
    name, role = sense.name, sense.roles[0]
    # A capital makes a name of any noun or adjective, as in "Record Office".
    fits = {*sense.roles, *(("name",) if {"noun", "adjective"} & set(sense.roles) else ())}
    fit = math.log(0.002 + sum(roles[each] for each in fits))
    yield from (("fit", fit), (f"{name} fit", fit / 4), (name, 1.5), (role, 1.0))
    yield f"rare {sense.is_rare}", 1.0
    yield from ((f"{name} as {each}", chance) for each, chance in roles.items())
    far_left, left, own, right, far_right = (_at(words, place + k).lower() for k in range(-2, 3))
    is_capital = words[place][0].isupper()
    case = f"capital {is_capital} {left in ('', '.', '?', '!')}"
    yield from ((f"{name} {case}", 2.0), (f"{role} {case}", 1.0), (f"{name} is {own}", 0.5))
    for cue in (f"{left} _", f"_ {right}", f"{far_left} {left} _", f"_ {right} {far_right}"):
        yield from ((f"{name} {cue}", 1.0), (f"{role} {cue}", 0.5))
    yield f"{name} {left} _ {right}", 1.0
    nearby = words[max(0, place - _TOPIC_REACH) : place + _TOPIC_REACH + 1]
    topic = {word.lower().removesuffix("s") for word in nearby if len(word) > 2}
    yield from ((f"{name} near {word}", 0.5) for word in topic - {own.removesuffix("s")})


def key_of(cue: str) -> int:
    return zlib.crc32(cue.encode())


@dataclass(frozen=True)
class ContextModel:
    network: RoleNetwork
    keys: np.ndarray
    """Of the cues, in order."""
    weights: np.ndarray

    def chances(self, words: Sequence[str], place: int, senses: Sequence[Sense]) -> list[float]:
        roles, scores = self.network.roles(words, place), []
        for sense in senses:
            names, values = zip(*cues(words, place, sense, roles), strict=True)
            keys = np.array([*map(key_of, names)], np.uint32)
            found = self.keys.searchsorted(keys) % len(self.keys)
            scores.append((self.weights[found] * (self.keys[found] == keys)) @ np.array(values))
        return _softmax(np.array(scores))


def network_of(arrays: Mapping[str, np.ndarray]) -> RoleNetwork:
    words = arrays["vocabulary"].tobytes().decode().split("\n")
    layers = [
        (arrays[f"weights{n}"].astype(np.float32), arrays[f"bias{n}"].astype(np.float32))
        for n in range(3)
    ]
    vocabulary = dict(zip(words, range(SHAPES, SHAPES + len(words)), strict=True))
    return RoleNetwork(vocabulary, arrays["embedding"] * arrays["step"], layers)


@cache
def shipped_model() -> ContextModel:
    with np.load(FILE) as arrays:
        return ContextModel(network_of(arrays), arrays["keys"], arrays["cue_weights"])


def _at(words: Sequence[str], index: int) -> str:
    return words[index] if 0 <= index < len(words) else ""


def _softmax(scores: np.ndarray) -> list[float]:
    odds = np.exp(scores - scores.max())
    return [float(each) for each in odds / odds.sum()]
