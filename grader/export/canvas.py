"""Reads the gradebook that Canvas exports."""

import re
from collections.abc import Sequence
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import (
    Gradebook,
    GradebookRow,
    read_maximum,
    respell,
    use_decimal_points,
)
from grader.sheets import Sheet, fold, read_sheet, read_table

_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\((?P<id>\d+)\)", re.DOTALL)
# With a grading period such as `(2026)` after it, a total looks like an assignment.
_TOTAL = re.compile(r"(.* )?(Current|Final) (Score|Points|Grade)", re.IGNORECASE)
_NAMES = (["Student"], ["LastName", "FirstName"])
_OTHER_IDS = ("SIS User ID", "SIS Login ID", "Integration ID")
_IDENTITY = ("Student", "LastName", "FirstName", "ID", *_OTHER_IDS, "Root Account", "Section")


class WhichColumn(UserError):
    def __init__(self, titles: list[str]) -> None:
        self.titles = titles
        listed = "".join(f"\n  {each}" for each in titles)
        super().__init__(f"Give --column the title or the number of one of these:{listed}")


def is_canvas(path: Path) -> bool:
    def is_header(cells: Sequence[str]) -> bool:
        titles = set(map(fold, cells))
        return "id" in titles and not titles.isdisjoint(("student", "lastname"))

    return read_table(path, is_header) is not None


def read_canvas(path: Path, column: str | None, points: float | None) -> Gradebook:
    advice = "In Canvas, choose Grades, then Export."
    sheet = read_sheet(path, [("Student", "LastName"), "ID"], advice)
    respell(sheet, *_IDENTITY)
    ids = sheet.column("ID")
    sheet.column("Section")  # Canvas refuses a file without it.
    if sheet.header[:ids] not in _NAMES:
        raise UserError(f"{path} must start with the Student and ID columns. Download it again.")
    grades, item = _assignment_column(sheet, column)
    use_decimal_points(sheet, grades)

    possible = next(
        (row for row in sheet.rows if "pointspossible" in map(fold, row.cells[:ids])), None
    )
    if possible:
        possible.cells[:ids] = ["Points Possible", ""][:ids]
        points = points or read_maximum(sheet, possible, grades)
    elif not points:
        raise UserError(f"{path} has no Points Possible row. Give the maximum with --points.")
    entries = []
    for row in sheet.rows:
        if row is possible or not any(row.cells[: ids + 1]):
            continue  # Canvas has further rows about the assignments, such as Manual Posting.
        row.cells[ids] = sheet.id(row, ids)
        if not row.cells[ids]:
            raise sheet.problem(row, "there is no ID. Remove the row, or download again.")
        cells = dict(zip(sheet.header, row.cells, strict=True))
        known_as = {title: cells[title] for title in ("ID", *_OTHER_IDS) if title in cells}
        entries.append(GradebookRow(row, ", ".join(row.cells[:ids]), known_as, points))
    # Canvas would offer to undo whatever was graded in another column since the download.
    identity = [index for index, title in enumerate(sheet.header) if title in _IDENTITY]
    return Gradebook("canvas", sheet, entries, grades, item, [*identity, grades])


def _assignment_column(sheet: Sheet, wanted: str | None) -> tuple[int, str]:
    """Never a new column: Canvas would make a new assignment of it."""
    assignments = {
        index: match
        for index, title in enumerate(sheet.header)
        if (match := _ASSIGNMENT.fullmatch(title)) and not _TOTAL.fullmatch(match["title"])
    }
    chosen = [
        (index, match["id"])
        for index, match in assignments.items()
        if wanted is None or fold(wanted) in map(fold, (match[0], *match.groups()))
    ]
    if len(chosen) == 1:
        return chosen[0]
    if not assignments:
        raise UserError(
            f"{sheet.path} has no assignment column, such as `Project 3 (1234)`. "
            "Publish the assignment in Canvas, and export the gradebook again."
        )
    raise WhichColumn([match[0] for match in assignments.values()])
