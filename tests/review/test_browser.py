"""From a graded class to finished feedback, with no terminal."""

import json
import shutil

import pytest
from playwright.sync_api import Locator, Page, expect

from grader.api import Review
from grader.report.holds import hold
from tests.command import grader
from tests.overrides.folders import graded, work
from tests.page.samples import HOSTILE
from tests.review.conftest import ROOT, Server

REGRADE = 120_000


def heading(tab: Page) -> Locator:
    return tab.get_by_role("heading", level=1)


def open_form(within: Page | Locator, title: str) -> Locator:
    within.locator("summary:visible", has_text=title).first.click()
    return within.locator(".decision[open] form")


def save(form: Locator, reason: str | None = None) -> None:
    if reason:
        form.get_by_label("Reason").fill(reason)
    form.locator("[name=save]").click()
    expect(form).to_have_count(0, timeout=REGRADE)


def go(tab: Page, view: str) -> None:
    tab.get_by_role("navigation").get_by_role("link", name=view).click()


def test_by_mouse(tab, server, tmp_path):
    tab.goto(server.address)
    expect(heading(tab)).to_have_text("3 students, 1 to review")

    tab.get_by_role("link", name="no-semicolon").click()
    tab.get_by_role("link", name="Edit a fix").first.click()
    editor = tab.locator(".editor")
    code = editor.get_by_role("textbox", name="project3/Board.java")
    editor.locator(".errors [data-line]").first.click()
    selected = "area => area.value.slice(area.selectionStart, area.selectionEnd).trim()"
    assert code.evaluate(selected) == "System.exit(0)"
    tab.keyboard.type("System.exit(zero);")
    editor.get_by_role("button", name="Try it").click()
    expect(editor.locator(".errors")).to_contain_text("zero", timeout=REGRADE)
    expect(editor.get_by_role("button", name="Save")).to_be_disabled()
    code.fill(code.input_value().replace("(zero)", "(0)"))
    editor.get_by_label("Penalty").fill("3")
    editor.get_by_role("button", name="Try it").click()
    expect(editor.locator(".shifts")).to_contain_text("→ 97", timeout=REGRADE)
    save(tab.locator(".editor:visible"), "A semicolon was missing.")
    expect(tab.locator(".score")).to_contain_text("97 / 105")

    go(tab, "Faults")
    tab.locator(".fault > summary", has_text="2 students").click()
    form = open_form(tab, "Forgive it")
    expect(form).to_contain_text("2 scores will change.")
    save(form, "No README was asked for.")
    expect(tab.locator(".fault[open]")).to_contain_text("decided")

    go(tab, "Team")
    form = open_form(tab, "Split the class")
    form.get_by_label("The TAs").fill("ta-1, ta-2")
    save(form)
    tab.get_by_role("link", name="ta-1").click()
    tab.get_by_role("link", name="no-readme-1").click()
    form = open_form(tab, "Bonus")
    form.get_by_label("Points").fill("2")
    form.get_by_label("Reason").fill("Half typed")
    tab.get_by_role("button", name="Unclear names").click()
    expect(tab.locator(".score")).to_have_text("104 / 105")
    expect(form.get_by_label("Reason")).to_have_value("Half typed")
    save(form, "A fine board.")
    tab.locator(".source li").nth(2).click(position={"x": -20, "y": 5})
    tab.keyboard.type(HOSTILE[:-6])
    save(tab.locator("#commenting [open] form"))
    expect(tab.locator(".source li").nth(2).locator(".comment")).to_have_text(HOSTILE[:-6])
    tab.get_by_role("button", name="Next unmarked").click()
    expect(heading(tab)).to_have_text("no-readme-2")
    tab.get_by_role("button", name="Unclear names").click()
    form = open_form(tab, "Comment")
    form.locator(".offers button").click()
    save(form)
    tab.get_by_role("button", name="Next unmarked").click()
    expect(tab.locator("#toast")).to_have_text("Nobody in this list is left to mark.")

    go(tab, "Marking")
    form = open_form(tab.locator("li", has_text="Unclear names"), "Change")
    form.get_by_label("Worth").fill("-0.5")
    expect(form).to_contain_text("no-readme-2: 104 → 104.5")
    save(form)
    (sheet := tmp_path / "marks.csv").write_text("student,style\nno-semicolon,3\n")
    form = open_form(tab, "Import marks")
    form.locator("[type=file]").set_input_files(sheet)
    expect(form).to_contain_text("→ 100")
    save(form)
    expect(tab.get_by_role("navigation")).to_contain_text("Marking 3/3")

    go(tab, "History")
    form = open_form(tab.locator("li:visible", has_text="A fine board."), "Undo")
    expect(form).to_contain_text("no-readme-1: 106.5 → 104.5")
    save(form)
    expect(tab.locator("img")).to_have_count(0)

    expect(tab.locator("#status")).not_to_contain_text("Writing", timeout=REGRADE)
    reports = [server.report(each) for each in ("no-readme-1", "no-readme-2", "no-semicolon")]
    assert [(e["score"], e["pending"]) for e in reports] == [(104.5, 0), (104.5, 0), (100, 0)]
    for shown in ("No README was asked for.", "Unclear names", "&lt;img src=x"):
        assert shown in server.feedback("no-readme-2")
    assert "A semicolon was missing." in server.feedback("no-semicolon")


