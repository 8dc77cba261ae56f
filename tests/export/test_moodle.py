import pytest

from grader.errors import UserError
from tests.export.conftest import Desk
from tests.page.samples import criterion, override, report

DOWNLOAD = """\
Identifier,"Full name",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (grade)","Feedback comments"
"Participant 11",student-01,Submitted,,20.00,Yes,-,
"Participant 12",student-02,Submitted,,20.00,Yes,-,"See me."
"Participant 13",student-03,Submitted,,20.00,No,-,
"Participant 14",student-04,Submitted,7.50,20.00,Yes,"Monday, 4 January 2027, 9:05 AM",
"""


@pytest.fixture
def graded(desk: Desk) -> Desk:
    fault = criterion(status="failed", message="It printed <b>\x1b[0m.")
    desk.grade(*(report(f"student-0{n}", fault, lms_id=f"1{n}") for n in (1, 2, 3, 4)))
    return desk


def column(rows: list[dict[str, str]], title: str) -> list[str]:
    return [row[title] for row in rows]


def test_fills_the_grades_that_are_open(graded: Desk) -> None:
    rows = graded.export("moodle", DOWNLOAD)
    assert column(rows, "Grade") == ["10.00", "10.00", "", "7.50"]
    assert column(rows, "Last modified (grade)")[2:] == ["-", "Monday, 4 January 2027, 9:05 AM"]
    assert graded.listed("Kept, as the student") == ["student-03 (13)"]


def test_comments_are_text_and_never_replace_a_persons(graded: Desk) -> None:
    assert column(graded.export("moodle", DOWNLOAD), "Feedback comments") == [
        r"50 of 100 points. jumps (-50): It printed &lt;b&gt;\x1b[0m.",
        "See me.",
        "",
        "",
    ]


def test_its_own_comment_follows_an_override_without_the_note(graded: Desk) -> None:
    graded.export("moodle", DOWNLOAD)
    imported = graded.written("moodle").read_bytes()
    settled = criterion(status="failed", points=40, override=override(note="Only for TAs."))
    graded.grade(*(report(f"student-0{n}", settled, lms_id=f"1{n}") for n in (1, 2, 3, 4)))
    first = graded.export("moodle", imported)[0]
    assert first["Grade"] == "18.00"
    assert first["Feedback comments"] == "90 of 100 points. jumps (-10): The handout allows this."


def test_reads_semicolons_and_decimal_commas(graded: Desk) -> None:
    saved = "IDENTIFIER;grade;maximum grade;last modified (grade)\nparticipant 11;;2,5;-\n"
    rows = graded.export("moodle", saved + "Participant 14;1,5;2,5;-\n")
    assert column(rows, "Identifier") == ["Participant 11", "Participant 14"]
    assert column(rows, "Grade") == ["1.25", "1.5"]


def test_refuses_a_worksheet_that_moodle_would(graded: Desk) -> None:
    with pytest.raises(UserError, match=r"no Last modified \(grade\) column"):
        graded.export("moodle", DOWNLOAD.replace("(grade)", "(submission)"))
