"""Whole classes, from the download to the files that go back to the LMS."""

import csv
import io
import re
import shlex
import zipfile
from functools import partial
from pathlib import Path

import pytest

from tests.command import grader
from tests.intake.packing import read, write, zipped
from tests.samples import ROOT

GREETING = Path(__file__).with_name("greeting").as_posix()
COURSE = f"""\
assignment = "{GREETING}"
total = 50
roster = "roster.csv"
[deadline]
due = 2025-11-01 20:00:00
timezone = "America/New_York"
percent_per_day = 10
times = "late.csv"
"""
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Project 3 (555),Quiz (556)
    Points Possible,,,,,50,10
""" + "".join(f'"0{n}, Student",10{n},s{n},u{n},A,,7\n' for n in range(1, 7))
MOODLE = """\
Identifier,"Full name",Group,Grade,"Maximum Grade","Last modified (submission)",\
"Last modified (grade)","Feedback comments"
"Participant 11","Student 01","Team A",,50,"Saturday, 1 November 2025, 7:00 PM",-,- see me
"Participant 12","Student 02","Team A",,50,"Saturday, 1 November 2025, 7:00 PM",-,
"Participant 13","Student 03",Team_B,,50,"Sunday, 2 November 2025, 7:30 PM",-,
"Participant 14","Student 04",Team_B,,50,"Sunday, 2 November 2025, 7:30 PM",-,
"Participant 15","Student 05","Team C",,50,-,-,
"""


def hello(text: str = '"hello"') -> bytes:
    body = f"public static void main(String[] args) {{ System.out.println({text}); }}"
    return f"public class Hello {{ {body} }}".encode()


@pytest.fixture
def run(tmp_path):
    return lambda command, **how: grader(*shlex.split(command), cwd=tmp_path, **how)


def column(path: Path, title: str) -> list[str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row[title] for row in csv.DictReader(file)]


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def as_canvas_reads(name: str) -> tuple[str, ...]:
    """The user and the attachment."""
    pieces = name.split("_")
    assert not pieces[-1].startswith("link")
    return tuple(piece for piece in pieces if piece.isdigit())[:2]


def test_a_canvas_class(tmp_path, run):
    download = {
        "team_1_101_9001_project3.zip": zipped({"Hello.java": hello()}),
        "team_2_LATE_103_9002_Hello.java": hello('"hi"'),
        "student05_105_9003_Hello.java": hello("missing"),
    }
    roster = "Name,Login,Team\n" + "".join(
        f"Student 0{n},u{n},{team}\n"
        for n, team in enumerate([*["Team 1"] * 2, *["Team 2"] * 2, "", ""], 1)
    )
    tables = {"roster.csv": roster, "late.csv": "ID,Days late\n103,2\n", "gradebook.csv": CANVAS}
    tables["course.toml"] = COURSE + "free_days = 1\n"
    write(tmp_path, {"class.zip": zipped(download), **{n: t.encode() for n, t in tables.items()}})
    results = tmp_path / "results"

    assert "Student 06 (line 7)" in run("grade class.zip --course course.toml").stdout
    run("export canvas gradebook.csv --column 555")
    grades = column(results / "canvas-import.csv", "Project 3 (555)")
    assert grades == ["50", "50.00", "50.00", "7.50", "7.50"]
    assert column(results / "grades.csv", "score")[1:] == ["50", "7.5"]

    assert "pending:\n  student05_105" in run("export canvas-feedback").stdout
    files = unzipped((results / "canvas-feedback.zip").read_bytes())
    returned = {as_canvas_reads(name): data for name, data in files.items()}
    assert returned.keys() == {("101", "9001"), ("103", "9002")}
    assert b"<strong>50</strong> / 50" in unzipped(returned["101", "9001"])["feedback.html"]
    assert b"Score: 7.5 of 50" in returned["103", "9002"]
    assert b"using 1 free late day of 1" in returned["103", "9002"]

    run("override accept --all")
    run("export canvas-feedback --only-new")
    assert [*unzipped((results / "canvas-feedback.zip").read_bytes())] == ["105_9003_feedback.java"]

    run("export late-days")
    left = zip(
        *map(partial(column, results / "late-days.csv"), ("Login", "Free days left")), strict=True
    )
    assert dict(left) == {"u1": "1", "u2": "1", "u3": "0", "u4": "0", "u5": "1", "u6": "1"}

    (tmp_path / "course.toml").write_text("# A comment changes nothing.\n" + tables["course.toml"])
    run("export canvas gradebook.csv --column 555")
    (tmp_path / "late.csv").write_text("ID,Days late\n103,1\n")
    for command in ("canvas gradebook.csv --column 555", "canvas-feedback"):
        refusal = run(f"export {command} --as-graded", status=2).stderr
        assert "has changed since the class" in refusal
    (tmp_path / "course.toml").unlink()
    assert "course.toml has moved" in run("export late-days", status=2).stderr


def test_the_starter_code_alone_is_nobodys_work(tmp_path, run):
    files = {
        "starter/Hello.java": hello('"to do"'),
        "class/idle/Hello.java": hello('"to do"').replace(b" {", b"\r\n{"),
        "class/busy/Hello.java": hello(),
        "course.toml": f'assignment = "{GREETING}"\nsimilarity.starter = "starter"'.encode(),
    }
    write(tmp_path, files)
    assert "is the starter code" in run("grade class --course course.toml").stdout
    assert column(tmp_path / "results/grades.csv", "pending") == ["0", "20"]


def test_a_moodle_class_across_a_clock_change(tmp_path, run):
    download = {
        "Team A_13_assignsubmission_file/Hello.java": hello(),
        "Team B_11_assignsubmission_file/Hello.java": hello('"hi"'),
    }
    course = re.sub(r"\w+\.csv", "worksheet.csv", COURSE).encode()
    files = {"class.zip": zipped(download), "worksheet.csv": MOODLE.encode(), "course.toml": course}
    write(tmp_path, files)
    results = tmp_path / "results"

    assert "Student 05 (line 6)" in run("grade class.zip --course course.toml").stdout
    run("export moodle worksheet.csv")
    assert column(results / "moodle-import.csv", "Grade") == ["50.00", "50.00", "7.50", "7.50", ""]
    comments = column(results / "moodle-import.csv", "Feedback comments")
    assert comments[0] == "- see me"
    assert "1 day late" in comments[2]

    run("export moodle-feedback")
    returned = {}
    for path, page in unzipped((results / "moodle-feedback.zip").read_bytes()).items():
        _, group, rest = path.split("_", 2)
        assert rest == "assignsubmission_file_/feedback.html"
        returned[group] = re.search(rb"<strong>([\d.]+)</strong> / 50", page)[1]
    assert returned == {"13": b"50", "11": b"7.5"}
    assert "not graded from a Canvas download" in run("export canvas-feedback", status=2).stderr


def test_work_for_the_other_game_is_not_posted(tmp_path, run):
    solutions = {game: read(ROOT / "reference" / "java" / game) for game in ("chutes", "gamegrid")}
    download = {
        f"student0{n}_10{n}_900{n}_work.zip": zipped(solutions[game])
        for n, game in enumerate(["chutes", "gamegrid"], 1)
    }
    write(tmp_path, {"class.zip": zipped(download), "gradebook.csv": CANVAS.encode()})
    run("grade class.zip --assignment chutes")
    run("export canvas gradebook.csv --column 555")
    imported = tmp_path / "results" / "canvas-import.csv"
    assert column(imported, "Project 3 (555)")[1:] == ["50.00"]
    assert "Quiz" not in imported.read_text("utf-8")
