"""Keeps grades from being posted under a course file that they do not reflect."""

from pathlib import Path

from grader.errors import UserError
from grader.results.folder import ResultsFolder
from grader.results.request import Request
from grader.roster import Records


def refuse_outdated(results: Path, *, as_graded: bool) -> None:
    """With `as_graded`, results pass that cannot be checked, but none that are known to be old."""
    manifest = ResultsFolder(results).finished_manifest()
    files = [path for key in ("course", "roster") if (path := manifest.request.get(key))]
    if not manifest.course:
        doubt = (
            "These results were made by 0.1.0, which took a team's id for a person's and kept no "
            "record of the course file."
        )
    elif moved := [path for path in files if not Path(path).exists()]:
        doubt = f"{moved[0]} has moved, and may have changed since the class was graded."
    elif files and Records(Request(**manifest.request).settings()).digest() != manifest.course:
        raise UserError(
            f"{' or '.join(files)}, or a file that it names, has changed since the class was "
            "graded. Repeat `grader grade` first: it grades again only what the change affects."
        )
    else:
        return
    if not as_graded:
        raise UserError(
            f"{doubt} Repeat `grader grade` first, which keeps your overrides. "
            "To export the grades as they stand, add --as-graded."
        )
