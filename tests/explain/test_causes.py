import copy

import pytest

from grader.explain import add_causes, propose_repair
from grader.explain.search import loses_nothing
from grader.grading import Grader
from grader.report.audience import for_students
from grader.report.feedback import cause_words
from grader.report.own_lines import in_own_lines
from grader.settings import Settings
from tests.explain.programs import CAUSES, CHUTES, GAMEGRID, GUESS, case_of, line_of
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


def test_a_guessed_line_steers_the_search_and_is_not_reported(grader):
    folder, clearing = CORPUS / "chutes/labelled/student-106", 'positions[compSpot] = "";'
    case = case_of(grader, folder, clearing, "")
    add_causes(case)
    [result] = [each for each in case.report["criteria"] if each["faults"]]
    assert [proof["location"] for proof in result["evidence"]] == [None]
    assert abs(result["cause"]["line"] - line_of(folder, clearing)) <= 1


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


LIST = CAUSES / "gamegrid/dummy-head"
NO_DUMMY = ("Node headNode = new Node();", "Node headNode;")
PRINT = 'System.out.print(last ? "X " : grid[row][column] + " ");'
SPLIT = 'if (last)\nSystem.out.println("X");\nelse System.out.print(grid[row][column] + " ");'
CLEAR = "        grid[0][0] = OPEN;\n"
GRID = "int[][] grid = new int[SIZE][SIZE];"


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        ((), "Changing line 3 of LinkedList.java alone mends this."),
        ((*NO_DUMMY, PRINT, SPLIT), "Changing line 67 of GameGrid.java alone mends this."),
        (
            (*NO_DUMMY, CLEAR, "", GRID, f"{GRID}\nint left = 0; grid[0][left] = OPEN;"),
            "Changing line 53 of GameGrid.java alone mends this.",
        ),
        ((*NO_DUMMY, "moves++;", "// Count it."), "Something is missing before line 4"),
    ],
    ids=["dummy-head", "split-row", "cleared-too-early", "never-counted"],
)
def test_the_cause_is_at_the_fault_and_not_at_a_symptom(grader, texts, words):
    case = case_of(grader, LIST, *texts)
    add_causes(case)
    [cause] = causes(case.report).values()
    assert cause_words(cause).startswith(words)
    assert "moves = -1" not in cause["diff"]


def test_a_path_whose_code_is_not_written_has_no_cause(grader, monkeypatch):
    monkeypatch.setattr("grader.explain.causes._TRIES", (400, 400, 400))
    case = case_of(grader, CAUSES / "gamegrid/moved-last-mark")
    add_causes(case)
    assert "path.unmarked" in [
        fault for each in case.report["criteria"] for fault in each["faults"]
    ]
    assert not causes(case.report) and not case.search_failed


def test_a_list_that_adds_at_its_tail_has_no_correct_line_blamed(grader):
    at_tail = (
        "if (headNode == null) { headNode = node; return; }\nNode tail = headNode;\n"
        "while (tail.nextNode != null) tail = tail.nextNode;\ntail.nextNode = node;"
    )
    case = case_of(
        grader, LIST, *NO_DUMMY, "node.nextNode = headNode;\n        headNode = node;", at_tail
    )
    [faulty] = [each for each in case.report["criteria"] if each["faults"]]
    place = faulty["evidence"][0]["location"]
    assert place is None or (place["file"] == "LinkedList.java" and 9 <= place["line"] <= 12)


def test_a_node_that_is_never_declared_is_declared(grader):
    case = case_of(
        grader,
        LIST,
        *NO_DUMMY,
        "Node node = path",
        "oldNode = path",
        "[node.xPosition][node.",
        "[oldNode.xPosition][oldNode.",
    )
    propose_repair(case)
    assert "Node oldNode" in case.report["proposal"]["diff"]
    assert case.report["proposal"]["score"] == 100


def test_every_place_of_a_cause_is_numbered_as_in_the_students_file():
    own = "a\nb\nc\nd\n"
    second, rival = {"file": "A.java", "line": 4, "missing": True}, {"file": "A.java", "line": 5}
    cause = {"file": "A.java", "line": 2, "together_with": [second], "rival": rival}
    report = {
        "sources": {"A.java": f"import x;\n{own}"},
        "criteria": [{"evidence": [], "cause": cause}],
    }
    assert cause_words(in_own_lines(report, {"A.java": own})["criteria"][0]["cause"]) == (
        "Changing line 1 of A.java, and adding what is missing before line 3 of A.java, mends this."
        " Changing line 4 of A.java instead also mends it."
    )
