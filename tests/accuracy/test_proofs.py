"""What a deduction points to and shows is true of that program."""

from dataclasses import replace

import pytest

from tests.samples import CORPUS, edited, variants

GAMES = ("chutes", "gamegrid")
SAMPLES = {
    s.name: s
    for game in GAMES
    for file in ("holes.toml", "faults.toml")
    for s in variants(CORPUS / game, file)
}
LINES = {
    "a-six-moves-five": "Math.min(dice, 5)",
    "array-never-made": "configuration[Integer.parseInt",
    "computer-called-player": 'rolls " + computerRoll',
    "getter-calls-itself": "return getPlayerPosition()",
    "keys-compared-as-objects": 'key == "d"',
    "list-of-zeros": "addHeadNode(0, 0)",
    "swallows-its-exception": "squares[5]",
    "verdicts-swapped": "Congratulations!",
}


def first_failed(report):
    return next(each for each in report["criteria"] if each["faults"])


def changed(name, file, old, new):
    sample = SAMPLES[name]
    return replace(
        sample, files=edited(sample.files, [{"file": file, "old": old, "new": new}])
    ).submission


@pytest.mark.parametrize("name", LINES)
def test_the_line_that_the_trace_points_to(grader_for, name):
    report = grader_for().grade(SAMPLES[name].submission)
    where = first_failed(report)["evidence"][0]["location"]
    assert LINES[name] in report["sources"][where["file"]].split("\n")[where["line"] - 1]


@pytest.mark.parametrize(
    "name", ["each-move-counted-twice", "forty-rounds", "node-without-its-x", "reads-twelve-lines"]
)
def test_no_line_is_guessed(grader_for, name):
    proof = first_failed(grader_for().grade(SAMPLES[name].submission))["evidence"][0]
    assert proof["location"] is None and proof["lines"]


def test_the_lines_of_the_failing_move_are_marked(grader_for):
    report = grader_for().grade(SAMPLES["a-six-moves-five"].submission)
    source, ran = (
        report["sources"]["project3/Board.java"].split("\n"),
        first_failed(report)["evidence"][0]["lines"],
    )
    marked = "\n".join(source[line - 1] for line in ran["project3/Board.java"])
    assert ('move("computer"' in marked, 'move("player"' in marked) == (True, False)


def test_the_start_cell_is_blamed_only_where_it_is_counted(grader_for):
    assert (
        first_failed(grader_for().grade(SAMPLES["each-move-counted-twice"].submission))["hint"]
        == ""
    )
    counted = changed(
        "a-win-that-denies-walls",
        "GameGrid.java",
        "int row = 0;\n        int col",
        "path.addHeadNode(0, 0); int row = 0; int col",
    )
    assert "start cell" in first_failed(grader_for().grade(counted))["hint"]


def test_a_stale_marker_is_shown_as_it_was_printed(grader_for):
    stale = changed(
        "short-main",
        "project3/Board.java",
        'positions[square] = "";',
        'if (positions[square] == null) positions[square] = "";',
    )
    (proof, *_) = first_failed(grader_for().grade(stale))["evidence"]
    assert (proof["expected"].count("P"), proof["observed"].count("P") > 1, proof["picture"]) == (
        1,
        True,
        None,
    )


def test_the_final_grids_frame_has_the_print(grader_for):
    report = grader_for().grade(SAMPLES["transposed-path-in-a-box"].submission)
    assert "X" in first_failed(report)["evidence"][0]["picture"]["frames"][-1]["output"]


def test_a_crash_is_named_first(grader_for):
    (crash,) = grader_for().grade(SAMPLES["constructor-runs-off-its-array"].submission)["crashes"]
    assert "ArrayIndexOutOfBoundsException" in crash["summary"]


BOARD, GRID = "project3/Board.java", "GameGrid.java"
PRINT_LOOP = "for (int square = 0; square <= SIZE; square++) {\n            System"
STORE = "configuration[Integer.parseInt(squares[0].trim())] ="
GAME = "a-win-that-denies-walls"
# A text of a correct program, and a slip in it that makes the program crash.
SLIPS = [
    ("short-main", BOARD, PRINT_LOOP, PRINT_LOOP.replace("= 0", "= -1")),
    ("short-main", BOARD, STORE, STORE.replace("squares[0]", "squares[2]")),
    ("short-main", BOARD, "= configuration[landing];", "= configuration[-landing];"),
    (GAME, GRID, "LinkedList path = new LinkedList();", "LinkedList path = null;"),
    (GAME, GRID, "grid[node.xPosition][node.yPosition] =", "grid[-1][0] ="),
    (GAME, GRID, "path.headNode != null", "path != null"),
    (GAME, GRID, "printGrid(grid, row, column);", "printGrid(null, row, column);"),
    (GAME, GRID, "grid[0][0] = OPEN;", "grid[SIZE][0] = OPEN;"),
]


@pytest.mark.parametrize("slip", SLIPS, ids=range(len(SLIPS)))
def test_a_crash_costs_one_criterion_and_what_it_hides_is_pending(grader_for, slip):
    criteria = grader_for().grade(changed(*slip))["criteria"]
    hidden = [each for each in criteria if each["status"] == "blocked"]
    assert sum(bool(each["faults"]) for each in criteria) == 1
    assert hidden and all(each["pending"] == each["max_points"] for each in hidden)
