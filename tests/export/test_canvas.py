from collections.abc import Callable

import pytest

from grader.errors import UserError
from tests.export.conftest import Desk
from tests.web.samples import HOSTILE, criterion, report

PROJECT = "Project 3 (77)"
DOWNLOAD = f"""\
Student,ID,SIS User ID,SIS Login ID,Section,{PROJECT},Current Score
    Points Possible,,,,,12.50,(read only)
student-01,1001,s1,login1,Sección A,,91.25
student-02,1002,s2,login2,Sección A,,-1.50
student-03,1003,s3,login3,Sección B,,
"""


def scoring(number: int, status: str = "passed"):
    return report(f"student-0{number}", criterion(status=status), lms_id=f"100{number}")


def with_grades(*grades: str) -> str:
    header, possible, *rows = DOWNLOAD.splitlines()
    filled = [row.replace(",,", f",{grade},") for row, grade in zip(rows, grades, strict=True)]
    return "\n".join([header, possible, *filled])


def grades(rows: list[dict[str, str]]) -> list[str]:
    """None for a student whom the file leaves out, and whose grade so stays as it is."""
    written = {row["ID"]: row[PROJECT] for row in rows}
    return [written.get(f"100{number}") for number in (1, 2, 3)]


@pytest.fixture
def graded(desk: Desk) -> Desk:
    desk.grade(scoring(1), scoring(2, "failed"), scoring(3, "review"))
    return desk


def test_scales_to_the_maximum_and_writes_only_identities_and_our_column(graded: Desk) -> None:
    graded.export("canvas", DOWNLOAD)
    filled = with_grades("12.50", "6.25", "").replace("    Points", "Points").splitlines()
    expected = "".join(line.rpartition(",")[0] + "\n" for line in filled[:-1])
    assert graded.written("canvas").read_text("utf-8-sig") == expected
    assert graded.listed("Not posted, as points") == ["student-03 (1003)"]
    assert (graded.path / "download.csv").read_text("utf-8") == DOWNLOAD


SAVED_BY_EXCEL: dict[str, Callable[[str], str | bytes]] = {
    "windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "marked utf-8": lambda text: text.encode("utf-8-sig"),
    "unicode text": lambda text: text.replace(",", "\t").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "decimal commas": lambda text: text.replace(",", ";").replace(".", ","),
    "separator line": lambda text: "sep=;\n" + text.replace(",", ";"),
    "title": lambda text: 'Grades; "autumn,,,\n,,,\n' + text,
    "empty rows": lambda text: text.replace("\n", "\n,,,,,,\n\n"),
    "empty columns": lambda text: "".join(f",{line},,\n" for line in text.splitlines()),
    "scientific": lambda text: text.replace("12.50", "1.250E+01"),
    "trimmed rows": lambda text: text.replace(",,\n", "\n"),
    "letter case": lambda text: text.replace("Student,ID", "STUDENT, id").replace("Poss", "poss"),
}


@pytest.mark.parametrize("manner", SAVED_BY_EXCEL)
def test_a_trip_through_excel_changes_nothing(graded: Desk, manner: str) -> None:
    untouched = graded.export("canvas", DOWNLOAD)
    assert graded.export("canvas", SAVED_BY_EXCEL[manner](DOWNLOAD)) == untouched


@pytest.mark.parametrize("spelling", ["1001.0", '"1,001"', "001001", "'1001"])
def test_restores_an_id_that_was_formatted_as_a_number(graded: Desk, spelling: str) -> None:
    rows = graded.export("canvas", DOWNLOAD.replace("1001", spelling))
    assert (rows[1]["ID"], rows[1][PROJECT]) == ("1001", "12.50")


def test_matches_by_id_alone_and_lists_both_sides(desk: Desk) -> None:
    desk.grade(scoring(1), report("student-02", name="student-02", lms_id="9999"))
    assert grades(desk.export("canvas", with_grades("", "", "4"))) == ["12.50", None, None]
    assert desk.listed("Graded, but not") == ["student-02"]
    assert desk.listed("In the gradebook") == ["student-02 (1002)", "student-03 (1003)"]


