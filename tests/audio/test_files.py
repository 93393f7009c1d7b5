import struct

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.audio import files
from tutor.audio.files import read_audio, resample, write_wav
from tutor.core.errors import InputError
from tutor.core.recording import Recording

FAST_START = {"movflags": "faststart"}


def sweep(rate, seconds=3.0):
    time = np.arange(round(rate * seconds)) / rate
    return (0.3 * np.sin(2 * np.pi * (200 + 100 * time) * time)).astype(np.float32)


def encode(path, codec, channels, rate, options=None, *, picture=False, start=0):
    layout = "stereo" if len(channels) == 2 else "mono"
    with av.open(str(path), "w", options=options or {}) as media:
        track = media.add_stream(codec, rate=rate, layout=layout)
        if picture:
            video = media.add_stream("mpeg4", rate=1, width=16, height=16)
            for _ in range(5):
                still = av.VideoFrame.from_ndarray(np.zeros((16, 16, 3), np.uint8))
                media.mux(video.encode(still))
            media.mux(video.encode())
        frame = av.AudioFrame.from_ndarray(np.array(channels), format="fltp", layout=layout)
        frame.sample_rate, frame.pts = rate, start * rate
        media.mux(track.encode(frame))
        media.mux(track.encode())
    return path


def assert_is_sweep(recording):
    assert recording.samples.dtype == np.float32
    assert recording.seconds == pytest.approx(3, abs=0.1)
    heard, wanted = resample(recording, 8000).samples, sweep(8000)
    assert np.correlate(heard, wanted, "full").max() / (wanted @ wanted) == pytest.approx(
        1, abs=0.1
    )


@pytest.mark.parametrize(
    ("name", "codec", "rate", "count"),
    [
        ("a.m4a", "aac", 44100, 2),
        ("a.aac", "aac", 48000, 1),
        ("a.mp3", "libmp3lame", 22050, 1),
        ("a.ogg", "libopus", 48000, 1),
        ("a.webm", "libopus", 48000, 2),
        ("a.flac", "flac", 96000, 2),
        ("a.wav", "pcm_s16le", 16000, 1),
        ("a.wav", "pcm_s24le", 96000, 2),
        ("a.wav", "pcm_f32le", 22050, 1),
        ("a.wav", "pcm_u8", 8000, 1),
        ("a.wav", "pcm_mulaw", 8000, 1),
        ("学校 100%.aiff", "pcm_s16be", 44100, 1),
    ],
)
def test_every_format_gives_the_same_sound(tmp_path, name, codec, rate, count):
    assert_is_sweep(read_audio(encode(tmp_path / name, codec, [sweep(rate)] * count, rate)))


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_a_video_whose_picture_outlasts_its_sound(tmp_path, name):
    assert_is_sweep(read_audio(encode(tmp_path / name, "aac", [sweep(16000)], 16000, picture=True)))


@pytest.mark.parametrize(
    ("name", "codec", "options", "start"),
    [
        ("a.webm", "libopus", {"live": "1"}, 0),
        ("a.m4a", "aac", {"movflags": "frag_keyframe+empty_moov"}, 0),
        ("a.webm", "libopus", None, 5),
        ("a.ogg", "libopus", None, 5),
        ("a.m4a", "aac", None, 5),
    ],
)
def test_a_live_recording_is_not_called_cut(tmp_path, name, codec, options, start):
    path = encode(tmp_path / name, codec, [sweep(48000)], 48000, options, start=start)
    assert_is_sweep(read_audio(path))


@pytest.mark.parametrize("other", [0, -1])
def test_a_dead_or_inverted_channel_costs_no_level(tmp_path, other):
    channels = [sweep(16000), other * sweep(16000)]
    assert_is_sweep(read_audio(encode(tmp_path / "a.wav", "pcm_f32le", channels, 16000)))


@pytest.mark.parametrize("kept", [0.3, 0.8])
@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("a.wav", "pcm_s16le", None),
        ("a.flac", "flac", None),
        ("a.m4a", "aac", None),
        ("a.m4a", "aac", FAST_START),
        ("a.mp3", "libmp3lame", None),
        ("a.webm", "libopus", None),
    ],
)
def test_a_truncated_file_is_refused(tmp_path, name, codec, options, kept):
    path = encode(tmp_path / name, codec, [sweep(16000)], 16000, options)
    whole = path.read_bytes()
    path.write_bytes(whole[: int(len(whole) * kept)])
    with pytest.raises(InputError, match=f"^{name} .*cut short.*$"):
        read_audio(path)


