"""Keeps grades from being posted under a course file that they do not reflect."""

from pathlib import Path

from grader.errors import UserError
from grader.results.folder import ResultsFolder
from grader.results.request import Request
from grader.roster import Records


def check_course(results: Path) -> str | None:
    """Raises UserError if it has changed. Gives a warning where that cannot be told."""
    manifest = ResultsFolder(results).finished_manifest()
    files = [path for key in ("course", "roster") if (path := manifest.request.get(key))]
    if not files:
        return None
    named = " or ".join(files)
    if not manifest.course or not all(Path(path).exists() for path in files):
        why = "it has moved" if manifest.course else "an older grader made these results"
        return f"Whether {named} has changed since grading cannot be told, as {why}."
    if Records(Request(**manifest.request).settings()).digest() != manifest.course:
        raise UserError(
            f"{named}, or a file that it names, has changed since the class was graded. "
            "Repeat `grader grade` first: it grades again only what the change affects."
        )
    return None
