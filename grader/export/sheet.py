"""Reads a gradebook however a spreadsheet saved it, and writes it as an LMS wants it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.decoding import decode, read_given
from grader.errors import UserError
from grader.export.numbers import plain_number
from grader.results import safe_cell

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# Moodle writes a lone dash for "never", and needs it back.
_HARMLESS = re.compile(r"-[\d.,]*%?")


@dataclass
class Row:
    line: int
    cells: list[str]


@dataclass
class Sheet:
    path: Path
    header: list[str]
    rows: list[Row]

    def find(self, title: str) -> int | None:
        """The column of this title. It gets this spelling, since the LMS knows no other."""
        found = [index for index, cell in enumerate(self.header) if fold(cell) == fold(title)]
        if len(found) > 1:
            raise UserError(f"{self.path} has {len(found)} columns called {title}. Keep one.")
        for index in found:
            self.header[index] = title
        return found[0] if found else None

    def column(self, title: str) -> int:
        index = self.find(title)
        if index is None:
            raise UserError(f"{self.path} has no {title} column. Download it again.")
        return index

    def use_decimal_points(self, column: int) -> None:
        for row in self.rows:
            row.cells[column] = plain_number(row.cells[column]) or row.cells[column]

    def problem(self, row: Row, message: str) -> UserError:
        return UserError(f"{self.path}, line {row.line}: {message}")

    def to_csv(self) -> bytes:
        text = io.StringIO()
        table = [self.header, *(row.cells for row in self.rows)]
        csv.writer(text).writerows([_defused(cell) for cell in cells] for cells in table)
        return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def read_sheet(path: Path, titles: Sequence[str], advice: str) -> Sheet:
    """The table whose header has these titles. Whatever is above it, or is empty, is dropped."""
    data = read_given(path)
    if data.startswith(_WORKBOOK_SIGNATURES):
        raise UserError(f"{path} is a workbook or an archive. Give the gradebook as a CSV file.")
    text = decode(data).replace("\0", "")
    wanted = set(map(fold, titles))
    for separator in ",;\t|":
        for number, line in enumerate(lines := io.StringIO(text).readlines()):
            if wanted <= {fold(cell.strip().strip('"')) for cell in line.split(separator)}:
                return _table(path, _rows(path, lines, number, separator))
    raise UserError(f"{path} has no header row with {' and '.join(titles)}. {advice}")


def fold(text: str) -> str:
    return " ".join(text.replace("_", " ").split()).casefold()


def _rows(path: Path, lines: list[str], start: int, separator: str) -> Iterator[Row]:
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            if any(stripped := [cell.strip() for cell in cells]):
                yield Row(line, stripped)
            line = start + reader.line_num + 1
    except csv.Error as problem:
        raise UserError(
            f"{path}, line {line}: broken CSV ({problem}). Download it again."
        ) from None


def _table(path: Path, rows: Iterator[Row]) -> Sheet:
    titles = next(rows).cells
    titled = [index for index, title in enumerate(titles) if title]
    sheet = Sheet(path, [titles[index] for index in titled], [])
    for row in rows:
        cells = row.cells + [""] * len(titles)
        kept = [cells[index] for index in titled]
        if sum(map(bool, kept)) < sum(map(bool, cells)):
            raise sheet.problem(row, "a value has no column title. Remove it, or download again.")
        sheet.rows.append(Row(row.line, kept))
    return sheet


def _defused(cell: str) -> str:
    return cell if _HARMLESS.fullmatch(cell) else safe_cell(cell)
