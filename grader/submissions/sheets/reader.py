"""Reads a table however a spreadsheet saved it."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from grader.decoding import decode, read_given
from grader.errors import UserError
from grader.submissions.sheets.sheet import Row, Sheet, fold

_ZIP_SIGNATURE, _OLD_WORKBOOK_SIGNATURE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_BYTES = 20_000_000
_LINES_ABOVE_HEADER = 50


def read_sheet(path: Path, titles: Sequence[str | tuple[str, ...]], advice: str) -> Sheet:
    """The table whose header has these titles. A tuple stands for any one of its titles."""
    choices = [(each,) if isinstance(each, str) else each for each in titles]

    def has_titles(cells: Sequence[str]) -> bool:
        present = set(map(fold, cells))
        return all(not present.isdisjoint(map(fold, choice)) for choice in choices)

    if sheet := read_table(path, has_titles):
        return sheet
    wanted = " and ".join(choice[0] for choice in choices)
    raise UserError(f"{path} has no header row with {wanted}. {advice}")


def read_table(path: Path, is_header: Callable[[Sequence[str]], bool]) -> Sheet | None:
    """Whatever is above the header, or is empty, is dropped."""
    tables = (_find_table(path, _lines(text), is_header) for text in _texts(path))
    return next(filter(None, tables), None)


def _find_table(
    path: Path, lines: list[str], is_header: Callable[[Sequence[str]], bool]
) -> Sheet | None:
    headers = []
    for number, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        for separator in ",;\t|":
            cells = [cell.strip().strip('"') for cell in line.split(separator)]
            if is_header(cells):
                headers.append((sum(map(bool, cells)), number, separator))
    if not headers:
        return None
    # A title, or a line that is split at the wrong mark, has fewer cells than the header.
    _, number, separator = max(headers, key=lambda header: header[0])
    return _table(path, _rows(path, lines, number, separator))


def _texts(path: Path) -> Iterable[str]:
    """As CSV. A workbook has one for each of its sheets."""
    if path.is_file() and path.stat().st_size > _MOST_BYTES:
        raise UserError(f"{path} is larger than {_MOST_BYTES // 10**6} MB. Is it the right file?")
    data = read_given(path)
    if data.startswith(_OLD_WORKBOOK_SIGNATURE):
        raise UserError(f"{path} is an .xls workbook, or has a password. Save it as .xlsx or CSV.")
    if data.startswith(_ZIP_SIGNATURE):
        from grader.submissions.sheets.workbook import sheets_as_csv  # Slow to import.

        return sheets_as_csv(path, data)
    return [decode(data, keep_line_ends=True)]  # A comment has to go back to Moodle as it came.


def _lines(text: str) -> list[str]:
    return io.StringIO(text.replace("\0", ""), newline="").readlines()


def _rows(path: Path, lines: list[str], start: int, separator: str) -> Iterator[Row]:
    csv.field_size_limit(_MOST_BYTES)  # Moodle's worksheet holds whole texts, with their pictures.
    reader = csv.reader(lines[start:], delimiter=separator, skipinitialspace=True, strict=True)
    line = start + 1
    try:
        for cells in reader:
            if any(stripped := [cell.strip() for cell in cells]):
                yield Row(line, stripped, cells)
            line = start + reader.line_num + 1
    except csv.Error as problem:
        raise UserError(
            f"{path}, line {line}: broken CSV ({problem}). Check its quotation marks."
        ) from None


def _table(path: Path, rows: Iterator[Row]) -> Sheet:
    titles = next(rows).cells
    titled = [index for index, title in enumerate(titles) if title]
    sheet = Sheet(path, [titles[index] for index in titled], [])

    def under_titles(cells: list[str]) -> list[str]:
        return [cells[index] if index < len(cells) else "" for index in titled]

    for row in rows:
        kept = under_titles(row.cells)
        if sum(map(bool, kept)) < sum(map(bool, row.cells)):
            raise sheet.problem(row, "a value has no column title. Give it one, or remove it.")
        if kept != sheet.header:  # Pasting one list under another repeats the header.
            sheet.rows.append(Row(row.line, kept, under_titles(row.verbatim)))
    return sheet
