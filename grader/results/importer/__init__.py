"""Makes events of typed files, and opens what 0.1.0 and 0.2.0 stored.

Nothing else knows an old format. The ids of imported decisions come from their contents, so a file
that is imported twice, or on two machines, adds nothing the second time.
"""

from collections.abc import Callable
from pathlib import Path

from grader.errors import UserError
from grader.results.folder import ResultsFolder
from grader.results.importer import folders, message_groups, typed
from grader.results.standing import Results


def open_results(path: Path, say: Callable[[str], object] = lambda _: None) -> Results:
    """Imports whatever waits for it, and says so."""
    folder = ResultsFolder(path)
    upgrade(folder)
    if not folder.manifest.is_file():
        if folder.unfinished.is_file():
            raise UserError(unfinished_message(folder))
        raise UserError(f"{path} is not a results folder. Give the --out folder of `grader grade`.")
    results = Results.read(folder)
    if typed.waiting(results.other_files):
        with folder.publishing():
            for remark in typed.import_files(results.refreshed()):
                say(remark)
        results = results.refreshed()
    return message_groups.translate(results)


def upgrade(folder: ResultsFolder) -> None:
    if folders.is_old(folder):
        with folder.publishing():
            if folders.is_old(folder):
                folders.upgrade(folder)


def unfinished_message(folder: ResultsFolder) -> str:
    return (
        f"The run in {folder.path} has not finished. Wait for it or, if it was stopped, repeat "
        "`grader grade`: it carries on from there."
    )
