"""Writes a results folder's page, holding one report in memory at a time."""

from collections.abc import Iterable
from pathlib import Path

from grader.page.overview import Overview
from grader.page.rendering import render
from grader.page.student import StudentFiles
from grader.report.model import Report
from grader.results import write_atomically


def write_pages(folder: Path, reports: Iterable[Report]) -> None:
    """Writes `index.html`, `page/` and `feedback/` for the whole class, skipping the unchanged."""
    for subfolder in ("page", "feedback"):
        (folder / subfolder).mkdir(parents=True, exist_ok=True)
    overview = Overview()
    for report in reports:
        overview.add(report, StudentFiles(folder, report["student"]).update(report))
    write_atomically(folder / "index.html", render("index.html", overview=overview, folder=folder))

    # A file system that ignores case keeps a file's old spelling, so names alone cannot tell.
    present = {row.student.casefold(): row.student for row in overview.rows}
    for files in StudentFiles.found_in(folder):
        namesake = present.get(files.student.casefold())
        if namesake is None or not files.same_as(StudentFiles(folder, namesake)):
            files.remove_if_ours()
