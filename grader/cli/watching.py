"""`grader check --watch`: one warm grader, which answers each save."""

from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import watchfiles
from rich.console import Console

from grader.errors import UserError
from grader.grading import Grader
from grader.intake import load_submission
from grader.report.audience import as_graded
from grader.report.model import Report
from grader.report.terminal import Replay, say, show_progress
from grader.settings import Guidance
from grader.submission import Submission

_QUIET_MS = 15
"""An editor's writes for one save come closer together than this."""
_FIRST_CHECK_MS = 50


def watch(grader: Grader, path: Path, guidance: Guidance, replay: Replay) -> None:
    """Until it is interrupted."""
    console = Console()
    checked: Submission | None = None
    baseline: Report | None = None
    for _ in _saves(path):
        try:
            submission = load_submission(path)
        except UserError as problem:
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


def _saves(path: Path) -> Iterator[None]:
    """Also once at the start, when the watcher is listening and no save can be missed."""
    is_folder = path.is_dir()
    batches = watchfiles.watch(
        path if is_folder else path.parent,  # An editor may save by replacing the file.
        watch_filter=None,
        step=_QUIET_MS,
        rust_timeout=_FIRST_CHECK_MS,
        yield_on_timeout=True,
        recursive=is_folder,
        ignore_permission_denied=True,
    )
    return (None for number, changes in enumerate(batches) if changes or number == 0)
