import platform
import sys
from collections.abc import Callable

import click

from grader.cli.common import ExitStatus
from grader.errors import MachineError, UserError

_TRIAL = {"Trial.java": "class Trial { public static void main(String[] a) { System.exit(7); } }"}


@click.command()
def doctor() -> None:
    """Say what is missing on this machine, and how to get it."""
    import shutil

    from grader.runtime.java.jdk import find_jdk
    from grader.runtime.sandbox import choose_sandbox

    def describe_jdk() -> str:
        jdk = find_jdk()
        return f"{jdk.version} in {jdk.home}"

    _report("Python", platform.python_version)
    has_jdk = _report("JDK", describe_jdk)
    # Students can check their own code without one, and Windows has none to install.
    confined = _report("Sandbox", lambda: choose_sandbox().name, lacking="optional")
    runs = has_jdk and _report("Trial run", lambda: _trial_run(confined))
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


def _trial_run(confined: bool) -> str:
    from contextlib import closing

    from grader.grading import Grader
    from grader.runtime.program import Host, Program
    from grader.runtime.scenario import Main, Scenario
    from grader.settings import Settings

    with (
        Grader(Settings(), "default" if confined else "none") as grader,
        closing(Host(grader.runtime)) as host,
    ):
        program = Program(host, grader.runtime.language.build(_TRIAL, ()))
        ending = program.run(Scenario((Main("Trial"),))).ending
    if (ending.kind, ending.code) != ("exit", 7):
        raise UserError(f"A trial program {ending}. Try another JDK, through JAVA_HOME.")
    return "a Java program compiles and runs"
