"""An instructor starts an assignment from a solution, verifies it, and hands it out."""

import json
import shutil
import zipfile

import pytest
import tomli

from grader.decisions.draft import Automatic, Course
from grader.decisions.final import final_report
from grader.errors import UserError
from grader.export.gradescope.bundle import write_bundle
from grader.export.gradescope.results import results_of
from grader.grading import Grader
from grader.runtime.java import junit
from grader.settings import Settings
from tests.assignments.solved import TANK, changed, criteria, graded, lost, solution_of, write
from tests.command import grader

LEAP = """year = int(input("Year: "))
if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0):
    print(year, "is a leap year.")
else:
    print(year, "is not a leap year.")
"""
TOTAL = """import sys
numbers = [int(line) for line in open(sys.argv[1])]
open("total.txt", "w").write(f"Total: {sum(numbers) * int(sys.argv[2])}\\n")
"""
needs_junit = pytest.mark.skipif(not junit.find(junit.JUNIT_5), reason="JUnit is not installed")


def spec_of(folder):
    return tomli.loads((folder / "assignment.toml").read_text())["criterion"]


def leap_with(folder, spec, solution=LEAP):
    return str(write(folder, {"solution/leap.py": solution, "assignment.toml": spec}))


def test_proposed_cases_catch_the_usual_mistakes(tmp_path):
    write(tmp_path, {"leap.py": LEAP})
    grader("assignment", "new", "leap", "--from", "leap.py", "--input", "2024", cwd=tmp_path)
    assert sum(each["points"] for each in spec_of(tmp_path / "leap")) == 95
    assert "full marks" in grader("assignment", "verify", "leap", cwd=tmp_path).stdout
    with Grader(Settings(assignment=str(tmp_path / "leap"))) as made:
        for mistake in (" or year % 400 == 0", "year % 100 != 0 or "):
            assert lost(graded(made, changed({"leap.py": LEAP}, (mistake, ""))))


def test_verify_offers_an_input_that_shows_an_unnoticed_change(tmp_path):
    folder = leap_with(tmp_path, criteria(usual='inputs = ["2024", "2023", "1900"]'))
    said = grader("assignment", "verify", folder).stdout
    offer = next(line for line in said.split("\n") if "`400` as `401`" in line)
    assert "leap.py:2" in offer
    assert int(offer.split('"')[1]) % 400 == 0


def test_java_calls_are_proposed_for_a_solution_without_main(tmp_path):
    grader("assignment", "new", tmp_path / "tank", "--from", TANK / "solution" / "Tank.java")
    assert [each["id"] for each in spec_of(tmp_path / "tank")] == ["fill", "get-level", "share"]
    tank = {"Tank.java": solution_of(TANK)["Tank.java"]}
    with Grader(Settings(assignment=str(tmp_path / "tank"))) as made:
        assert lost(graded(made, tank)) == {}
        assert "share" in lost(graded(made, changed(tank, ("(double) ", ""))))


@needs_junit
def test_java_maven_project_gives_a_criterion_for_each_test_class(tmp_path):
    shutil.copytree(TANK / "tests", tmp_path / "project/src/test/java")
    shutil.copytree(TANK / "solution", tmp_path / "project/src/main/java")
    write(tmp_path / "project", {"pom.xml": "<project/>", "target/Old.java": "broken"})
    grader("assignment", "new", tmp_path / "tank", "--from", tmp_path / "project")
    assert [each["junit"] for each in spec_of(tmp_path / "tank")] == [["TankTest"]]


def test_a_failed_start_writes_nothing(tmp_path):
    write(tmp_path, {"leap.py": LEAP})
    start = ("assignment", "new", "leap", "--from", "leap.py", "--input", "soon")
    assert "leap.py:1" in grader(*start, cwd=tmp_path, status=2).stderr
    assert not (tmp_path / "leap").exists()


