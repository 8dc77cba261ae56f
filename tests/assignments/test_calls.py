"""`calls`: values by content, and a missing or broken method costs only the calls that use it."""

import pytest

from grader.errors import UserError
from grader.grading import Grader
from grader.runtime.content import agree
from grader.settings import Settings
from tests.assignments.solved import changed, criteria, evidence, graded, line_at, lost, write

JAVA = {
    "Stats.java": """import java.util.*;
public class Stats {
    static int calls;
    public static double mean(int[] values) {
        if (values.length == 0) throw new IllegalArgumentException("none");
        double sum = 0;
        for (int value : values) sum += value;
        return sum / values.length;
    }
    public static Set<String> distinct(List<String> words) { return new HashSet<>(words); }
    public static Point middle(Point a, Point b) { return new Point((a.getX() + b.getX()) / 2, 7); }
    public static int count() { return ++calls; }
    public static void report(int n) { System.out.println("The square of " + n + " is " + n * n); }
}
""",
    "Point.java": """public class Point {
    private final double x, y;
    public Point(double x, double y) { this.x = x; this.y = y; }
    public double getX() { return x; }
    public double getY() { return y; }
}
""",
}
JAVA_CALLS = criteria(
    mean='calls = ["Stats.mean(new int[] {1, 2, 2})"]',
    empty='calls = ["Stats.mean(new int[0])"]',
    distinct="""calls = ['Stats.distinct(List.of("b", "a", "b"))']""",
    middle='calls = ["var a = new Point(1, 0); Stats.middle(a, new Point(2, 0))"]',
    fresh='calls = ["Stats.count()", "for (int i : new int[2]) { Stats.count(); } Stats.count()"]',
    report='calls = ["Stats.report(6);"]',
)
POINT_AS_ARRAY = (
    ("private final double x, y;", "private final double[] at;"),
    ("this.x = x; this.y = y;", "at = new double[] {y, x};"),
    ("return x;", "return at[1];"),
    ("return y;", "return at[0];"),
)
JAVA_ROWS = {
    "a-float": ([("double sum", "float sum")], {}),
    "a-subtype": ([("new IllegalArgumentException", "new NumberFormatException")], {}),
    "another-set": ([("new HashSet", "new TreeSet")], {}),
    "other-fields": (POINT_AS_ARRAY, {}),
    "other-words": ([('"The square of " + n + " is " + n * n', 'n * n + " (squared)"')], {}),
    "a-package": (
        [
            ("import java.util.*;", "package mine; import java.util.*; import geo.Point;"),
            ("public class Point", "package geo; public class Point"),
        ],
        {},
    ),
    "whole-division": ([("double sum", "int sum")], {"mean": {"wrong-value"}}),
    "no-exception": ([("values.length == 0", "false")], {"empty": {"no-exception"}}),
    "a-supertype": (
        [("IllegalArgumentException", "RuntimeException")],
        {"empty": {"wrong-exception"}},
    ),
    "a-wrong-object": ([*POINT_AS_ARRAY, ("/ 2, 7", "/ 2, 8")], {"middle": {"wrong-value"}}),
    "only-an-echo": ([("n * n", "n")], {"report": {"missing"}}),
    "not-static": ([("static int count", "int count")], {"fresh": {"misdeclared"}}),
    "no-method": ([("distinct", "unique")], {"distinct": {"undeclared"}}),
    "endless": ([("return ++calls;", "while (true) calls++;")], {"fresh": {"hang"}}),
    "exits": ([("return ++calls;", "System.exit(0); return 0;")], {"fresh": {"exits"}}),
    "reads": ([("++calls", "new Scanner(System.in).nextInt()")], {"fresh": {"reads"}}),
}

