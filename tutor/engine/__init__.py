"""A recording and a Prompt to an Assessment."""

from tutor.assets.encoder import encoder_installed
from tutor.core.assessment import EngineName
from tutor.core.errors import InputError
from tutor.engine.pipeline import Engine

__all__ = ["Engine", "load_engine"]


def load_engine(name: EngineName | None = None, *, threads: int = 1) -> Engine:
    """By default the neural engine where its encoder is installed, else the classic one.

    More `threads` share out the encoder's work on one take, and change no result.
    """
    if name == "neural" and not encoder_installed():
        raise InputError("The neural engine is not installed: run `tutor models install`.")
    return Engine(name or ("neural" if encoder_installed() else "classic"), threads=threads)
