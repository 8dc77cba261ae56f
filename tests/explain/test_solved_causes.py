"""Causes in assignments from a solution."""

import json
from contextlib import ExitStack
from functools import cache

import pytest

from benchmarks.causes import failures, graded_from, other_trials
from grader.assignments.solved.corners import Corners
from grader.assignments.solved.gists import FactsByGist
from grader.assignments.solved.oracle import Oracle
from grader.assignments.solved.spec import Case as Input
from grader.assignments.solved.spec import read_spec
from grader.explain import add_causes, causes
from grader.probe.answers.talks import Reply, Talk
from grader.report.audience import for_students
from grader.report.feedback import cause_words
from grader.rubric.findings import Fault
from tests.explain.programs import CAUSES, case_of
from tests.samples import ROOT
from tests.schema import validate_report


@pytest.fixture(scope="module")
def opened():
    """Gives an assignment's oracle and grader."""
    with ExitStack() as graders:

        @cache
        def open_once(name, has_solution=True):
            oracle = Oracle(CAUSES / name, read_spec(CAUSES / name))
            return oracle, graders.enter_context(graded_from(oracle, has_solution))

        yield open_once


def explained(grader, program, *texts):
    case = case_of(grader, CAUSES / program, *texts)
    assert case.report["score"] < case.report["max_score"]
    add_causes(case)
    assert not case.search_failed
    validate_report(case.report)
    return case, next((each["cause"] for each in case.report["criteria"] if "cause" in each), None)


@pytest.mark.parametrize(
    ("name", "student", "words"),
    [
        ("median", "strict", "Changing lines 10, 12 and 14 of Main.java together mends this."),
        ("grade", "no-else", "Changing lines 11, 12 and 13 of Main.java together mends this."),
        ("grade", "int-score", "Changing line 9 of Main.java alone mends this."),
        ("grade", "no-d", "Something is missing before line 13 of Main.java."),
        ("syllables", "word-short", "Changing lines 8 and 9 of Main.java together mends this."),
    ],
)
def test_the_cause_holds_on_other_inputs(opened, name, student, words):
    oracle, grader = opened(name)
    case, cause = explained(grader, f"{name}/students/{student}")
    assert cause_words(cause) == words
    assert failures(case, cause["diff"], other_trials(oracle, grader)) == 0


def test_a_change_that_only_passes_the_listed_cases_is_no_cause(opened, monkeypatch):
    monkeypatch.setattr(causes, "_STEPS_BUILT_ON", ())
    # No listed text has a capital O, and the mend of the loop leaves that fault.
    faults = ("in.next()", "in.nextLine().replace('O', 'x')")
    case, cause = explained(opened("syllables")[1], "syllables/students/word-short", *faults)
    mended = {"Main.java": case.sources["Main.java"].replace("length() - 1", "length()")}
    assert case.regraded(mended)["score"] == case.report["max_score"]
    assert cause is None


def test_a_students_fixtures_are_enough_for_a_cause(opened):
    _, cause = explained(opened("median", has_solution=False)[1], "median/students/strict")
    assert "x >= y && x <= z" in cause["diff"]


def test_nothing_of_the_solution_reaches_a_student_who_sees_diffs(opened):
    grader = opened("grade")[1]
    borrowed, cause = explained(grader, "grade/students/no-d")
    own, _ = explained(grader, "grade/students/no-else")
    assert "Student has a D grade" in cause["diff"]
    for case, is_shown in ((borrowed, False), (own, True)):
        shown = for_students({**case.report, "students_see_diffs": True})
        found = [each["cause"] for each in shown["criteria"] if "cause" in each]
        assert found and ("@@" in json.dumps(found)) == is_shown


def test_corners_have_every_order_and_tie_of_three_numbers():
    listed = [Input(typed) for typed in ("2 6 8", "8 2 6", "6 8 2", "-4 -1 -7")]
    rows = [[int(each) for each in case.typed.split()] for case in Corners(listed).make(200)]
    assert len({tuple(sorted(set(row)).index(each) for each in row) for row in rows}) == 13
    assert all(-7 <= each <= 8 for row in rows for each in row)


