"""The commands that settle points without grading again."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from grader.cli.common import out_option
from grader.cli.override.decision import chosen, decision, explained, open_desk

if TYPE_CHECKING:
    from grader.batch.desk import Desk
    from grader.overrides.change import Change


@click.command()
@click.argument("student")
@click.argument("criterion")
@click.argument("points", type=float)
@explained(required=True)
@decision
def points(desk: "Desk", student: str, criterion: str, points: float) -> "Change":
    """Set one student's points for a criterion."""
    from grader.overrides import changes

    return changes.set_points(desk, desk.student(student), criterion, points)


@click.command()
@click.argument("fault")
@click.argument("points", type=float, required=False)
@explained(required=True)
@decision
def group(desk: "Desk", fault: str, points: float | None) -> "Change":
    """Forgive one fault, for everyone who has it.

    With POINTS, its criterion gives that many to someone who has no other fault in it.
    """
    from grader.overrides import changes

    return changes.forgive(desk, fault, points)


@click.command()
@out_option
def groups(out: Path) -> None:
    """List the faults and doubts that have no override yet."""
    from grader.batch.terminal import print_faults

    if faults := open_desk(out).summary().commonest_faults():
        print_faults(faults)
    else:
        click.echo("There are none.")


@click.command()
@click.argument("id")
@click.argument("sense", type=click.Choice(["right", "swapped"], case_sensitive=False))
@explained(required=False)
@decision
def wording(desk: "Desk", id: str, sense: Literal["right", "swapped"]) -> "Change":
    """Settle one pair of messages, for all who use it."""
    from grader.overrides import changes

    return changes.settle_wording(desk, id, sense)


@click.command()
@click.argument("students", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="All who are not held and have no fix.")
@explained(required=False)
@decision
def accept(desk: "Desk", students: Sequence[str], everyone: bool) -> "Change":
    """Accept the scores of programs that do not compile, or that crash."""
    from grader.overrides import changes

    return changes.accept(desk, chosen(desk, students, everyone, changes.acceptable(desk)))


@click.command()
@click.argument("student")
@click.argument("outcome", type=click.Choice(["release", "zero", "version"], case_sensitive=False))
@click.argument("label", required=False)
@click.option("--kind", help="Only this one of the student's holds, such as tampering.")
@explained(required=False)
@decision
def hold(
    desk: "Desk",
    student: str,
    outcome: Literal["release", "zero", "version"],
    label: str | None,
    kind: str | None,
) -> "Change":
    """Settle the question that holds a whole grade back.

    `release` lets the results count, `zero` gives no points, and `version LABEL` grades that one
    of the versions that were handed in.
    """
    from grader.overrides import changes

    if (outcome == "version") != bool(label):
        raise click.UsageError("Give a LABEL after `version`, and only there.")
    if outcome == "version":
        return changes.choose_version(desk, desk.student(student), label or "")
    return changes.settle_hold(desk, desk.student(student), outcome, kind)


# A negative number is no option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("student")
@click.argument("points", type=float)
@explained(required=True)
@decision
def bonus(desk: "Desk", student: str, points: float) -> "Change":
    """Add points to a student's total, or with -N take them off."""
    from grader.overrides import changes

    return changes.bonus(desk, desk.student(student), points)


COMMANDS = (points, group, groups, wording, accept, hold, bonus)
