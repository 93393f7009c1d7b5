"""Downloads, from a stand-in for the hub on this computer."""

import hashlib
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from huggingface_hub import constants

from tutor.assets import voice
from tutor.assets.download import HubFile, fetched
from tutor.core.errors import InputError, TutorError

CONTENT = bytes(range(256)) * 40
FILE = HubFile("maker/model", "deep/weights.bin", len(CONTENT), hashlib.sha256(CONTENT).hexdigest())


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.headers)
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", FILE.sha256)
        self.send_header("Content-Length", str(FILE.size))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.body, server.requests = 200, CONTENT, []
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 1024)
        monkeypatch.setattr("time.sleep", lambda seconds: None)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def read(**options):
    with fetched(FILE, **options) as path:
        return path.read_bytes()


def leftovers(home):
    return list((home / "models").iterdir())


def test_a_download_reports_progress_sends_no_token_and_is_removed(hub, home, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    reports = []
    assert read(progress=lambda *report: reports.append(report)) == CONTENT
    assert len(set(reports)) > 2 and reports == sorted(reports)
    assert reports[-1] == (FILE.size, FILE.size)
    assert not any("Authorization" in headers for headers in hub.requests)
    assert not leftovers(home)


def test_a_cancelled_download_raises_the_callers_error_and_can_be_repeated(hub, home):
    def cancel(done, total):
        if done:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        read(progress=cancel)
    assert not leftovers(home)
    assert read() == CONTENT


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [(404, b"", "Cannot download"), (200, b"", "Cannot download"), (200, CONTENT[::-1], "damaged")],
    ids=["missing", "cut off", "altered"],
)
def test_a_failed_download_gives_one_line(hub, home, status, body, words):
    hub.status, hub.body = status, body
    with pytest.raises(TutorError, match=words) as raised:
        read()
    assert "\n" not in str(raised.value)
    assert not leftovers(home)


def test_only_old_unfinished_downloads_are_cleared(hub, home):
    old, running = home / "models/download-old", home / "models/download-running"
    old.mkdir(parents=True)
    running.mkdir()
    os.utime(old, (0, 0))
    read()
    assert leftovers(home) == [running]


def test_a_folder_is_searched_past_files_of_the_same_name_and_left_alone(hub, tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/weights.bin").write_bytes(CONTENT[::-1])
    (tmp_path / "b/c").mkdir(parents=True)
    (tmp_path / "b/c/weights.bin").write_bytes(CONTENT)
    assert read(folder=tmp_path) == CONTENT
    assert (tmp_path / "b/c/weights.bin").exists() and not hub.requests


def test_a_folder_without_the_file_names_the_cause(tmp_path):
    with pytest.raises(InputError, match="is not a folder"):
        read(folder=tmp_path / "absent")
    with pytest.raises(InputError, match=r"does not hold weights\.bin"):
        read(folder=tmp_path)
    (tmp_path / "weights.bin").write_bytes(CONTENT[:-1])
    with pytest.raises(InputError, match="damaged"):
        read(folder=tmp_path)


def test_the_voice_is_downloaded_once_and_again_when_damaged(hub, monkeypatch):
    monkeypatch.setattr(voice, "_FILES", (FILE,))
    assert not voice.voice_installed()
    voice.install_voice()
    hub.requests.clear()
    voice.install_voice()
    assert voice.voice_installed() and not hub.requests
    [path] = voice.voice_files()
    path.write_bytes(CONTENT[::-1])
    voice.install_voice()
    assert path.read_bytes() == CONTENT