PYTHON = {
    "stats.py": """class Tank:
    def __init__(self, level):
        self.level = level
    def get_level(self):
        return self.level

def mean(values):
    if not values:
        raise ValueError("none")
    return sum(values) / len(values)

def counts(words):
    return {word: words.count(word) for word in words}

def show(tank):
    print("Level:", tank.get_level())

def half(tank):
    return Tank(tank.get_level() / 2)
"""
}
PYTHON_CALLS = criteria(
    mean='calls = ["mean([0.1, 0.2])", "stats.mean(list(range(3)))", "mean([])"]',
    counts="""calls = ['counts(["b", "a", "b"])']""",
    half='calls = ["tank = Tank(9); half(tank)"]',
    show='calls = ["tank = Tank(9); show(tank)"]',
)
PYTHON_ROWS = {
    "another-order": ([("for word in words", "for word in sorted(words)")], {}),
    "other-fields": ([("self.level", "self._litres")], {}),
    "plays-between": ([("def counts", "list = input()\nprint(mean([]))\ndef counts")], {}),
    "logs": (
        [
            ("class Tank", "import logging\nlogging.basicConfig(level=0)\nclass Tank"),
            ("    return sum(", "    logging.debug('adding')\n    return sum("),
        ],
        {},
    ),
    "prints-it": (
        [("return sum(values) / len(values)", "print(sum(values) / len(values))")],
        {"mean": {"wrong-value"}},
    ),
    "traces": ([("self.level = level", "self.level = level; print('level', level + 1)")], {}),
    "shows-nothing-of-it": ([(", tank.get_level())\n\n", ")\n\n")], {"show": {"missing"}}),
    "no-function": ([("def counts", "def tally")], {"counts": {"undeclared"}}),
    "one-more-parameter": ([("half(tank)", "half(tank, by)")], {"half": {"misdeclared"}}),
}


def opened(folder, solution, spec):
    files = {f"solution/{path}": text for path, text in solution.items()}
    return Grader(Settings(assignment=str(write(folder, {**files, "assignment.toml": spec}))))


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    with opened(tmp_path_factory.mktemp("stats"), JAVA, JAVA_CALLS) as grader:
        yield grader


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    with opened(tmp_path_factory.mktemp("stats"), PYTHON, PYTHON_CALLS) as grader:
        yield grader


@pytest.mark.parametrize("name", JAVA_ROWS)
def test_java_calls(java, name):
    changes, faults = JAVA_ROWS[name]
    assert lost(graded(java, changed(JAVA, *changes))) == faults


@pytest.mark.parametrize("name", PYTHON_ROWS)
def test_python_calls_in_a_file_of_any_name(python, name):
    changes, faults = PYTHON_ROWS[name]
    assert lost(graded(python, {"hw 3.py": changed(PYTHON, *changes)["stats.py"]})) == faults


def test_java_names_the_signature_that_is_due_and_the_one_that_is_there(java):
    report = graded(
        java, changed(JAVA, ("mean(int[]", "mean(double[]"), ("int value", "var value"))
    )
    proof = evidence(report, "mean")
    assert proof["expected"] == "static double mean(int[]), in Stats"
    assert proof["observed"] == "static double mean(double[])"
    assert line_at(report, proof["location"]).startswith("public static double mean")


def test_java_shows_the_call_both_values_and_the_line(java):
    report = graded(java, changed(JAVA, ("double sum", "int sum")))
    proof = evidence(report, "mean")
    assert proof["setup"] == ["Call: Stats.mean(new int[] {1, 2, 2})"]
    assert (proof["expected"], proof["observed"]) == ("1.6666666666666667", "1.0")
    assert line_at(report, proof["location"]) == "return sum / values.length;"


def test_java_leaves_out_a_broken_tester(java):
    tester = "class Tester { public static void main(String[] a) { oops } }"
    assert lost(graded(java, {**JAVA, "Tester.java": tester})) == {}


@pytest.mark.parametrize(
    ("solution", "call", "said"),
    [
        (JAVA, "Stats.median(1)", "does not compile with the solution"),
        (JAVA, "Stats.mean(", "does not compile"),
        (PYTHON, "median([1])", "NameError"),
        (PYTHON, "mean(", "is no Python"),
    ],
    ids=["java-unknown", "java-syntax", "python-unknown", "python-syntax"],
)
def test_a_mistaken_call_is_named(tmp_path, solution, call, said):
    with pytest.raises(UserError, match=said) as raised:
        opened(tmp_path, solution, criteria(one=f'calls = ["{call}"]'))
    assert call.rstrip("(") in str(raised.value)


def an_object(getters, **fields):
    return {"object": "Stack", "fields": fields, "getters": getters}


@pytest.mark.parametrize(
    ("own", "agreement"),
    [
        (an_object({"size": 2}, values=[1, 2]), True),
        (an_object({"size": 2, "toArray": [1, 2]}, top=2, cells=[2, 1, 0]), True),
        (an_object({"size": 2, "toArray": [2, 1]}, items=[2, 1]), False),
        (an_object({"size": 2}, items=[2, 1]), None),
    ],
)
def test_an_object_agrees_only_if_all_that_it_holds_is_seen(own, agreement):
    assert agree(an_object({"size": 2, "toArray": [1, 2]}, items=[1, 2]), own) is agreement
