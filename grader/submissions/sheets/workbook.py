"""Turns an .xlsx workbook into the text that saving its sheets as CSV would give."""

import csv
import io
import warnings
import zipfile
from datetime import datetime
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.styles.numbers import is_datetime

from grader.errors import UserError

_MOST_UNPACKED_BYTES = 100_000_000
_MOST_ROWS = 100_000
_MOST_CELLS = 5_000_000


def sheets_as_csv(path: Path, data: bytes) -> list[str]:
    """The sheet that was in view comes first. A formula gives its last value."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise UserError(f"{path} unpacks to more than {_MOST_UNPACKED_BYTES // 10**6} MB.")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and extensions.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = sorted(book.worksheets, key=lambda sheet: sheet is not book.active)
            return [_as_csv(path, sheet) for sheet in sheets]
    except UserError:
        raise
    except Exception as problem:  # openpyxl passes on whatever its parsers raise.
        raise UserError(
            f"{path} is an archive, but no .xlsx workbook that can be read. Save the table as CSV."
        ) from problem


def _as_csv(path: Path, sheet: Any) -> str:
    sheet.reset_dimensions()  # Some programs record a wrong size.
    text, cells = io.StringIO(), 0
    writer = csv.writer(text)
    for number, row in enumerate(sheet.iter_rows(), 1):
        shown = [_shown(cell) for cell in row]
        cells += len(shown)
        if cells > _MOST_CELLS or (number > _MOST_ROWS and any(shown)):
            raise UserError(f"{path} has more than {_MOST_ROWS:,} rows or {_MOST_CELLS:,} cells.")
        writer.writerow(shown)
    return text.getvalue()


def _shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        is_date_alone = is_datetime(cell.number_format) == "date" and not value.time().hour
        return f"{value:%Y-%m-%d}" if is_date_alone else f"{value:%Y-%m-%d %H:%M:%S}"
    if isinstance(value, float):
        # Four decimals, as three could be taken for thousands.
        return str(int(value)) if value.is_integer() else f"{value:.4f}"
    return "" if value is None else str(value)
