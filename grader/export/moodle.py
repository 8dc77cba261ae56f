"""Reads the grading worksheet that Moodle offers for an assignment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import (
    Gradebook,
    GradebookRow,
    read_maximum,
    respell,
    use_decimal_points,
)
from grader.sheets import Row, Sheet, fold, plain_number, read_table

_PARTICIPANT = re.compile(r"(?P<word>[^\d@]+?)\s*(?P<id>\d+)")
_MODIFIED = re.compile(r".+[(\uff08].+[)\uff09]")
"""How `Last modified (submission)` and `Last modified (grade)` end, in any language."""
_IDS = ("ID number", "Username", "Email address")
_IMPORTED = ("Identifier", "Grade", "Last modified (grade)", "Feedback comments")
_IN_ENGLISH = "With Moodle's language set to English, choose Download grading worksheet."


@dataclass(frozen=True)
class _Columns:
    identifier: int
    grade: int
    maximum: int | None
    name: int | None
    ids: Sequence[int]
    teams: Sequence[int]
    comment: int | None
    changeable: int | None = None


def read_moodle(path: Path, points: float | None) -> Gradebook:
    english = read_table(path, lambda cells: {"identifier", "grade"} <= set(map(fold, cells)))
    sheet = english or read_table(path, lambda cells: len(_modified(cells)) >= 2)
    if sheet is None or sheet.find("SIS Login ID") is not None:  # Canvas's titles end alike.
        raise UserError(f"{path} has no header row with Identifier and Grade. {_IN_ENGLISH}")
    columns = _by_title(sheet) if english else _by_order(sheet)
    for column in (columns.grade, columns.maximum):
        if column is not None:
            use_decimal_points(sheet, column)
    entries = [_entry(sheet, row, columns, points) for row in sheet.rows]
    everything = range(len(sheet.header))  # Moodle reads only the grade and the feedback.
    of_teams = bool(english and columns.teams)
    return Gradebook(
        "moodle",
        sheet,
        entries,
        columns.grade,
        "worksheet",
        everything,
        columns.comment,
        of_teams,
        not english,
    )


def _by_title(sheet: Sheet) -> _Columns:
    def present(*titles: str) -> list[int]:
        return [column for column in map(sheet.find, titles) if column is not None]

    sheet.column("Last modified (grade)")  # Moodle refuses a file without it.
    respell(sheet, *_IMPORTED, *_IDS, "Full name", "Maximum Grade", "Grade can be changed")
    return _Columns(
        sheet.column("Identifier"),
        sheet.column("Grade"),
        sheet.find("Maximum Grade"),
        sheet.find("Full name"),
        present(*_IDS),
        present("Group"),
        sheet.find("Feedback comments"),
        sheet.find("Grade can be changed"),
    )


def _by_order(sheet: Sheet) -> _Columns:
    """The maximum is the last number that all rows share, and the grade comes just before it."""
    modified = _modified(sheet.header)

    def is_maximum(column: int) -> bool:
        maxima = {plain_number(row.cells[column]) for row in sheet.rows}
        grades = (row.cells[column - 1] for row in sheet.rows)
        return (
            len(maxima) == 1 and None not in maxima and all(map(plain_number, filter(None, grades)))
        )

    maximum = max(filter(is_maximum, range(3, modified[-2])), default=None)
    after = range(modified[-1] + 1, len(sheet.header))
    if maximum is None or len(after) > 1:
        raise UserError(f"The order of the columns in {sheet.path} is not plain. {_IN_ENGLISH}")
    between = range(2, maximum - 1)
    return _Columns(0, maximum - 1, maximum, 1, between, between, after[0] if after else None)


def _modified(header: Sequence[str]) -> list[int]:
    return [column for column, title in enumerate(header) if _MODIFIED.fullmatch(title)]


def _entry(sheet: Sheet, row: Row, columns: _Columns, points: float | None) -> GradebookRow:
    participant = _PARTICIPANT.fullmatch(row.cells[columns.identifier])
    if not participant:
        raise sheet.problem(row, "the Identifier is not `Participant` and a number.")
    if fold(participant["word"]) == "participant":
        row.cells[columns.identifier] = f"Participant {participant['id']}"
    if not points:
        if columns.maximum is None:
            raise UserError(
                f"{sheet.path} has no Maximum Grade column. Give the maximum with --points."
            )
        points = read_maximum(sheet, row, columns.maximum)
    ids = {sheet.header[column]: row.cells[column] for column in columns.ids}
    return GradebookRow(
        row,
        None if columns.name is None else row.cells[columns.name],
        {sheet.header[columns.identifier]: participant["id"], **ids},
        points,
        locked=columns.changeable is not None and fold(row.cells[columns.changeable]) == "no",
        teams=tuple(row.cells[column] for column in columns.teams),
    )