def test_by_keyboard_alone(tab, server):
    keys = tab.keyboard

    def enter(target: Locator, key: str = "Tab") -> None:
        expect(target).to_be_visible()
        for _ in range(80):
            if target.evaluate("target => target === document.activeElement"):
                return keys.press("Enter")
            keys.press(key)
        pytest.fail(f"Tab never reaches {target}")

    tab.goto(server.address)
    enter(tab.get_by_role("link", name="no-semicolon"))
    enter(tab.locator("summary", has_text="Take this repair"))
    for typed in ("2", "A semicolon was missing."):
        keys.press("Tab")
        keys.type(typed)
    keys.press("Enter")
    expect(tab.locator(".shifts")).to_contain_text("→ 98", timeout=REGRADE)
    enter(tab.locator(".decision[open] [name=save]"))
    expect(tab.locator(".score")).to_contain_text("98 / 105", timeout=REGRADE)

    keys.type("0r")
    expect(tab.get_by_role("button", name="Reviewed by ta-1")).to_be_visible()
    enter(tab.get_by_role("link", name="Marking"), "Shift+Tab")
    expect(heading(tab)).to_have_text("Marking")
    # Typed ahead, with no wait for the page: each key must reach the student whom it was for.
    keys.type("n12u")
    expect(tab.locator("#toast")).to_contain_text("Undone.")
    expect(heading(tab)).to_have_text("no-readme-1")
    keys.press("s")
    expect(tab.locator(".source li").first).to_be_focused()
    keys.press("ArrowDown")
    keys.type("cName this 1, not n.")
    keys.press("Control+Enter")
    expect(tab.locator(".source li:focus .comment")).to_have_text("Name this 1, not n.")
    keys.type("n2n")
    expect(tab.locator("#toast")).to_have_text("Nobody in this list is left to mark.")

    server.stop()
    reports = [server.report(each) for each in ("no-readme-1", "no-readme-2", "no-semicolon")]
    assert [(e["marks"][0]["points"], e["pending"]) for e in reports] == [(4, 0), (3, 0), (5, 0)]
    assert ["reviewed" in each for each in reports] == [False, False, True]
    assert reports[0]["comments"][0]["line"] == 2
    assert "Name this 1, not n." in server.feedback("no-readme-1")


def test_another_tas_decision_appears_and_is_replaced_only_on_purpose(tab, server):
    tab.set_viewport_size({"width": 390, "height": 800})
    tab.goto(f"{server.address}#student/no-readme-1")
    expect(heading(tab)).to_be_focused()
    theirs = {"criterion": "submission", "points": "0", "reason": "Theirs.", "by": "ta-2"}
    server.decide("points", student="no-readme-1", **theirs)
    expect(tab.locator(".staff")).to_contain_text("“Theirs.” · ta-2")
    form = open_form(tab, "Set points")
    form.get_by_label("Points").fill("3")
    expect(form.get_by_role("alert")).to_contain_text("contradict another TA")
    expect(form.get_by_role("alert")).not_to_contain_text("--replace")
    form.get_by_label("Replace their decision").check()
    expect(form).to_contain_text("→ 100")
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
    save(form, "Mine.")
    tab.locator("summary:visible", has_text="History").click()
    expect(tab.locator("[data-key=history] li")).to_contain_text(["ta-1", "ta-2"])
    save(open_form(tab, "Take back"))
    expect(tab.locator(".staff > .standing > li")).to_have_count(0)


def test_wordings_and_a_hold_are_settled_in_place(tab, tmp_path):
    def unsure(student, win):
        return work(
            student, win=[Review("player", "Unsure.", wording={"win": win, "loss": "Voi!"})]
        )

    held = work("held")
    hold(held, "tampering", "It uses reflection.")
    graded(tmp_path, unsure("a", "Jee!"), unsure("b", "Jee!"), unsure("c", HOSTILE), held)
    with Server.start(tmp_path) as server:
        tab.goto(f"{server.address}#wordings")
        tab.get_by_label("Right").first.check()
        tab.get_by_label("Swapped").last.check()
        expect(tab.locator(".preview")).to_contain_text("3 scores will change.")
        tab.get_by_role("button", name="Save").click()
        expect(tab.locator("#view-wordings")).to_contain_text("None is left to confirm.")
        go(tab, "Faults")
        expect(tab.locator(".fault > summary")).to_contain_text(["the wrong way round"])
        go(tab, "Overview")
        tab.get_by_role("link", name="held").click()
        form = open_form(tab, "Settle it")
        form.get_by_label("Give no points").check()
        save(form, "It read the grader's dice.")
        go(tab, "Overview")
        expect(heading(tab)).to_have_text("4 students, none to review")
    full = server.report("a")["max_score"]
    assert [server.report(each)["score"] for each in ("a", "b", "c", "held")] == [
        full,
        full,
        full - 10,
        0,
    ]


def test_a_copy_from_an_earlier_term_is_shown_beside_it(tab, server):
    tab.goto(f"{server.address}#similar")
    tab.locator("summary", has_text="4 programs").click()
    tab.locator("tr", has_text="spring/student-01").get_by_text("Side by side").first.click()
    expect(tab.locator("#view-pair h2").last).to_have_text("spring/student-01")
    expect(tab.locator(".pane").last.locator("li.marked").first).to_be_visible()


def test_a_cause_is_found_in_the_background(tab, tmp_path):
    shutil.copytree(ROOT / "fixtures/class/die-of-five", tmp_path / "class/die-of-five")
    grader("grade", "class", cwd=tmp_path)
    before = json.loads((tmp_path / "results/reports/die-of-five.json").read_bytes())
    with Server.start(tmp_path / "results", explain=True) as server:
        tab.goto(f"{server.address}#student/die-of-five")
        expect(tab.locator(".cause")).to_contain_text("alone mends this.", timeout=REGRADE)
        expect(tab.locator(".criterion .diff .added").last).to_contain_text("6")
    assert server.report("die-of-five")["score"] == before["score"]
    assert "alone mends this." in server.feedback("die-of-five")
    assert 'class="added"' not in server.feedback("die-of-five")
