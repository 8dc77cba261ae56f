"""`grader check --watch`: one warm grader, which answers each save."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import watchfiles
from rich.console import Console

from grader.errors import UserError
from grader.grading import Grader
from grader.report.audience import as_graded
from grader.report.model import Report
from grader.report.terminal import Replay, say, show_progress
from grader.settings import Guidance
from grader.submission import Submission
from grader.submissions.intake import load_submission

_QUIET_MS = 15
"""An editor's writes for one save come closer together than this."""
_FIRST_CHECK_MS = 50
_RENAME_SECONDS = 0.5


def watch(grader: Grader, path: Path, guidance: Guidance, replay: Replay) -> None:
    """Until it is interrupted."""
    console = Console()
    checked: Submission | None = None
    baseline: Report | None = None
    for _ in _saves(path):
        try:
            submission = _saved(path, checked)
        except UserError as problem:
            console.clear()
            say(console, str(problem), style="red")
            checked = None
            continue
        if checked and (checked.files, checked.refusal) == (submission.files, submission.refusal):
            continue
        checked = submission
        report = grader.grade(submission, guidance)
        console.clear()
        say(console, f"Checked at {datetime.now():%H:%M:%S}\n", style="dim")
        show_progress(console, baseline, report, replay)
        grader.examiner.get_ready()
        say(console, "Waiting for the next save. Ctrl-C stops.\n", style="dim")
        # Work that is mended after a typing slip is compared with how it was before the slip.
        if baseline is None or as_graded(report)["criteria"][0]["status"] == "passed":
            baseline = report


def _saved(path: Path, before: Submission | None) -> Submission:
    """Some editors save by renaming the file away, and then renaming a new one to its name."""
    submission = load_submission(path)
    if before and before.files.keys() - submission.files.keys():
        time.sleep(_RENAME_SECONDS)
        return load_submission(path)
    return submission


def _saves(path: Path) -> Iterator[None]:
    """A watcher goes deaf when its folder is deleted, so one that comes back gets a new one."""
    is_folder = path.is_dir()
    folder = (path if is_folder else path.parent).absolute()  # A file may be saved by replacing it.
    while True:
        with suppress(FileNotFoundError):
            yield from _changes_in(folder, recursive=is_folder)
        yield
        while not folder.is_dir():
            time.sleep(_RENAME_SECONDS)


def _changes_in(folder: Path, recursive: bool) -> Iterator[None]:
    """Also once at the start, when the watcher is listening and no save can be missed."""
    watched = folder.stat()
    batches = watchfiles.watch(
        folder,
        watch_filter=None,
        step=_QUIET_MS,
        rust_timeout=_FIRST_CHECK_MS,
        yield_on_timeout=True,
        recursive=recursive,
        ignore_permission_denied=True,
    )
    for number, changes in enumerate(batches):
        was_deleted = (watchfiles.Change.deleted, str(folder)) in changes
        if was_deleted or not os.path.samestat(watched, folder.stat()):
            return
        if changes or number == 0:
            yield