@pytest.mark.parametrize("placeholder", [0, 0x7FFFF000, 0x80000000, 0xFFFFFFFF])
def test_a_streamed_wav_reads(tmp_path, placeholder):
    path = tmp_path / "a.wav"
    write_wav(path, Recording(sweep(16000), 16000))
    data = bytearray(path.read_bytes())
    data[4:8] = data[40:44] = struct.pack("<I", placeholder)
    path.write_bytes(data)
    assert_is_sweep(read_audio(path))


def test_an_mp3_whose_length_can_only_be_guessed_is_not_called_cut(tmp_path):
    def part(rate):
        options = {"write_xing": "0", "id3v2_version": "0"}
        return encode(tmp_path / "a.mp3", "libmp3lame", [sweep(rate)], rate, options).read_bytes()

    path = tmp_path / "a.mp3"
    path.write_bytes(part(16000) + part(16000))
    assert read_audio(path).seconds == pytest.approx(6, abs=0.3)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "is empty"), (b"hello\n" * 99, "not an audio file")]
)
def test_a_file_that_is_not_audio(tmp_path, content, cause):
    (tmp_path / "a.wav").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_audio(tmp_path / "a.wav")


@pytest.mark.parametrize("name", ["absent.wav", "."])
def test_a_path_that_is_not_a_file(tmp_path, name):
    with pytest.raises(InputError, match="Cannot read"):
        read_audio(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.wav", "pcm_s16le"), ("a.m4a", "aac"), ("a.mp3", "libmp3lame"), ("a.ogg", "libopus")],
)
def test_a_long_file_is_refused_from_its_header(tmp_path, monkeypatch, name, codec):
    path = encode(tmp_path / name, codec, [sweep(16000)], 16000)
    monkeypatch.delattr(files, "_decode")
    with pytest.raises(InputError, match="longer than the limit of 2 s"):
        read_audio(path, longest=2)


def test_a_long_file_with_no_stated_length_is_refused_too(tmp_path):
    with pytest.raises(InputError, match="longer than the limit"):
        read_audio(encode(tmp_path / "a.aac", "aac", [sweep(16000)], 16000), longest=2)


def test_samples_that_are_not_numbers_become_silence(tmp_path):
    samples = np.array([0.5, np.nan, np.inf, -0.5] * 100, np.float32)
    recording = read_audio(encode(tmp_path / "a.wav", "pcm_f32le", [samples], 16000))
    assert recording.samples.tolist() == [0.5, 0, 0, -0.5] * 100


@settings(derandomize=True, max_examples=60, deadline=None)
@given(damage=st.dictionaries(st.integers(0, 43), st.integers(0, 255), max_size=4))
def test_a_damaged_header_reads_or_gives_one_line(tmp_path_factory, damage):
    path = tmp_path_factory.getbasetemp() / "damaged.wav"
    write_wav(path, Recording(sweep(8000, 0.1), 8000))
    path.write_bytes(bytes(damage.get(at, byte) for at, byte in enumerate(path.read_bytes())))
    try:
        assert np.isfinite(read_audio(path).samples).all()
    except InputError as error:
        assert "damaged.wav" in str(error) and "\n" not in str(error)


@pytest.mark.parametrize("rate", [16_000, 44_100])
def test_a_talk_is_resampled_as_it_is_read_up_to_its_limit(tmp_path, rate):
    write_wav(path := tmp_path / "talk.wav", Recording(sweep(rate, 6.0), rate))
    talk, whole = files.read_talk(path), resample(read_audio(path), 16_000)
    assert talk.rate == 16_000
    np.testing.assert_allclose(talk.samples, whole.samples, atol=1e-4)
    write_wav(path, Recording(np.zeros(1000 * 1801, np.float32), 1000))
    with pytest.raises(InputError, match="limit of 30 minutes"):
        files.read_talk(path)
