import pytest

from grader.errors import UserError
from tests.export.conftest import Desk
from tests.web.samples import criterion, override, report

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


def test_a_canvas_gradebook_is_no_worksheet_in_another_language(graded: Desk) -> None:
    with pytest.raises(UserError, match="no header row with Identifier"):
        graded.export("moodle", "Student,ID,SIS Login ID,Section,P3 (5),Quiz (6)\nA,1,a,A,,7\n")


@pytest.mark.parametrize("comment", ["- see me", "=1+1", " Two\r\n lines ", "<p>a\tb</p>"])
def test_a_persons_comment_goes_back_as_it_came(graded: Desk, comment: str) -> None:
    rows = graded.export("moodle", DOWNLOAD.replace("See me.", comment))
    assert rows[1]["Feedback comments"] == comment


def test_our_grade_is_still_ours_when_moodle_has_rounded_it(desk: Desk) -> None:
    def worksheet(first: str, second: str) -> str:
        header = "Identifier,Grade,Maximum Grade,Last modified (grade)\n"
        return f"{header}Participant 11,{first},15,-\nParticipant 12,{second},15,-\n"

    desk.grade(*(report(f"1{n}", criterion(status="failed")) for n in (1, 2)))
    assert column(desk.export("moodle", worksheet("", "")), "Grade") == ["7.50", "7.50"]
    desk.grade(report("11"), report("12"))
    assert column(desk.export("moodle", worksheet("8", "9")), "Grade") == ["15.00", "9"]
    assert "download a new worksheet" in desk.said


def test_a_blank_is_not_said_to_clear_a_grade(graded: Desk) -> None:
    graded.export("moodle", DOWNLOAD)
    imported = graded.written("moodle").read_bytes()
    students = [(f"student-0{n}", f"1{n}") for n in (1, 2, 3, 4)]
    graded.grade(*(report(name, criterion(status="review"), lms_id=id) for name, id in students))
    graded.export("moodle", imported)
    assert graded.listed("Pending again, but a blank clears nothing")[0] == "student-01 (11)"
    graded.grade(*(report(name, lms_id=id) for name, id in students))
    assert graded.export("moodle", imported)[0]["Grade"] == "20.00"


def test_extra_credit_stops_at_the_maximum(desk: Desk) -> None:
    desk.grade(report("11", criterion(max_points=5, points=5, extra_credit=True)))
    assert desk.export("moodle", DOWNLOAD)[0]["Grade"] == "20.00"
    assert desk.listed("Given the maximum") == ["student-01 (11): 22 with extra credit"]


TEAMS = """\
Identifier,"Full name",Status,Group,Grade,"Maximum Grade","Last modified (grade)"
"Participant 11","Student 01",Submitted,"Team A",,100,-
"Participant 12","Student 02",Submitted,"Team A",,100,-
"Participant 13","Student 03",Submitted,"Team_B",,100,-
"Participant 14","Student 04",Submitted,"Team C",,100,-
"""
GERMAN = """\
ID,"Vollständiger Name",E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,"Bewertung kann \
geändert werden","Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)","Feedback als Kommentar"
Teilnehmer/in11,"Student 01",a@example.edu,Abgegeben,"Team A",,"100,00",Ja,-,-,
Teilnehmer/in12,"Student 02",b@example.edu,Abgegeben,"Team A",,"100,00",Ja,-,-,
Teilnehmer/in13,"Student 03",c@example.edu,Abgegeben,"Team B",,"100,00",Ja,-,-,
Teilnehmer/in14,"Student 04",d@example.edu,Abgegeben,"Team C",,"100,00",Ja,-,-,
"""


@pytest.fixture
def teams(desk: Desk) -> Desk:
    desk.grade(
        report("a", name="Team A", lms_id="13"),
        report("b", criterion(status="failed"), name="Team B", lms_id="11"),
        report("renamed", name="Team Z", lms_id="14"),
    )
    return desk


@pytest.mark.parametrize(("worksheet", "title"), [(TEAMS, "Grade"), (GERMAN, "Bewertung")])
def test_a_teams_grade_goes_to_its_members_alone(teams: Desk, worksheet: str, title: str) -> None:
    assert column(teams.export("moodle", worksheet), title) == ["100.00", "100.00", "50.00", ""]
    assert teams.listed("Not posted")[0].startswith("renamed: its number may be a group's")
    assert teams.listed("In the gradebook") == ["Student 04 (14)"]


def test_a_groups_id_is_no_persons_without_a_group_column(teams: Desk) -> None:
    with pytest.raises(UserError, match="No graded student"):
        teams.export("moodle", TEAMS.replace("Group", "Marker"))


def test_teams_that_are_spelled_almost_alike_are_not_guessed(teams: Desk) -> None:
    rows = teams.export("moodle", TEAMS.replace("Team C", "Team B"))
    assert column(rows, "Grade") == ["100.00", "100.00", "", ""]
    assert "b: Team B or Team_B" in teams.listed("Not posted")


def test_another_language_keeps_its_words_and_needs_a_plain_order(graded: Desk) -> None:
    first = graded.export("moodle", GERMAN)[0]
    assert (first["ID"], first["Bewertung"]) == ("Teilnehmer/in11", "50.00")
    assert first["Feedback als Kommentar"].startswith("50 of 100 points.")
    with pytest.raises(UserError, match="is not plain"):
        graded.export("moodle", GERMAN.replace('"100,00"', "Skala"))
