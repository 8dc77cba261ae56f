"""The decisions on the page that grade a student again, and those made during a run."""

import shutil

import pytest
from playwright.sync_api import Locator, expect

from grader.batch.job import Setup
from grader.batch.run import run_class
from grader.results.folder import ResultsFolder
from grader.results.request import Request
from tests.command import grader
from tests.review.conftest import ROOT, Server
from tests.review.test_browser import REGRADE, go, heading, open_form, save

FIXTURES = ROOT / "fixtures/class"


def try_it(form: Locator, *expected: str) -> None:
    form.get_by_role("button", name="Try it").click()
    expect(form.locator(".shifts li")).to_contain_text(list(expected), timeout=REGRADE)


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    work = tmp_path_factory.mktemp("regrading") / "class"
    for student in ("no-semicolon-1", "no-semicolon-2"):
        shutil.copytree(FIXTURES / "missing-semicolon", work / student)
    shutil.copytree(FIXTURES / "die-of-five", work / "versions/final")
    shutil.copytree(FIXTURES / "student-01", work / "versions/old")
    shutil.copytree(ROOT / "tests/corpus/gamegrid/correct/plain-letter-keys", work / "secret-keys")
    game = work / "secret-keys/GameGrid.java"
    text = game.read_text()
    for key, word in (("d", "sink"), ("r", "walk")):  # Backwards, so that no string gives it away.
        backwards = f'new StringBuilder("{word[::-1]}").reverse().toString()'
        text = text.replace(f'equalsIgnoreCase("{key}")', f"equals({backwards})")
    game.write_text(text)
    grader("grade", work, "--out", work.parent / "results", "--jobs", "1")
    return work.parent / "results"


def test_every_repair_another_version_and_keys(tab, graded, tmp_path):
    with Server.start(shutil.copytree(graded, tmp_path / "results")) as server:
        tab.goto(server.address)
        expect(heading(tab)).to_have_text("4 students, 4 to review")
        form = open_form(tab, "Take every proposed repair")
        form.get_by_label("Penalty").fill("5")
        try_it(form, "→ 95", "→ 95")
        save(form, "A semicolon was missing.")

        tab.get_by_role("link", name="versions").click()
        form = open_form(tab, "Grade another version")
        expect(form.locator("option")).to_have_text(["final/project3"])
        try_it(form, "versions: 0 (100 pending) → ")
        save(form)
        expect(tab.locator(".student-heading")).to_contain_text("graded: final/project3")

        go(tab, "Overview")
        tab.get_by_role("link", name="secret-keys").click()
        form = open_form(tab, "Give keys")
        form.get_by_label("What to type for down").fill("sink")
        form.get_by_label("What to type for right").fill("walk")
        try_it(form, "→ 100")
        save(form)
        go(tab, "Overview")
        expect(heading(tab)).to_have_text("4 students, none to review")
    scores = [server.report(each)["score"] for each in ("no-semicolon-1", "no-semicolon-2")]
    assert [*scores, server.report("secret-keys")["score"]] == [95, 95, 100]
    dice = next(each for each in server.report("versions")["criteria"] if each["id"] == "dice")
    assert dice["status"] == "failed"


def test_a_run_that_overwrites_a_repaired_result_loses_no_decision(tab, server):
    def decide() -> None:
        """The run has read the overrides by now, and will grade without the repair."""
        tab.goto(f"{server.address}#student/no-semicolon")
        tab.get_by_role("button", name="Unclear names").click()
        form = open_form(tab, "Take this repair")
        try_it(form, "→ 104")
        save(form, "A semicolon was missing.")

    def progress(done: int, size: int) -> None:
        if done == 0:
            decide()
        elif done == size:
            expect(tab.locator(".findings")).to_contain_text("On hold.", timeout=REGRADE)
            expect(tab.locator("#status")).to_contain_text("waits for", timeout=REGRADE)

    results = ResultsFolder(server.out)
    request = Request.recorded(results.finished_manifest())
    run_class(results, request, Setup.of(request, False), 1, progress)
    expect(tab.locator(".score")).to_have_text("104 / 105", timeout=REGRADE)
    expect(tab.locator("#status")).to_be_empty(timeout=REGRADE)
    report = server.report("no-semicolon")
    assert (report["score"], report["pending"]) == (104, 0)
