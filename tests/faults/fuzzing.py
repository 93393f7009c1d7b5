"""Seeded fuzzing. TUTOR_FUZZ=50 tries fifty times as many examples."""

import os
from contextlib import contextmanager

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tutor.core.errors import InputError

ANY_BYTES = st.binary(max_size=4)


def examples(count):
    return settings(
        max_examples=count * int(os.environ.get("TUTOR_FUZZ", "1")),
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def made_of(pieces, longest):
    """Text of the pieces that a reader treats specially, with any character between them."""
    piece = st.sampled_from(pieces)
    return st.lists(st.one_of(piece, piece, piece, st.characters()), max_size=longest).map("".join)


def edits(replacements=ANY_BYTES):
    """For `edited`: where, as a share of the length, how much goes, and what comes."""
    edit = st.tuples(st.integers(0, 9999), st.sampled_from([0, 1, 1, 2, 4, 99999]), replacements)
    return st.lists(edit, min_size=1, max_size=3)


def edited(data, changes):
    for share, length, new in changes:
        start = len(data) * share // 10_000
        data = data[:start] + new + data[start + length :]
    return data


@contextmanager
def at_worst_one_line():
    try:
        yield
    except InputError as error:
        assert len(str(error).splitlines()) == 1 and len(str(error)) < 1000, repr(error)
