"""Carries out a class run, for `grader grade` and for overrides that need a regrade."""

import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from grader.batch.summary import Summary
    from grader.results.request import Request

_INTERRUPTED = 128 + signal.SIGINT


def carry_out(
    request: "Request", out: Path, no_sandbox: bool, jobs: int | None, explain: bool = False
) -> "Summary":
    from grader.batch.job import Setup
    from grader.batch.run import run_class
    from grader.batch.terminal import progress_bar
    from grader.results.folder import ResultsFolder

    setup = Setup.of(request, no_sandbox, explain)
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
