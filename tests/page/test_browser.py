from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from tests.page.samples import HOSTILE, criterion, override, proof, report, write_pages
from tests.page.test_similarity import disguised, solutions

FAULT = criterion(status="failed")
_ROWS = """blocks => blocks.map((block) =>
  Math.round((block.clientHeight - 16) / parseFloat(getComputedStyle(block).lineHeight)))"""


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    folder = tmp_path / "my results"
    unsure = criterion(status="review", message="The marker could not be found.")
    write_pages(
        folder,
        [
            report("student-01"),
            report("student-02", FAULT),
            report("student-03 #1 100%", FAULT, lms_id="4711"),
            report("student-04", unsure),
            report(
                "student-05", criterion(status="failed", points=45, override=override(stale=True))
            ),
        ],
    )
    return folder


def visit(tab: Page, folder: Path, view: str = "") -> None:
    tab.goto(f"{(folder / 'index.html').as_uri()}#{view}")


def test_opens_on_the_review_list_without_loading_a_student(tab: Page, folder: Path) -> None:
    requested: list[str] = []
    tab.on("request", lambda request: requested.append(request.url))
    visit(tab, folder)
    expect(tab.get_by_role("heading", level=1)).to_have_text("5 students, 2 to review")
    expect(tab.locator("#review-list tbody tr")).to_contain_text(
        ["The marker could not be found.", "has changed since"]
    )
    expect(tab.get_by_label("50+ percent: 2 students")).to_be_visible()
    expect(tab.get_by_label("100 percent: 1 student")).to_be_visible()
    expect(tab.locator(".rates tr", has_text="jumps")).to_contain_text("20% 3 failed, 1 review")
    assert not [url for url in requested if url.endswith(".js")]


def test_sorts_filters_and_searches(tab: Page, folder: Path) -> None:
    visit(tab, folder, "students")
    scores = tab.locator("#student-table tbody tr:visible td:nth-child(3)")
    tab.get_by_role("button", name="Score").click()
    expect(scores).to_have_text(["50", "50", "50", "95", "100"])
    tab.get_by_role("button", name="Score").click()
    tab.get_by_label("Show").select_option(label="Failed jumps")
    expect(scores).to_have_text(["95", "50", "50"])
    tab.get_by_role("link", name="student-05").click()
    tab.get_by_role("link", name="Next student").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("student-02")
    tab.get_by_role("link", name="Students").click()
    tab.get_by_label("Search").fill("4711")
    tab.get_by_role("link", name="student-0").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("student-03 #1 100%")


def test_the_place_in_a_list_survives_reloading_and_going_back(tab: Page, tmp_path: Path) -> None:
    reports = [report(f"student-{n:03}", FAULT if n % 2 else None) for n in range(200)]
    write_pages(tmp_path, reports)
    visit(tab, tmp_path, "students")
    tab.get_by_label("Show").select_option(label="Failed jumps")
    for _ in range(2):
        tab.get_by_role("button", name="Student", exact=False).click()
    tab.get_by_role("link", name="student-021").click()
    tab.reload()
    tab.get_by_role("link", name="Next student").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("student-019")
    tab.go_back()
    tab.go_back()
    expect(tab.get_by_label("Show")).to_have_value("chutes:jumps")
    expect(tab.locator("#shown")).to_have_text("100 of 200")
    expect(tab.get_by_role("link", name="student-021")).to_be_in_viewport()


def test_next_follows_the_members_of_a_fault(tab: Page, folder: Path) -> None:
    visit(tab, folder, "faults")
    tab.locator(".fault summary").first.click()
    tab.locator(".members").get_by_role("link", name="student-03").click()
    tab.get_by_role("link", name="Next student").click()
    expect(tab.get_by_role("heading", level=1)).to_have_text("student-05")


@pytest.mark.parametrize("typed", ["garcia", "García, Student", "STUDENT garcia"])
def test_search_ignores_accents_case_and_order(tab: Page, tmp_path: Path, typed: str) -> None:
    write_pages(tmp_path, [report("a", name="Student García"), report("b", name="Student Two")])
    visit(tab, tmp_path, "students")
    tab.get_by_label("Search").fill(typed)
    expect(tab.locator("#student-table tbody a")).to_have_text(["a"])


def test_feedback_fits_a_phone_and_shows_code_as_code(tab: Page, tmp_path: Path) -> None:
    wide = proof(setup=["17,10, " * 40], observed=f"`{'getComputerPosition' * 4}` returned 2.")
    fault = criterion("a-criterion-with-a-long-id", "failed", evidence=[wide])
    write_pages(tmp_path, [report("student-01" * 6, fault)])
    tab.set_viewport_size({"width": 390, "height": 800})
    tab.goto((tmp_path / "feedback" / f"{'student-01' * 6}.html").as_uri())
    assert tab.evaluate("document.documentElement.scrollWidth") == 390
    assert "`" not in tab.locator("main").inner_text()
    expect(tab.locator("li code")).to_have_text("C")
    expect(tab.locator(".player output code")).to_have_text("2")
    is_cut_off = "blocks => blocks.some((each) => each.scrollWidth > each.clientWidth)"
    assert not tab.locator("pre").evaluate_all(is_cut_off)


@pytest.mark.parametrize("view", ["overview", "faults", "students", "student/student-02"])
def test_the_page_fits_a_phone(tab: Page, folder: Path, view: str) -> None:
    tab.set_viewport_size({"width": 390, "height": 800})
    visit(tab, folder, view)
    expect(tab.get_by_role("heading", level=1)).to_be_focused()
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


