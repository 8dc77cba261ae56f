"""What 0.1.0 stored still opens and applies. Nothing under 0.1.0/ may ever be made again."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from grader.batch.desk import Desk
from grader.course import load_course
from grader.overrides import changes
from grader.results import read_reports
from tests.command import grader
from tests.schema import validate_report

RELEASED = Path(__file__).parent / "0.1.0"
SCORES = {
    "extra-brace": 95,
    "five-faces-1": 104,
    "five-faces-2": 105,
    "five-faces-3": 104,
    "letter-keys": 100,
    "no-semicolon": 3,
    "student-01": 104.5,
}


@pytest.fixture
def course(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "course")


def scores(folder):
    reports = list(read_reports(folder))
    for report in reports:
        validate_report(report)
        assert not report["pending"], report["student"]
    return {report["student"]: report["score"] for report in reports}


def test_the_results_can_be_read_as_they_are():
    with (RELEASED / "results/grades.csv").open(newline="") as file:
        assert {row["student"]: float(row["score"]) for row in csv.DictReader(file)} == SCORES
    assert scores(RELEASED / "results") == SCORES


def test_every_kind_of_override_applies_without_the_class(course):
    shutil.rmtree(course / "class")
    output = grader("override", "apply", cwd=course).stdout
    assert "0 scores changed" in output and "Not applied" not in output
    assert scores(course / "results") == SCORES
    assert json.loads((course / "results/reports/letter-keys.json").read_bytes())["guidance"]
    for file in (RELEASED / "results/overrides").iterdir():
        assert (course / "results/overrides" / file.name).read_bytes() == file.read_bytes()


def test_the_grades_are_exported_only_on_request(course):
    (course / "book.csv").write_text(
        "Student,ID,SIS Login ID,Section,P3 (5)\nPoints Possible,,,,105\nA,1,student-01,A,\n"
    )
    assert "made by 0.1.0" in grader("export", "canvas", "book.csv", cwd=course, status=2).stderr
    grader("export", "canvas", "book.csv", "--as-graded", cwd=course)
    assert "A,1,student-01,A,104.5" in (course / "results/canvas-import.csv").read_text()


def test_new_decisions_join_the_old_ones(course):
    desk = Desk(course / "results")
    desk.apply(changes.forgive(desk, "81a905da").explained("Unclear."), "ta-1")
    desk.apply(changes.bonus(desk, "no-semicolon", 2).explained("Tried."), "typed")
    desk.publish()
    changed = {"five-faces-1": 105, "five-faces-3": 105, "no-semicolon": 5}
    assert scores(course / "results") == SCORES | changed
    assert "# of 3" in (course / "results/overrides/typed.toml").read_text()


def test_the_overrides_keep_their_effect_when_the_class_is_graded_again(course):
    latecomer = shutil.copytree(course / "class/five-faces-1", course / "class/five-faces-4")
    (latecomer / "project3/README.txt").write_text("Handed in after the upgrade.")
    # Giving keys grades the whole class again first, as the grader has changed.
    grader("override", "keys", "letter-keys", "--key", "down=d", "--replace", cwd=course)
    assert scores(course / "results") == SCORES | {"five-faces-4": 104}
    assert Desk(course / "results").report("letter-keys")["guidance"]["keys"] == {"down": "d"}


def test_the_course_file_opens():
    settings = load_course(RELEASED / "course.toml")
    assert (settings.seed, settings.java_release, settings.limits.seconds) == (7, 17, 30)
    assert (settings.points, settings.deadline.percent_flat) == ({"chutes": {"jumps": 20}}, 10)
    assert list(settings.deadline.extensions) == ["student-01"]


def test_the_assignment_folder_verifies(course):
    grader("assignment", "verify", course / "guess")
    done = grader("check", "--json", "--assignment", "guess", "guess/solutions/java", cwd=course)
    assert json.loads(done.stdout)["score"] == 100
