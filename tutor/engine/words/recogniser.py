"""Word recognition under a bigram model, on PocketSphinx and its acoustic model of US English."""

import tempfile
import threading
from functools import cache
from pathlib import Path

from tutor.core.extras import provide
from tutor.core.native import plain_path
from tutor.core.recording import to_pcm
from tutor.core.units import Floats
from tutor.engine.words.bigrams import FIRST_WORD, Bigrams

# One narrow pass that scores every second frame. On training speech it is four times as quick as
# the defaults, and gets a few words in a hundred fewer.
_SEARCH = {
    **{"loglevel": "FATAL", "mmap": False},  # Windows could not delete a copy that is mapped.
    **{"fwdflat": False, "bestpath": False, "ds": 2, "maxhmmpf": 1000, "maxwpf": 5},
    **{"beam": 1e-35, "pbeam": 1e-30, "wbeam": 1e-15, "lpbeam": 1e-25, "lponlybeam": 1e-15},
}


class Recogniser:
    def __init__(self, bigrams: Bigrams) -> None:
        provide("pocketsphinx")
        from pocketsphinx import Decoder

        self.bigrams = bigrams
        self._lock = threading.Lock()
        self._decoder = Decoder(hmm=str(acoustic_model()), lm=None, dict=None, **_SEARCH)
        for number, variants in enumerate(bigrams.pronunciations, FIRST_WORD):
            for rank, phones in enumerate(variants.split(","), 1):
                name = f"{number}({rank})" if rank > 1 else str(number)
                self._decoder.add_word(name, phones, update=False)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "bigrams.arpa")
            path.write_text("".join(bigrams.arpa()), encoding="ascii", newline="\n")
            self._decoder.add_lm_file("bigrams", str(plain_path(path)))
        self._decoder.activate_search("bigrams")

    def __call__(self, samples: Floats) -> list[str]:
        """The usual pronunciation of each word heard in speech at 16 kHz."""
        sound = to_pcm(samples)
        with self._lock:
            self._decoder.reinit_feat()  # Or the last take's background would colour this one.
            self._decoder.start_utt()
            self._decoder.process_raw(sound, full_utt=True)
            self._decoder.end_utt()
            best = self._decoder.hyp()
        numbers = map(int, best.hypstr.split()) if best else ()
        return [self.bigrams.pronunciations[n - FIRST_WORD].partition(",")[0] for n in numbers]


@cache
def acoustic_model() -> Path:
    from pocketsphinx import get_model_path

    return plain_path(Path(get_model_path("en-us/en-us")))
