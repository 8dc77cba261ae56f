"""Several downloads of one class, through the real command, on a small assignment."""

import shutil
import zipfile
from pathlib import Path

import pytest

from tests.classes import read_reports
from tests.command import grader
from tests.export.test_week import GREETING, hello
from tests.intake.packing import write

COURSE = f"""\
assignment = "{GREETING}"
[deadline]
due = 2025-11-01 20:00:00
cutoff = 2025-11-04 20:00:00
timezone = "America/New_York"
percent_per_day = 10
"""
TIMED = COURSE + 'times = "late.csv"\n'
RIGHT, WRONG = hello(), hello('"hi"')
OTHER = {"other_102_9002_Hello.java": RIGHT}


class Week:
    def __init__(self, path: Path) -> None:
        self.path = path

    def run(self, *words, **how):
        return grader(*words, cwd=self.path, **how).stdout

    def grade(self, download, course=TIMED, times="ID,Days late\n"):
        shutil.rmtree(self.path / "class", ignore_errors=True)
        write(self.path / "class", download)
        write(self.path, {"course.toml": course.encode(), "late.csv": times.encode()})
        return self.run("grade", "class", "--course", "course.toml")

    @property
    def first(self):
        report = read_reports(self.path / "results")[0]
        return report["score"], report["pending"]


@pytest.fixture
def week(tmp_path):
    return Week(tmp_path)


def test_on_time_work_counts_when_more_comes_after_the_cutoff(week):
    week.grade({"a_101_9001_Hello.java": WRONG, **OTHER})
    again = {"a_LATE_101_9003_Hello.java": RIGHT, **OTHER}
    said = week.grade(again, times="ID,Days late\n101,5\n")
    assert week.first == (5, 0) and "the course's rule picks hand-in 1" in said
    assert "after the cut-off" in week.run("override", "hand-in", "101").splitlines()[1]
    week.run("override", "hand-in", "101", "2")
    assert week.first == (0, 0)
    week.run("override", "undo")
    week.grade(again, TIMED + "extensions.101 = 2025-11-07\n", "ID,Days late\n101,5\n")
    assert week.first == (20, 0)


def test_a_kept_hand_in_follows_a_changed_course(week):
    week.grade({"a_101_9001_Hello.java": WRONG, **OTHER})
    again = {"a_LATE_101_9003_Hello.java": RIGHT, **OTHER}
    week.grade(again, "total = 40\n" + TIMED, "ID,Days late\n101,1\n")
    assert week.first == (10, 0)


def test_the_same_files_uploaded_again_are_no_later(week):
    week.grade({"a_101_9001_Hello.java": RIGHT, **OTHER})
    week.grade({"a_LATE_101_9003_Hello.java": RIGHT, **OTHER}, times="ID,Days late\n101,5\n")
    assert week.first == (20, 0)


def test_an_older_download_does_not_take_a_newer_hand_ins_place(week):
    week.grade({"a_101_9003_Hello.java": RIGHT, **OTHER})
    week.grade({"a_101_9001_Hello.java": WRONG, **OTHER})
    assert week.first == (20, 0)


@pytest.mark.parametrize(
    "times", ["Folder,Submitted at\na,2025-11-01 19:00\n", "Folder,Days late\nb,1\n"]
)
def test_a_new_hand_in_with_the_old_table_is_pending(week, times):
    week.grade({"a/Hello.java": WRONG, "b/Hello.java": RIGHT}, times=times)
    again = {"a/Hello.java": RIGHT, "b/Hello.java": RIGHT}
    assert "table of times" in week.grade(again, times=times)
    assert week.first == (0, 20)
    week.grade(again, times="Folder,Submitted at\na,2025-11-01 19:30\n")
    assert week.first == (20, 0)


def test_work_of_unknown_time_does_not_beat_late_work_unasked(week):
    week.grade({"a/Hello.java": WRONG, "b/Hello.java": RIGHT}, f'assignment = "{GREETING}"')
    week.grade({"a/Hello.java": RIGHT, "b/Hello.java": RIGHT}, times="Folder,Days late\na,1\n")
    assert week.first == (0, 20)
    week.run("override", "hand-in", "a", "2")
    assert week.first == (18, 0)


def test_a_teammates_copy_that_is_taken_out_is_no_second_grade(week):
    (week.path / "roster.csv").write_text("Name,Folder,Team\nS 01,a,Red\nS 02,b,Red\nS 03,c,\n")
    course = f'assignment = "{GREETING}"\nroster = "roster.csv"'
    week.grade({"a/Hello.java": RIGHT, "b/Hello.java": WRONG, "c/Hello.java": RIGHT}, course)
    assert week.first == (0, 20)
    week.grade({"a/Hello.java": RIGHT, "c/Hello.java": RIGHT}, course)
    assert [each["student"] for each in read_reports(week.path / "results")] == ["a", "c"]
    assert week.first == (20, 0)


def test_a_copy_of_the_courses_folder_goes_by_its_own_course_file(tmp_path):
    week = Week(tmp_path / "course")
    week.grade({"a_LATE_101_9001_Hello.java": RIGHT, **OTHER}, times="ID,Days late\n101,1\n")
    (week.path / "book.csv").write_text(
        "Student,ID,Section,P (5)\nPoints Possible,,,20\nA,101,A,\n"
    )
    copy = Week(shutil.copytree(week.path, tmp_path / "copy"))
    assert "1 of 1 rows" in copy.run("export", "canvas", "book.csv")
    (copy.path / "course.toml").write_text(TIMED + "extensions.101 = 2025-11-07\n")
    copy.run("export", "canvas", "book.csv", status=2)
    copy.run("grade")
    assert (week.first, copy.first) == ((18, 0), (20, 0))


def test_results_and_submissions_are_no_part_of_the_assignment_around_them(tmp_path):
    here = shutil.copytree(GREETING, tmp_path / "greeting")
    write(here / "class", {"a/Hello.java": RIGHT, "a/notes.txt": b"Mine.", "b/Hello.java": WRONG})
    week = Week(here)
    week.run("grade", "class", "--assignment", ".")
    week.run("export", "gradescope", "--assignment", ".")
    (here / "class/b/notes.txt").write_text("New.")
    assert "1 graded now, 1 unchanged" in week.run("grade", "class", "--assignment", ".")
    with zipfile.ZipFile(here / "autograder.zip") as archive:
        own = [name for name in archive.namelist() if name.startswith("assignment/")]
    assert own == ["assignment/greeting/assignment.py"]
