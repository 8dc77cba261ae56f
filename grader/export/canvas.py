"""Reads the gradebook that Canvas exports."""

import re
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import Entry, Gradebook, other_ids, read_maximum
from grader.export.numbers import plain_id
from grader.export.sheet import Sheet, fold, read_sheet

_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\((?P<id>\d+)\)", re.DOTALL)


def read_canvas(path: Path, column: str | None, points: float | None) -> Gradebook:
    sheet = read_sheet(path, ["Student", "ID"], "In Canvas, choose Grades, then Export.")
    names, ids, sections = (sheet.column(title) for title in ("Student", "ID", "Section"))
    if (names, ids) != (0, 1):
        raise UserError(f"{path} must start with the Student and ID columns. Download it again.")
    for index in range(sections + 1, len(sheet.header)):
        sheet.use_decimal_points(index)
    grades, item = _assignment_column(sheet, column)

    possible = next(
        (row for row in sheet.rows if fold(row.cells[names]) == "points possible"), None
    )
    if possible:
        possible.cells[names] = "Points Possible"
        points = points or read_maximum(sheet, possible, grades)
    elif not points:
        raise UserError(f"{path} has no Points Possible row. Give the maximum with --points.")
    entries = []
    for row in sheet.rows:
        if row is possible or not (row.cells[names] or row.cells[ids]):
            continue  # Canvas has further rows about the assignments, such as Manual Posting.
        row.cells[ids] = plain_id(row.cells[ids])
        known_as = {"ID": row.cells[ids], **other_ids(sheet, row, "SIS User ID", "SIS Login ID")}
        if not row.cells[ids]:
            raise sheet.problem(row, "there is no ID. Remove the row, or download again.")
        entries.append(Entry(row, row.cells[names], known_as, points))
    return Gradebook("canvas", sheet, entries, grades, item)


def _assignment_column(sheet: Sheet, wanted: str | None) -> tuple[int, str]:
    """Never a new column: Canvas would make a new assignment of it."""
    assignments = {
        index: match
        for index, title in enumerate(sheet.header)
        if (match := _ASSIGNMENT.fullmatch(title))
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
    listed = "".join(f"\n  {match[0]}" for match in assignments.values())
    raise UserError(f"Give --column the title or the number of one of these:{listed}")
