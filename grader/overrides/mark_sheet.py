"""Marks from a CSV file: a row for each student, and a column for each human-graded criterion."""

from pathlib import Path

from grader.errors import UserError
from grader.overrides import changes
from grader.overrides.change import Change
from grader.overrides.ledger import Ledger
from grader.overrides.rulings import Ruling
from grader.sheets.names import words
from grader.sheets.numbers import plain_id
from grader.sheets.reader import read_sheet
from grader.sheets.sheet import Row, Sheet

_WHO = ("Student", "LMS id", "ID", "Name")


def import_marks(ledger: Ledger, path: Path) -> Change:
    """An empty cell changes nothing, and nor do the points that a student has already."""
    if not ledger.criteria:
        raise UserError("The course has no human-graded criteria. Add them under [human].")
    sheet = read_sheet(path, [_WHO, tuple(ledger.criteria)], "Head the columns with these words.")
    columns = {id: at for id in ledger.criteria if (at := sheet.find(id)) is not None}
    students = _Students(ledger)
    given: dict[tuple[str, str], float] = {}
    made: list[Ruling] = []
    for row in sheet.rows:
        for id, column in columns.items():
            if (points := sheet.number(row, column)) is None:
                continue
            student = students.in_row(sheet, row)
            if (student, id) in given:
                if given[student, id] != points:
                    raise sheet.problem(row, f"{student} has another mark for {id} further up.")
                continue
            given[student, id] = points
            (old,) = (each for each in ledger.outline(student)["marks"] if each["id"] == id)
            if old["decision"] is None or old["points"] != points:
                try:
                    made += changes.mark(ledger, student, id, (), points).made
                except UserError as problem:
                    raise sheet.problem(row, str(problem)) from None
    return Change(tuple(made))


class _Students:
    """By the name of their report, their LMS id, or their own name in any order."""

    def __init__(self, ledger: Ledger) -> None:
        self._exact: dict[str, set[str]] = {}
        self._named: dict[tuple[str, ...], set[str]] = {}
        for student, outline in ledger.outlines.items():
            identity = outline.report["identity"]
            for each in filter(None, (student, identity["lms_id"])):
                self._exact.setdefault(plain_id(each), set()).add(student)
            for each in filter(None, (student, identity["name"])):
                self._named.setdefault(tuple(sorted(words(each))), set()).add(student)

    def in_row(self, sheet: Sheet, row: Row) -> str:
        """Every cell that names someone must name the same student."""
        columns = [at for title in _WHO if (at := sheet.find(title)) is not None and row.cells[at]]
        found = [
            self._exact.get(sheet.id(row, at))
            or self._named.get(tuple(sorted(words(row.cells[at]))))
            for at in columns
        ]
        matches = [each for each in found if each]
        if matches and len(students := set.intersection(*matches)) == 1:
            return students.pop()
        who = ", ".join(row.cells[at] for at in columns)
        if not who:
            raise sheet.problem(row, "the mark is for no student.")
        problem = "is not plainly one student" if matches else "is not in this class"
        raise sheet.problem(row, f"{who} {problem}. Name students as grades.csv does.")
