"""A stand-in for the sounddevice module, whose devices a test plugs in and speaks into."""

from types import SimpleNamespace

import numpy as np


class PortAudioError(Exception):
    pass


class StandInPortAudio:
    PortAudioError = PortAudioError
    default = SimpleNamespace(hostapi=0)

    def __init__(self):
        self.plugged, self.streams, self.played = {}, [], []
        self.permitted = True
        self.has_output = True
        self.plug("Built-in")
        self._initialize()

    def plug(self, name, *, rate=48000, channels=1, index=None):
        self.plugged[index or name] = {
            "name": name,
            "index": index or name,
            "hostapi": 0,
            "default_samplerate": float(rate),
            "max_input_channels": channels,
        }

    def unplug(self, name):
        del self.plugged[name]
        for stream in self.streams:
            if stream.device == name:
                stream.finished_callback()

    def hear(self, samples):
        """Deliver samples, of shape (samples,) or (samples, channels), to the open stream."""
        (stream,) = self.streams
        frames = np.asarray(samples, np.float32).reshape(-1, stream.channels)
        for start in range(0, len(frames), 1000):
            block = frames[start : start + 1000]
            stream.callback(block, len(block), None, SimpleNamespace(input_overflow=False))

    def query_devices(self, kind=None):
        if kind is None:
            return self._listed
        outputs = [{"default_samplerate": 48000.0}] if self._listed_output else []
        if found := self._listed if kind == "input" else outputs:
            return found[0]
        raise PortAudioError("Error querying device -1")

    def InputStream(self, **options):
        device = self.plugged.get(options["device"])
        if not (
            self.permitted and device and options["samplerate"] == device["default_samplerate"]
        ):
            raise PortAudioError("Error opening InputStream")
        stream = SimpleNamespace(**options, start=lambda: self.streams.append(stream))
        stream.close = lambda **_: self.streams.remove(stream)
        return stream

    def play(self, samples, rate):
        self.played.append(len(samples) / rate)

    def stop(self):
        pass

    def _terminate(self):
        assert not self.streams

    def _initialize(self):
        """Like PortAudio's, the list is frozen until the next start."""
        self._listed, self._listed_output = list(self.plugged.values()), self.has_output
