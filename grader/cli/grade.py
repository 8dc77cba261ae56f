import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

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
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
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
    help="A table of names, ids, sections and teams, or the LMS's gradebook.",
)
@click.option("--forget", is_flag=True, help="Do without the options that earlier runs were given.")
@no_sandbox_option
@isolated_option
def grade(
    path: Path | None,
    out: Path,
    jobs: int | None,
    explain: bool,
    course: Path | None,
    assignment: str | None,
    language: str | None,
    seed: int | None,
    roster: Path | None,
    forget: bool,
    no_sandbox: bool,
    isolated: bool,
) -> None:
    """Grade a class: a folder of submissions, or an LMS download.

    Repeat the command to carry on after an interruption, or to grade what has changed. The results
    folder remembers PATH and the options.
    """
    from grader.cli.terminal import print_summary, say
    from grader.results.batch.run import recorded_request
    from grader.results.folder import ResultsFolder
    from grader.results.manifest import Request

    given: dict[str, Any] = {
        "path": path and str(path.resolve()),
        "course": course and str(course.resolve()),
        "assignment": assignment and _anchored(assignment),
        "language": language,
        "seed": seed,
        "roster": roster and str(roster.resolve()),
        "isolated": isolated or None,
    }
    recorded = recorded_request(ResultsFolder(out))
    earlier = Request(recorded.path) if forget else recorded
    request = replace(earlier, **{name: each for name, each in given.items() if each is not None})
    if not request.path:
        raise click.UsageError("Give the PATH of the class.")
    kept = {
        name: getattr(request, name) for name in given if given[name] is None and name != "path"
    }
    if words := [f"--{name} {each}".removesuffix(" True") for name, each in kept.items() if each]:
        say(f"As in the last run: {' '.join(words)}. --forget does without.")
    news, graded = carry_out(request, out, no_sandbox, jobs, explain)
    print_summary(news, graded, out)
    news.raise_if_blocked()
    sys.exit(ExitStatus.GRADER_ERROR if news.overview.flagged("error") else ExitStatus.OK)


def _anchored(assignment: str) -> str:
    """An assignment folder must be found again by a `grader override` run from elsewhere."""
    from grader.assignments import BUILT_IN

    is_folder = assignment not in BUILT_IN and Path(assignment).is_dir()
    return str(Path(assignment).resolve()) if is_folder else assignment
