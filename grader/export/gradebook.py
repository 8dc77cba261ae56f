"""What any LMS's gradebook comes down to: a row per student, with a cell to fill."""

import codecs
import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from grader.results.spreadsheet import safe_cell
from grader.sheets import Row, Sheet, plain_number

# Moodle writes a lone dash for "never", and needs it back.
_HARMLESS = re.compile(r"-[\d.,]*%?")


@dataclass(frozen=True, eq=False)
class GradebookRow:
    row: Row
    name: str | None
    """None under blind marking."""
    ids: Mapping[str, str]
    """By column title, the LMS's own id first."""
    maximum: float
    locked: bool = False
    teams: tuple[str, ...] = ()
    """The cells that may name the student's team."""
    team: None = None

    @property
    def id(self) -> str:
        return next(iter(self.ids.values()))

    @property
    def label(self) -> str:
        return f"{self.name or 'Participant'} ({self.id})"


@dataclass(frozen=True)
class Gradebook:
    lms: Literal["canvas", "moodle"]
    sheet: Sheet
    entries: list[GradebookRow]
    grade_column: int
    item: str
    """Tells this column from the course's others, in every download."""
    imported: Sequence[int]
    """The columns that go back to the LMS."""
    comment_column: int | None = None
    of_teams: bool = False
    """It says that the work was handed in by teams."""
    is_translated: bool = False
    """Its titles are not in English."""

    def to_csv(self, changed: Collection[GradebookRow]) -> bytes:
        """Canvas gets only the rows that change, as it posts a blank to a whole group."""

        def written(row: Row, column: int) -> str:
            if column == self.comment_column:  # Staff wrote it, and Moodle saves any difference.
                return row.verbatim[column]
            cell = row.cells[column]
            return cell if _HARMLESS.fullmatch(cell) else safe_cell(cell)

        header = [self.sheet.header[column] for column in self.imported]
        idle = {each.row.line for each in self.entries if each not in changed}
        kept = (row for row in self.sheet.rows if self.lms != "canvas" or row.line not in idle)
        data = as_csv(
            [header, *([written(row, column) for column in self.imported] for row in kept)]
        )
        # Canvas may take the byte order mark for a part of this title.
        return data.removeprefix(codecs.BOM_UTF8) if header[0] == "LastName" else data


def as_csv(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def respell(sheet: Sheet, *titles: str) -> None:
    """An LMS knows its titles in one spelling only."""
    for title in titles:
        if (column := sheet.find(title)) is not None:
            sheet.header[column] = title


def use_decimal_points(sheet: Sheet, column: int) -> None:
    for row in sheet.rows:
        row.cells[column] = plain_number(row.cells[column]) or row.cells[column]


def read_maximum(sheet: Sheet, row: Row, column: int) -> float:
    maximum = float(plain_number(row.cells[column]) or 0)
    if maximum <= 0:
        raise sheet.problem(
            row, f"cannot take {row.cells[column]!r} as the maximum grade. Give it with --points."
        )
    return maximum
