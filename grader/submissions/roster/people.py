"""Reads a table with a row per student: a typed list, or an LMS's own gradebook."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.errors import UserError
from grader.submissions.sheets import Row, Sheet, fold, read_table

_NAME = ("Name", "Full name", "Student", "Student name")
_FIRST_NAME = ("First name", "Given name", "First")
_LAST_NAME = ("Last name", "Surname", "Family name", "Last")
_TEAM = ("Team", "Team name", "Group", "Group name")
_SECTION = ("Section", "Sections", "Section name")
_ID = re.compile(
    r"(?!team|group|section|course|.*group)"
    r"((s|u|net|.*(user|login|student|canvas|lms|anon|anonymous|github|integration))?id"
    r"|orgdefinedid"
    r"|.*(identifier|login|username|email|emailaddress|folder|foldername)"
    r"|(student|id)(number|no\.?|#)|github|user|repo|repository)"
)
"""For a title as `fold` gives it."""
_NOT_STUDENTS = ("pointspossible", "student,test", "teststudent")
"""Rows that Canvas adds to a gradebook."""
_NO_TEAM = re.compile(
    r"0*|[x?]+|n/?a|#n/a|no|none|nil|null|tb[ad]|solo|alone|self|single|individual(ly|s)?"
    r"|un(assigned|grouped)|notassigned|default(group)?|work(s|ing)?alone"
    r"|(no|without|not(in|amemberof)(a|any)?)(group|team|partner)s?"
)
"""What people write for a student without a team, as `fold` gives it. A dash folds to nothing."""


@dataclass(frozen=True, eq=False)
class Person:
    row: Row
    name: str | None
    ids: Mapping[str, str]
    """By column title, in the form of `plain_id`."""
    team: str | None
    section: str | None

    def __str__(self) -> str:
        return f"{self.name or next(iter(self.ids.values()), self.team)} (line {self.row.line})"


@dataclass(frozen=True)
class People:
    sheet: Sheet
    persons: Sequence[Person]


def read_people(path: Path) -> People:
    sheet = read_table(path, lambda cells: any(map(_identifies, cells)))
    if sheet is None:
        raise UserError(
            f"{path} has no header row with a column that tells who is meant, "
            "such as Name, ID, Email, Username or Folder."
        )
    columns = _Columns(sheet)
    distinct = {tuple(row.cells): row for row in reversed(sheet.rows)}.values()
    persons = [columns.person(row) for row in sorted(distinct, key=lambda row: row.line)]
    return People(
        sheet,
        [
            each
            for each in persons
            if (each.name or each.ids or each.team) and fold(each.name or "") not in _NOT_STUDENTS
        ],
    )


def _identifies(title: str) -> bool:
    return _holds_ids(title) or fold(title) in map(fold, (*_NAME, *_LAST_NAME, *_TEAM))


def _holds_ids(title: str) -> bool:
    """`Campus ID` does, but not `Paid`."""
    return bool(_ID.fullmatch(fold(re.sub(r"(?i)[ _]id$", "user id", title))))


class _Columns:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._ids = [index for index, title in enumerate(sheet.header) if _holds_ids(title)]
        self._texts = [
            sheet.find(*titles) for titles in (_NAME, _FIRST_NAME, _LAST_NAME, _TEAM, _SECTION)
        ]
        identifier = sheet.find("identifier", "roster_identifier")
        self._is_classroom = identifier is not None and sheet.find("github_username") is not None
        if self._is_classroom:  # GitHub Classroom's `name` is a nickname from the profile.
            self._texts[0] = identifier

    def person(self, row: Row) -> Person:
        name, first, last, team, section = (
            "" if column is None else " ".join(row.cells[column].split()) for column in self._texts
        )
        ids = {
            self._sheet.header[column]: re.sub(r"^participant(?=\d+$)", "", id)
            for column in self._ids
            if (id := self._sheet.id(row, column))
        }
        is_an_id = re.fullmatch(r"\S+" if self._is_classroom else r"[\d\W]+|\S+@\S+", name)
        if self._texts[0] is not None and is_an_id:
            ids[self._sheet.header[self._texts[0]]], name = self._sheet.id(row, self._texts[0]), ""
        name = f"{first} {last}".strip() if last or not name else name
        team = "" if _NO_TEAM.fullmatch(fold(team).strip("().\u2013\u2014")) else team
        return Person(row, name or None, ids, team or None, section or None)
