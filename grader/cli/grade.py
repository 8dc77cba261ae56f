import sys
from pathlib import Path

import click

from grader.cli.class_run import carry_out
from grader.cli.common import (
    ExitStatus,
    isolated_option,
    no_sandbox_option,
    out_option,
    settings_options,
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
@click.option(
    "--explain", is_flag=True, help="Also search for the one change that mends each fault."
)
@settings_options
@click.option(
    "--roster",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A CSV file of names, ids, sections and teams, or the LMS's gradebook.",
)
@no_sandbox_option
@isolated_option
def grade(
    path: Path,
    out: Path,
    jobs: int | None,
    explain: bool,
    course: Path | None,
    assignment: str | None,
    language: str | None,
    seed: int | None,
    roster: Path | None,
    no_sandbox: bool,
    isolated: bool,
) -> None:
    """Grade a class: a folder of submissions, or an LMS download.

    Repeat the command to carry on after an interruption, or to regrade what has changed.
    """
    from grader.batch.terminal import print_summary
    from grader.results.request import Request

    request = Request(
        str(path.resolve()),
        str(course.resolve()) if course else None,
        _anchored(assignment) if assignment else None,
        language,
        seed,
        isolated,
        str(roster.resolve()) if roster else None,
    )
    summary = carry_out(request, out, no_sandbox, jobs, explain)
    print_summary(summary, out)
    sys.exit(ExitStatus.GRADER_ERROR if summary.has_error else ExitStatus.OK)


def _anchored(assignment: str) -> str:
    """An assignment folder must be found again by a `grader override` run from elsewhere."""
    from grader.assignments import BUILT_IN

    is_folder = assignment not in BUILT_IN and Path(assignment).is_dir()
    return str(Path(assignment).resolve()) if is_folder else assignment
