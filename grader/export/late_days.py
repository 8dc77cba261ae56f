"""Writes the table of free late days, which the next assignment starts from."""

from collections.abc import Sequence
from pathlib import Path

from grader.errors import UserError
from grader.export.gradebook import as_csv
from grader.export.history import History
from grader.results.spreadsheet import safe_cell
from grader.results.standing import Results


def export_late_days(results: Results, target: Path) -> None:
    manifest = results.manifest
    if not manifest.free_days:
        raise UserError(
            "This class was graded without free late days. "
            "Set deadline.free_days or deadline.balances in the course file, and grade again."
        )
    settings = manifest.request.seen_from(results.folder.path).settings()
    if str(target.resolve()) == settings.deadline.balances:
        raise UserError(
            f"{target} is what this assignment starts from, so the days would be spent twice. "
            "Name another file with --to."
        )
    lates = (results.hand_in(student).late if student else None for student in manifest.paid_for)
    used = [late.get("free_days", 0) if late else 0 for late in lates]
    table = as_csv(map(safe_cell, row) for row in after_spending(manifest.free_days, used))
    History.load(results.folder).write(results.folder, target, table)


def after_spending(table: Sequence[Sequence[str]], used: Sequence[int]) -> list[list[str]]:
    """Its last columns are the days before, used and left. The hand-in that counts uses them."""
    header, *rows = map(list, table)
    for row, days in zip(rows, used, strict=False):
        row[-2:] = str(days), str(max(0, int(row[-3]) - days))
    return [header, *rows]
