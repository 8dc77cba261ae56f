"""The decisions on the page that grade a student again, and those made during a run."""

import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import Locator, expect

from grader.results.batch.run import Options, recorded_request, run_class
from grader.results.folder import ResultsFolder
from grader.web.publishing import publish
from tests.command import grader
from tests.samples import ROOT
from tests.web.servers import REGRADE, Server, go, heading, open_form, press, save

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
        accepting = open_form(tab, "Accept all")
        expect(accepting).to_contain_text("could be repaired instead: no-semicolon-1 (to 100)")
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


def test_decisions_that_are_made_during_a_run_are_published_by_it(tab, server):
    def decide(done: int, size: int) -> None:
        if tab.url == "about:blank":
            tab.goto(server.url("/student/no-semicolon"))
            expect(tab.locator("#next-step")).to_contain_text("Wait for grader grade")
            tab.get_by_role("button", name="Unclear names").click()
            save(open_form(tab, "Take this repair"), "A semicolon was missing.")

    folder = ResultsFolder(server.out)
    request = replace(recorded_request(folder), seed=7)
    with run_class(folder, request, Options(jobs=1, progress=decide)) as (results, _):
        publish(results)
    report = server.report("no-semicolon")
    assert (report["score"], report["pending"], report["provenance"]["seed"]) == (104, 0, 7)


def test_the_server_answers_while_a_save_regrades(tab, new_tab, server):
    tab.goto(server.url("/student/no-semicolon"))
    form = open_form(tab, "Take this repair")
    form.get_by_label("Reason").fill("A semicolon was missing.")
    with tab.expect_request("**/decide/**"):
        form.locator("button.primary").click()
    server.decide("give", student="no-readme-1", criterion="style", item="No comments", given="yes")
    expect(tab.locator("#score")).to_contain_text("100 / 105", timeout=REGRADE)
    colleague = new_tab()
    colleague.goto(server.url("/history"))
    expect(colleague.locator(".standing > li")).to_contain_text(["a fix of", "mark for style"])


def test_the_editor_takes_tabs_keeps_its_draft_and_shows_errors_and_crashes(tab, server):
    server.decide("bonus", student="no-semicolon", points=1, reason="Tidy.")
    tab.goto(server.url("/student/no-semicolon"))
    tab.get_by_role("link", name="Edit a fix").first.click()
    tab.get_by_role("button", name="Board.java:").click()
    press(tab, "End", "Tab")
    tab.keyboard.type("; int[] junk = {}; junk[1] = 0;")
    tab.reload()
    text = tab.get_by_label("project3/Board.java")
    assert "exit(0)\t; int[] junk" in text.input_value()
    text.fill(text.input_value().replace("System.exit(0)\t; int", "int"))
    press(tab, "Control+Enter")
    expect(tab.locator("output")).to_contain_text("ArrayIndexOutOfBounds", timeout=REGRADE)
    text.fill(text.input_value().replace("int[] junk = {}; junk[1] = 0;", "System.exit(0);"))
    save(tab.locator("form.editor"), "A semicolon.")
    expect(tab.locator("#score")).to_contain_text("101 / 105")
    expect(tab.locator("#drafts")).to_be_empty()


@pytest.mark.parametrize("explain", [True, False])
def test_a_deduction_says_how_the_search_for_its_cause_stands(tab, tmp_path, explain):
    for student in ("computer-skips-chutes", "student-01"):
        shutil.copytree(FIXTURES / student, tmp_path / "class" / student)
    grader("grade", "class", cwd=tmp_path)
    with Server.start(tmp_path / "results", explain) as server:
        tab.goto(server.url("/student/computer-skips-chutes"))
        line = tab.locator("#cause-jumps")
        if not explain:
            expect(line).to_contain_text("has not been sought")
            with tab.expect_event("load"):
                line.get_by_role("button", name="Search for it").click()
            expect(line).to_contain_text("being sought")
        tab.get_by_role("button", name="Back").first.click()
        stepped = tab.locator(".player output").first.inner_text()
        expect(line).to_contain_text("missing before line 81", timeout=REGRADE)
        assert tab.locator(".player output").first.inner_text() == stepped
