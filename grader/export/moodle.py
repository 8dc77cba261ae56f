"""Reads the grading worksheet that Moodle offers for an assignment."""

import re
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import Entry, Gradebook, other_ids, read_maximum
from grader.export.sheet import Row, fold, read_sheet

_PARTICIPANT = re.compile(r"^participant\s*", re.IGNORECASE)


def read_moodle(path: Path, points: float | None) -> Gradebook:
    sheet = read_sheet(
        path,
        ["Identifier", "Grade"],
        "With Moodle's language set to English, choose Download grading worksheet.",
    )
    identifiers, grades = sheet.column("Identifier"), sheet.column("Grade")
    sheet.column("Last modified (grade)")  # Moodle refuses a file without it.
    names, maxima, changeable = map(
        sheet.find, ("Full name", "Maximum Grade", "Grade can be changed")
    )
    sheet.use_decimal_points(grades)
    if maxima is not None:
        sheet.use_decimal_points(maxima)

    def maximum(row: Row) -> float:
        if points:
            return points
        if maxima is None:
            raise UserError(f"{path} has no Maximum Grade column. Give the maximum with --points.")
        return read_maximum(sheet, row, maxima)

    entries = []
    for row in sheet.rows:
        if not _PARTICIPANT.match(row.cells[identifiers]):
            raise sheet.problem(row, "the Identifier is not `Participant` and a number.")
        participant = _PARTICIPANT.sub("", row.cells[identifiers])
        row.cells[identifiers] = f"Participant {participant}"
        ids = other_ids(sheet, row, "ID number", "Username", "Email address")
        entries.append(
            Entry(
                row,
                "Participant" if names is None else row.cells[names],  # Blind marking has no names.
                {"Identifier": participant, **ids},
                maximum(row),
                locked=changeable is not None and fold(row.cells[changeable]) == "no",
            )
        )
    return Gradebook("moodle", sheet, entries, grades, "worksheet", sheet.find("Feedback comments"))
