"""The model that chooses a homograph's reading: python -m tutor.training.fit.homographs CORPORA."""

import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse, special

from tutor.core.errors import InputError
from tutor.languages.english.context_model import (
    FILE,
    REACH,
    ROLES,
    SHAPES,
    RoleNetwork,
    cues,
    key_of,
    network_of,
    rows_of,
    window,
)
from tutor.languages.english.homographs import Sense, homographs
from tutor.languages.english.tokens import tokenise, word_stream
from tutor.training.data.tagged_text import (
    HomographCase,
    everyday_cases,
    tagged_sentences,
    tanaka_sentences,
    wikipedia_cases,
)

_ROLE_OF_TAG = {
    **dict.fromkeys(("NN", "NNS"), "noun"),
    **dict.fromkeys(("VB", "VBP", "VBZ"), "verb"),
    **dict.fromkeys(("VBD", "VBN"), "past"),
    **dict.fromkeys(("JJ", "RB"), "adjective"),
    **dict.fromkeys(("NNP", "NNPS"), "name"),
}
_CLOSED = re.compile(
    "am|is|are|was|were|be|been|ha(s|ve|d)|do(es)?|did|not|so|very|too|also|.*ly|.*'.*|"
    "never|always|just|even|then|as|many|much|such|other|own|same|few"
)
"""Words whose places no homograph takes."""
_WIDTH, _HIDDEN, _EPOCHS, _BATCH = 32, 128, 10, 256
_FEWEST_USES = 3
_PENALTY = 0.35
_SMALLEST_WEIGHT = 0.03
_TAGGED_WEIGHT, _MOST_TAGGED = 0.4, 60
"""The tagger errs, so its labels count for less, and only so many of each reading are taken."""


class LabelledPlace(NamedTuple):
    words: list[str]
    place: int
    sense: Sense
    weight: float


def fit_homographs(corpora: Path, cache: Path) -> None:
    tagged = tagged_sentences(corpora, cache)
    arrays = fit_network(tagged)
    places = [
        *labelled_places(wikipedia_cases(corpora, held_out=False), 1.0),
        *labelled_places(everyday_cases(held_out=False), 2.0),
        *tagged_places(tanaka_sentences(corpora), tagged),
    ]
    keys, weights = fit_cues(network_of(arrays), places)
    np.savez_compressed(FILE, allow_pickle=False, keys=keys, cue_weights=weights, **arrays)


def fit_network(tagged: Mapping[str, Mapping[int, str]]) -> dict[str, np.ndarray]:
    """Learns the tagger's part of speech for a hidden word, and for each neighbour by itself."""
    import torch
    from torch import nn

    streams = [(*_stream(text), tags) for text, tags in tagged.items()]
    uses = Counter(word.lower() for words, _, _ in streams for word in words)
    blanks = ["", *(f"{x}__{ending}" for x in ("", "x") for ending in ("", "s", "ed", "ing"))]
    known = blanks + sorted(word for word, count in uses.items() if count >= _FEWEST_USES)
    vocabulary = {word: row for row, word in enumerate(known, SHAPES)}
    windows, roles, next_tags = _windows(streams, vocabulary)
    rows, targets, tags = map(torch.tensor, (windows, roles, next_tags))

    torch.manual_seed(0)
    embedding = nn.Embedding(SHAPES + len(known), _WIDTH, padding_idx=0)
    embedding.weight.data *= 0.1
    sizes = [(2 * REACH + 1) * _WIDTH, _HIDDEN, _HIDDEN // 2, len(ROLES)]
    layers = [nn.Linear(sizes[n], sizes[n + 1]) for n in range(3)]
    network = nn.Sequential(nn.Dropout(0.15), layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])
    own_tag = nn.Linear(_WIDTH, int(tags.max()) + 1)
    parameters = nn.ModuleList([embedding, network, own_tag]).parameters()
    optimiser = torch.optim.AdamW(parameters, weight_decay=0.05, fused=True)
    steps = _EPOCHS * -(-len(rows) // _BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps)
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(rows)).split(_BATCH):
            seen = rows[batch].long()
            # Some neighbours are made unknown, so that endings learn to stand in for them.
            kept = torch.rand(seen.shape[:2]) > 0.05
            kept[:, REACH] = True
            vectors = embedding(seen[..., 0] * kept) + embedding(seen[..., 1])
            loss = nn.functional.cross_entropy(network(vectors.flatten(1)), targets[batch])
            beside = own_tag(vectors[:, [REACH - 1, REACH + 1]]).flatten(0, 1)
            loss = loss + 0.5 * nn.functional.cross_entropy(beside, tags[batch].flatten())
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()

    table = embedding.weight.detach().numpy()
    step = np.float32(np.abs(table).max() / 63)
    arrays = {
        "vocabulary": np.frombuffer("\n".join(known).encode(), np.uint8),
        "embedding": np.round(table / step).astype(np.int8),
        "step": np.array(step),
    }
    for n, layer in enumerate(layers):
        arrays[f"weights{n}"] = layer.weight.detach().numpy().astype(np.float16)
        arrays[f"bias{n}"] = layer.bias.detach().numpy().astype(np.float16)
    return arrays


