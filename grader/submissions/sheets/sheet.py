"""A table with a header. Each complaint names its file and line."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from grader.errors import UserError
from grader.submissions.sheets.numbers import lost_digits, plain_id, plain_number


@dataclass
class Row:
    line: int
    cells: list[str]
    """One for each column, without the spaces around it."""
    verbatim: list[str]


@dataclass
class Sheet:
    path: Path
    header: list[str]
    rows: list[Row]

    def find(self, *titles: str) -> int | None:
        """The column of the first of these titles that the sheet has."""
        for title in titles:
            found = [index for index, cell in enumerate(self.header) if fold(cell) == fold(title)]
            if len(found) > 1:
                raise UserError(f"{self.path} has {len(found)} columns called {title}. Keep one.")
            if found:
                return found[0]
        return None

    def column(self, *titles: str) -> int:
        index = self.find(*titles)
        if index is None:
            raise UserError(f"{self.path} has no {' or '.join(titles)} column.")
        return index

    def number(self, row: Row, column: int) -> float | None:
        """None for an empty cell."""
        cell = row.cells[column]
        if (number := plain_number(cell)) is None and cell:
            raise self.problem(
                row,
                f"{self.header[column]} is {cell!r}, which is not plainly one number. "
                "Write it like 7 or 7.5.",
            )
        return float(number) if number else None

    def id(self, row: Row, column: int) -> str:
        """In the form of `plain_id`."""
        cell = row.cells[column]
        if lost_digits(cell):
            raise self.problem(
                row, f"a spreadsheet has rounded the id to {cell}. Use the file as it was before."
            )
        return plain_id(cell)

    def problem(self, row: Row, message: str) -> UserError:
        return UserError(f"{self.path}, line {row.line}: {message}")


def fold(text: str) -> str:
    """The same for `Last name`, `LastName` and `last_name`."""
    return re.sub(r"[\s_\u200b\ufeff-]", "", unicodedata.normalize("NFKC", text)).casefold()
