import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import common
from grader.cli.common import ExitStatus
from grader.errors import UserError
from grader.report.text import printable

if TYPE_CHECKING:
    from grader.runtime.sandbox import SandboxMode


@click.group()
def assignment() -> None:
    """Start an assignment, check it, or rewrite its fixtures."""


@assignment.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "solution",
    type=click.Path(exists=True, path_type=Path),
    help="Your solution: a file, a folder, or a Maven or Gradle project.",
)
@click.option(
    "--input",
    "inputs",
    multiple=True,
    metavar="TEXT",
    help="All that is typed in one usual run, with \\n between the lines.",
)
@common.no_sandbox_option
def new(path: Path, solution: Path | None, inputs: tuple[str, ...], no_sandbox: bool) -> None:
    """Start an assignment, in a new folder, that already verifies.

    With --from, its criteria and cases are proposed from your solution. Without it, you get a
    small assignment in Python to build on.
    """
    from grader.assignments.solved.authoring.starting import start_from
    from grader.assignments.template import write_template

    if path.exists() and (path.is_file() or any(path.iterdir())):
        raise UserError(f"{path} already exists. Give a new or an empty folder.")
    if solution:
        criteria = start_from(path, solution, inputs, common.own_sandbox_mode(no_sandbox))
        for each in criteria:
            click.echo(printable(f"{each.points:>4g}  {each.id}: {each.title}"))
    elif inputs:
        raise UserError("--input needs a solution to type it into. Give one with --from.")
    else:
        write_template(path)
    click.echo(f"Wrote {path}. Edit its assignment.{'toml' if solution else 'py'}, then run:")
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
    from grader.assignments.solved.folder import SOLUTION, is_solved
    from grader.grading.labels import Label
    from grader.grading.verification import fixture_problems, grading_problems, known_faults
    from grader.settings import Settings
    from grader.submissions.intake import load_submission

    problems = list(fixture_problems(load_assignment(name)))
    chosen = solutions or sorted(each for each in Path(name).glob("solutions/*") if each.is_dir())
    if is_solved(name) and not solutions:
        chosen = [*Path(name).glob(SOLUTION), *chosen]
    if not chosen:
        problems.append("There is no solution to grade. Give one with --solution.")
    faulty = known_faults(Path(name))
    programs = [(load_submission(path), Label()) for path in chosen]
    programs += [(each.submission, each.label) for each in faulty]
    mode = common.own_sandbox_mode(no_sandbox)
    problems += grading_problems(programs, Settings(assignment=name), mode)
    sound = f"The fixtures agree with the reference, and {len(chosen)} solution(s) get full marks."
    sound += f" {len(faulty)} faulty program(s) are graded as labelled." * bool(faulty)
    if is_solved(name) and Path(name, SOLUTION).is_dir() and not problems:
        problems, advice = _about_the_cases(Path(name), mode)
        sound = "\n".join([sound, *advice])
    click.echo(printable("\n".join(problems) or sound))
    sys.exit(ExitStatus.POINTS_LOST if problems else ExitStatus.OK)


def _about_the_cases(folder: Path, mode: "SandboxMode") -> tuple[list[str], list[str]]:
    """The problems of an assignment from a solution, and advice on it."""
    from grader.assignments.solved.authoring.verifying import small_changes, wording_problems
    from grader.assignments.solved.oracle import Oracle
    from grader.assignments.solved.spec import read_spec
    from grader.grading import Grader
    from grader.settings import Settings

    oracle = Oracle(folder, read_spec(folder))
    with Grader(Settings(assignment=str(folder)), mode) as grader:
        oracle.prepare(grader.runtime)
        notice = small_changes(oracle, grader.runtime)
    noticed = notice.tried - len(notice.unnoticed)
    is_free = any(each.inputs and not each.exact for each in oracle.criteria)
    return list(wording_problems(oracle)), [
        *["So does the solution's output in other words."] * is_free,
        f"The cases notice {noticed} of {notice.tried} small changes to the solution."
        + " These go unnoticed:" * bool(notice.unnoticed),
        *(f"  {each}" for each in notice.unnoticed),
    ]


@assignment.command()
@click.argument("name", metavar="NAME|PATH")
def regenerate(name: str) -> None:
    """Write the fixtures' expected values again, from the reference."""
    from grader.assignments import load_assignment
    from grader.assignments.solved.folder import is_solved
    from grader.grading import verification

    if is_solved(name):
        click.echo(f"{name} needs no such step: its fixtures follow its solution by themselves.")
        return
    written = verification.regenerate(load_assignment(name))
    click.echo("\n".join(f"Wrote {path}" for path in written) or f"{name} has no fixtures.")
