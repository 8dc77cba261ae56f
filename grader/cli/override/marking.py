"""The commands for what a person grades, and for sharing that work."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import out_option
from grader.cli.override.decision import decision, explained, open_desk

if TYPE_CHECKING:
    from grader.batch.desk import Desk
    from grader.overrides.change import Change


@click.command()
@click.argument("student")
@click.argument("criterion")
@click.argument("items", metavar="[ITEM]...", nargs=-1)
@click.option("--points", type=float, help="Start from these. [default: the maximum]")
@explained(required=False)
@decision
def mark(
    desk: "Desk", student: str, criterion: str, items: Sequence[str], points: float | None
) -> "Change":
    """Mark a human-graded criterion, with the items that apply."""
    from grader.overrides import changes

    return changes.mark(desk, desk.student(student), criterion, items, points)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@decision
def marks(desk: "Desk", file: Path) -> "Change":
    """Import marks from a CSV file with a Student column, and one for each criterion."""
    from grader.overrides.mark_sheet import import_marks

    return import_marks(desk, file)


# A negative number is no option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("criterion")
@click.argument("label")
@click.argument("points", type=float, required=False)
@click.option("--rename", metavar="LABEL", help="Give the item this label.")
@click.option("--remove", is_flag=True, help="Take it from the list, and from all who have it.")
@decision
def item(
    desk: "Desk", criterion: str, label: str, points: float | None, rename: str | None, remove: bool
) -> "Change":
    """Add a reusable item, or change its worth for everyone who has it."""
    from grader.overrides import changes

    if remove:
        return changes.remove_item(desk, criterion, label)
    if points is None:
        raise click.UsageError("Give the item's POINTS, such as -1.")
    return changes.set_item(desk, criterion, rename or label, points, label if rename else None)


@click.command()
@out_option
def items(out: Path) -> None:
    """List the human-graded criteria and their items."""
    from grader.batch.terminal import say

    desk, lines = open_desk(out), []
    for id, criterion in desk.criteria.items():
        lines.append(f"{id} ({criterion.points:g} points): {criterion.title}")
        lines += [f"  {each['points']:+g} {each['label']}" for each in desk.items(id)]
    say("\n".join(lines) or "There are none. Add them under [human] in the course file.")


@click.command()
@click.argument("student")
@click.argument("text")
@click.option("--file", "path", metavar="NAME", help="The file that it is about.")
@click.option("--line", type=int, help="The line in that file.")
@decision
def comment(desk: "Desk", student: str, text: str, path: str | None, line: int | None) -> "Change":
    """Comment on a line, or on the whole submission."""
    from grader.overrides import changes

    return changes.comment(desk, desk.student(student), text, path, line)


@click.command()
@click.argument("tas", metavar="TA...", nargs=-1, required=True)
@click.option("--student", "students", multiple=True, help="Give one TA just these.")
@decision
def share(desk: "Desk", tas: Sequence[str], students: Sequence[str]) -> "Change":
    """Split the class evenly between TAs, or give one some students."""
    from grader.overrides import changes

    if not students:
        return changes.split(desk, tas)
    if len(tas) > 1:
        raise click.UsageError("With --student, name one TA.")
    return changes.share(desk, tas[0], map(desk.student, students))


@click.command()
@click.argument("students", nargs=-1, required=True)
@decision
def reviewed(desk: "Desk", students: Sequence[str]) -> "Change":
    """Record that you have looked at these students."""
    from grader.overrides import changes
    from grader.overrides.change import Change

    found = dict.fromkeys(map(desk.student, students))
    return sum((changes.mark_reviewed(desk, student) for student in found), Change())


@click.command()
@out_option
def progress(out: Path) -> None:
    """Show how much of each share is unmarked, and how much reviewed."""
    from grader.batch.terminal import print_progress

    print_progress(open_desk(out).summary())


COMMANDS = (mark, marks, item, items, comment, share, reviewed, progress)
