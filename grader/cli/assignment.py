import shlex
import sys
from pathlib import Path

import click

from grader.cli import common
from grader.cli.common import ExitStatus


@click.group()
def assignment() -> None:
    """Start an assignment, check it, or rewrite its fixtures."""


@assignment.command()
@click.argument("path", type=click.Path(path_type=Path))
def new(path: Path) -> None:
    """Start an assignment, in a new folder, that already verifies."""
    from grader.assignments.template import write_template

    write_template(path)
    click.echo(f"Wrote {path}. Edit its assignment.py, then run:")
    click.echo(f"  grader assignment verify {shlex.quote(str(path))}")


@assignment.command()
@click.argument("name", metavar="NAME|PATH")
@click.option(
    "--solution",
    "solutions",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A program that must get full marks. [default: those in PATH/solutions]",
)
@common.no_sandbox_option
def verify(name: str, solutions: tuple[Path, ...], no_sandbox: bool) -> None:
    """Check the fixtures against the reference, and grade the solutions and the known faults."""
    from grader.assignments import load_assignment
    from grader.grading.labels import Label
    from grader.grading.verification import fixture_problems, grading_problems, known_faults
    from grader.intake import load_submission
    from grader.report.text import printable
    from grader.settings import Settings

    problems = list(fixture_problems(load_assignment(name)))
    chosen = solutions or sorted(each for each in Path(name).glob("solutions/*") if each.is_dir())
    if not chosen:
        problems.append("There is no solution to grade. Give one with --solution.")
    faulty = known_faults(Path(name))
    programs = [(load_submission(path), Label()) for path in chosen]
    programs += [(each.submission, each.label) for each in faulty]
    mode = common.own_sandbox_mode(no_sandbox)
    problems += grading_problems(programs, Settings(assignment=name), mode)
    sound = f"The fixtures agree with the reference, and {len(chosen)} solution(s) get full marks."
    sound += f" {len(faulty)} faulty program(s) are graded as labelled." * bool(faulty)
    click.echo(printable("\n".join(problems)) or sound)
    sys.exit(ExitStatus.POINTS_LOST if problems else ExitStatus.OK)


@assignment.command()
@click.argument("name", metavar="NAME|PATH")
def regenerate(name: str) -> None:
    """Write the fixtures' expected values again, from the reference."""
    from grader.assignments import load_assignment
    from grader.grading import verification

    written = verification.regenerate(load_assignment(name))
    click.echo("\n".join(f"Wrote {path}" for path in written) or f"{name} has no fixtures.")
