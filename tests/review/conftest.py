"""A small class, graded once through the real command, and a real server on a copy of it."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.command import GRADER, grader
from tests.page.conftest import browser, tab  # noqa: F401

ROOT = Path(__file__).parents[2]
SOLUTION = ROOT / "tests/corpus/chutes/correct/plain-bars"
COURSE = """
[human.style]
points = 5
title = "The code is easy to read."
items = { "Unclear names" = -1, "No comments" = -2 }

[similarity]
earlier = ["spring"]
"""


@dataclass
class Server:
    out: Path
    process: subprocess.Popen
    address: str

    @classmethod
    def start(cls, out, explain=False):
        words = [*GRADER, "review", "--out", out, "--no-browser"]
        words += [] if explain else ["--no-explain"]
        process = subprocess.Popen([*words, "--by", "ta-1"], stdout=subprocess.PIPE, cwd=ROOT)
        with process.stdout:
            return cls(out, process, process.stdout.readline().decode().strip())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)

    def ask(self, path, fields=None, headers=(), query=None):
        """Gives the status and the text."""
        own = urlsplit(self.address)
        url = own._replace(path=path, query=own.query if query is None else query).geturl()
        data = None if fields is None else urlencode(fields, doseq=True).encode()
        try:
            answer = build_opener(ProxyHandler({})).open(Request(url, data, dict(headers)))
        except HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, answer.read().decode()

    def decide(self, kind, **fields):
        status, text = self.ask(f"/decide/{kind}", fields)
        assert status == 200, text

    def report(self, student):
        return json.loads((self.out / "reports" / f"{student}.json").read_bytes())

    def feedback(self, student):
        return (self.out / "feedback" / f"{student}.html").read_text("utf-8")


@pytest.fixture(scope="session")
def course(tmp_path_factory):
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
