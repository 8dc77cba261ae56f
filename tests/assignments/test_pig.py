"""The Pig example, on kinds of program that its corpus lacks."""

import pytest

from tests.samples import ROOT, Sample, edited, files_in

PIG = ROOT / "examples" / "pig"
MAIN = "public static void main(String[] args) {"
SAY_ROLL = 'System.out.println(who + " " + shown + ".");'
NUMBERED_KEYS = [("Roll (r) or hold (h)? ", "1) Roll 2) Hold: "), ('equals("r")', 'equals("1")')]
HOLDS_AT_15 = ("sum < 20", "sum < 15")
BOX = """String ends = shown > 3 ? "|o o|" : shown > 1 ? "|o  |" : "|   |";
    System.out.println(who + ":\\n+---+\\n" + ends);
    System.out.println(shown == 6 ? "|o o|" : shown % 2 == 1 ? "| o |" : "|   |");
    System.out.println(new StringBuilder(ends).reverse() + "\\n+---+");"""
CALLING_EACH_OTHER = """static int user, computer;
    public static void main(String[] args) { usersGo(); }
    static void usersGo() {
        user += userTurn();
        if (user >= 100) System.out.println("You win!"); else computersGo();
    }
    static void computersGo() {
        computer += computerTurn();
        System.out.println("You: " + user + ", computer: " + computer);
        if (computer >= 100) System.out.println("The computer wins!"); else usersGo();
    }
    static void unused() {"""


def menu(play, rules):
    """It comes again after each game."""
    return (
        MAIN,
        f"""{MAIN} while (true) {{
            System.out.println("{play}. Play\\n{rules}. Rules\\n3. Quit");
            String choice = KEYBOARD.nextLine();
            if (choice.equals("{play}")) game();
            if (choice.equals("{rules}")) System.out.println("A 1 ends a turn. 100 wins.");
            if (choice.equals("3")) return;
        }} }}
        static void game() {{""",
    )


def saying(expression):
    return (SAY_ROLL, f"System.out.println(who + {expression});")


# By name: the edits of the solution, and the criteria that it must fail.
PROGRAMS = {
    "a menu": ([menu(1, 2)], []),
    "a menu whose key to play also rolls": ([menu(1, 2), *NUMBERED_KEYS], []),
    "a menu whose key to play also holds": ([menu(2, 1), *NUMBERED_KEYS], []),
    "a menu and a fault": ([menu(1, 2), *NUMBERED_KEYS, HOLDS_AT_15], ["computer"]),
    "turns that call each other": ([(MAIN, CALLING_EACH_OTHER)], []),
    "such turns and a fault": ([(MAIN, CALLING_EACH_OTHER), HOLDS_AT_15], ["computer"]),
    "pips in a box": ([(SAY_ROLL, BOX)], []),
    "pips in a row": ([saying('" " + "*".repeat(shown)')], []),
    "a die's own signs": ([saying('" " + (char) (0x267f + shown)')], []),
    "a pip too few": ([saying('" " + "*".repeat(shown - 1)')], ["scores"]),
    "pips for one side": ([(SAY_ROLL, f'if (who.startsWith("You")) {{ {BOX} }}')], ["scores"]),
}


def graded(grader_for, edits):
    listed = [{"file": "Pig.java", "old": old, "new": new} for old, new in edits]
    sample = Sample("edited", edited(files_in(PIG / "solutions" / "java"), listed))
    return grader_for(assignment=str(PIG)).grade(sample.submission)


@pytest.mark.parametrize("name", PROGRAMS)
def test_just_its_faults_cost_points(grader_for, name):
    edits, failed = PROGRAMS[name]
    criteria = graded(grader_for, edits)["criteria"]
    unpassed = {
        result["id"]: result["status"] for result in criteria if result["status"] != "passed"
    }
    assert unpassed == dict.fromkeys(failed, "failed")


def test_keys_that_nothing_confirms_are_left_to_a_person(grader_for):
    edits = [("Roll (r) or hold (h)? ", "Well? "), ("user += ", ""), ("computer += ", "")]
    report = graded(grader_for, edits)
    assert (report["score"], report["pending"]) == (5, 95)
    assert "--key roll=TEXT" in report["criteria"][1]["message"]
