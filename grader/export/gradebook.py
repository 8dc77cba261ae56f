"""What any LMS's gradebook comes down to: a row per student, with a cell to fill."""

from collections.abc import Mapping
from dataclasses import dataclass

from grader.export.numbers import plain_number
from grader.export.sheet import Row, Sheet


@dataclass(frozen=True)
class Entry:
    row: Row
    name: str
    ids: Mapping[str, str]
    """By column title, the LMS's own id first."""
    maximum: float
    locked: bool = False

    @property
    def id(self) -> str:
        return next(iter(self.ids.values()))


@dataclass(frozen=True)
class Gradebook:
    lms: str
    sheet: Sheet
    entries: list[Entry]
    grade_column: int
    item: str
    """Tells this column from the course's others, in every download."""
    comment_column: int | None = None


def other_ids(sheet: Sheet, row: Row, *titles: str) -> dict[str, str]:
    columns = {title: sheet.find(title) for title in titles}
    return {title: row.cells[index] for title, index in columns.items() if index is not None}


def read_maximum(sheet: Sheet, row: Row, column: int) -> float:
    maximum = float(plain_number(row.cells[column]) or 0)
    if maximum <= 0:
        raise sheet.problem(
            row, f"cannot take {row.cells[column]!r} as the maximum grade. Give it with --points."
        )
    return maximum
