from datetime import date, datetime

import openpyxl
import pytest

from grader.errors import UserError
from grader.submissions.sheets import read_sheet

MARKS = 'Student,Points\n"Núñez, 01",7.5\nstudent-02,\n'


@pytest.fixture
def marks(tmp_path):
    def read(saved):
        path = tmp_path / "marks.csv"
        path.write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        sheet = read_sheet(path, [("Student", "Name"), "Points"], "Add one.")
        who, points = sheet.column("Student", "Name"), sheet.column("Points")
        return [(row.cells[who], sheet.number(row, points)) for row in sheet.rows]

    return read


@pytest.mark.parametrize(
    "saved",
    [
        MARKS,
        MARKS.encode("cp1252"),
        MARKS.replace("\n", "\r\n").encode("utf-16"),
        "Marks, week 3\n\n" + MARKS,
        "NAME ; points_\nNúñez, 01;7,5\n;\nNAME;points_\nstudent-02\n",
    ],
)
def test_same_table_however_saved(marks, saved):
    assert marks(saved) == [("Núñez, 01", 7.5), ("student-02", None)]


@pytest.mark.parametrize(
    ("saved", "complaint"),
    [
        (MARKS.replace("7.5", "1.000"), "line 2: Points is '1.000', which is not plainly one"),
        (MARKS.replace("7.5", "7,5"), "line 2: a value has no column title"),
        ("Student,Points,points\n", "2 columns called Points"),
        ("Student,Marks\n", "no header row with Student and Points. Add one."),
        pytest.param(b" " * 20_000_001, "larger than 20 MB", id="huge"),
    ],
)
def test_refuses_what_it_could_misread(marks, saved, complaint):
    with pytest.raises(UserError, match=complaint):
        marks(saved)


def test_a_workbook_is_read_from_the_sheet_that_has_the_table(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Notes, and no table"])
    table = book.create_sheet()
    rows = [
        ["Marks"],
        [],
        ["ID", "Points", "At"],
        [123456789012, 7.125, datetime(2025, 9, 2, 8, 5)],
    ]
    for row in [*rows, ["é, b", 9.0, date(2025, 9, 3)]]:
        table.append(row)
    book.save(path := tmp_path / "marks.xlsx")
    sheet = read_sheet(path, ["ID", "Points"], "")
    assert [(row.line, row.cells[0], sheet.number(row, 1), row.cells[2]) for row in sheet.rows] == [
        (4, "123456789012", 7.125, "2025-09-02 08:05:00"),
        (5, "é, b", 9, "2025-09-03"),
    ]