def _windows(
    streams: Sequence[tuple[list[str], list[int], Mapping[int, str]]], vocabulary: Mapping[str, int]
) -> tuple[np.ndarray, list[int], list[list[int]]]:
    """For each word that a homograph could replace: its window, its role, its neighbours' tags."""
    numbers: dict[str, int] = {}
    rows: dict[str, tuple[int, int]] = {}
    windows, roles, beside = [], [], []
    for words, starts, tags in streams:
        own = ["", *(tags.get(start, "") for start in starts), ""]
        for place, word in enumerate(words):
            if (role := _ROLE_OF_TAG.get(own[place + 1])) and not _CLOSED.fullmatch(word.lower()):
                seen = window(words, place)
                rows |= {each: rows_of(each, vocabulary) for each in seen if each not in rows}
                windows.append(np.array([rows[each] for each in seen], np.int16))
                roles.append(ROLES.index(role))
                beside.append([numbers.setdefault(own[place + k], len(numbers)) for k in (0, 2)])
    return np.array(windows), roles, beside


def labelled_places(cases: Sequence[HomographCase], weight: float) -> Iterator[LabelledPlace]:
    for case in cases:
        words, starts = _stream(case.sentence)
        if case.start in starts and words[starts.index(case.start)].lower() == case.word:
            yield LabelledPlace(words, starts.index(case.start), case.sense, weight)


def tagged_places(
    sentences: Sequence[str], tagged: Mapping[str, Mapping[int, str]]
) -> Iterator[LabelledPlace]:
    """Homographs in everyday sentences, where the tagger's part of speech leaves one reading."""
    taken: Counter[tuple[str, str]] = Counter()
    for sentence in sentences:
        words, starts = _stream(sentence)
        for place, word in enumerate(map(str.lower, words)):
            role = _ROLE_OF_TAG.get(tagged[sentence].get(starts[place], ""))
            fitting = [each for each in homographs().get(word, ()) if role in each.roles]
            # The file has no capitals to show a name, and a rare reading is mostly a wrong tag.
            if len(fitting) == 1 and role != "name" and not fitting[0].is_rare:
                taken[word, fitting[0].name] += 1
                if taken[word, fitting[0].name] <= _MOST_TAGGED:
                    yield LabelledPlace(words, place, fitting[0], _TAGGED_WEIGHT)


def fit_cues(
    network: RoleNetwork, places: Sequence[LabelledPlace], penalty: float = _PENALTY
) -> tuple[np.ndarray, np.ndarray]:
    """A conditional logit: the keys of the cues that matter, and their weights."""
    most = max(map(len, homographs().values()))
    entries, right = [], []
    absent = np.full((len(places), most), -1e9)
    for number, (words, place, sense, _) in enumerate(places):
        roles, senses = network.roles(words, place), homographs()[words[place].lower()]
        absent[number, : len(senses)] = 0
        right.append(number * most + senses.index(sense))
        for row, each in enumerate(senses, number * most):
            entries += [(row, key_of(cue), value) for cue, value in cues(words, place, each, roles)]
    rows, all_keys, values = zip(*entries, strict=True)
    keys, columns = np.unique(np.array(all_keys, np.uint32), return_inverse=True)
    matrix = sparse.csr_array((values, (rows, columns)), shape=(absent.size, len(keys)))
    counts = np.array([place.weight for place in places])

    def cost(weights: np.ndarray) -> tuple[float, np.ndarray]:
        logs = special.log_softmax((matrix @ weights).reshape(absent.shape) + absent, axis=1)
        errors = (np.exp(logs) * counts[:, None]).ravel()
        errors[right] -= counts
        loss = -logs.ravel()[right] @ counts + penalty * weights @ weights / 2
        return loss, matrix.T @ errors + penalty * weights

    start, options = np.zeros(len(keys)), {"maxiter": 150, "maxcor": 5}
    weights = optimize.minimize(cost, start, jac=True, method="L-BFGS-B", options=options).x
    kept = np.abs(weights) >= _SMALLEST_WEIGHT
    return keys[kept], weights[kept].astype(np.float16)


def _stream(sentence: str) -> tuple[list[str], list[int]]:
    try:
        return word_stream(tokenise(sentence))
    except InputError:
        return [], []


if __name__ == "__main__":
    Path("build").mkdir(exist_ok=True)
    fit_homographs(Path(sys.argv[1]), Path("build", "english-tags.json"))
