"""Reading a run of bytes from a file on the Hugging Face hub, and saying why that failed."""

import time
from collections.abc import Iterator
from http import HTTPStatus
from urllib.request import getproxies

from tutor.core.errors import TutorError
from tutor.core.units import Seconds

_TRIES = 4
"""In a row with no bytes to show for them."""
_PAUSE: Seconds = 1.0


class HubError(TutorError):
    """Its message is a cause, to end a sentence."""


def read_span(repo: str, revision: str, filename: str, span: range) -> Iterator[bytes]:
    """After a broken connection it goes on from where it was."""
    from huggingface_hub import constants, hf_hub_url

    failures = 0
    while span:
        try:
            for block in _request(hf_hub_url(repo, filename, revision=revision), span):
                span, failures = span[len(block) :], 0
                yield block
            if span:
                raise ConnectionError
        # The hub's client lets through the errors of whichever HTTP library it is built on.
        except Exception as error:
            failures += 1
            if _status(error) == HTTPStatus.NOT_FOUND and revision != "main":
                # A mirror may keep only the newest revision. The digest decides either way.
                revision = "main"
            elif failures < _TRIES and not constants.HF_HUB_OFFLINE:
                time.sleep(_PAUSE)
            else:
                raise _explained(error) from error


def _request(url: str, span: range) -> Iterator[bytes]:
    from huggingface_hub import constants, get_session

    headers = {"Range": f"bytes={span.start}-{span.stop - 1}", "Accept-Encoding": "identity"}
    with get_session().stream(
        "GET", url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT
    ) as response:
        response.raise_for_status()
        # Some proxies send the whole file, whatever was asked for.
        position = span.start if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0
        for block in response.iter_bytes():
            if wanted := block[max(span.start - position, 0) : span.stop - position]:
                yield wanted
            position += len(block)
            if position >= span.stop:
                return


def _status(error: Exception) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


def _explained(error: Exception) -> HubError:
    from huggingface_hub import constants

    if constants.HF_HUB_OFFLINE:
        return HubError("HF_HUB_OFFLINE is set")
    if status := _status(error):
        return HubError("the server refused it, with status {0}", status)
    if "certificate" in str(error).lower():
        return HubError("the server's certificate is not trusted. Check the clock and any proxy")
    proxies = getproxies()
    if proxy := proxies.get(constants.ENDPOINT.partition(":")[0]) or proxies.get("all"):
        scheme, _, place = proxy.rpartition("://")
        place = place.rpartition("@")[2]  # A password may come before it.
        if scheme in ("socks", "socks4", "socks4a"):
            return HubError("the SOCKS proxy {0} must be set as socks5://{0}", place)
        if scheme.startswith("socks"):
            return HubError("there is no way through the SOCKS proxy {0}", place)
        return HubError("there is no way through the proxy {0}", place)
    return HubError("check the internet connection and try again")
