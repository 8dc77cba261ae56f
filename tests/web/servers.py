"""A real `grader review`, and what a TA does in its pages."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import expect

from tests.command import GRADER
from tests.samples import ROOT

REGRADE = 120_000
"""Milliseconds."""


@dataclass
class Server:
    out: Path
    process: subprocess.Popen
    address: str

    @classmethod
    def start(cls, out, explain=False, by="ta-1"):
        words = [*GRADER, "review", "--out", out, "--no-browser"]
        words += [*["--no-explain"] * (not explain), *["--by", by] * bool(by)]
        process = subprocess.Popen(words, stdout=subprocess.PIPE, cwd=ROOT)
        with process.stdout:
            return cls(out, process, process.stdout.readline().decode().strip())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.process.terminate()
        return self.process.wait(60)

    def url(self, path, query=None, **arguments):
        own = urlsplit(self.address)
        query = f"{own.query}&{urlencode(arguments, doseq=True)}" if query is None else query
        return own._replace(path=path, query=query).geturl()

    def ask(self, path, fields=None, headers=(), query=None, **arguments):
        """Gives the status and the text."""
        data = None if fields is None else urlencode(fields, doseq=True).encode()
        request = Request(self.url(path, query, **arguments), data, dict(headers))
        try:
            answer = build_opener(ProxyHandler({})).open(request)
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


def heading(tab):
    return tab.get_by_role("heading", level=1)


def go(tab, view):
    tab.get_by_role("navigation").get_by_role("link", name=view).click()


def open_form(within, title):
    summary = within.locator("summary:visible", has_text=title).first
    summary.click()
    return summary.locator("..").locator("form").first


def save(form, reason=None):
    if reason:
        form.get_by_label("Reason").fill(reason)
    with form.page.expect_event("load", timeout=REGRADE):
        form.locator("button.primary").click()
    expect(form.page.locator("#toast")).not_to_be_empty()


def press(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)


def step(tab, key):
    """With a key that leads to another page."""
    with tab.expect_event("load"):
        tab.keyboard.press(key)
