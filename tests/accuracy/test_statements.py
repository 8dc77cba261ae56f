"""A report says what is wrong with the program, and nothing else."""

import pytest

from grader.report.problems import problems
from tests.samples import ROOT, Sample, edited, files_in

GRID, LIST = "GameGrid.java", "LinkedList.java"
READ = "String key = keyboard.nextLine().trim();"
CELL = 'System.out.print(last ? "X " : grid[row][column] + " ");'
BARE_CELL = 'System.out.print(last ? "M" : "" + grid[row][column]);'
NUMBERED_CELL = """int cell = grid[row][column];
    System.out.print(last ? "END\\t" : (cell > 1 ? 100 + row + column : cell) + "\\t");"""
ROW_END = "System.out.println();"
COUNT = 'System.out.println("Moves: " + moves);'
ADD = "path.addHeadNode(row, column);"
ROW = "for (int column = 0; column < SIZE; column++) {\n                boolean"
WALL_TEST = "if (grid[row][column] == WALL) {"
EDGE_TEST = "row == SIZE - 1 || column == SIZE - 1"
PROMPT, DOWN, RIGHT = '"Down (d) or right (r)? "', 'IgnoreCase("d")', 'IgnoreCase("r")'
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
LOST, WON = "A wall! You lose.", "You crossed the maze. You win!"
# By name: the edits of the reference, and each fault with a text of its line.
PROGRAMS = {
    "Enter for down and a space for right": (
        [(READ, "String key = keyboard.nextLine();"), (PROMPT, '"ENTER is down, SPACE is right: "'),
         (f"key.equals{DOWN}", "key.isEmpty()"), (f"key.equals{RIGHT}", "key.charAt(0) == 32")],
        {},
    ),
    "spaced letters right under the grid": (
        [(f'System.out.println("{LOST}");', ""), (f'System.out.println("{WON}");', ""),
         (COUNT, f'System.out.println(lost ? "Y O U   L O S E" : "Y O U   W I N"); {COUNT}'),
         (WALL_TEST, "if (lost = grid[row][column] == WALL) {"),
         ("public class GameGrid {", "public class GameGrid { boolean lost;")],
        {},
    ),
    "a numbered path that fills a row, and ends in a word": (
        [(CELL, NUMBERED_CELL)],
        {},
    ),
    "a path of -1 beside the labels of rows": (
        [
            (ROW, f'System.out.print("Row " + row + ": ");\n{ROW}'),
            (CELL, f"int c = grid[row][column]; {CELL}"),
            ('"X " : grid[row][column]', '"X " : (c > 1 ? -1 : c)'),
        ],
        {},
    ),
    "verdicts in banners of two lines": ([(LOST, "YOU\\nLOSE"), (WON, "YOU\\nWIN")], {}),
    "a key for right that moves nothing": (
        [("column++;", "column += 0;")],
        {"moves.no-key": ""},
    ),
    "a count's line that has as many signs as a row": (
        [(COUNT, 'System.out.println("Moves: " + moves + "   Score: " + moves * 100);'),
         ("node.yPosition] = VISITED", "node.yPosition] = 5")],
        {},
    ),
    "commands of two words": (
        [(PROMPT, '"Type \\"go down\\" or \\"go right\\": "'),
         (f"key.equals{DOWN}", 'key.matches("go +down")'),
         (f"key.equals{RIGHT}", 'key.matches("go +right")')],
        {},
    ),
    "a local array that hides the field which is played on": (
        [("public class GameGrid {", "public class GameGrid { int[][] grid = new int[10][10];"),
         ("int[][] grid = makeGrid();", "makeGrid();")],
        {"grid.no-walls": None},
    ),
    "walls that are shuffled in": (
        [("new Random();", "new Random(); var bag = new java.util.ArrayList<Integer>();"
          "for (int n = 0; n < 100; n++) bag.add(n < 27 ? 0 : 9);"
          "java.util.Collections.shuffle(bag);"),
         ("random.nextInt(10) <", "bag.remove(0) <")],
        {},
    ),
    "a count that is spelled out as well": (
        [(COUNT, 'System.out.println("Moves: " + "abcdefghijklmnopqrst".substring(moves) + " ("'
          '+ moves + ")");')],
        {},
    ),
    "a negative number for a key": (
        [(PROMPT, '"Enter 1 (right) or -1 (down): "'),
         (f"key.equals{DOWN}", 'key.matches("-[0-9]")'), (RIGHT, '("1")')],
        {},
    ),
    "keys that only a screen of rules gives": (
        [("int column = 0;\n", 'System.out.println("Keys: k = down, l = right. Press Enter");'
          "keyboard.nextLine(); int column = 0;"),
         (PROMPT, '">>> "'), (f"key.equals{DOWN}", "key.hashCode() == 107"),
         (f"key.equals{RIGHT}", "key.hashCode() == 108")],
        {},
    ),
    "verdicts in spaced letters": ([(LOST, "Y O U   L O S E"), (WON, "Y-O-U W-I-N!")], {}),
    "exchanged verdicts in spaced letters": (
        [(LOST, "Y O U   W I N"), (WON, "Y O U   L O S E")],
        {"lose.winning-message": "W I N", "win.losing-message": "L O S E"},
    ),
    "keys that are the names of an enum": (
        [
            ("public class", "enum Way { VERTICAL, HORIZONTAL }\npublic class"),
            (PROMPT, '"Pick one of " + java.util.Arrays.toString(Way.values())'),
            (DOWN, "(Way.VERTICAL.name())"),
            (RIGHT, "(Way.HORIZONTAL.name())"),
        ],
        {},
    ),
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
    "rows without separators that end in a depth": (
        [(CELL, BARE_CELL), (ROW_END, 'System.out.println("  <- " + row * 10 + "m");')],
        {},
    ),
    "rows without separators that start with a depth": (
        [(CELL, BARE_CELL), (ROW, f'System.out.print(row * 5 + "ft: "); {ROW}')],
        {},
    ),
    "a count at the end of a row of dots": ([('"Moves: "', '"steps taken......"')], {}),
    "half the count, in words of its own": (
        [(COUNT, 'System.out.println("The frog hopped " + moves / 2 + " times");')],
        {"move-count.wrong": ""},
    ),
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
        {"final-grid.not-in-rows": None},
    ),
    "a line for each cell but the last": (
        [(CELL, 'if (last) System.out.print(" X ");\nelse System.out.println(grid[row][column]);')],
        {"final-grid.not-in-rows": None},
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
    "a fill in one line, and the wrong cell cleared": (
        [("grid[0][0] = OPEN;", "grid[1][1] = OPEN;"),
         ("grid[row][column] = random.nextInt(10) < ", "if (random.nextInt(10) < "),
         (" ? WALL : OPEN;", ") grid[row][column] = WALL;")],
        {"start-open.can-be-a-wall": None},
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
    "a count that starts at one": ([("moves = 0", "moves = 1")], {"move-count.wrong": "moves = 1"}),
    "more walls than open cells": (
        [("random.nextInt(10) <", "random.nextInt(10) >")],
        {"grid.too-many-walls": "nextInt"},
    ),
    "a node whose numbers are never set": (
        [(LIST, "node.xPosition = ", "int a = "), (LIST, "node.yPosition = ", "int b = ")],
        {"linked-list.wrong-order": None},
    ),
    "a list that makes a library's list in passing": (
        [(LIST, "return removed;", "new java.util.ArrayList<Node>(); return removed;")],
        {},
    ),
    "an unused list, and a walk off the grid": (
        [(ADD, ""), (LIST, "return removed;", "return null;"), (EDGE_TEST, "false")],
        dict.fromkeys(
            ["win.goes-on", "win.no-message", "linked-list.wrong-order", "linked-list.not-used"]
        )
        | {"path.unmarked": None, "move-count.wrong": None},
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


def assert_just(report, expected):
    proofs = {e["fault"]: e for each in report["criteria"] for e in each["evidence"]}
    assert (proofs.keys(), report["pending"]) == (expected.keys(), 0)
    assert not any(each["remarks"] for each in report["criteria"])
    for fault, text in expected.items():
        where = proofs[fault]["location"]
        if text is None:
            assert where is None
        elif text:
            assert text in report["sources"][where["file"]].split("\n")[where["line"] - 1]


@pytest.mark.parametrize("name", PROGRAMS)
def test_just_its_faults_are_named_at_their_lines(report_on, name):
    assert_just(report_on(name), PROGRAMS[name][1])


def test_what_is_learned_is_true(report_on):
    assert "down is `S`, right is `E`" in report_on("four directions beside a count")["learned"][1]
    assert "down is `d`, right is `r`" in report_on("two grids side by side")["learned"][1]
    assert "wall" not in report_on("a banner and no walls")["learned"][-1]


def with_keys(prompt, down, right):
    """Without `right`, any other answer moves right."""
    test = f'("{right}")' if right else "(key)"
    return [(PROMPT, f'"{prompt}"'), (RIGHT, test), (DOWN, f'("{down}")')]


@pytest.mark.parametrize("prints", [True, False])
@pytest.mark.parametrize(
    ("prompt", "down", "right", "typed"),
    [
        ("A (abajo / down) or D (derecha / right): ", "A", "D", "D"),
        ("r: next row, c: next column ", "r", "c", "c"),
        ("Street 0, Avenue 0 | 10 = down, 20 = right: ", "10", None, "20"),
        ("Choose: d (down), r (right) ", "d", None, "r"),
    ],
)
def test_keys_go_the_way_that_the_prompt_says(grader_for, prompt, down, right, typed, prints):
    unprinted = [] if prints else [("printGrid(grid, row, column);", "")]
    report = grader_for().grade(changed([*with_keys(prompt, down, right), *unprinted]))
    assert f"down is `{down}`, right is `{typed}`" in report["learned"][1]
    assert not any(each["remarks"] for each in report["criteria"])


def test_a_prompt_that_has_its_keys_the_wrong_way_round_gets_a_remark(grader_for):
    report = grader_for().grade(changed(with_keys("1 = down, 2 = right: ", "2", "1")))
    (remark,) = (remark for each in report["criteria"] for remark in each["remarks"])
    assert "than the prompt says" in remark


def test_exchanged_indexes_are_named(report_on):
    (problem,) = problems(report_on("exchanged indexes after other draws"))
    assert "indexes are exchanged" in problem.criteria[0]["message"]


def test_a_game_that_never_stops_comes_before_its_list(grader_for):
    edits = [*ENDLESS, (LIST, "return removed;", "return headNode == null ? removed : headNode;")]
    found = problems(grader_for().grade(changed(edits)))
    assert [each.criteria[0]["id"] for each in found][:3] == ["lose", "win", "linked-list"]


def test_an_endless_loop_is_not_blamed_on_the_method_that_it_calls(grader_for):
    for spare in range(3):  # So that the steps run out at each place in turn.
        loop = "path.removeHeadNode();" * spare + "while (moves >= 0) path.removeHeadNode();"
        report = grader_for().grade(changed([(COUNT, loop)]))
        proofs = [proof for each in report["criteria"] for proof in each["evidence"]]
        assert {proof["location"]["file"] for proof in proofs} == {GRID}


def test_a_true_grid_that_cannot_be_read_is_left_to_a_person(grader_for):
    noise = 'System.out.println(" " + "7 ".repeat(row * row % 7) + (row * row * 37 + 100) + "m");'
    report = grader_for().grade(changed([(CELL, BARE_CELL), (ROW_END, noise)]))
    printed = next(each for each in report["criteria"] if each["id"] == "final-grid")
    assert printed["status"] == "review" and "could not read" in printed["message"]
    assert report["score"] + report["pending"] == 100
    assert not any("In the print" in line for line in report["learned"])


def test_taking_one_node_too_many_is_not_charged_to_a_sound_list(grader_for):
    unguarded = (LIST, "if (removed != null)", "if (true)")
    once_more = ("printGrid(grid, row, column);", "path.removeHeadNode();")
    report = grader_for().grade(changed([unguarded, once_more]))
    assert [each["id"] for each in report["criteria"] if each["faults"]] == ["final-grid"]


@pytest.mark.parametrize(("lost", "won"), [("L", "W"), ("|   \\n|___", "| | |\\n|_|_|")])
def test_verdicts_without_words_are_left_to_a_person(grader_for, lost, won):
    report = grader_for().grade(changed([(LOST, lost), (WON, won)]))
    assert report["pending"] and report["score"] + report["pending"] == 100


def test_rows_in_brackets_on_one_line_are_left_to_a_person(grader_for):
    nested = "grid[row][column] = 9; System.out.println(java.util.Arrays.deepToString(grid));"
    report = grader_for().grade(changed([("printGrid(grid, row, column);", nested)]))
    assert report["pending"] and report["score"] + report["pending"] == 100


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
        (EDGE_TEST, "column > 30"),
        ('"Please type d or r."', '"No."'),
    ]
    moves = next(e for e in grader_for().grade(changed(edits))["criteria"] if e["id"] == "moves")
    assert moves["status"] == "review" and "--key down=TEXT" in moves["message"]


BOARD, MAIN = "project3/Board.java", "project3/Game.java"
SQUARE = 'System.out.printf("%3d %-3s|", square, positions[square]);'
PANEL = """System.out.printf("%4s", positions[square].isEmpty() ? square : positions[square]);
    if (square == 9) System.out.print(" || Player square " + playerPosition);
    if (square == 19) System.out.print(" || Computer square " + computerPosition);"""
PIPS = 'System.out.println("[" + "o".repeat({0}Roll) + "]"); System.out.println("{0}" + "");//'


def in_columns(cell):
    rows = f"""for (int r = 4; r >= 0; r--) {{
        for (int at = r; at <= SIZE; at += 5) System.out.print(({cell}) + ";");
        System.out.println();
    }}"""
    return [("void printBoard() {", f"void printBoard() {{ {rows} }}\nvoid unused() {{")]


# By name: the edits of the reference, and each fault with a text of its line.
DECK = """static java.util.List<Integer> deck = new java.util.ArrayList<>();
    static int deal() {
        if (deck.isEmpty()) {
            deck.addAll(java.util.List.of(1, 2, 3, 4, 5, 6));
            java.util.Collections.shuffle(deck);
        }
        return deck.remove(0);
    }"""
BOARDS = {
    "a banner with the winner's name on a line of its own": (
        [('"The " + piece + " wins!"', '"###\\n" + piece.toUpperCase() + "\\nW I N S !\\n###"'),
         (MAIN, "board.printBoard();",
          'System.out.println("PLAYER\\nCOMPUTER"); board.printBoard();')],
        {},
    ),
    "jumps that are announced without a word": (
        [('"The " + piece + " takes a " + kind + " from " + landing + " to " + end + "."',
          'landing + " --> " + end')],
        {},
    ),
    "a winner who beats the other by some squares": (
        [('"The " + piece + " wins!"',
          'piece + " beats " + (piece == "player" ? "computer" : "player") + " by 2 squares!"')],
        {},
    ),
    "a board that another class makes": (
        [(MAIN, "Board board = new Board(", "Board board = Maker.make("),
         (MAIN, "public class", "class Maker { static Board make(String name)"
          " throws FileNotFoundException { return new Board(name); } }\npublic class")],
        {},
    ),
    "news of jumps that waits for the end of the round": (
        [("private int playerPosition", 'String news = "";\nprivate int playerPosition'),
         ('System.out.println("The " + piece + " takes', 'news += ("\\nThe " + piece + " takes'),
         (MAIN, "board.printBoard();",
          'System.out.println(board.news); board.news = ""; board.printBoard();')],
        {},
    ),
    "a panel beside labels that the markers cover": (
        [(SQUARE, PANEL), (MAIN, 'System.out.println("The player is on "', 'String.valueOf(""')],
        {},
    ),
    "markers that push each other along": (
        [(SQUARE, 'System.out.print(square + "=" + positions[square] + "    ");'),
         ("square % ROW_LENGTH == ROW_LENGTH - 1 || ", "")],
        {},
    ),
    "a board numbered up its columns, whose markers cover their labels": (
        in_columns('positions[at].isEmpty() ? "" + at : "*" + positions[at] + "*"'),
        {},
    ),
    "a board without labels that runs up its columns": (
        in_columns('positions[at].isEmpty() ? "." : positions[at]'),
        {},
    ),
    "cells that are letters, without separators": (
        [(SQUARE, 'System.out.print(positions[square].isEmpty() ? "o" : positions[square]);'),
         ("square % ROW_LENGTH == ROW_LENGTH - 1", "square == 50")],
        {},
    ),
    "cells that are letters, and markers in brackets": (
        [(SQUARE, 'String at = positions[square];'
          'System.out.print(at.isEmpty() ? "o" : "<" + at + ">");'),
         ("square % ROW_LENGTH == ROW_LENGTH - 1", "square % 25 == 0")],
        {},
    ),
    "a die that never repeats a roll": (
        [(MAIN, "playerRoll = dice.nextInt(6) + 1;", "playerRoll = roll(dice);"),
         (MAIN, "dice.nextInt(6) + 1;", "roll(dice);"),
         (MAIN, "public static void main", "static int last; static int roll(Random dice) {"
          " int now; do now = dice.nextInt(6) + 1; while (now == last); return last = now; }\n"
          "public static void main")],
        {"dice.no-repeats": ""},
    ),
    "names that follow their rolls": (
        [(MAIN, 'System.out.println("The player rolls', 'String.valueOf("'),
         (MAIN, 'System.out.println("The computer rolls',
          'System.out.println("The dice give " + playerRoll + " to the player and " + computerRoll'
          '+ " to the computer."); String.valueOf("')],
        {},
    ),
    "a winner in camel case": ([('"The " + piece + " wins!"', 'piece + "Wins!"')], {}),
    "dice as pips alone": (
        [(MAIN, f'System.out.println("The {who} rolls', PIPS.format(who))
         for who in ("player", "computer")],
        {},
    ),
    "a last row that is left out": (
        [("square <= SIZE; square++) {\n            System", "square < 96; square++) {\nSystem")],
        {"board-print.partial": None},
    ),
    "one wrong die, drawn before the other": (
        [(MAIN, "int computerRoll = dice.nextInt(6) + 1;", ""),
         (MAIN, "int playerRoll = dice.nextInt(6) + 1;",
          "int playerRoll = dice.nextInt(5) + 1;\nint computerRoll = dice.nextInt(6) + 1;")],
        {"dice.wrong-faces": "playerRoll"},
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", BOARDS)
def test_just_a_boards_faults_are_named_at_their_lines(grader_for, name):
    edits, expected = BOARDS[name]
    assert_just(grader_for().grade(changed(edits, "chutes", BOARD)), expected)


@pytest.mark.parametrize(
    ("edits", "failed"),
    [
        (
            [
                ("playerRoll = dice.nextInt(6) + 1;", "playerRoll = deal();"),
                ("dice.nextInt(6) + 1;", "deal();"),
                ("public static void main", f"{DECK}\npublic static void main"),
            ],
            ["dice"],
        ),
        (
            [
                ("int playerRoll =", "int playerRoll; do { playerRoll ="),
                ("(playerRoll);", "(playerRoll); } while (playerRoll == 6);"),
            ],
            ["moves"],
        ),
    ],
    ids=["rolls dealt from a deck", "another turn for a six"],
)
def test_a_house_rule_costs_only_its_own_criterion(grader_for, edits, failed):
    report = grader_for().grade(changed(edits, "chutes", MAIN))
    assert [each["id"] for each in report["criteria"] if each["faults"]] == failed


def test_a_die_of_three_coins_is_left_to_a_person(grader_for):
    coins = """static int flip(Random coin) {
        int roll = 0;
        for (int n = 0; n < 3; n++) roll = 2 * roll + (coin.nextBoolean() ? 1 : 0);
        return roll == 0 || roll == 7 ? flip(coin) : roll;
    }
    public static void main"""
    edits = [("playerRoll = dice.nextInt(6) + 1;", "playerRoll = flip(dice);")]
    edits += [("dice.nextInt(6) + 1;", "flip(dice);"), ("public static void main", coins)]
    report = grader_for().grade(changed(edits, "chutes", MAIN))
    assert report["score"] + report["pending"] == 100


def test_a_stub_is_not_said_to_work_at_full_size(grader_for):
    setter = "public void setComputerPosition(int dice) {"
    edits = [(setter, f"{setter} if (true) return;"), (MAIN, "while (true) {", "{")]
    report = grader_for().grade(changed(edits, "chutes", BOARD))
    assert {e["id"]: e["status"] for e in report["criteria"]}["size-100"] == "blocked"


def test_jumps_that_are_typed_in_are_not_charged_to_the_moves(grader_for):
    printer = "public void printBoard() {"
    edits = [(printer, f"{{ configuration[4] = 12; configuration[14] = 16; }}\n{printer}")]
    report = grader_for().grade(changed(edits, "chutes", BOARD))
    assert [each["id"] for each in report["criteria"] if each["faults"]] == ["jumps"]


def test_rolls_that_the_grader_chose_are_not_passed_off_as_the_seeds(grader_for):
    report = grader_for().grade(changed([("new Random()", "new Random(112)")], "chutes", MAIN))
    (problem,) = problems(report)
    assert "the grader's own" in problem.criteria[0]["evidence"][0]["setup"][0]


def test_a_doubt_quotes_the_message_that_it_is_about(grader_for):
    edit = (
        '"The " + piece + " wins!"',
        '"~ " + (piece == "player" ? "o ~\\nZork!" : "x ~\\nBlip!")',
    )
    report = grader_for().grade(changed([edit], "chutes", BOARD))
    (problem,) = problems(report)
    observed = problem.criteria[0]["evidence"][0]["observed"]
    assert report["pending"] and ("Zork" in observed or "Blip" in observed)


def test_winners_in_pictures_are_left_to_a_person(grader_for):
    edit = ('"The " + piece + " wins!"', 'piece == "player" ? "|_|\\n| |" : "/--\\n|__"')
    report = grader_for().grade(changed([edit], "chutes", BOARD))
    assert report["pending"] and report["score"] + report["pending"] == 100


def test_a_key_that_the_prompt_does_not_give_is_left_to_a_person(grader_for):
    edits = [
        (PROMPT, '"Type d, x, or the password: "'),
        (f"key.equals{RIGHT}", "key.length() == 19"),
    ]
    report = grader_for().grade(changed(edits))
    assert report["pending"] and not any(each["faults"] for each in report["criteria"])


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
