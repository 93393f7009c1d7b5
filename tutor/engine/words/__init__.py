"""The measures that need a model of words. They are for English, and too slow for every take."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tutor.audio.speech import find_speech
from tutor.core.errors import InputError
from tutor.core.paths import MODELS
from tutor.core.progress import Progress
from tutor.core.recording import Recording
from tutor.engine.storage import load_model
from tutor.engine.words import measures
from tutor.engine.words.bigrams import Bigrams, count_bigrams
from tutor.engine.words.lexicon import readable_part, said_words
from tutor.engine.words.recogniser import Recogniser
from tutor.languages import LANGUAGES, RECOGNISED_LANGUAGE

LANGUAGE = RECOGNISED_LANGUAGE
FOLDER = "words"
"""Of the shipped bigram models, in their language's folder."""
_LEAST_READABLE = 0.5  # Of a text's characters.


def word_measures(
    spoken: Sequence[tuple[Recording, str]],
    *,
    domain_text: str | None = None,
    progress: Progress | None = None,
) -> dict[str, float]:
    """Over all of these sentences, each with its own recording. Empty if they have no words."""
    recognisers = {
        "general": _shipped("general"),
        "domain": _shipped("domain") if domain_text is None else _own(domain_text),
    }
    sentences, heard = [], []
    for done, (recording, text) in enumerate(spoken, 1):
        if words := said_words(readable_part(text)):
            samples = find_speech(recording, faint=True).samples
            sentences.append(words)
            heard.append({name: recognise(samples) for name, recognise in recognisers.items()})
        if progress:
            progress(done, len(spoken))
    found: dict[str, float] = {}
    for name, recogniser in recognisers.items() if sentences else ():
        recognised, bigrams = [each[name] for each in heard], recogniser.bigrams
        found |= {
            f"word_correct_{name}": measures.word_correct(sentences, recognised),
            f"word_deletion_{name}": measures.word_deletion(sentences, recognised),
            f"entropy_{name}": measures.entropy(sentences, bigrams),
            f"perplexity_{name}": measures.perplexity(sentences, bigrams),
            f"adjusted_perplexity_{name}": measures.adjusted_perplexity(sentences, bigrams),
        }
    return found


@lru_cache(maxsize=1)
def bigrams_of(text: str) -> Bigrams:
    """From running English text."""
    whole = LANGUAGES[LANGUAGE].sentences(text)
    readable = [readable_part(sentence) for sentence in whole]
    if _characters(readable) < _LEAST_READABLE * _characters(whole):
        raise InputError("The in-domain text must be in English.")
    sentences = [said_words(sentence) for sentence in readable]
    if not any(sentences):
        raise InputError("The in-domain text has no words.")
    return count_bigrams(sentences)


def _characters(sentences: Sequence[str]) -> int:
    return sum(len(piece) for sentence in sentences for piece in sentence.split())


@cache
def _shipped(name: str) -> Recogniser:
    return Recogniser(load_model(MODELS / LANGUAGE / FOLDER / f"{name}.npz", Bigrams))


@lru_cache(maxsize=1)
def _own(text: str) -> Recogniser:
    return Recogniser(bigrams_of(text))
