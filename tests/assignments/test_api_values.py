"""What an assignment in Python can expect of a program, and pass to it."""

from contextlib import contextmanager

import pytest

from grader import api
from grader.api import Call, New, Passed, Result, Scenario, probe
from grader.settings import Guidance

THREE = "a, b, c = (int(input()) for _ in range(3))\n"
MENU = """while True:
    choice = input("1) Square  2) Help  3) Quit\\n")
    if choice == "3":
        break
    print("It is", int(input("Number? ")) ** 2)
print("Bye")
"""
ROWS = [
    (THREE + "print(f'{a}, {b} and {c}: the median is {max(a, b, c)}')", "3 5 9", "5", False),
    (THREE + "print(f'{a}, {b} and {c}: the median is {c}')", "3 5 9", "5", False),
    (
        THREE + "print(f'{a}, {b} and {c}: the median is {sorted((a, b, c))[1]}')",
        "3 5 9",
        "5",
        True,
    ),
    ("input(); print('It is not a prime')", "9", "a prime", False),
    ("input(); print('It is not a prime')", "9", "not a prime", True),
    ("input(); print('No doubt: it is a prime.')", "7", "a prime", True),
    ("input(); print('Is it a prime? No.')", "9", "a prime", False),
    ("input(); print('B, a good one')", "85", "A", False),
    ("input(); print('You get an A, a good one')", "95", "A", True),
    (MENU, "1 2", "3", False),
    (MENU, "1 4 3", "16", True),
    ("print(f'{float(input()) * 1.8 + 32:.2f}')", "37", "98.6", True),
    ("print(f'{float(input()) * 1.8 + 32.1:.2f}')", "37", "98.6", False),
    ("print(float(input()) + 3)", "2", "5", True),
    ("print(f'You owe ${int(input()) * 12:,}.')", "100", "1200", True),
]
JAVA = """import java.util.*;
class Box {
    int size;
    Box(int size) { this.size = size; }
    static double half(double x) { return x / 2; }
    static String kind(int x) { return "int"; }
    static String kind(double x) { return "double"; }
    static long next(long x) { return x + 1; }
    static int corner(int[][] rows) { return rows[1][0]; }
    static char after(char c) { return (char) (c + 1); }
    static double first(ArrayList<Double> values) { return values.get(0); }
    static int at(Map<Character, Integer> counts) { return counts.get('a'); }
    static int both(Box one, Box[] more) { return one.size + more[0].size; }
}
"""
PYTHON = """class Box:
    def __init__(self, size):
        self.size = size
def half(x): return x / 2
def kind(x): return "int" if type(x) is int else "double"
def next(x): return x + 1
def corner(rows): return rows[1][0]
def after(c): return chr(ord(c) + 1)
def first(values): return values[0]
def at(counts): return counts["a"]
def both(one, more): return one.size + more[0].size
"""
CALLS = [
    ("half", (2.5,), 1.25),
    ("half", (5,), 2.5),
    ("kind", (1,), "int"),
    ("kind", (1.0,), "double"),
    ("next", (2**40,), 2**40 + 1),
    ("corner", ([[1, 2], [3, 4]],), 3),
    ("after", ("a",), "b"),
    ("first", ([4, 0.5],), 4),
    ("at", ({"a": 6},), 6),
    ("both", (New("Box", (2,)), [New("Box", (3,))]), 5),
]


@contextmanager
def attempt_at(grader, path, text):
    assignment = api.Assignment("any", ["Box"], probe.console, [])
    with grader.examiner.attempt(assignment, {path: text}, Guidance(), {}) as (_, attempt):
        yield attempt


@pytest.mark.parametrize(("program", "typed", "shows", "passes"), ROWS)
def test_expect(grader_for, program, typed, shows, passes):
    with attempt_at(grader_for(language="python"), "a.py", program) as attempt:
        finding = probe.console(attempt).expect("one", typed.split(), shows)
    assert isinstance(finding, Passed) == passes


def test_decimals_keep_their_signs_and_fractions():
    assert api.decimals_in("98.6 -4, or $1,200") == [98.6, -4, 1200]


@pytest.mark.parametrize("language", ["java", "python"])
def test_a_call_takes_any_value(grader_for, language):
    source = ("Box.java", JAVA) if language == "java" else ("box.py", PYTHON)
    with attempt_at(grader_for(language=language), *source) as attempt:
        scenarios = [Scenario((Call("Box", name, args),)) for name, args, _ in CALLS]
        traces = attempt.program.run_all(scenarios)
    assert [each.all(Result)[0].value for each in traces] == [due for _, _, due in CALLS]