def test_folders_named_by_login_match_on_that_column_only(desk: Desk) -> None:
    desk.grade(report("LOGIN1"), report("login2"), report("1003"))
    assert grades(desk.export("canvas", DOWNLOAD)) == ["12.50", "12.50", None]
    assert "matched on SIS Login ID" in desk.said


def test_keeps_excuses_and_grades_from_elsewhere(graded: Desk) -> None:
    download = with_grades("ex", "9", "3")
    assert grades(graded.export("canvas", download)) == [None] * 3
    assert graded.listed("Kept, as the grade")[0] == "student-02 (1002): 9; the grader has 6.25"
    assert grades(graded.export("canvas", download, "--replace")) == [None, "6.25", ""]


def test_updates_its_own_grades_and_says_whose_changed(graded: Desk) -> None:
    graded.export("canvas", DOWNLOAD)
    assert graded.listed("Changed") == []
    imported = with_grades("12.5", "6.25", "")
    graded.grade(scoring(1, "review"), scoring(2), scoring(3, "review"))
    assert grades(graded.export("canvas", imported)) == ["", "12.50", None]
    assert graded.listed("Changed") == [
        "student-01 (1001): 12.50 -> blank",
        "student-02 (1002): 6.25 -> 12.50",
    ]
    assert graded.listed("Blanked") == ["student-01 (1001)"]
    # The very same download: nobody can have entered a grade in it since.
    assert grades(graded.export("canvas", None)) == ["", "12.50", None]
    assert graded.listed("Changed") == []


def test_an_older_exports_value_is_a_persons_in_a_new_download(graded: Desk) -> None:
    graded.export("canvas", DOWNLOAD)
    graded.grade(scoring(1), scoring(2), scoring(3, "review"))
    imported = with_grades("12.50", "6.25", "")
    assert grades(graded.export("canvas", imported))[1] == "12.50"
    assert grades(graded.export("canvas", imported))[1] is None
    assert "an older export had it" in graded.listed("Kept, as the grade")[0]


def test_a_persons_grade_stays_theirs_though_it_once_agreed_with_ours(graded: Desk) -> None:
    download = with_grades("", "6.25", "")
    graded.export("canvas", download)
    assert graded.listed("Kept") == []
    graded.grade(scoring(1), scoring(2), scoring(3))
    assert grades(graded.export("canvas", download)) == ["12.50", None, "12.50"]


def test_names_what_canvas_may_have_written_by_itself(desk: Desk) -> None:
    late = scoring(3)
    late["identity"]["late"] = True
    desk.grade(scoring(1), scoring(2), late)
    download = with_grades("N/A", "0.00", "11.25")
    assert grades(desk.export("canvas", download)) == [None] * 3
    assert desk.listed("Not posted, as Canvas has not assigned") == ["student-01 (1001)"]
    assert desk.listed("Kept at 0") == ["student-02 (1002): 0.00; the grader has 12.50"]
    assert desk.listed("Kept below") == ["student-03 (1003): 11.25; the grader has 12.50"]
    assert grades(desk.export("canvas", download, "--replace")) == [None, "12.50", "12.50"]


@pytest.mark.parametrize("student", ["1002", "Student-02", "login2"])
def test_replaces_only_the_chosen(graded: Desk, student: str) -> None:
    rows = graded.export("canvas", with_grades("1", "2", "3"), "--replace-for", student)
    assert grades(rows) == [None, "6.25", None]
    with pytest.raises(UserError, match="matches 0 graded students"):
        graded.export("canvas", None, "--replace-for", "student-09")


def test_reads_the_export_with_split_names(graded: Desk) -> None:
    download = (
        f"LastName,FirstName,ID,Section,{PROJECT},Current Score (2026)\n"
        "    Points Possible,,,,10,(read only)\n02,Student,1002,A,,50\n"
    )
    assert graded.export("canvas", download)[1] == {
        "LastName": "02", "FirstName": "Student", "ID": "1002", "Section": "A", PROJECT: "5.00"
    }  # fmt: skip


