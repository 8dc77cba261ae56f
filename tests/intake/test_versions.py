"""Which of the programs in a submission is graded, and when a person is asked."""

import os
from dataclasses import replace

import pytest

from grader.grading import Grader
from grader.intake import load_submission
from grader.settings import Settings
from grader.submission import Question, Submission
from tests.intake.packing import flat, read, under, write, zipped
from tests.samples import CORPUS, ROOT

CHUTES = flat(read(CORPUS / "chutes/correct/plain-bars"))
GAMEGRID = read(CORPUS / "gamegrid/correct/plain-letter-keys")


def changed(files, old, new):
    assert any(old in data for data in files.values())
    return {
        name.replace(old.decode("latin-1"), new.decode("latin-1")): data.replace(old, new)
        for name, data in files.items()
    }


UNFINISHED = changed(CHUTES, b"player = configuration[player];", b"")
RENAMED = changed(changed(UNFINISHED, b"Board", b"Track"), b"Game", b"Main")
FINISHED = under("project3/", CHUTES)


@pytest.fixture(scope="module")
def grader():
    with Grader(Settings()) as opened:
        yield opened


@pytest.fixture
def grade(grader, tmp_path):
    return lambda files: grader.grade(load_submission(write(tmp_path / "work", files)))


def holds(report):
    return [each["kind"] for each in report.get("holds", ())]


@pytest.mark.parametrize(
    ("files", "label"),
    [
        (under("project3/part1/", UNFINISHED) | under("project3/part2/", CHUTES), "project3/part2"),
        (under("project2/", UNFINISHED) | FINISHED, "project3"),
        (under("lab/", RENAMED) | FINISHED, "project3"),
    ],
)
def test_the_best_version_is_graded_and_named(grade, files, label):
    report = grade(files)
    assert (report["score"], holds(report)) == (100, [])
    assert report["identity"]["graded_version"] == label
    assert f"The best is {label} (100)" in report["notes"][0]
    assert all(path.startswith(label) for path in report["sources"])


def test_names_that_point_to_a_worse_version_go_to_a_person(grade):
    report = grade(under("project3/v1/", CHUTES) | under("project3/final/", UNFINISHED))
    assert (report["pending"], holds(report)) == (100, ["version"])
    assert "the names point to project3/final" in report["holds"][0]["message"]


def test_dates_that_point_to_a_worse_version_go_to_a_person(grade, tmp_path):
    for path in write(tmp_path / "work/project3/red", CHUTES).iterdir():
        os.utime(path, (1e9, 1e9))
    report = grade(under("project3/blue/", UNFINISHED))
    assert "project3/blue" in report["holds"][0]["message"].partition(" but ")[2]


def test_work_for_both_assignments_follows_the_class_and_names_the_other(grader):
    both = Submission("student-01", under("project3/", CHUTES | GAMEGRID), assigned="chutes")
    report = grader.grade(both)
    assert (report["assignment"], report["score"]) == ("chutes", 100)
    assert "both chutes and gamegrid" in report["notes"][0]
    assert grader.assignment_of(replace(both, assigned="gamegrid")).name == "gamegrid"


@pytest.mark.parametrize(
    "files",
    [
        {"project3.jar": zipped(CHUTES | {"Game.class": b"\xca\xfe"})},
        {name.replace(".java", ".java.txt"): data for name, data in FINISHED.items()},
        {"project3": zipped(FINISHED)},
    ],
)
def test_source_is_read_however_it_is_wrapped(grade, files):
    assert grade(files)["score"] == 100


def test_an_unopened_upload_is_accused_of_nothing(grade):
    report = grade({"project3.7z": b"7z\xbc\xaf\x27\x1c"})
    assert (report["pending"], holds(report)) == (100, ["unopened"])
    assert {(each["status"], each["message"]) for each in report["criteria"]} == {
        ("review", "project3.7z is a 7-Zip archive. Only zip and tar are read.")
    }


def test_work_that_was_not_graded_matters_only_where_points_were_lost(grader):
    asked = (Question("version", "There is more.", about_more_work=True),)
    reports = [
        grader.grade(Submission("student-01", under("project3/", files), questions=asked))
        for files in (CHUTES, UNFINISHED)
    ]
    assert list(map(holds, reports)) == [[], ["version"]]


@pytest.mark.parametrize(
    ("name", "data"), [("Board.class", b"\xca\xfe"), ("lib.jar", zipped({"Board.class": b""}))]
)
def test_a_compiled_file_that_explains_an_error_is_named(grade, name, data):
    report = grade({"Game.java": CHUTES["Game.java"], name: data})
    assert report["criteria"][0]["hint"].startswith(f"Board is only in {name}")


def test_an_encoding_that_breaks_a_string_is_named(grade):
    report = grade(changed(FINISHED, b"println()", 'println("表")'.encode("shift_jis")))
    assert "Shift JIS" in report["holds"][0]["message"]
    assert report["pending"] == 100


def test_a_broken_string_in_unicode_is_the_students_own(grade):
    report = grade(changed(FINISHED, b"println()", 'println("表\\")'.encode()))
    assert (report["criteria"][0]["status"], holds(report)) == ("failed", [])


def test_a_public_class_in_a_file_of_another_name_costs_only_a_remark(grade):
    names = {"Game.java": "main.java", "Board.java": "Board-1.java"}
    report = grade({f"project3/{names.get(name, name)}": data for name, data in CHUTES.items()})
    [remark] = report["criteria"][0]["remarks"]
    assert remark.startswith("project3/main.java holds the public class Game")
    assert report["score"] == 100


TANK = read(ROOT / "examples/tank/solution")
HELLO = {"Hello.java": b"class Hello { public static void main(String[] args) { } }"}
WRONG_FILLING = changed(changed(TANK, b"100 *", b"10000 *"), b"Filling", b"Attempt")


@pytest.fixture(scope="module")
def tank():
    with Grader(Settings(str(ROOT / "examples/tank"))) as opened:
        yield opened


@pytest.mark.parametrize("other", [WRONG_FILLING, under("old/", WRONG_FILLING), HELLO])
def test_a_solved_assignment_gets_the_best_of_its_programs(tank, other):
    report = tank.grade(Submission("student-01", other | TANK))
    assert (report["score"], holds(report)) == (100, [])
    assert set(report["sources"]) == set(TANK)


def test_a_stray_program_that_was_saved_later_holds_nothing(tank):
    report = tank.grade(Submission("student-01", HELLO | TANK, ages=dict.fromkeys(TANK, 60)))
    assert (report["score"], holds(report)) == (100, [])


def test_a_stray_program_is_not_graded_in_place_of_work_that_does_not_compile(tank):
    broken = changed(TANK, b"return level;", b"return level")
    report = tank.grade(Submission("student-01", broken | under("lab1/", HELLO)))
    assert (report["pending"], holds(report)) == (100, ["version"])