def test_corners_keep_an_order_that_all_listed_cases_have():
    listed = [Input(typed) for typed in ("80 70 85", "90 80 12", "75 65 70")]
    rows = [[int(each) for each in case.typed.split()] for case in Corners(listed).make(50)]
    assert rows and all(high > low for high, low, _ in rows)


def test_each_method_that_is_called_gets_its_own_cause(opened):
    grader = opened("methods")[1]
    case, _ = explained(grader, "methods/students/student-01")
    largest, total = (each["cause"] for each in case.report["criteria"][1:])
    assert largest["line"] in (3, 6)  # Either `>=` settles a tie.
    assert total["line"] == 14
    assert grader.grade(case.submission)["score"] == case.report["score"]


def test_other_calls_tell_a_change_that_only_passes_the_listed_ones(opened):
    grader = opened("methods")[1]
    case = case_of(
        grader, CAUSES / "methods/students/student-01", "x > y && x > z", "x >= y && x != 2"
    )
    assert case.report["criteria"][1]["status"] == "passed"
    fresh = case.assignment.reference(grader.runtime, "largest").fresh
    with grader.examiner.attempt(case.assignment, case.sources, case.guidance, {}) as (_, attempt):
        assert any(isinstance(finding, Fault) for finding in fresh(attempt))


TANK = ROOT / "examples/tank"
ONLY_THESE = "alone makes these cases pass. Other cases may still fail."


@pytest.mark.parametrize(
    ("id", "texts", "words"),
    [
        ("program", ("100 *", "10 *"), "alone mends this."),
        ("level", ("level += litres", "level = litres"), "alone mends this."),
        ("full", ("litres > capacity", "litres >= capacity"), ONLY_THESE),
    ],
)
def test_a_cause_claims_only_what_fresh_scenarios_bear_out(opened, id, texts, words):
    case, _ = explained(opened(TANK)[1], TANK / "solution", *texts)
    [result] = [each for each in for_students(case.report)["criteria"] if each["id"] == id]
    assert words in cause_words(result["cause"])


def test_without_the_solution_no_other_calls_confirm_a_cause(opened):
    _, cause = explained(opened("methods", has_solution=False)[1], "methods/students/student-01")
    assert ONLY_THESE in cause_words(cause)


def test_nothing_is_called_missing_on_the_listed_cases_alone():
    cause = {"file": "A.java", "line": 3, "missing": True, "unconfirmed": True}
    assert cause_words({**cause, "rival": {"file": "A.java", "line": 9}}) == (
        "Adding something before line 3 of A.java makes these cases pass."
        " Changing line 9 of A.java instead also does. Other cases may still fail."
    )


def test_a_guide_judges_anew_only_where_a_number_may_be_right():
    def talks(*totals):
        return [Talk(("1",), (Reply(""), Reply(f"Total: {total}\n"))) for total in totals]

    facts = FactsByGist(talks(10.25, 20.5, 30.75), frozenset({"total"}))
    wrong, other, near, right = (
        facts.misses(talks(10.25, 20.5, last), frozenset({"total"}), {})
        for last in (7.5, 99.5, 30.25, 30.75)
    )
    assert list(wrong) == list(near) == [2] and not right
    assert other is wrong and near is not wrong


def test_corners_have_no_empty_list_where_no_listed_case_has_one():
    corners = Corners([Input(typed) for typed in ("1\n7", "3\n0\n-2\n5")])
    assert corners.is_like_the_listed(Input("2\n0\n0"))
    assert not corners.is_like_the_listed(Input("0"))


def test_corners_put_a_score_just_below_each_threshold():
    listed = [Input(typed) for typed in ("80 70 85", "90 80 12", "75 65 70.5", "85 60 99")]
    rows = [[float(each) for each in case.typed.split()] for case in Corners(listed).make(200)]
    assert all(any(0 < row[at] - row[2] < 0.5 for row in rows) for at in (0, 1))


def test_the_solutions_whole_calculation_is_not_called_missing(opened):
    _, cause = explained(opened("parking")[1], "parking/students/student-01")
    assert cause is None or "startedHours =" not in cause["diff"]


def test_two_places_that_each_mend_it_are_both_named(opened):
    _, cause = explained(opened("median")[1], "median/students/max-zero")
    assert cause_words(cause) == (
        "Changing line 10 of Main.java alone mends this."
        " Changing line 17 of Main.java instead also mends it."
    )
