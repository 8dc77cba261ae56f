"""A report says what is wrong with the program, and nothing else."""

import pytest

from grader.report.problems import problems
from tests.samples import ROOT, Sample, edited, files_in

GRID, LIST = "GameGrid.java", "LinkedList.java"
READ = "String key = keyboard.nextLine().trim();"
CELL = 'System.out.print(last ? "X " : grid[row][column] + " ");'
COUNT = 'System.out.println("Moves: " + moves);'
ADD = "path.addHeadNode(row, column);"
ROW = "for (int column = 0; column < SIZE; column++) {\n                boolean"
WALL_TEST = "if (grid[row][column] == WALL) {"
COMPASS = [
    ("int row = 0;\n        int column", "int turns = 0; int row = 0; int column"),
    ('"Down (d) or right (r)? "', '"East, West, North or South (E/W/N/S)? "'),
    ('if (key.equalsIgnoreCase("d"))', 'if (key.matches("[SNWE]")) turns++; if (key.equals("S"))'),
    ('(key.equalsIgnoreCase("r")) {', '(key.equals("N")) { row--; }\n'
     'else if (key.equals("W")) { column--; } else if (key.equals("E")) {'),
]  # fmt: skip
BESIDE = """
        for (int r = 0; r < SIZE; r++) {
            for (int c = 0; c < SIZE; c++) {
                System.out.print(r == row && c == column ? " @" : seen[r][c] ? " +" : " ~");
            }
            if (grid[row][column] != WALL) for (int cell : grid[r]) System.out.print("  " + cell);
            System.out.println();
        }"""
ENDLESS = [("while (!over)", "while (row < SIZE - 1 || column < SIZE - 1)")]
# By name: the edits of the reference, and each fault with a text of its line.
PROGRAMS = {
    "four directions beside a count": (COMPASS, {}),
    "four directions, and a wall noticed late": (
        [
            *COMPASS,
            (WALL_TEST, "if (hit) {"),
            (READ, f"{READ} boolean hit = grid[row][column] == WALL;"),
        ],
        {"lose.goes-on": "", "lose.edge-wall-wins": ""},
    ),
    "buttons in a dialog": (
        [
            (
                READ,
                'String[] ways = {"Down", "Right"}; int way = javax.swing.JOptionPane'
                '.showOptionDialog(null, "Which way?", "", 0, 3, null, ways, null);'
                'String key = way == 0 ? "d" : way == 1 ? "r" : "";',
            )
        ],
        {},
    ),
    "rows with worded labels": (
        [(ROW, f'System.out.print("Row " + (row + 1) + ":\\t"); {ROW}'), ('"X "', '"ME "')],
        {},
    ),
    "a count at the end of a row of dots": ([('"Moves: "', '"steps taken......"')], {}),
    "a bare and wrong count": ([(COUNT, "System.out.println(row);")], {"move-count.wrong": ""}),
    "two grids side by side": (
        [
            ("int moves = 0;", "int moves = 0; boolean[][] seen = new boolean[SIZE][SIZE];"),
            ("grid[node.x", "seen[node.x"),
            ("Position] = VISITED;", "Position] = true;"),
            ("printGrid(grid, row, column);", BESIDE),
        ],
        {"final-grid.hides-walls": ""},
    ),
    "a line end after the mark": (
        [(CELL, f'if (last)\nSystem.out.println("X");\nelse {CELL}')],
        {"final-grid.not-in-rows": 'println("X")'},
    ),
    "a line for each cell but the last": (
        [(CELL, 'if (last) System.out.print(" X ");\nelse System.out.println(grid[row][column]);')],
        {"final-grid.not-in-rows": "println(grid"},
    ),
    "a flag that is never read": (ENDLESS, {"lose.goes-on": "", "win.goes-on": ""}),
    "a banner and no walls": (
        [
            (CELL, 'System.out.print(last ? "X " : grid[row][column] == VISITED ? "o " : ". ");'),
            (COUNT, f'System.out.println(("*".repeat(23) + "\\n").repeat(2)); {COUNT}'),
        ],
        {"final-grid.hides-walls": ""},
    ),
    "exchanged indexes after other draws": (
        [
            (WALL_TEST, "if (grid[column][row] == WALL) {"),
            ("new Random();", "new Random(); for (int n = 0; n < 100; n++) random.nextInt(2);"),
        ],
        {"final-grid.untrue": ""},
    ),
    "a start that is cleared before the fill": (
        [
            ("grid[0][0] = OPEN;", ""),
            ("new int[SIZE][SIZE];", "new int[SIZE][SIZE];\nint left = 0; grid[0][left] = OPEN;"),
        ],
        {"start-open.can-be-a-wall": "[left]"},
    ),
    "a start that is never cleared": (
        [("grid[0][0] = OPEN;", "")],
        {"start-open.can-be-a-wall": None},
    ),
    "a list that adds at its tail": (
        [
            (LIST, "node.nextNode = headNode;", "Node end = headNode;\nif (end != null) {\n"
             "while (end.nextNode != null) end = end.nextNode;\nend.nextNode = node;\nreturn;\n}"),
        ],
        {"linked-list.wrong-order": "end.nextNode = node"},
    ),
    "a list that starts with a node": (
        [(LIST, "Node headNode;", "Node headNode = new Node();")],
        {"move-count.wrong": "new Node()"},
    ),
    "a helper whose name is more like run": (
        [
            ("void run()", "void play()"),
            ("private int[][] makeGrid()", "public void ruin() {}\nint[][] makeGrid()"),
            ("GameGrid_Test.java", "run()", "play()"),
        ],
        {"structure.no-run": "play()"},
    ),
}  # fmt: skip


