import os
import shutil
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, Page, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not on the path")
    with sync_playwright() as playwright:
        # Chromium's own sandbox refuses to start as root.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        yield playwright.chromium.launch(
            executable_path=path, args=_OFFLINE, chromium_sandbox=not is_root
        )


@pytest.fixture
def tab(browser: Browser) -> Iterator[Page]:
    """Fails the test if a page throws, breaks its own security policy or uses the network."""
    problems: list[object] = []
    page = browser.new_page()
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda said: "Content Security" in said.text and problems.append(said.text))
    page.on("request", lambda sent: _is_remote(sent.url) and problems.append(sent.url))
    yield page
    page.close()
    assert problems == []


def _is_remote(url: str) -> bool:
    return url.startswith("http") and not url.startswith("http://127.0.0.1:")
