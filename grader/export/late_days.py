"""Writes the table of free late days, which the next assignment starts from."""

from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import as_csv
from grader.export.history import History
from grader.results import safe_cell
from grader.results.folder import ResultsFolder
from grader.results.request import Request


def export_late_days(results: Path, target: Path) -> None:
    manifest = ResultsFolder(results).finished_manifest()
    if not manifest.free_days:
        raise UserError(
            "This class was graded without free late days. "
            "Set deadline.free_days or deadline.balances in the course file, and grade again."
        )
    if str(target.resolve()) == Request.recorded(manifest).settings().deadline.balances:
        raise UserError(
            f"{target} is what this assignment starts from, so the days would be spent twice. "
            "Name another file with --to."
        )
    table = as_csv(map(safe_cell, row) for row in manifest.free_days)
    History.load(results).write(results, target, table)
