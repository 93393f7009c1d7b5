"""Downloads, from a stand-in for the hub on this computer."""

import hashlib
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from socketserver import BaseRequestHandler, TCPServer

import pytest
from huggingface_hub import close_session, constants

from tutor.assets import voice
from tutor.assets.download import HubFile, fetched
from tutor.core.errors import InputError, TutorError
from tutor.workflows.upkeep.downloads import download_bytes, missing_parts

CONTENT = bytes(range(256)) * 40
REVISION = "1" * 40


def hub_file(wanted, *spans):
    digest = hashlib.sha256(wanted).hexdigest()
    return HubFile("maker/model", REVISION, "deep/weights.bin", len(CONTENT), digest, spans)


FILE = hub_file(CONTENT)
PART = hub_file(CONTENT[:8] + CONTENT[7000:9000], range(8), range(7000, 9000))


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.requests.append(self.headers)
        body = hub.revisions.get(self.path.split("/")[4])
        if body is None:
            return self.send_error(404)
        first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
        body = body[first : last + 1] if hub.has_ranges else body
        self.send_response(206 if hub.has_ranges else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        hub.sent += len(body[: hub.breaks_after])
        self.wfile.write(body[: hub.breaks_after])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.revisions, server.requests, server.sent = {REVISION: CONTENT}, [], 0
        server.has_ranges, server.breaks_after = True, None
        address = f"http://127.0.0.1:{server.server_port}"
        template = address + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr("time.sleep", lambda seconds: None)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def read(file=FILE, **options):
    with fetched(file, **options) as path:
        return path.read_bytes()


def leftovers(home):
    return list((home / "models").iterdir())


def test_a_download_resumes_reports_progress_sends_no_token_and_is_removed(hub, home, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    reports, hub.breaks_after = [], 1024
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


@pytest.mark.parametrize("has_ranges", [True, False])
def test_only_the_wanted_bytes_are_fetched_and_keep_their_places(hub, has_ranges):
    hub.has_ranges = has_ranges
    assert read(PART) == CONTENT[:8] + bytes(6992) + CONTENT[7000:9000] + bytes(1240)
    assert (hub.sent == PART.download_bytes == 2008) == has_ranges


def test_the_whole_file_in_a_folder_serves_for_a_part_of_it(tmp_path):
    (tmp_path / PART.name).write_bytes(CONTENT)
    assert read(PART, folder=tmp_path) == CONTENT


@pytest.mark.parametrize("revisions", [{REVISION: CONTENT, "main": b"newer"}, {"main": CONTENT}])
def test_the_pinned_revision_comes_before_the_newest(hub, revisions):
    hub.revisions = revisions
    assert read() == CONTENT


@pytest.mark.parametrize(
    ("scheme", "words"),
    [("socks5", "through the SOCKS proxy"), ("socks", "as socks5://"), ("http", "the proxy")],
)
def test_a_proxy_in_the_way_is_named_without_its_password(hub, monkeypatch, scheme, words):
    class HangsUp(BaseRequestHandler):
        pass

    with TCPServer(("127.0.0.1", 0), HangsUp) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        place = f"127.0.0.1:{proxy.server_address[1]}"
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        monkeypatch.setenv("all_proxy", f"{scheme}://me:secret@{place}")
        close_session()
        with pytest.raises(TutorError, match=words) as raised:
            read()
        close_session()
        proxy.shutdown()
    assert place in str(raised.value) and "secret" not in str(raised.value)


def test_the_first_start_downloads_at_most_150_megabytes():
    assert missing_parts() == ("voice", "encoder") and download_bytes(missing_parts()) <= 150e6


@pytest.mark.parametrize(
    ("body", "words"),
    [(None, "status 404"), (b"", "connection"), (CONTENT[::-1], "damaged")],
    ids=["missing", "cut off", "altered"],
)
def test_a_failed_download_gives_one_line(hub, home, body, words):
    hub.revisions[REVISION] = body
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
    monkeypatch.setitem(voice.FILES, "woman", [FILE])
    assert not voice.voice_installed()
    voice.install_voice()
    hub.requests.clear()
    voice.install_voice()
    assert voice.voice_installed() and not hub.requests
    [path] = voice.voice_files()
    path.write_bytes(CONTENT[::-1])
    voice.install_voice()
    assert path.read_bytes() == CONTENT
