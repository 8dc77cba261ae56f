"""Part credit, remarks, and the cases that are left to a person."""

from dataclasses import replace

import pytest

from grader.grading import Grader
from grader.settings import Guidance, Limits, Settings
from grader.submission import Submission
from tests.samples import CORPUS, correct, edited

PROGRAMS = {each.name: each for name in ("chutes", "gamegrid") for each in correct(CORPUS / name)}
BOARD, GAME, GRID = "project3/Board.java", "project3/Game.java", "GameGrid.java"


def variant(file, old, new):
    base = PROGRAMS["plain-letter-keys" if file == GRID else "plain-bars"]
    return replace(
        base, files=edited(base.files, [{"file": file, "old": old, "new": new}])
    ).submission


def lost(report):
    return {c["id"]: c["points"] for c in report["criteria"] if c["status"] != "passed"}


@pytest.mark.parametrize(
    ("file", "old", "new", "points"),
    [
        (
            BOARD,
            "configuration[computer] != 0",
            "configuration[computer] > computer",
            {"jumps": 11.5},
        ),
        (BOARD, "configuration[from] = to;", "configuration[from - 1] = to - 1;", {"jumps": 7.5}),
        (BOARD, "if (player > SIZE)", "if (player > SIZE + 1)", {"win": 7.5}),
        (GAME, '"Player position: " + board.getPlayerPosition()', '""', {"round-output": 6}),
        (GAME, "Math.random() * 6", "Math.random() * 5", {"dice": 5.5}),
        (
            GRID,
            "grid[iUserRow][iUserCol] == 1",
            "grid[iUserRow][iUserCol] == 1 && iUserRow < 9",
            {"lose": 8.5},
        ),
        (GRID, "int moves = 0;", "int moves = 1;", {"move-count": 3}),
    ],
)
def test_a_fault_costs_its_part_only(grader_for, file, old, new, points):
    assert lost(grader_for().grade(variant(file, old, new))) == points


def test_a_remark_costs_points_only_under_a_strict_reading(grader_for):
    submission = PROGRAMS["math-random-stops-before-wall"].submission
    lenient = grader_for().grade(submission)
    assert lenient["score"] == 100
    assert "Math.random" in lenient["criteria"][2]["remarks"][0]
    chosen = Settings(strict={"gamegrid": ("math-random",)}, points={"gamegrid": {"grid": 30}})
    with Grader(chosen) as grader:
        strict = grader.grade(submission)
    assert (lost(strict), strict["max_score"]) == ({"grid": 20}, 118)


def test_keys_that_cannot_be_guessed_go_to_review_until_they_are_given(grader_for):
    old = "String answer = input.nextLine().trim();"
    new = """int code = input.nextLine().hashCode() / 2;
        String answer = code == 3565 / 2 ? "d" : code == 3620 / 2 ? "r" : "";"""
    submission = variant(GRID, old, new)
    report = grader_for().grade(submission)
    moves = next(each for each in report["criteria"] if each["id"] == "moves")
    assert (moves["status"], "`d`" in moves["message"]) == ("review", True)
    assert report["score"] + report["pending"] == 100
    given = grader_for().grade(submission, Guidance(keys={"down": "p]", "right": "qu"}))
    assert given["score"] == 100


def test_a_board_too_small_for_the_scenarios_goes_to_review(grader_for):
    report = grader_for().grade(variant(BOARD, "SIZE = 20", "SIZE = 12"))
    assert report["score"] + report["pending"] == 100
    assert "size is 12" in report["criteria"][-1]["message"]


def test_a_time_out_is_never_a_deduction():
    wait = "new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); while (true) {"
    with Grader(Settings(limits=Limits(seconds=2))) as grader:
        report = grader.grade(variant(GAME, "while (true) {", wait))
    assert {each["status"] for each in report["criteria"]} == {"passed", "review"}
    assert report["score"] + report["pending"] == pytest.approx(100, abs=0.05)


ENUMS = (
    "enum Direction { DOWN { int step() { return 1; } }, RIGHT; int step() { return 0; } }",
    "enum Direction { DOWN, RIGHT }",
)
NODES = ("class Link { int a; }", "static class Link { int a; }")


def test_a_class_gets_the_same_reports_in_any_order_as_each_alone():
    heading = "public class GameGrid {"
    uses = "static Object first = Direction.DOWN; Object link = new Link();"
    programs = [
        variant(GRID, heading, f"{heading} {enum} {node} {uses}")
        for enum, node in zip(ENUMS, NODES, strict=True)
    ]
    programs += [
        variant(GRID, heading, f"{heading} Direction unknown;"),
        variant(GAME, "* 6", "* 5"),
    ]

    def graded(order):
        with Grader(Settings()) as grader:
            return {number: grader.grade(programs[number]) for number in order}

    alone = {number: graded([number])[number] for number in range(len(programs))}
    assert [alone[number]["score"] for number in (0, 1)] == [100, 100]
    assert graded([0, 1, 2, 3]) == graded([3, 1, 0, 2]) == alone


@pytest.mark.parametrize(
    "text", ["", "// To do.\n", "package a;\nimport java.util.*;\n/* Soon. */"]
)
def test_a_file_without_code_is_graded_as_an_empty_upload(grader_for, text):
    grader = grader_for(assignment="chutes")
    empty, blank = (grader.grade(Submission("s", f)) for f in ({}, {"Game.java": text.encode()}))
    assert (blank["score"], blank["pending"]) == (empty["score"], empty["pending"])
    assert blank["criteria"][0]["faults"] == ["builds.no-program"]
