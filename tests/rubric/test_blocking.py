import pytest

from grader.api import Blocked, Crashed, Failed, Fault, Passed, Review
from tests.rubric.making import CRASH, report_of, results

GOOD, BAD = [Passed("a")], [Fault("a", "late")]


def test_the_first_need_that_has_a_fault_blocks():
    report = report_of({"win": ("start", "moves")}, start=GOOD, moves=BAD, win=[])
    win = results(report)["win"]
    assert (win["status"], win["blocked_by"], report["pending"]) == ("blocked", "moves", 0)


def test_what_passed_never_blocks():
    win = results(report_of({"win": ("moves",)}, moves=GOOD, win=[Blocked("moves")]))["win"]
    assert (win["status"], win["blocked_by"], win["pending"]) == ("review", None, 10)


def test_a_chain_leads_to_its_root_even_through_a_circle():
    needs = {"exit": ("win",), "win": ("exit", "moves")}
    found = results(report_of(needs, moves=BAD, win=[], exit=[]))
    assert [found[id]["blocked_by"] for id in ("win", "exit")] == ["moves", "moves"]


def test_what_a_doubt_hides_is_pending():
    report = report_of({"win": ("moves",)}, moves=[Review("a", "?")], win=[])
    assert (results(report)["win"]["blocked_by"], report["pending"]) == ("moves", 20)


@pytest.mark.parametrize(
    ("finding", "hidden", "pending"),
    [
        (Failed("a", "A test is missing.", CRASH), 10, 10),
        (Failed("a", "A test is missing.", CRASH), 9.5, 0),
        (Crashed("a", CRASH), 1, 1),
    ],
)
def test_what_a_crash_hides_is_pending_unless_it_is_little_and_follows_from_a_fault(
    finding, hidden, pending
):
    findings = {"start": GOOD, "config": [finding], "win": []}
    report = report_of({"win": ("config",)}, {"win": hidden}, **findings)
    assert report["pending"] == pending
    assert [each["location"]["line"] for each in report["crashes"]] == [7]
