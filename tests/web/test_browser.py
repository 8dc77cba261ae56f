"""Finding one's way through the review page, and reading feedback, in a real browser."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from grader.api import Evidence, Fault, Passed
from grader.web.documents import feedback_page
from tests.classes import BOTH, LATE, STYLE, graded, member, work
from tests.export.importers import Canvas, rows_of
from tests.web.samples import HOSTILE, criterion, proof, report
from tests.web.servers import Server, go, heading, open_form, save

FAULT = criterion(status="failed")
VIEWS = ("", "faults", "wordings", "students", "marking", "team", "history", "similar", "post")


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as servers:

        def served(*reports, **course):
            return servers.enter_context(
                Server.start(graded(tmp_path / "r", *reports, **course).path)
            )

        yield served


def named(student, name, **findings):
    made = work(student, **findings)
    made["identity"].update(name=name, members=[member(name, f"roster7{student}")])
    return made


def fits(tab):
    return tab.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_sorts_filters_and_keeps_its_place(tab, serve):
    server = serve(work("a"), work("b", win=BOTH), work("c #1 100%", win=LATE))
    tab.goto(server.address)
    go(tab, "Students")
    scores = tab.locator("#student-table tbody td:nth-child(3)")
    tab.get_by_role("link", name="Score").click()
    expect(scores).to_have_text(["0", "5", "10"])
    tab.get_by_label("Show").select_option(label="Failed win")
    expect(scores).to_have_text(["0", "5"])
    tab.get_by_role("link", name="b", exact=True).click()
    tab.get_by_role("link", name="Next student").click()
    expect(heading(tab)).to_have_text("c #1 100%")
    tab.get_by_role("link", name="The list").click()
    tab.reload()
    expect(scores).to_have_text(["0", "5"])


def test_search_knows_the_roster_and_ignores_signs_case_and_order(tab, serve):
    names = {"a": "María García", "b": "Søren Berg", "c": "Łukasz Nowak", "d": "Pat O\u2019Brien"}
    server = serve(*(named(student, name) for student, name in names.items()))
    tab.goto(server.url("/students"))
    typed = {"garcia, m": "a", "soren": "b", "LUKASZ": "c", "obrien": "d", "roster7b": "b"}
    for text, student in typed.items():
        tab.get_by_label("Search").fill(text)
        with tab.expect_event("load"):
            tab.keyboard.press("Enter")
        expect(tab.locator("#student-table tbody a")).to_have_text([names[student]])


def test_a_fault_opens_on_an_example_of_itself_with_a_cause(tab, serve):
    mute_first = [Fault("computer", "mute", Evidence(observed="Silence")), LATE[0]]
    late = [Fault("player", "late", Evidence(observed="Too late")), Passed("computer")]
    students = [work("a", win=mute_first), work("b", win=LATE), work("c", win=late)]
    for each in (students[0], students[2]):
        each["criteria"][0]["cause"] = {"file": "Game.java", "line": 2, "diff": "+mended"}
    tab.goto(serve(*students).url("/faults"))
    tab.get_by_role("link", name="The player stops late").click()
    example = tab.locator("#example")
    for words in ("Example: c", "Too late", "alone mends this", "+mended"):
        expect(example).to_contain_text(words)
    expect(tab.locator("main")).not_to_contain_text("says nothing")
    form = open_form(tab, "Forgive it for everyone")
    expect(form.locator("output")).to_contain_text("3 scores will change")
    save(form, "The handout was unclear.")
    go(tab, "Faults")
    expect(tab.locator(".fault").first).to_contain_text("decided")


def test_a_game_is_stepped_through_and_leads_to_its_line(tab, tmp_path):
    picture = {**proof()["picture"], "solid": ["3"]}
    made = report("a", criterion(status="failed", evidence=[proof(picture=picture)]))
    (file := tmp_path / "a.html").write_text(feedback_page(made), "utf-8")
    tab.goto(file.as_uri())
    expect(tab.locator(".player output")).to_contain_text("Step 2 of 2")
    expect(tab.locator(".board .solid")).to_have_text(["3", "3"])
    tab.get_by_role("button", name="Back").click()
    expect(tab.locator(".player pre")).to_have_text("first")
    tab.get_by_role("button", name="Board.java:3").click()
    expect(tab.locator(".source .marked")).to_contain_text("int roll()")
    expect(tab.locator(".source .ran")).to_have_count(2)


def test_feedback_prints_whole_and_without_controls(tab, tmp_path):
    diff = "".join(f"+line {number}\n" for number in range(80))
    fix = {"reason": "r", "applied": True, "diff": diff, "score_before": 0}
    made = report(
        "a", criterion(status="failed", evidence=[proof(), proof(summary="More.")]), fix=fix
    )
    (file := tmp_path / "a.html").write_text(feedback_page(made), "utf-8")
    tab.goto(file.as_uri())
    tab.emulate_media(media="print")
    tab.pdf()
    expect(tab.locator(".source li").last).to_be_visible()
    expect(tab.get_by_text("Computer rolls 1").last).to_be_visible()
    assert tab.locator(".diff").evaluate("pre => pre.scrollHeight <= pre.clientHeight")
    expect(tab.locator("button:not(.link):visible, input:visible")).to_have_count(0)


def test_every_view_fits_a_phone_and_shows_students_text_as_text(tab, serve):
    texts = dict.fromkeys(("summary", "expected", "observed", "output"), HOSTILE)
    fault = criterion(status="failed", message=HOSTILE, evidence=[proof(setup=[HOSTILE], **texts)])
    server = serve(report("a", fault, name=HOSTILE, sources={"A.java": HOSTILE}), human=STYLE)
    server.decide("comment", student="a", text=HOSTILE, path="A.java", line=1)
    server.decide("item", criterion="style", label=HOSTILE, points=1)
    tab.set_viewport_size({"width": 375, "height": 700})
    pages = [server.url(f"/{each}") for each in (*VIEWS, "summary", "student/a", "feedback/a.html")]
    for address in (*pages, server.url("/fault", tag="fault:chutes:jumps.no-chutes")):
        assert tab.goto(address).ok and fits(tab), address
        assert not tab.locator("img").count() and not tab.evaluate("window.hacked")
        assert "\x1b" not in tab.locator("body").inner_text()


def test_on_a_narrow_screen_the_marks_stay_in_view_with_the_code(tab, serve):
    server = serve(work("a", source="int a;\n" * 200), human=STYLE)
    tab.set_viewport_size({"width": 800, "height": 700})
    tab.goto(server.url("/student/a"))
    tab.locator(".listing summary").click()
    (line := tab.locator(".source li").nth(150)).scroll_into_view_if_needed()
    expect(line).to_be_in_viewport()
    expect(tab.get_by_role("button", name="unclear names")).to_be_in_viewport()


def test_a_copy_from_an_earlier_term_is_shown_beside_it(tab, server):
    tab.goto(server.url("/similar"))
    tab.locator(".group summary").click()
    tab.locator("tr", has_text="spring/student-01").get_by_role("link", name="Side").first.click()
    for side in tab.locator(".pane").all():
        expect(side.locator(".marked").first).to_be_visible()


def test_hand_ins_are_compared_picked_and_confirmed(tab, serve, tmp_path):
    first = graded(tmp_path / "r", *(work(each, win=LATE) for each in "abc"))
    for each in "abc":
        first.decide(f"points {each} win 7")
    server = serve(*(work(each, source="class Game {\n  int b;\n}\n") for each in "abc"))
    tab.goto(server.url("/student/a"))
    tab.get_by_text("What changed since hand-in 1").click()
    expect(tab.locator("#hand-ins .added").last).to_have_text("+  int b;")
    expect(tab.locator("#hand-ins li").last).to_contain_text("counts")
    save(open_form(tab, "Confirm them for this hand-in"))
    expect(tab.locator("#score")).to_have_text("7 / 10")
    tab.goto(server.url("/student/b"))
    save(open_form(tab, "Make this one count"))
    expect(tab.locator("#hand-ins li").first).to_contain_text("counts")
    tab.goto(server.url("/students"))
    save(open_form(tab, "Confirm the decisions of 1 in this list"))
    expect(tab.locator("#student-table tbody td:nth-child(3)")).to_have_text(["7", "7", "7"])


def test_the_next_step_leads_from_the_overview_to_the_import_file(tab, serve, tmp_path):
    students = [work(f"work-{id}", id) for id in "1234"]
    for each in students:
        each["identity"].update(lms="canvas", attachments=[{"id": "9", "name": "a.zip"}])
    canvas = Canvas({"1": "", "2": "3", "3": "4", "4": "EX", "5": ""})
    (book := tmp_path / "gradebook.csv").write_text(
        canvas.download().replace("\r\n", ",Q (1)\r\n", 1)
    )
    server = serve(*students, human=STYLE)
    tab.goto(server.address)
    next_step = tab.locator("#next-step a")
    for left in (4, 3, 2, 1):
        expect(next_step).to_have_text(f"Mark the {left} left.")
        next_step.click()
        tab.get_by_role("button", name="Full points").click()
    tab.get_by_role("link", name="Post the grades.").click()
    tab.get_by_label("Gradebook").set_input_files(book)
    tab.get_by_role("button", name="Upload").click()
    tab.get_by_label("Column").select_option("Project 3 (77)")
    for words in ("Posted: 1 student", "student-2 (2): 3; the grader has 10.00", "excused", "(5)"):
        expect(tab.locator("main")).to_contain_text(words)
    tab.get_by_label("Overwrite the grade of student-3").check()
    expect(tab.locator("main")).to_contain_text("student-3 (3): 4 → 10.00")
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download the import file").click()
    assert [row["ID"] for row in rows_of(download.value.path().read_bytes())] == ["", "1", "3"]
    with tab.expect_download() as download:
        tab.get_by_role("button", name="Download the feedback zip").click()
    assert download.value.path().read_bytes().count(b"_9_feedback.zip") == 2 * 4
    go(tab, "Overview")
    expect(next_step).to_contain_text("Import the file")
