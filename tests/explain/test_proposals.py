import pytest

from grader.explain import propose_compile_repair, propose_repair
from tests.explain.programs import CHUTES, GAMEGRID, case_of, line_of
from tests.schema import validate_report


def proposal_for(grader, folder, *texts):
    case = case_of(grader, folder, *texts)
    score = case.report["score"]
    propose_repair(case)
    validate_report(case.report)
    assert case.report["score"] == score
    assert not case.search_failed, case.report["staff_notices"]
    return case.report.get("proposal")


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        (
            "import java.util.Random;",
            "import java.util.Random;\nimport javafx.scene.Node;",
            "import",
        ),
        ('"HUMAN rolls "', "\u201cHUMAN rolls \u201d", "came from a word processor"),
        # Renaming the call would compile too, and lose the handout's name.
        ("void setPlayerPosition", "void setPlayerPositoin", "should be `setPlayerPosition`"),
    ],
)
def test_a_slip_is_repaired_to_the_full_score(grader, right, wrong, said):
    proposal = proposal_for(grader, CHUTES, right, wrong)
    assert proposal["score"] == 100
    [mistake] = proposal["summary"]
    assert said in mistake
    assert len(proposal["files"]) == 1


def test_a_compile_repair_leaves_the_games_faults(grader):
    fault = ("int moves = 0;", "int moves = 3;")
    proposal = proposal_for(grader, GAMEGRID, fault[0], fault[1].rstrip(";"))
    assert proposal["score"] == case_of(grader, GAMEGRID, *fault).report["score"] < 100


LIST = "        LinkedList list = new LinkedList();\n"
TAKEN = "            Node n = list.removeHeadNode();\n"
MARKED = "            grid[n.xPosition][n.yPosition] = 3;\n"
GOES_ON = (
    *("boolean done = false", "boolean goesOn", "!done", "goesOn"),
    *('failed!");\n                done = true', 'failed!");\n                goesOn = false'),
    *("done = true", "goesOn = false"),
)


@pytest.mark.parametrize(
    ("texts", "added"),
    [
        ((LIST, "", "            list.add", f"    {LIST}            list.add"), LIST),
        ((TAKEN + MARKED, MARKED + TAKEN.replace("Node n", "n")), TAKEN),
        (GOES_ON, "        boolean goesOn = true;\n"),
        (("Scanner input", "Scanner keyboard"), "            String answer = keyboard.nextLine()"),
        (
            ("import java.util.Random;", "import java.util.Random;\nimport java.util.LinkedList;"),
            "",
        ),
    ],
)
def test_the_score_chooses_the_repair_that_was_meant(grader, texts, added):
    proposal = proposal_for(grader, GAMEGRID, *texts)
    assert proposal["score"] == 100
    assert f"\n+{added}" in proposal["diff"]
    assert len(proposal["summary"]) == 1


def test_a_guess_that_the_score_does_not_bear_out_is_explained_instead(grader):
    body = "headNode = headNode.nextNode;\n        return old;"
    case = case_of(grader, GAMEGRID, body, "", "Node old = headNode;", "headNode = null;")
    propose_repair(case)
    assert "proposal" not in case.report
    hint = case.report["criteria"][0]["hint"]
    assert "Line 15 of LinkedList.java ends a method that can get there without returning" in hint


def test_what_else_fails_is_told_by_the_students_own_lines(grader):
    imports = "import java.util.Random;\nimport java.util.Scanner;\n"
    case = case_of(grader, GAMEGRID, imports, "", "grid[0][0] = 0;", "grid[0][10] = 0;")
    [crash] = propose_compile_repair(case)["crashes"]
    assert crash["location"]["line"] == line_of(GAMEGRID, "grid[0][0] = 0;") - 2


def test_a_crash_that_hides_points_is_repaired(grader):
    proposal = proposal_for(
        grader,
        CHUTES,
        "i <= FINISH; i++) {\n            track",
        "i <= FINISH + 1; i++) {\n            track",
    )
    assert proposal["score"] == 100
    assert "ArrayIndexOutOfBounds" in proposal["summary"][0]


def test_an_array_that_is_never_made_is_made(grader):
    proposal = proposal_for(grader, CHUTES, "jumps = new Integer[FINISH + 1];", "jumps;")
    assert proposal["score"] == 100
    assert "jumps = new Integer[" in proposal["diff"]


def test_an_ordinary_fault_gets_no_proposal(grader):
    assert proposal_for(grader, GAMEGRID, "moves = 0", "moves = 3") is None
