"""What a TA types and presses goes where they meant it to, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from grader.api import Review
from grader.report.holds import hold
from grader.settings import HumanCriterion
from tests.classes import BOTH, LATE, Folder, graded, work
from tests.web.servers import Server, go, heading, open_form, press, save, step

HUMAN = {
    "style": HumanCriterion(10, "Style.", {"unclear names": -1, "no comments": -2}),
    "design": HumanCriterion(10, "Design.", {"one class": -3, "copied code": -4}),
}


def unsure(student, win):
    return work(student, lose=[Review("player", "Unsure.", wording={"win": win, "loss": "Ei"})])


@pytest.fixture
def server(tmp_path):
    damaged = work("f", win=[Review("player", "It is damaged.")])
    hold(damaged, "unopened", "It is damaged.")
    students = [work("a", win=BOTH), work("b", win=LATE), work("c"), damaged]
    folder = graded(tmp_path, *students, unsure("d", "Jee"), unsure("e", "Juu"), human=HUMAN)
    with Server.start(folder.path) as started:
        yield started


@pytest.fixture
def folder(server):
    return Folder(server.out)


@pytest.fixture
def at_a(tab, server):
    tab.goto(server.url("/student/a"))
    return tab


def items(folder, student):
    return [[item["label"] for item in mark["items"]] for mark in folder.report(student)["marks"]]


def pressed(tab):
    return tab.locator(".mark [aria-pressed=true]")


def test_a_staff_note_stays_a_note_while_an_item_is_clicked(at_a, folder):
    form = open_form(at_a, "Other points")
    form.get_by_label("Note, for staff").click()
    at_a.keyboard.type("Suspicious.")
    at_a.get_by_role("button", name="unclear names").click()
    expect(pressed(at_a)).to_have_count(1)
    expect(form.get_by_label("Note, for staff")).to_have_value("Suspicious.")
    save(form)
    mark = folder.report("a")["marks"][0]
    assert (mark["points"], mark["decision"]["reason"], mark["decision"]["note"]) == (
        9,
        "",
        "Suspicious.",
    )


def test_a_tick_stays_on_its_wording_while_another_is_taken_back(tab, server, folder):
    tab.goto(server.url("/wordings"))
    cards = {word: tab.locator(".card", has_text=word) for word in ("Jee", "Juu")}
    cards["Jee"].get_by_label("Swapped").check()
    save(tab.locator("form[data-title=Wordings]"))
    cards["Juu"].get_by_label("Right").check()
    save(open_form(cards["Jee"], "Take back"))
    expect(cards["Juu"].get_by_label("Right")).to_be_checked()
    expect(cards["Jee"].get_by_label("Decide later")).to_be_checked()
    save(tab.locator("form[data-title=Wordings]"))
    assert [folder.criterion(each, "lose")["status"] for each in "de"] == ["review", "passed"]
    expect(cards["Juu"]).to_contain_text("the messages are right")


def test_a_swapped_wording_is_forgiven_on_its_faults_page(tab, server, folder):
    folder.run(f"wording {folder.overview.wordings[0].id} swapped")
    tab.goto(server.url("/faults"))
    tab.get_by_role("link", name="lose.swapped-messages").click()
    save(open_form(tab, "Forgive it for everyone"), "Unclear.")
    expect(tab.locator("#toast")).to_contain_text("→ 10")


def test_two_tas_who_press_one_item_give_it_and_another_is_replaced_on_purpose(
    at_a, new_tab, server, folder
):
    other = new_tab()
    other.goto(server.url("/student/a"))
    with other.expect_event("load"):
        other.get_by_label("You are").fill("TA-2")
        press(other, "Enter")
    for tab in (at_a, other):
        tab.get_by_role("button", name="unclear names").click()
        expect(pressed(tab)).to_have_count(1)
    assert items(folder, "a")[0] == ["unclear names"]
    other.get_by_role("button", name="no comments").click()
    expect(other.locator("#problem")).to_contain_text("ta-1: a: mark for style")
    assert items(folder, "a")[0] == ["unclear names"]
    other.get_by_label("Replace their decision").check()
    other.get_by_role("button", name="no comments").click()
    expect(pressed(other)).to_have_count(2)
    assert [each.by for each in folder.results.own("a")] == ["ta-2"]


def test_ones_own_newer_decision_in_another_tab_is_not_replaced_unasked(at_a, folder):
    folder.decide("points a win 4")
    form = open_form(at_a, "Set points")
    form.get_by_label("Reason").fill("Typed here.")
    form.locator("button.primary").click()
    expect(form).to_contain_text("Not saved. This would replace")
    expect(form.get_by_label("Reason")).to_have_value("Typed here.")
    form.get_by_label("Replace their decision").check()
    save(form)
    assert folder.criterion("a")["points"] == 10


def test_typing_after_a_click_on_comment_fires_no_shortcut(at_a, folder):
    press(at_a, "1")
    expect(at_a.locator("#toast")).to_contain_text("Saved.")
    form = open_form(at_a.locator("#commenting"), "Comment")
    at_a.keyboard.type("just 1 run, ok")
    heading(at_a).click()
    at_a.keyboard.type("ju2")
    form.get_by_label("Comment").click()
    with at_a.expect_event("load"):
        press(at_a, "Control+Enter")
    expect(heading(at_a)).to_have_text("a")
    assert [each["text"] for each in folder.report("a")["comments"]] == ["just 1 run, ok"]
    assert items(folder, "a") == [["unclear names"], []]


def test_undo_in_the_note_after_a_save_undoes(at_a, folder):
    at_a.get_by_role("button", name="no comments").click()
    at_a.locator("#toast").get_by_role("button", name="Undo").click()
    expect(at_a.locator("#toast")).to_contain_text("Undone.")
    assert not folder.results.decisions.live


def test_a_draft_survives_leaving_reloading_and_a_restart(at_a, server, folder):
    tab = at_a
    press(tab, "s", "ArrowDown", "c")
    tab.keyboard.type("Half a thou")
    press(tab, "Escape", "ArrowDown", "c")
    expect(tab.locator(".source textarea:focus")).to_have_value("")
    press(tab, "Escape")
    step(tab, "j")
    expect(tab.locator("#drafts")).to_contain_text("Not saved: Comment on line 2, on a")
    tab.locator("#drafts a").click()
    tab.reload()
    text = tab.locator(".source li").nth(1).get_by_label("Comment")
    expect(text).to_have_value("Half a thou")
    with tab.expect_event("load"):
        tab.get_by_label("You are").fill("ta-3")
        press(tab, "Enter")
    server.stop()
    text.click()
    tab.keyboard.type("ght.")
    press(tab, "Control+Enter")
    expect(tab.get_by_role("alert")).to_contain_text("Not saved: Comment on line 2.")
    with Server.start(server.out, by=None) as again:
        tab.goto(again.address)
        tab.locator("#drafts a").click()
        save(tab.locator(".source form"))
        expect(tab.locator(".draft, #drafts p")).to_have_count(0)
    (comment,) = folder.report("a")["comments"]
    assert (comment["text"], comment["line"], comment["by"]) == ("Half a thought.", 2, "ta-3")


def test_number_keys_keep_their_meaning(at_a, folder):
    folder.run("item style first -1", by="ta-2")
    form = open_form(at_a, "New item")
    form.get_by_label("Points").fill("2")
    form.get_by_label("Label").fill("second")
    save(form)
    folder.run("item style 'unclear names' -5", by="ta-2")
    folder.run("item style first --remove", by="ta-2")
    folder.run("item style third -1", by="ta-2")
    at_a.reload()
    press(at_a, "1", "3", "4")
    expect(pressed(at_a)).to_have_text([re.compile("1.*unclear"), re.compile("4.*second")])
    assert folder.report("a")["marks"][0]["points"] == 10 - 5 - 2


def test_keys_after_a_click_and_m_all_go_to_the_second_criterion(at_a, folder):
    at_a.get_by_role("button", name="unclear names").click()
    press(at_a, "m", "1", "2")
    expect(pressed(at_a)).to_have_count(3)
    assert items(folder, "a") == [["unclear names"], ["one class", "copied code"]]
    press(at_a, "2", "r")
    step(at_a, "j")
    assert items(folder, "a")[1] == ["one class"] and "reviewed" in folder.report("a")


def test_a_list_sorted_by_score_keeps_its_order_while_it_is_marked(tab, server):
    tab.goto(server.url("/students", sort="score"))
    order = tab.locator("#student-table tbody a").all_inner_texts()
    tab.locator("#student-table tbody a").first.click()
    for student in order[:-1]:
        expect(heading(tab)).to_have_text(student)
        press(tab, "0")
        step(tab, "j")
    step(tab, "k")
    expect(heading(tab)).to_have_text(order[-2])
    tab.get_by_role("link", name="The list").click()
    expect(tab.locator("#student-table tbody a")).to_have_text(order)


def test_next_stays_in_the_tas_share(tab, server, folder):
    folder.run("share ta-2")
    folder.run("share ta-1 --student b --student d --student e")
    tab.goto(server.url("/marking"))
    for key, student in (("n", "b"), ("j", "d"), ("n", "e"), ("n", "b")):
        step(tab, key)
        expect(heading(tab)).to_have_text(student)


def test_a_disputed_item_stays_in_view_until_it_is_settled(tab, server, folder):
    item = '[[item]]\ncriterion = "style"\nlabel = "long"\npoints = {}'
    for ta in (1, 2):
        folder.typed(item.format(-ta), f"ta-{ta}.toml")
    tab.goto(server.url("/student/a"))
    expect(tab.get_by_role("button", name="long (disputed)")).to_be_visible()
    go(tab, "Marking")
    save(open_form(tab, "Take back"))
    expect(tab.locator("main")).not_to_contain_text("disputed")


def test_a_damaged_upload_is_offered_only_what_settles_it(tab, server, folder):
    tab.goto(server.url("/student/f"))
    form = open_form(tab, "Settle it")
    expect(form.get_by_role("radio")).to_have_count(1)
    save(form)
    assert folder.report("f")["pending"] == 0


def test_anyone_is_noted_held_and_released_and_a_deduction_is_reworded(at_a, folder):
    form = open_form(at_a, "Staff note")
    at_a.keyboard.type("Ask about the lab.")
    save(form)
    form = open_form(at_a, "Bonus or deduction")
    at_a.keyboard.type("2")
    save(form, "Tdy.")
    save(open_form(at_a.locator("#in-force li", has_text="Tdy."), "Change"), "Tidy.")
    save(open_form(at_a, "Hold or zero"))
    assert folder.report("a")["holds"][0]["kind"] == "staff"
    save(open_form(at_a, "Settle it"))
    report = folder.report("a")
    assert (report["score"], report["staff_notes"]) == (2, ["Ask about the lab."])
    assert [each["reason"] for each in report["bonuses"]] == ["Tidy."]
