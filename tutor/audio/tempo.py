"""Slower speech at the same pitch."""

import av
import numpy as np

from tutor.core.errors import InputError
from tutor.core.recording import Recording

_FACTORS = (0.5, 2.0)
"""What FFmpeg's atempo filter does without skipping samples."""
_FLUSH = 0.2
"""Seconds of silence that push the last sounds out of the filter's window."""


def check_speed(factor: float) -> None:
    slowest, fastest = _FACTORS
    if not slowest <= factor <= fastest:
        raise InputError(
            "The speed must be from {0:g} to {1:g}, not {2:g}.", slowest, fastest, factor
        )


def slowed(recording: Recording, factor: float) -> Recording:
    """The recording at `factor` times its speed, so that 0.5 makes it twice as long."""
    check_speed(factor)
    if factor == 1 or not len(recording.samples):
        return recording
    padded = np.pad(recording.samples.astype(np.float32), (0, round(_FLUSH * recording.rate)))
    frame = av.AudioFrame.from_ndarray(padded[None], format="flt", layout="mono")
    frame.sample_rate = recording.rate
    graph = av.filter.Graph()
    graph.link_nodes(
        graph.add_abuffer(sample_rate=recording.rate, format="flt", layout="mono"),
        graph.add("atempo", str(factor)),
        graph.add("abuffersink"),
    ).configure()
    graph.push(frame)
    graph.push(None)
    blocks = []
    while True:
        try:
            blocks.append(graph.pull().to_ndarray()[0])
        except av.EOFError:
            length = round(len(recording.samples) / factor)
            return Recording(np.concatenate(blocks)[:length], recording.rate)
