"""Programs that need more of the grader than typing: pauses, the end of input, or patience."""

import pytest

from grader.grading import Grader
from grader.settings import Settings
from tests.assignments.solved import changed, criteria, graded, lost, write
from tests.command import grader

READS_ALL = "import sys\nnumbers = [int(word) for word in sys.stdin.read().split()]\n"
TWO_NUMBERS = "numbers = [int(input('First: ')), int(input('Second: '))]\n"
TOTAL = "print('Total:', sum(numbers))\n"
JAVA_TOTAL = """public class Total {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int total = 0;
        while (in.hasNextInt()) total += in.nextInt();
        System.out.println("Total: " + total);
    }
}
"""


def grader_of(folder, solution, *inputs):
    spec = criteria(total=f"inputs = {list(inputs)}".replace("'", '"'))
    write(folder, {"solution/total.py": solution, "assignment.toml": spec})
    return Grader(Settings(assignment=str(folder)))


def test_a_program_may_read_a_fixed_number_of_lines_all_at_once(tmp_path):
    with grader_of(tmp_path, TWO_NUMBERS + TOTAL, "3\n40", "17\n25") as made:
        assert lost(graded(made, {"a.py": READS_ALL + "print(sum(numbers))"})) == {}
        wrong = {"a.py": READS_ALL + "print('Total:', sum(numbers) + 1)"}
        assert lost(graded(made, wrong)) == {"total": {"wrong-number"}}
        asks_more = {"a.py": "numbers = [int(input()) for _ in range(3)]\n" + TOTAL}
        assert lost(graded(made, asks_more)) == {"total": {"asks-more"}}


@pytest.mark.parametrize("step", ["", "print('So far:', sum(numbers)); "])
def test_one_that_waits_for_the_end_after_a_sentinel_goes_to_a_person(tmp_path, step):
    solution = f"numbers = []\nwhile n := int(input()): numbers.append(n); {step}\n{TOTAL}"
    with grader_of(tmp_path, solution, "3\n40\n0", "17\n25\n9\n0") as made:
        report = graded(made, {"a.py": READS_ALL + TOTAL})
    assert (report["score"], report["pending"]) == (5, 10)
    assert "only once its input is closed" in report["criteria"][1]["message"]


def test_java_solution_may_read_until_its_input_ends(tmp_path):
    write(tmp_path, {"Total.java": JAVA_TOTAL})
    grader("assignment", "new", "sum", "--from", "Total.java", "--input", "3\\n40", cwd=tmp_path)
    assert "full marks" in grader("assignment", "verify", "sum", cwd=tmp_path).stdout
    grader("course", "handout", "sum", cwd=tmp_path)
    with Grader(Settings(assignment=str(tmp_path / "sum-students" / "sum"))) as made:
        program = changed({"Total.java": JAVA_TOTAL}, ("Total: ", "They add up to "))
        assert lost(graded(made, program)) == {}
        assert lost(graded(made, changed(program, ("total = 0", "total = 1"))))


@pytest.mark.parametrize("lines", ["fileinput.input()", "open(0)", "[os.read(0, 9), input()]"])
def test_every_way_to_read_gets_just_its_own_case(tmp_path, lines):
    program = f"import fileinput, os\nnumbers = map(int, {lines})\n" + TOTAL
    with grader_of(tmp_path, TWO_NUMBERS + TOTAL, "3\n40", "17\n25") as made:
        assert lost(graded(made, {"a.py": program})) == {}


def test_enter_is_pressed_where_a_program_only_pauses(tmp_path):
    program = (
        "input('Welcome! Press ENTER to start')\n"
        "numbers = [int(input('Type a number and press Enter: ')) for _ in range(2)]\n"
        "input('Hit any key to see the total...')\n"
    )
    with grader_of(tmp_path, TWO_NUMBERS + TOTAL, "3\n40", "17\n25") as made:
        assert lost(graded(made, {"a.py": program + TOTAL})) == {}
        wrong = graded(made, {"a.py": program + "print('Total:', sum(numbers) + 1)"})
        assert lost(wrong) == {"total": {"wrong-number"}}


FIBONACCI = """public class Fib {
    static long fib(int n) { return BODY; }
    public static void main(String[] args) {
        System.out.println("It is " + fib(new java.util.Scanner(System.in).nextInt()));
    }
}
"""


def test_java_program_that_is_only_slow_gets_more_steps(tmp_path):
    quick = FIBONACCI.replace("BODY", "Math.round(Math.pow(1.618033988749895, n) / Math.sqrt(5))")
    slow = FIBONACCI.replace("BODY", "n < 2 ? n : fib(n - 1) + fib(n - 2)")
    spec = criteria(fib='inputs = ["3", "5", "8", "12", "33"]')
    write(tmp_path, {"solution/Fib.java": quick, "assignment.toml": spec})
    with Grader(Settings(assignment=str(tmp_path))) as made:
        assert lost(graded(made, {"Fib.java": slow})) == {}
        endless = quick.replace("{ return", "{ while (n == 3) { } return")
        assert lost(graded(made, {"Fib.java": endless})) == {"fib": {"hang"}}


def test_a_program_that_also_draws_its_cheers_goes_to_a_person(tmp_path):
    solution = (
        "import random\ntotal = 0\nwhile input('Roll? ') == 'y':\n"
        "    total += random.randint(1, 6)\n    print('Total:', total)\n"
    )
    cheering = solution + "    print(random.choice(['Nice!', 'Good!']))\n"
    with grader_of(tmp_path, solution, "y\ny\nn", "y\ny\ny\nn") as made:
        report = graded(made, {"a.py": cheering})
        assert (report["score"], report["pending"]) == (5, 10)
        assert lost(graded(made, {"a.py": solution.replace("+=", "=")}))


def test_a_program_may_ask_for_the_size_of_its_terminal(tmp_path):
    program = "import os\nprint('=' * os.get_terminal_size().columns)\n" + TWO_NUMBERS + TOTAL
    with grader_of(tmp_path, TWO_NUMBERS + TOTAL, "3\n40", "17\n25") as made:
        assert lost(graded(made, {"a.py": program})) == {}
        at_exit = f"import atexit\n{TWO_NUMBERS}atexit.register(lambda: {TOTAL.strip()})"
        assert graded(made, {"a.py": at_exit})["pending"] == 10