@pytest.mark.parametrize(
    ("spec", "solution", "said"),
    [
        (criteria(a='inputs = ["4"]', b='input = ["4"]'), LEAP, "line 6.*`input`"),
        (criteria(a="inputs = []"), LEAP, "line 1.*at least one case"),
        (criteria(a=r"inputs = ['4\n5']"), LEAP, "double quotes"),
        (criteria(a='inputs = ["4\\n5"]'), LEAP, "`a`.*1 line.* unread"),
        (criteria(a='inputs = ["x"]'), LEAP, "`a`.*crashed.*leap.py:1"),
        (criteria(a='inputs = ["4"]'), f"{LEAP}import time; print(time.time())", "each run"),
        (criteria(a='inputs = ["4"]'), "input(); print('Hello')", "exact = true"),
    ],
    ids=["key", "no-case", "quotes", "unread", "crash", "differs", "idle"],
)
def test_a_mistake_is_named_with_its_place(tmp_path, spec, solution, said):
    with pytest.raises(UserError, match=said):
        Grader(Settings(assignment=leap_with(tmp_path, spec, solution)))


def test_exact_fixes_the_output_but_for_space_at_the_ends(tmp_path):
    spec = criteria(free='inputs = ["2024", "2023"]', fixed='inputs = ["2024"]\nexact = true')
    with Grader(Settings(assignment=leap_with(tmp_path, spec))) as made:
        assert lost(graded(made, {"a.py": LEAP.replace('year.")', 'year.  \\n")')})) == {}
        assert lost(graded(made, {"a.py": LEAP.replace("Year", "year")})) == {"fixed": {"differs"}}


def test_arguments_and_files_are_given_and_written_files_compared(tmp_path):
    case = '{args = ["in.txt", "2"], files = {"in.txt" = "3\\n40\\n11\\n"}}'
    with Grader(
        Settings(assignment=leap_with(tmp_path, criteria(a=f"inputs = [{case}]"), TOTAL))
    ) as made:
        assert lost(graded(made, {"a.py": TOTAL.replace("Total: ", "sum = ")})) == {}
        assert lost(graded(made, {"a.py": TOTAL.replace("sum(", "max(")})) == {
            "a": {"wrong-number"}
        }


def test_students_get_neither_the_solution_nor_hidden_inputs(tmp_path):
    spec = criteria(usual='inputs = ["2024", "2023"]', rare='inputs = ["1700"]\nhidden = true')
    leap_with(tmp_path / "leap", spec)
    write(tmp_path, {"course.toml": 'assignment = "leap"\ntotal = 50\n[points.leap]\nrare = 35\n'})
    grader("course", "handout", "course.toml", cwd=tmp_path)
    given = tmp_path / "leap-students"
    texts = " ".join(path.read_text() for path in given.rglob("*") if path.is_file())
    assert not [secret for secret in ("1700", "rare", "% 400") if secret in texts]
    write(given, {"mine/a.py": LEAP})
    report = json.loads(grader("check", "mine", "--json", cwd=given).stdout)
    assert (report["score"], report["max_score"]) == (15, 15)
    assert (
        "in use"
        in grader(
            "course", "handout", "course.toml", "--out", "leap", cwd=tmp_path, status=2
        ).stderr
    )


@needs_junit
def test_java_students_get_no_hidden_test(tmp_path):
    grader("course", "handout", TANK, "--out", tmp_path)
    tests = (tmp_path / "tank/tests/TankTest.java").read_text()
    assert "takesExactly" in tests
    assert "refuses" not in tests + (tmp_path / "tank/fixtures.json").read_text()
    assert "75" in grader("check", TANK / "solution", cwd=tmp_path).stdout


@needs_junit
def test_java_gradescope_has_no_solution_and_shows_no_hidden_case(tmp_path):
    write_bundle(tmp_path / "a.zip", Settings(assignment=str(TANK)))
    with zipfile.ZipFile(tmp_path / "a.zip") as bundle:
        own = [name for name in bundle.namelist() if name.startswith("assignment/")]
        bundle.extractall(tmp_path, own)
    assert [name for name in own if name.endswith(".java")] == [
        "assignment/tank/tests/TankTest.java"
    ]
    with Grader(Settings(assignment=str(tmp_path / "assignment/tank"))) as made:
        report = graded(made, changed(solution_of(TANK), ("litres < 0 || ", "")))
    results = results_of(final_report(Automatic(report), (), Course()), None)
    hidden = [each for each in results["tests"] if each["visibility"] == "after_published"]
    shown = [results["output"], *(each for each in results["tests"] if each not in hidden)]
    assert [each["status"] for each in hidden] == ["failed"]
    assert "refuses" not in str(shown)
    assert "75 of 75" in results["output"]
