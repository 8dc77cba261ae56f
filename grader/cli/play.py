import inspect
from pathlib import Path

import click

from grader.cli import common
from grader.errors import UserError


@click.command()
@click.argument("assignment", required=False)
@common.course_option
@click.option("--seed", type=int, help="Gives the same game every time.")
def play(assignment: str | None, course: Path | None, seed: int | None) -> None:
    """Play the reference game of ASSIGNMENT, a name or a folder, as the course sets it."""
    from grader.assignments import as_set_by, load_assignment

    settings = common.settings_near(Path(), course, assignment=assignment)
    if not settings.assignment:
        raise UserError("Name the assignment, as in `grader play chutes`.")
    found = as_set_by(settings, load_assignment(settings.assignment))
    if found.play is None:
        raise UserError(f"{settings.assignment} has no reference game to play.")
    takes_handout = "handout" in inspect.signature(found.play).parameters
    found.play(seed, **{"handout": found.handout} if takes_handout else {})
