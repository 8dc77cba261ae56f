"""Tables that people download, type or save again in a spreadsheet."""

from grader.submissions.sheets.numbers import plain_id, plain_number
from grader.submissions.sheets.reader import read_sheet, read_table
from grader.submissions.sheets.sheet import Row, Sheet, fold

__all__ = ["Row", "Sheet", "fold", "plain_id", "plain_number", "read_sheet", "read_table"]
