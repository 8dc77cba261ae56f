"""The commands that have a student graded again."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli.common import guidance_options, out_option, pop_guidance
from grader.cli.override.decision import chosen, decision, explained, open_desk

if TYPE_CHECKING:
    from grader.batch.desk import Desk
    from grader.overrides.change import Change

_penalty_option = click.option(
    "--penalty", type=click.FloatRange(min=0), required=True, help="Points to take off."
)


@click.command()
@click.argument("student")
@guidance_options
@explained(required=False)
@decision
def keys(desk: "Desk", student: str, **given: Any) -> "Change":
    """Give one student's keys or entry point, and regrade."""
    from grader.overrides import changes

    return changes.give_keys(desk, desk.student(student), pop_guidance(given))


@click.command()
@click.argument("student")
@click.argument("folder", type=click.Path(path_type=Path))
@out_option
def copy(student: str, folder: Path, out: Path) -> None:
    """Copy a submission into a new folder, to fix it there."""
    from grader.batch.terminal import say
    from grader.overrides.copies import write_copy

    desk = open_desk(out)
    write_copy(desk.submission(desk.student(student)), folder)
    say(f"Copied to {folder}. Edit it, then attach it with `grader override fix`.")


@click.command()
@click.argument("student")
@click.argument("edited", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--remove", multiple=True, metavar="PATH", help="Leave out a file or a folder.")
@_penalty_option
@explained(required=True)
@decision
def fix(
    desk: "Desk", student: str, edited: Sequence[Path], remove: Sequence[str], penalty: float
) -> "Change":
    """Grade a fixed copy, less a penalty.

    EDITED is the folder from `grader override copy`, or just the files that you changed.
    """
    from grader.overrides import changes
    from grader.overrides.copies import refuse_classmates_repair, refuse_other_copies
    from grader.overrides.fixes import read_edits

    submission = desk.submission(desk.student(student))
    refuse_other_copies(submission, edited)
    change = changes.fix(desk, submission, read_edits(submission, edited, remove), penalty)
    refuse_classmates_repair(desk, submission.student, edited)
    return change


@click.command()
@click.argument("students", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="All who are not held, fixed or accepted.")
@_penalty_option
@explained(required=True)
@decision
def repair(desk: "Desk", students: Sequence[str], everyone: bool, penalty: float) -> "Change":
    """Take the repair that the grader proposes as a fix."""
    from grader.overrides import changes

    return changes.repair(desk, chosen(desk, students, everyone, changes.repairable(desk)), penalty)


COMMANDS = (keys, copy, fix, repair)
