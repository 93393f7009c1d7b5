import sys
import time

import numpy as np
import pytest

from tutor.audio.capture import PRE_ROLL, TAIL, Capture
from tutor.audio.devices import DeviceError, input_devices, rescan
from tutor.audio.endpoint import QUIET
from tutor.audio.microphone import Microphone
from tutor.core.recording import MAX_TAKE, from_pcm, to_pcm

RATE = 48000


def noise(seconds, rate=RATE):
    return from_pcm(to_pcm(np.random.default_rng(0).uniform(-0.5, 0.5, round(seconds * rate))))


@pytest.mark.parametrize("rate", [16000, 48000])
@pytest.mark.parametrize("gains", [[1], [1, 0], [0, 1], [1, -1]])
def test_any_rate_and_either_channel_records(portaudio, rate, gains):
    portaudio.plug("Interface", rate=rate, channels=len(gains))
    rescan()
    capture = Capture(Microphone("Interface"))
    portaudio.hear(np.outer(noise(1, rate), gains))
    assert capture.recording().rate == rate
    np.testing.assert_array_equal(capture.recording().samples, noise(1, rate))


def test_sound_before_the_start_and_after_the_stop_is_kept(portaudio):
    microphone, sound = Microphone(), noise(17)
    # Long enough that the take crosses the end of the ring.
    portaudio.hear(sound[: 14 * RATE])
    capture = Capture(microphone)
    portaudio.hear(sound[14 * RATE : 16 * RATE])
    capture.stop()
    capture.drain()
    assert not capture.finished
    portaudio.hear(sound[16 * RATE :])
    expected = sound[round((14 - PRE_ROLL) * RATE) : round((16 + TAIL) * RATE)]
    np.testing.assert_array_equal(capture.recording().samples, expected)
    assert capture.finished


@pytest.mark.parametrize("offset", [0.0, 0.01])
def test_a_muted_microphone_is_noticed_until_sound_comes(portaudio, offset):
    capture = Capture(Microphone())
    portaudio.hear(offset + noise(2.5) * 1e-4)
    capture.drain()
    assert capture.silent
    portaudio.hear(noise(0.1) * 0.02)
    capture.drain()
    assert not capture.silent


def test_a_take_ends_at_the_limit(portaudio):
    capture = Capture(Microphone())
    for _ in range(13):
        portaudio.hear(noise(10))
        capture.drain()
    assert capture.finished
    assert capture.recording().seconds == MAX_TAKE


def test_a_device_that_stops_calling_back_is_lost_and_its_sound_kept(portaudio, monkeypatch):
    capture = Capture(Microphone())
    portaudio.hear(noise(1))
    later = time.monotonic() + 3
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert capture.finished
    assert capture.recording().seconds == 1


def test_a_new_device_appears_after_a_rescan(portaudio):
    portaudio.plug("Headset")
    with pytest.raises(DeviceError, match="Headset is not connected"):
        Microphone("Headset")
    rescan()
    assert list(input_devices()) == ["Built-in", "Headset"]


def test_denied_permission_says_what_to_do(portaudio):
    portaudio.permitted = False
    with pytest.raises(DeviceError, match="privacy settings"):
        Microphone()


def test_missing_portaudio_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    with pytest.raises(DeviceError, match="PortAudio"):
        Microphone()


def tail_kept(portaudio, *parts, talk=False):
    """The seconds that are recorded after a Stop at the end of these (seconds, gain) parts."""
    capture = Capture(Microphone(), talk=talk)
    for seconds, gain in parts:
        portaudio.hear(gain * noise(seconds))
    capture.drain()
    stopped = capture.seconds
    capture.stop()
    capture.drain()
    while not capture.finished:
        portaudio.hear(0.001 * noise(0.01))
        capture.drain()
    return capture.seconds - stopped


@pytest.mark.parametrize(
    ("parts", "tail"),
    [
        ([(1, 1), (0.4, 0.001)], 0),
        ([(1, 1), (0.2, 0.001)], QUIET - 0.2),
        ([(1, 1)], QUIET),
        ([(1, 1), (1, 0.001), (0.05, 1)], QUIET),  # A word that has only just begun.
        ([(1, 0.001)], TAIL),  # Nothing has been said yet.
        ([(1, 1), (1, 0.3)], QUIET),  # Noise that could hide speech, until it ends.
    ],
)
def test_stop_waits_only_for_the_speech_to_die_away(portaudio, parts, tail):
    assert tail_kept(portaudio, *parts) == pytest.approx(tail, abs=0.02)


def test_a_talk_keeps_its_whole_tail(portaudio):
    assert tail_kept(portaudio, (1, 1), (1, 0.001), talk=True) == pytest.approx(TAIL)