def test_work_for_another_assignment_is_never_posted(desk: Desk) -> None:
    other = {**scoring(3), "assignment": "gamegrid"}
    desk.grade(scoring(1), scoring(2), other)
    assert grades(desk.export("canvas", DOWNLOAD)) == ["12.50", "12.50", None]
    assert desk.listed("Not posted") == ["student-03 (1003): gamegrid"]
    assert grades(desk.export("canvas", DOWNLOAD, "--assignment", "gamegrid")) == [
        None,
        None,
        "12.50",
    ]
    desk.grade(scoring(1), {**scoring(2), "assignment": "own"}, other)
    with pytest.raises(UserError, match="Say with --assignment"):
        desk.export("canvas", DOWNLOAD)


@pytest.mark.parametrize("origin", [{"lms": "moodle"}, {"lms": "canvas", "anonymous": True}])
def test_a_number_from_elsewhere_is_no_user_id(desk: Desk, origin: dict) -> None:
    stranger = scoring(2)
    stranger["identity"].update(origin)
    desk.grade(scoring(1), stranger)
    assert grades(desk.export("canvas", DOWNLOAD)) == ["12.50", None, None]
    assert desk.listed("Graded, but not") == ["student-02"]


@pytest.mark.parametrize("choice", ["77", "project 3", PROJECT])
def test_chooses_among_assignments(graded: Desk, choice: str) -> None:
    download = DOWNLOAD.replace("Current Score", "Quiz (78)")
    with pytest.raises(UserError, match=r"--column[^$]*Project 3 \(77\)\s+Quiz \(78\)"):
        graded.export("canvas", download)
    assert grades(graded.export("canvas", download, "--column", choice)) == ["12.50", "6.25", None]


def test_points_stand_in_for_a_missing_maximum(graded: Desk) -> None:
    download = DOWNLOAD.replace("    Points Possible,,,,,12.50,(read only)\n", "")
    with pytest.raises(UserError, match="--points"):
        graded.export("canvas", download)
    assert graded.export("canvas", download, "--points", "30")[1][PROJECT] == "15.00"


def test_a_name_is_never_a_formula_or_an_escape(graded: Desk) -> None:
    quoted = '"' + HOSTILE.replace('"', '""') + '"'
    rows = graded.export(
        "canvas", DOWNLOAD.replace("student-02", quoted).replace("student-03", quoted)
    )
    assert rows[2]["Student"].startswith("'=1+1 <img")
    assert r"\x1b[31m" in graded.said


@pytest.mark.parametrize(
    ("download", "complaint"),
    [
        (DOWNLOAD.replace("12.50", "1.000"), "line 2: cannot take '1.000' as the maximum"),
        (DOWNLOAD.replace("1002", "1.23457E+11"), "line 4: a spreadsheet has rounded the id"),
        (DOWNLOAD.replace("1002", "1001"), "line 3: line 4 has the same ID"),
        (DOWNLOAD.replace("student-01", "student, 01"), "line 3: a value has no column title"),
        (DOWNLOAD.replace("student-01", '"student-01'), "line 3: broken CSV"),
        (DOWNLOAD.replace(",100", ",200"), "No graded student is in"),
        (DOWNLOAD.replace(" (77)", ""), "no assignment column"),
        ("Identifier,Grade\n", "no header row with Student and ID"),
        (DOWNLOAD + "Total,,,,,,89.75", "line 6: there is no ID"),
        (DOWNLOAD.replace("Student,ID", "ID,Student"), "must start with the Student and ID"),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_refuses_what_it_could_misread(graded: Desk, download: str, complaint: str) -> None:
    with pytest.raises(UserError, match=complaint):
        graded.export("canvas", download)
    assert not graded.written("canvas").exists()


def test_two_submissions_with_one_id_hold_up_that_student_alone(desk: Desk) -> None:
    desk.grade(scoring(1), report("again", lms_id="1001"), scoring(2))
    assert grades(desk.export("canvas", DOWNLOAD)) == [None, "12.50", None]
    assert desk.listed("Not posted") == ["student-01 (1001): again or student-01"]


@pytest.mark.parametrize("target", ["download.csv", "older-download.csv"])
def test_never_overwrites_a_download(graded: Desk, target: str) -> None:
    (graded.path / target).write_bytes(DOWNLOAD.encode())
    with pytest.raises(UserError, match="another file with --to"):
        graded.export("canvas", DOWNLOAD, "--to", target)
    assert (graded.path / target).read_bytes() == DOWNLOAD.encode()
