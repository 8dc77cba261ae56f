"""What earlier releases stored still opens and applies. Their folders may never be made again."""

import csv
import json
import shutil
from pathlib import Path

import pytest

from grader.course import load_course
from tests.classes import Folder, read_reports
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


def released_scores(release):
    with (release / "results/grades.csv").open(newline="") as file:
        return {row["student"]: float(row["score"]) for row in csv.DictReader(file)}


def test_every_kind_of_override_applies_without_the_class(course):
    shutil.rmtree(course / "class")
    output = grader("override", "apply", cwd=course).stdout
    assert "0 scores changed" in output and "Not applied" not in output
    assert scores(course / "results") == SCORES == released_scores(RELEASED)
    assert json.loads((course / "results/reports/letter-keys.json").read_bytes())["guidance"]
    for file in (RELEASED / "results/overrides").iterdir():
        (kept,) = course.glob(f"results/overrides/imported/*-{file.name}")
        assert kept.read_bytes() == file.read_bytes()


def test_the_grades_are_exported_only_on_request(course):
    (course / "book.csv").write_text(
        "Student,ID,SIS Login ID,Section,P3 (5)\nPoints Possible,,,,105\nA,1,student-01,A,\n"
    )
    assert "made by 0.1.0" in grader("export", "canvas", "book.csv", cwd=course, status=2).stderr
    grader("export", "canvas", "book.csv", "--as-graded", cwd=course)
    assert "A,1,student-01,A,104.5" in (course / "results/canvas-import.csv").read_text()


def test_new_decisions_join_the_old_ones(course):
    folder = Folder(course / "results")
    folder.decide("group 81a905da --replace", reason="Unclear.")
    folder.decide("bonus no-semicolon 2", "typed", "Tried.")
    changed = {"five-faces-1": 105, "five-faces-3": 105, "no-semicolon": 5}
    assert scores(course / "results") == SCORES | changed


def test_the_overrides_keep_their_effect_when_the_class_is_graded_again(course):
    latecomer = shutil.copytree(course / "class/five-faces-1", course / "class/five-faces-4")
    (latecomer / "project3/README.txt").write_text("Handed in after the upgrade.")
    # Giving keys grades the whole class again first, as the grader has changed.
    grader("override", "keys", "letter-keys", "--key", "down=d", "--replace", cwd=course)
    assert scores(course / "results") == SCORES | {"five-faces-4": 104}
    assert Folder(course / "results").report("letter-keys")["guidance"]["keys"] == {"down": "d"}


def test_the_course_file_opens():
    settings = load_course(RELEASED / "course.toml")
    assert (settings.seed, settings.java_release, settings.limits.seconds) == (7, 17, 30)
    assert (settings.points, settings.deadline.percent_flat) == ({"chutes": {"jumps": 20}}, 10)
    assert list(settings.deadline.extensions) == ["student-01"]


def test_the_assignment_folder_verifies(course):
    grader("assignment", "verify", course / "guess")
    done = grader("check", "--json", "--assignment", "guess", "guess/solutions/java", cwd=course)
    assert json.loads(done.stdout)["score"] == 100


SECOND = RELEASED.with_name("0.2.0")
EXPORT = ("export", "canvas", "gradebook.csv", "--assignment", "chutes")


@pytest.fixture
def second(tmp_path):
    return shutil.copytree(SECOND, tmp_path / "course")


def decided(report):
    """All that people gave or wrote, without the ids."""
    words = [(each["text"], each["line"], each["by"]) for each in report.get("comments", ())]
    records = [each.get("override") for each in report["criteria"]]
    records += [each["decision"] for each in report["marks"]] + report.get("bonuses", [])
    words += [(each["reason"], each["note"]) for each in records if each]
    given = [(each["id"], each["points"]) for each in (*report["criteria"], *report["marks"])]
    return words, given, report.get("share"), "reviewed" in report, report.get("penalties")


def test_results_of_0_2_open_whole_without_the_class(second):
    shutil.rmtree(second / "class")
    output = grader("override", "apply", cwd=second).stdout
    assert "0 scores changed" in output and "Not applied" not in output
    assert scores(second / "results") == released_scores(SECOND)
    old, new = (list(map(decided, read_reports(each / "results"))) for each in (SECOND, second))
    assert new == old
    history = grader("override", "history", cwd=second).stdout
    logs = SECOND.glob("results/overrides/history/*")
    events = [json.loads(line) for log in logs for line in log.read_text().split("\n") if line]
    assert len(events) == 29 and all(f"{each['id']}  " in history for each in events)
    assert "Withdrawn later" in history and not (second / "results/page").exists()


def test_the_exports_of_0_2_are_known_as_ours(second):
    old = (second / "results/canvas-import.csv").read_text("utf-8-sig")
    (second / "gradebook.csv").write_text(old)
    grader("override", "bonus", "die-of-five", "1", "--reason", "r", cwd=second)
    assert "43.30 -> 44.30" in grader(*EXPORT, cwd=second).stdout
    grader("export", "late-days", cwd=second)
    days = "results/late-days.csv"
    assert (second / days).read_bytes() == (SECOND / days).read_bytes()


def test_decisions_of_0_2_survive_regrading_undoing_and_their_own_files_coming_back(second):
    assert "0 grades changed" in grader("grade", cwd=second).stdout
    folder = Folder(second / "results")
    folder.run("undo")
    folder.run("remove student-01 comment")
    expected = released_scores(SECOND) | {"student-02": 46}
    assert scores(folder.path) == expected
    old = SECOND / "results/overrides"
    shutil.copy(old / "ta-1.toml", folder.path / "overrides/ta-1 (conflicted copy).toml")
    shutil.copytree(old, folder.path / "overrides", dirs_exist_ok=True)
    folder.run("apply")
    assert scores(folder.path) == expected and "comments" not in folder.report("student-01")


def test_what_was_deleted_from_a_file_of_0_2_stays_deleted(second):
    file = second / "results/overrides/ta-1.toml"
    tables = file.read_text().split("\n\n")
    file.write_text("\n\n".join(each for each in tables if "draws the board" not in each))
    grader("override", "apply", cwd=second)
    assert scores(second / "results") == released_scores(SECOND) | {"student-01": 50}
