"""Keeps grades from being posted under a course file that they do not reflect."""

import os
from pathlib import Path

from grader.errors import UserError
from grader.results.importer import unfinished_message
from grader.results.standing import Results
from grader.submissions.roster import Records


def refuse_outdated(results: Results, *, as_graded: bool = False) -> None:
    """With `as_graded`, results pass that cannot be checked, but none that are known to be old."""
    if results.folder.unfinished.exists():
        raise UserError(unfinished_message(results.folder))
    manifest = results.manifest
    then, now = manifest.request, manifest.request.seen_from(results.folder.path)
    files = [path for path in (now.course, now.roster) if path]
    if not manifest.course:
        doubt = (
            "These results were made by 0.1.0, which took a team's id for a person's and kept no "
            "record of the course file."
        )
    elif moved := now.missing("course", "roster"):
        doubt = f"{moved[0]} has moved, and may have changed since the class was graded."
    else:
        places = zip((now.course, now.roster), (then.course, then.roster), strict=True)
        folders = {_folder(new): _folder(old) for new, old in places if new and old and new != old}
        if files and Records(now.settings()).digest(folders) != manifest.course:
            raise UserError(
                f"{' or '.join(files)}, or a file that it names, has changed since the class was "
                "graded. Repeat `grader grade` first: it grades again only what the change affects."
            )
        return
    if not as_graded:
        raise UserError(
            f"{doubt} Repeat `grader grade` first, which keeps your overrides. "
            "To export the grades as they stand, add --as-graded."
        )


def _folder(path: str) -> str:
    return f"{Path(path).parent}{os.sep}"
