"""`junit`: the real JUnit runs a course's tests, and one broken part costs only its own."""

import re
import subprocess

import pytest

from grader.errors import UserError
from grader.grading import Grader
from grader.runtime.java import junit
from grader.runtime.java.jdk import find_jdk
from grader.settings import Settings
from tests.assignments.solved import changed, criteria, evidence, graded, line_at, lost, write

pytestmark = pytest.mark.skipif(not junit.find(junit.JUNIT_5), reason="JUnit is not installed")

SOLUTION = {
    "Counter.java": """package course;
import java.util.Random;
public class Counter {
    private int count;
    public void add(int amount) {
        if (amount < 0) throw new IllegalArgumentException();
        count += amount;
    }
    public int get() { return count; }
    public static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    public static int roll(long seed) { return new Random(seed).nextInt(1000); }
    public boolean equals(Object other) { return other instanceof Counter c && c.count == count; }
    public int hashCode() { return count; }
}
"""
}
FIVE = """package course;
import static course.Counter.depth;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
class FiveTest {
    Counter counter;
    @BeforeEach void start() { counter = new Counter(); }
    int after(int amount) { counter.add(amount); return counter.get(); }
    @ParameterizedTest @CsvFileSource(resources = "/rows.csv")
    void adds(int amount) { assertEquals(amount, after(amount), "The count"); }
    @Test void refuses() { assertThrows(IllegalArgumentException.class, () -> counter.add(-1)); }
    @Test void recurses() { assertThat(depth(4000)).isEqualTo(4000); }
    @Test @Disabled void isOff() { fail(); }
    @Nested class Inner {
        @Test void hashes() { assertEquals(new Counter().hashCode(), counter.hashCode()); }
    }
}
"""
FOUR = """package course;
import static org.junit.Assert.*;
import org.junit.*;
public class FourTest {
    @Test(timeout = 60000) public void rolls() {
        assertEquals(new java.util.Random(7).nextInt(1000), Counter.roll(7));
    }
    @Test public void hides() throws Exception {
        assertFalse(Counter.class.getDeclaredField("count").canAccess(new Counter()));
    }
}
"""
SPEC = criteria(
    adds='junit = ["FiveTest#add*"]',
    refuses='junit = ["course.FiveTest#refuses", "FiveTest#isOff"]',
    recurses='junit = ["FiveTest#recurses"]',
    hashes='junit = ["Inner"]',
    four='junit = ["FourTest"]',
)
TESTS = {"tests/FiveTest.java": FIVE, "tests/FourTest.java": FOUR, "tests/rows.csv": "0\n5\n"}
OWN_COPY = FIVE.replace('assertEquals(amount, after(amount), "The count");', "")
ROWS = {
    "no-package": ([("package course;", "")], {}, {}),
    "another-package": ([("package course;", "package hw.two;")], {}, {}),
    "an-own-class-test": ([], {"Test.java": "package course; public class Test { }"}, {}),
    "an-own-copy": ([("+= amount", "+= 1")], {"FiveTest.java": OWN_COPY}, {"adds": {"test-fails"}}),
    "own-assertions": (
        [("+= amount", "+= 1")],
        {"Assertions.java": "package course; class Assertions { }"},
        {"adds": {"test-fails"}},
    ),
    "no-hash": ([("public int hashCode", "int hash")], {}, {"hashes": {"test-fails"}}),
    "through-a-helper": ([("get()", "value()")], {}, {"adds": {"undeclared"}}),
    "a-static-import": ([("depth", "levels")], {}, {"recurses": {"undeclared"}}),
    "exits": (
        [("throw new IllegalArgumentException()", "System.exit(1)")],
        {},
        {"refuses": {"exits"}},
    ),
    "crashes": ([("+= amount", "+= amount * amount / amount")], {}, {"adds": {"crash"}}),
    "endless-in-a-thread": (
        [("return new Random", "while (seed > 0) { seed |= 1; } return new Random")],
        {},
        {"four": {"hang"}},
    ),
}


@pytest.fixture(scope="module")
def grader(tmp_path_factory):
    files = {**TESTS, "solution/Counter.java": SOLUTION["Counter.java"], "assignment.toml": SPEC}
    with Grader(Settings(assignment=str(write(tmp_path_factory.mktemp("counter"), files)))) as made:
        yield made


@pytest.mark.parametrize("name", ROWS)
def test_java_tests(grader, name):
    changes, beside, faults = ROWS[name]
    assert lost(graded(grader, changed(SOLUTION, *changes) | beside)) == faults


def test_java_failure_has_the_message_both_values_and_the_student_s_line(grader):
    report = graded(
        grader,
        changed(SOLUTION, ("return count; }\n    public static", "return 0; }\n    public static")),
    )
    proof = evidence(report, "adds")
    assert (proof["expected"], proof["observed"]) == ("5", "0")
    assert "The test says: The count" in proof["setup"]
    assert line_at(report, proof["location"]).startswith("public int get()")
    assert "org.junit" not in str(report["criteria"])


def test_java_compile_error_is_the_student_s_own_alone(grader):
    report = graded(grader, changed(SOLUTION, ("package course;", ""), ("+= amount;", "+= amout;")))
    assert line_at(report, evidence(report, "builds")["location"]) == "count += amout;"


def test_java_verdicts_equal_the_console_launcher_s_where_tests_share_static_state(
    grader, tmp_path
):
    files = changed(
        SOLUTION,
        ("private int count", "private static int count"),
        (".nextInt", ".nextInt(1) + new Random(seed).nextInt"),
    )
    write(
        tmp_path, {**files, **{path.removeprefix("tests/"): text for path, text in TESTS.items()}}
    )
    libraries = junit.jars_for(junit.used_by(TESTS.values()), [])
    console = [
        f"/usr/share/java/{name}.jar"
        for name in (
            "junit-platform-console",
            "junit-platform-reporting",
            "junit-vintage-engine",
            "picocli",
        )
    ]
    jdk, path = find_jdk(), ":".join([".", *map(str, libraries), *console])
    subprocess.run(
        [jdk.javac, "-cp", path, "-d", ".", *tmp_path.glob("*.java")], cwd=tmp_path, check=True
    )
    launcher = [
        "org.junit.platform.console.ConsoleLauncher",
        "-c",
        "course.FiveTest",
        "-c",
        "course.FourTest",
    ]
    said = subprocess.run(
        [jdk.java, "-cp", path, *launcher], cwd=tmp_path, capture_output=True, text=True
    )
    real = set(re.findall(r"methodName = '(\w+)'", said.stdout))
    parts = (part for each in graded(grader, files)["criteria"] for part in each["parts"])
    assert {part["name"].partition("#")[2] for part in parts if part["losses"]} == real != set()


def test_java_pattern_that_selects_nothing_is_named(tmp_path):
    spec = criteria(one='junit = ["FourTest#rolls", "FourTest#rols"]')
    files = {**TESTS, "solution/Counter.java": SOLUTION["Counter.java"], "assignment.toml": spec}
    with pytest.raises(UserError, match="`FourTest#rols` selects none"):
        Grader(Settings(assignment=str(write(tmp_path, files))))