def changed(edits, game="gamegrid", file=GRID):
    listed = [dict(zip(("file", "old", "new"), (file, *e)[-3:], strict=True)) for e in edits]
    return Sample("edited", edited(files_in(ROOT / "reference/java" / game), listed)).submission


@pytest.fixture
def report_on(grader_for):
    return lambda name: grader_for().grade(changed(PROGRAMS[name][0]))


@pytest.mark.parametrize("name", PROGRAMS)
def test_just_its_faults_are_named_at_their_lines(report_on, name):
    report, expected = report_on(name), PROGRAMS[name][1]
    proofs = {e["fault"]: e for each in report["criteria"] for e in each["evidence"]}
    assert (proofs.keys(), report["pending"]) == (expected.keys(), 0)
    assert not any(each["remarks"] for each in report["criteria"])
    for fault, text in expected.items():
        where = proofs[fault]["location"]
        if text is None:
            assert where is None
        elif text:
            assert text in report["sources"][where["file"]].split("\n")[where["line"] - 1]


def test_what_is_learned_is_true(report_on):
    assert "down is `S`, right is `E`" in report_on("four directions beside a count")["learned"][1]
    assert "down is `d`, right is `r`" in report_on("two grids side by side")["learned"][1]
    assert "wall" not in report_on("a banner and no walls")["learned"][-1]


def test_exchanged_indexes_are_named(report_on):
    (problem,) = problems(report_on("exchanged indexes after other draws"))
    assert "indexes are exchanged" in problem.criteria[0]["message"]


def test_a_game_that_never_stops_comes_before_its_list(grader_for):
    edits = [*ENDLESS, (LIST, "return removed;", "return headNode == null ? removed : headNode;")]
    found = problems(grader_for().grade(changed(edits)))
    assert [each.criteria[0]["id"] for each in found][:3] == ["lose", "win", "linked-list"]


def test_a_window_is_never_a_fault(grader_for):
    report = grader_for().grade(changed([(ADD, f'{ADD} new javax.swing.JLabel("a").getFont();'
                                          "new javax.swing.JFrame();")]))  # fmt: skip
    assert report["score"] + report["pending"] == 100
    assert not any(each["faults"] for each in report["criteria"])


def test_keys_that_nothing_confirms_are_left_to_a_person(grader_for):
    """Two counts look like coordinates, but no game ends where they say that it should."""
    edits = [
        ('"Down (d) or right (r)? "', '"Well? "'),
        ('key.equalsIgnoreCase("d")', "key.length() == 1"),
        ('key.equalsIgnoreCase("r")', "key.length() == 4"),
        (WALL_TEST, "if (row > 30) {"),
        ("row == SIZE - 1 || column == SIZE - 1", "column > 30"),
        ('"Please type d or r."', '"No."'),
    ]
    moves = next(e for e in grader_for().grade(changed(edits))["criteria"] if e["id"] == "moves")
    assert moves["status"] == "review" and "--key down=TEXT" in moves["message"]


def test_only_a_part_without_any_code_is_called_unwritten(grader_for):
    def unwritten(body):
        game = changed([], "chutes")
        text = game.files["project3/Board.java"].decode()
        start, end = text.index("public void printBoard()"), text.index("private int move(")
        edit = (text[start:end], f"public void printBoard() {{\n{body}\n}}\n")
        report = grader_for().grade(changed([edit], "chutes", "project3/Board.java"))
        return [each["id"] for each in report["criteria"] if each.get("unwritten")]

    assert unwritten("// to do") == ["board-print"]
    assert unwritten("for (int n = 0; n < 0; n++) System.out.print(n);") == []


def test_an_unused_import_of_an_absent_package_costs_nothing(grader_for):
    files = {"gamegrid.py": (ROOT / "reference/gamegrid.py").read_bytes()}
    files["gamegrid_test.py"] = (ROOT / "reference/gamegrid_test.py").read_bytes()
    unused = "import random\nfrom turtle import position\nimport absent_here"
    spare = {"file": "gamegrid.py", "old": "import random", "new": unused}
    sample = Sample("edited", edited(files, [spare]))
    assert grader_for(language="python").grade(sample.submission)["score"] == 100