def test_a_fault_is_checked_by_keyboard_alone(tab: Page, folder: Path) -> None:
    def tab_to(selector: str) -> None:
        for _ in range(20):
            tab.keyboard.press("Tab")
            if tab.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    visit(tab, folder)
    tab_to("nav a[href='#faults']")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("heading", name="Students by fault")).to_be_focused()
    tab_to(".fault summary")
    tab.keyboard.press("Enter")
    fault = tab.locator(".fault[open]")
    expect(fault).to_contain_text("3 students: The computer does not go down chutes.")
    expect(fault.locator(".needs-out")).to_have_text(
        "grader override group jumps.no-chutes "
        f"--reason 'Checked by course staff.' --out '{folder.as_posix()}'"
    )

    player = fault.locator(".player")
    expect(player).to_contain_text("Step 2 of 2. To 2 (dashed cells differ)")
    expect(player.locator(".differs")).to_have_text(["0C", "2", "0", "2C"])
    tab_to("[data-line]")
    tab_to("input[type=range]")
    tab.keyboard.press("ArrowLeft")
    expect(player.locator(".differs")).to_have_count(0)
    expect(player.locator("pre")).to_have_text("first")

    for key in (*["Shift+Tab"] * 4, "Enter"):
        tab.keyboard.press(key)
    expect(fault.locator(".source li:focus")).to_have_text("    int roll() { return 7; }")
    expect(fault.locator(".source li.ran")).to_have_count(2)


def test_a_feedback_file_works_by_itself(tab: Page, folder: Path, tmp_path: Path) -> None:
    alone = (folder / "feedback" / "student-02.html").rename(tmp_path / "alone.html")
    tab.goto(alone.as_uri())
    tab.get_by_role("button", name="Back").click()
    expect(tab.locator(".player")).to_contain_text("Step 1 of 2. To 1")


def test_a_deduction_quotes_its_line_and_leads_to_all_who_have_it(tab: Page, folder: Path) -> None:
    visit(tab, folder, "student/student-02")
    expect(tab.locator(".quoted")).to_have_text("int roll() { return 7; }")
    tab.get_by_role("link", name="All who have this fault").click()
    expect(tab.locator(".fault[open] > summary")).to_be_focused()


def test_wide_drawings_keep_their_rows_and_equal_boards_are_drawn_once(
    tab: Page, tmp_path: Path
) -> None:
    frame = {"caption": "", "expected": {"0,0": "C"}, "observed": {"0,0": "C"}, "output": ""}
    drawn = proof(
        expected="\n".join(["|  1 " * 16] * 2),
        observed="|" * 80,
        picture={"cells": [["0"]], "frames": [frame]},
    )
    write_pages(tmp_path, [report("student-01", criterion(status="failed", evidence=[drawn]))])
    tab.goto((tmp_path / "feedback" / "student-01.html").as_uri())
    for width in (1000, 390):
        tab.set_viewport_size({"width": width, "height": 800})
        assert tab.locator(".contrast pre").evaluate_all(_ROWS) == [2, 1]
    expect(tab.locator(".board")).to_have_count(1)


def test_says_so_when_a_students_file_is_missing(tab: Page, folder: Path) -> None:
    (folder / "page" / "student-01.js").unlink()
    visit(tab, folder, "student/student-01")
    expect(tab.get_by_role("alert")).to_contain_text("Keep the page folder beside index.html")


def test_shows_a_similar_pair_side_by_side(tab: Page, tmp_path: Path) -> None:
    programs = solutions()
    programs["copy"] = disguised(programs["student-01"])
    write_pages(tmp_path, [report(student, sources=files) for student, files in programs.items()])
    visit(tab, tmp_path, "similar")
    tab.get_by_role("link", name="Side by side").click()
    expect(tab.locator("#view-pair h2")).to_have_text(["copy", "student-01"])
    for pane in tab.locator(".pane").all():
        assert 10 < pane.locator("li.marked").count() < pane.locator("li").count()


def test_students_text_stays_text(tab: Page, tmp_path: Path) -> None:
    frame = {"caption": HOSTILE, "expected": {}, "observed": {"0,0": HOSTILE}, "output": HOSTILE}
    evidence = proof(
        **dict.fromkeys(("part", "summary", "expected", "observed", "output", "scenario"), HOSTILE),
        setup=[HOSTILE],
        location={"file": HOSTILE, "line": 1},
        picture={"cells": [[HOSTILE]], "frames": [frame]},
    )
    fault = criterion(status="review", message=HOSTILE, evidence=[evidence], remarks=[HOSTILE])
    student = "=1+1 &amp; 'x'"
    sources = {f"{HOSTILE}.java": f"// {HOSTILE}\n{HOSTILE}", "README": HOSTILE}
    hostile = report(
        student, fault, name=HOSTILE, sources=sources, notes=[HOSTILE], learned=[HOSTILE]
    )
    write_pages(tmp_path, [hostile])
    shown = HOSTILE.replace("\x1b", r"\x1b")

    def assert_only_text() -> None:
        expect(tab.get_by_role("heading", level=1)).to_have_text(shown)
        expect(tab.locator(".player pre")).to_have_text(shown)
        expect(tab.locator(".source li")).to_have_text([f"// {shown}", shown, shown])
        expect(tab.locator("img")).to_have_count(0)
        expect(tab.locator("script")).to_have_count(1)
        assert "\x1b" not in tab.content()

    visit(tab, tmp_path)
    tab.get_by_role("link", name=student).click()
    assert_only_text()
    tab.get_by_role("link", name="Feedback file").click()
    tab.wait_for_url("**/feedback/*")
    assert_only_text()
