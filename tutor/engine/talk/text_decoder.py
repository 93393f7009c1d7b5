"""Whisper's greedy search for the text of one window (Radford et al. 2022)."""

import json
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from scipy.special import log_softmax, softmax

from tutor.assets.encoder_shape import HEADS, LAYERS, WIDTH
from tutor.assets.runtime import open_session
from tutor.assets.transcriber import MEMORY, STEP, TOKENIZER
from tutor.core.units import Floats

_START, _END, _ENGLISH = "<|startoftranscript|>", "<|endoftext|>", "<|en|>"
_TASK = (_ENGLISH, "<|transcribe|>", "<|notimestamps|>")
_MOST_TOKENS = 220  # Whisper never learnt to write more.
# Subtitles taught Whisper to write [music], ♪ and speakers' names, which nobody says.
_UNSPOKEN = re.compile(r'["#()*+/<=>@\[\\\]^_`{|}~♪♫\ufffd]|--')
# A token spells a byte as itself where that is visible, and the other bytes from U+0100 on.
_HIDDEN_BYTES = dict(enumerate((*range(33), *range(127, 161), 173), 256))


class Written(NamedTuple):
    text: str
    log_probability: float
    """The mean for a token."""
    no_speech: float
    cut_off: bool


class TextDecoder:
    """Any number of threads may use one at once."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self._memory, self._step = open_session(files[MEMORY]), open_session(files[STEP])
        self._inputs = [value.name for value in self._step.get_inputs()]
        tokenizer = json.loads(files[TOKENIZER])
        self._special = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
        self._bytes = {
            number: token.translate(_HIDDEN_BYTES).encode("latin-1")
            for token, number in tokenizer["model"]["vocab"].items()
        }
        self._end = self._special[_END]
        self._unspoken = [n for n in range(self._end) if _UNSPOKEN.search(self._text([n]))]

    def english(self, layers: Floats) -> float:
        """The probability that a window, as the encoder heard it, is in English."""
        logits = self._reader(layers)(self._special[_START])
        languages = slice(self._special[_ENGLISH], self._special["<|translate|>"])
        return float(softmax(logits[languages])[0])

    def write(self, layers: Floats, most_tokens: int) -> Written:
        read = self._reader(layers)
        no_speech = float(softmax(read(self._special[_START]))[self._special["<|nocaptions|>"]])
        *_, logits = (read(self._special[token]) for token in _TASK)
        logits[self._end] = -np.inf
        tokens, scores = [], []
        for _ in range(min(most_tokens, _MOST_TOKENS)):
            logits[self._unspoken] = -np.inf
            choices = log_softmax(logits[: self._end + 1])
            scores.append(choices.max())
            if (token := int(choices.argmax())) == self._end:
                break
            tokens.append(token)
            logits = read(token)
        mean = float(sum(scores)) / len(tokens)
        return Written(self._text(tokens).strip(), mean, no_speech, len(tokens) == len(scores))

    def _reader(self, layers: Floats) -> Callable[[int], Floats]:
        """A function from each token in turn to the logits of the next."""
        memory = self._memory.run(None, {"layers": layers[None]})
        past = [np.zeros((1, HEADS, 0, WIDTH // HEADS), np.float32)] * 2 * LAYERS

        def read(token: int) -> Floats:
            numbers = np.array([[[token]], [[past[0].shape[2]]]], np.int64)
            feed = dict(zip(self._inputs, (*numbers, *memory, *past), strict=True))
            logits, *past[:] = self._step.run(None, feed)
            return logits[0, 0]

        return read

    def _text(self, tokens: list[int]) -> str:
        return b"".join(self._bytes[token] for token in tokens).decode(errors="replace")
