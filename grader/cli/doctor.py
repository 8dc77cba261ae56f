import platform
import sys
from collections.abc import Callable

import click

from grader.cli.common import ExitStatus
from grader.errors import MachineError, UserError


@click.command()
def doctor() -> None:
    """Say what is missing on this machine, and how to get it."""
    import shutil

    from grader.runtime.java import junit
    from grader.runtime.java.doctor import describe_jdk, trial_run
    from grader.runtime.sandbox import choose_sandbox

    _report("Python", platform.python_version)
    has_jdk = _report("JDK", describe_jdk)
    # Students can check their own code without one, and Windows has none to install.
    confined = _report("Sandbox", lambda: choose_sandbox().name, lacking="optional")
    runs = has_jdk and _report("Trial run", lambda: trial_run("default" if confined else "none"))
    for library in (junit.JUNIT_4, junit.JUNIT_5):
        jars = junit.find(library)
        missing = f"not found; only needed for a course's tests. {junit.ADVICE}"
        click.echo(f"optional {library.name}: {jars[0] if jars else missing}")
    for tool in ("git", "svn"):
        missing = f"not found; only needed to grade {tool} repositories by a due date"
        click.echo(f"optional {tool}: {shutil.which(tool) or missing}")
    sys.exit(ExitStatus.OK if runs else ExitStatus.USAGE)


def _report(subject: str, examine: Callable[[], str], lacking: str = "MISSING") -> bool:
    try:
        click.echo(f"ok       {subject}: {examine()}")
    except (UserError, MachineError) as problem:
        click.echo(f"{lacking:8} {subject}: {problem}")
        return False
    return True
