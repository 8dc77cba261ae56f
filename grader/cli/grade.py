"""`grader grade`."""

import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import (
    ExitStatus,
    isolated_option,
    no_sandbox_option,
    settings_from,
    settings_options,
)

if TYPE_CHECKING:
    from grader.batch.run import Request
    from grader.batch.summary import Summary
    from grader.settings import Settings

_INTERRUPTED = 128 + signal.SIGINT

out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="results",
    show_default=True,
    metavar="DIR",
    help="The results folder.",
)


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@out_option
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many to grade at once. [default: one per core]",
)
@settings_options
@no_sandbox_option
@isolated_option
def grade(
    path: Path,
    out: Path,
    jobs: int | None,
    course: Path | None,
    assignment: str | None,
    language: str | None,
    seed: int | None,
    no_sandbox: bool,
    isolated: bool,
) -> None:
    """Grade a class: a folder of submissions, or an LMS download.

    Repeat the command to carry on after an interruption, or to regrade what has changed.
    """
    from grader.batch.run import Request
    from grader.batch.terminal import print_summary

    request = Request(
        str(path.resolve()),
        str(course.resolve()) if course else None,
        _anchored(assignment) if assignment else None,
        language,
        seed,
        isolated,
    )
    summary = carry_out(request, out, no_sandbox, jobs)
    print_summary(summary, out)
    sys.exit(ExitStatus.GRADER_ERROR if summary.has_error else ExitStatus.OK)


def settings_of(request: "Request") -> "Settings":
    return settings_from(
        Path(request.course) if request.course else None,
        assignment=request.assignment,
        language=request.language,
        seed=request.seed,
    )


def carry_out(request: "Request", out: Path, no_sandbox: bool, jobs: int | None) -> "Summary":
    from grader.batch.job import Setup
    from grader.batch.run import run_class
    from grader.batch.terminal import progress_bar
    from grader.results.folder import ResultsFolder

    setup = Setup(settings_of(request), "none" if no_sandbox else "default", request.isolated)
    # A plain `kill` then removes the unpacked submissions too.
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with progress_bar() as progress:
            return run_class(ResultsFolder(out), request, setup, jobs, progress)
    except KeyboardInterrupt:
        click.echo("\nStopped. Repeat the `grader grade` command to carry on.", err=True)
        sys.exit(_INTERRUPTED)
    finally:
        signal.signal(signal.SIGTERM, handler)


def _anchored(assignment: str) -> str:
    """An assignment folder must be found again by a `grader override` run from elsewhere."""
    from grader.assignments import BUILT_IN

    is_folder = assignment not in BUILT_IN and Path(assignment).is_dir()
    return str(Path(assignment).resolve()) if is_folder else assignment
