"""Carries out a class run, for `grader grade` and for overrides that need a regrade."""

import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from grader.results.manifest import Request
    from grader.web.publishing import News

_INTERRUPTED = 128 + signal.SIGINT


def carry_out(
    request: "Request", out: Path, no_sandbox: bool, jobs: int | None, explain: bool = False
) -> tuple["News", int]:
    """Gives the news, and how many students it graded."""
    from grader.cli.terminal import progress_bar, say
    from grader.results.batch.pool import usable_cores
    from grader.results.batch.run import Options, run_class
    from grader.results.folder import ResultsFolder
    from grader.web.publishing import publish

    # A plain `kill` then removes the unpacked submissions too.
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with progress_bar() as progress:
            options = Options(no_sandbox, jobs, explain, progress, say)
            with run_class(ResultsFolder(out), request, options) as (results, graded):
                return publish(results.refreshed(), jobs or usable_cores()), len(graded)
    except KeyboardInterrupt:
        click.echo("\nStopped. Repeat the `grader grade` command to carry on.", err=True)
        sys.exit(_INTERRUPTED)
    finally:
        signal.signal(signal.SIGTERM, handler)
