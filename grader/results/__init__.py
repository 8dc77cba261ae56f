"""The results folder: what a class run leaves behind, and what people decide about it."""

from grader.results.files import write_atomically
from grader.results.reading import read_reports
from grader.results.spreadsheet import safe_cell

__all__ = ["read_reports", "safe_cell", "write_atomically"]
