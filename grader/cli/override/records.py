"""The commands that show decisions, and take them back."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli.common import no_sandbox_option, out_option
from grader.cli.override.decision import by_option, decide, open_desk, preview_option, publish
from grader.errors import UserError

if TYPE_CHECKING:
    from grader.overrides.rulings import Ruling


@click.command()
@click.argument("target", metavar="STUDENT|FAULT|ID")
@click.argument("what", metavar="[CRITERION|KIND]", required=False)
@click.option("--by", metavar="NAME", help="Only from overrides/NAME.toml. [default: every file]")
@out_option
@preview_option
@no_sandbox_option
def remove(
    target: str, what: str | None, by: str | None, out: Path, preview: bool, no_sandbox: bool
) -> None:
    """Take back overrides. `list` shows the kind and the ID of each."""
    from grader.intake.names import fold
    from grader.overrides.change import Change

    desk, names = open_desk(out, no_sandbox), {fold(target)}
    with suppress(UserError):  # It may be a fault, or a student who has left.
        names.add(fold(desk.student(target)))

    def is_unwanted(ruling: "Ruling") -> bool:
        return (
            not names.isdisjoint((ruling.id, fold(desk.terms.rulebook.owner(ruling)[1])))
            and (not what or fold(what) in (ruling.kind, fold(getattr(ruling, "criterion", ""))))
            and by in (None, ruling.file, ruling.by)
        )

    if not (unwanted := tuple(filter(is_unwanted, desk.rulings()))):
        raise UserError("There is no such override. See `grader override list`.")
    decide(desk, Change(withdrawn=unwanted), os.environ.get("GRADER_TA"), preview)


@click.command()
@click.argument("event", required=False)
@by_option
@out_option
@preview_option
@no_sandbox_option
def undo(event: str | None, by: str | None, out: Path, preview: bool, no_sandbox: bool) -> None:
    """Reverse your latest decision, or an EVENT from `history`."""
    from grader.overrides import changes

    desk = open_desk(out, no_sandbox)
    decide(desk, changes.undo(desk, by, event), by, preview)


@click.command("list")
@click.argument("student", required=False)
@out_option
def list_(student: str | None, out: Path) -> None:
    """Show the overrides in force."""
    from grader.batch.terminal import say

    desk = open_desk(out)
    rulings = desk.rulings(desk.student(student) if student else None)
    lines = [f"{each.id}  {each.kind:<8}  {each}. {each.reason}".strip() for each in rulings]
    say("\n".join(lines) or "There are none.")


@click.command()
@click.argument("student", required=False)
@out_option
def history(student: str | None, out: Path) -> None:
    """Show who changed what, and when."""
    from grader.batch.terminal import print_history

    desk = open_desk(out)
    student = desk.student(student) if student else None
    print_history(desk.history(student), student)


@click.command()
@out_option
@no_sandbox_option
def apply(out: Path, no_sandbox: bool) -> None:
    """Apply override files that were edited or copied in."""
    desk = open_desk(out, no_sandbox)
    publish(desk, desk.manifest.scores)


COMMANDS = (remove, undo, list_, history, apply)
