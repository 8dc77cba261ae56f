import os
import shutil
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.command import grader
from tests.samples import CORPUS
from tests.web.servers import Server

expect.set_options(timeout=15_000)
SOLUTION = CORPUS / "chutes/correct/plain-bars"
COURSE = """
[human.style]
points = 5
title = "The code is easy to read."
items = { "Unclear names" = -1, "No comments" = -2 }

[similarity]
earlier = ["spring"]
"""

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
def new_tab(browser: Browser) -> Iterator[Callable[[], Page]]:
    """Each is another TA's browser. One that throws, or uses the network, fails the test."""
    problems: list[object] = []
    pages: list[Page] = []

    def opened() -> Page:
        pages.append(page := browser.new_page())
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda said: "Content Security" in said.text and problems.append(said))
        page.on("request", lambda sent: _is_remote(sent.url) and problems.append(sent.url))
        return page

    yield opened
    for page in pages:
        page.close()
    assert problems == []


@pytest.fixture
def tab(new_tab: Callable[[], Page]) -> Page:
    return new_tab()


def _is_remote(url: str) -> bool:
    return url.startswith("http") and not url.startswith("http://127.0.0.1:")


@pytest.fixture(scope="session")
def course(tmp_path_factory):
    """A small class, graded once through the real command."""
    folder = tmp_path_factory.mktemp("served")
    for student in ("no-readme-1", "no-readme-2", "no-semicolon"):
        shutil.copytree(SOLUTION, folder / "class" / student)
    for student in ("no-readme-1", "no-readme-2"):
        (folder / "class" / student / "project3" / "README.txt").unlink()
    board = folder / "class/no-semicolon/project3/Board.java"
    board.write_bytes(board.read_bytes().replace(b"System.exit(0);", b"System.exit(0)", 1))
    shutil.copytree(SOLUTION, folder / "spring" / "student-01")
    (folder / "course.toml").write_text(COURSE)
    grader("grade", "class", "--course", "course.toml", "--jobs", "1", cwd=folder)
    return folder


@pytest.fixture
def server(course, tmp_path):
    with Server.start(shutil.copytree(course / "results", tmp_path / "results")) as started:
        yield started
