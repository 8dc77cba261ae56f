from copy import deepcopy

from grader.api import Crashed, Fault, Passed, Review
from grader.report.audience import for_students
from grader.report.holds import hold, release
from grader.report.problems import problems
from grader.report.scoring import total
from tests.rubric.making import CRASH, report_of, results

GOOD, BAD = [Passed("a")], [Fault("a", "late")]


def test_a_hold_keeps_every_point_back_until_the_last_is_released():
    report = report_of(start=GOOD, moves=BAD, win=[Review("a", "?")])
    before = deepcopy(report)
    hold(report, "version", "Which one?")
    hold(report, "tampering", "It uses reflection.")
    release(report, ["version"])
    assert (report["score"], report["pending"], len(report["holds"])) == (0, 30, 1)
    release(report)
    assert report == before


def test_the_cap_is_a_line_of_its_own_and_only_while_it_bites():
    report = report_of(start=GOOD, moves=GOOD, win=BAD)
    report["cap"] = {"most": 15, "reason": "It cannot be played."}
    total(report)
    assert report["score"] == 15
    assert report["penalties"] == [{"kind": "cap", "points": 5, "reason": "It cannot be played."}]
    report["criteria"][0]["points"] = 0
    total(report)
    assert (report["score"], "penalties" in report) == (10, False)


def test_extra_credit_counts_above_the_maximum():
    report = report_of(start=GOOD, size=GOOD)
    report["criteria"][1]["extra_credit"] = True
    total(report)
    assert (report["score"], report["max_score"]) == (20, 10)


def order(report):
    return [[each["id"] for each in (*p.criteria, *p.blocked)] for p in problems(report)]


def test_a_crash_comes_first_and_a_cause_before_its_costlier_effect():
    needs = {"jumps": ("config",), "exit": ("win",)}
    findings = {"jumps": BAD, "config": BAD, "dice": BAD, "win": [Crashed("a", CRASH)], "exit": []}
    report = report_of(needs, {"jumps": 50, "dice": 20, "win": 1, "exit": 1}, **findings)
    assert order(report) == [["win", "exit"], ["config"], ["dice"], ["jumps"]]


def test_what_one_change_mends_is_one_problem_and_students_do_not_see_the_change():
    report = report_of(builds=GOOD, moves=BAD, dice=BAD, win=BAD)
    for id in ("moves", "win"):
        results(report)[id]["cause"] = {"file": "Board.java", "line": 3, "diff": "+secret"}
    report["proposal"] = {"score": 9, "diff": "+secret", "summary": [], "files": {"a": "secret"}}
    assert order(report) == [["moves", "win"], ["dice"]]
    assert "secret" not in str(for_students(report))
    assert "secret" in str(for_students({**report, "students_see_diffs": True}))
