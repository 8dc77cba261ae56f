import copy

import pytest

from grader.explain import add_causes
from grader.explain.search import loses_nothing
from grader.grading import Grader
from grader.report.audience import for_students
from grader.settings import Settings
from tests.explain.programs import CHUTES, GAMEGRID, GUESS, case_of, line_of
from tests.samples import CORPUS
from tests.schema import validate_report


def causes(report):
    return {each["id"]: each["cause"] for each in report["criteria"] if "cause" in each}


@pytest.mark.parametrize(
    ("folder", "right", "wrong"),
    [
        (GAMEGRID, "} else if (iUserRow == 9", "} if (iUserRow == 9"),
        (GAMEGRID, "addHeadNode(iUserRow, iUserCol)", "addHeadNode(iUserRow, iUserRow)"),
        (GAMEGRID, "moves++;", ""),
        (CHUTES, "if (jumps[p] != null) {", "if (jumps[p] != null); {"),
        (CHUTES, "c = jumps[c];", "c = jumps[p];"),
        (CHUTES, "new Integer[FINISH + 1]", "new Integer[31]"),
        (CHUTES, "private static final int FINISH", "private static int FINISH"),
    ],
)
def test_the_cause_is_the_edited_line_and_nothing_else_changes(grader, folder, right, wrong):
    case = case_of(grader, folder, right, wrong)
    plain = copy.deepcopy(case.report)
    add_causes(case)
    validate_report(case.report)
    found = causes(case.report)
    assert found.keys() == {each["id"] for each in plain["criteria"] if each["faults"]} != set()
    [line] = {cause["line"] for cause in found.values()}
    assert abs(line - line_of(folder, right)) <= (wrong == "")
    for each in case.report["criteria"]:
        each.pop("cause", None)
    assert case.report == plain


def test_two_faults_have_a_cause_each_and_the_same_on_every_run(grader):
    faults = ("moves = 0", "moves = 3", "grid[0][0] = 0;", "grid[0][1] = 0;")
    cases = [case_of(grader, GAMEGRID, *faults) for _ in range(2)]
    for case in cases:
        add_causes(case)
    lines = {id: cause["line"] for id, cause in causes(cases[0].report).items()}
    assert lines == {
        "start-open": line_of(GAMEGRID, faults[2]),
        "move-count": line_of(GAMEGRID, faults[0]),
    }
    assert cases[0].report == cases[1].report


def test_a_change_that_trades_one_fault_for_another_proves_nothing(grader):
    before = case_of(grader, GAMEGRID, "moves = 0", "moves = 3").report
    assert loses_nothing(before, case_of(grader, GAMEGRID).report)
    assert not loses_nothing(before, case_of(grader, GAMEGRID, "grid[0][0] = 0;", "").report)
    assert not loses_nothing(before, case_of(grader, GAMEGRID, "!done", "done").report)


def test_a_search_that_fails_costs_no_points(grader, monkeypatch):
    case = case_of(grader, GAMEGRID, "moves = 0", "moves = 3")
    plain = copy.deepcopy(case.report)
    monkeypatch.setattr(grader.runtime.language, "build_switched", lambda _: 1 / 0)
    add_causes(case)
    assert case.search_failed
    assert "ZeroDivisionError" not in str(for_students(case.report))
    assert "ZeroDivisionError" in case.report.pop("staff_notices")[0]
    assert case.report == plain


def test_a_courses_own_assignment_gets_causes():
    with Grader(Settings(assignment=str(GUESS))) as grader:
        case = case_of(grader, GUESS / "solutions/java", "guess < secret", "guess > secret")
        add_causes(case)
    assert causes(case.report)["hints"]["line"] == line_of(
        GUESS / "solutions/java", "guess < secret"
    )


def test_a_python_program_keeps_its_report():
    folder = CORPUS / "python/gamegrid/correct/plain-snake-case"
    with Grader(Settings(language="python")) as grader:
        case = case_of(grader, folder, "import random", "import random; random.seed(1)")
        plain = copy.deepcopy(case.report)
        add_causes(case)
    assert plain["score"] < 100
    assert case.report == plain
