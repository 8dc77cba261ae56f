"""What every command that decides something shares: its options, the preview and the saving."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli.class_run import carry_out
from grader.cli.common import Command, no_sandbox_option, out_option, together

if TYPE_CHECKING:
    from grader.batch.desk import Desk
    from grader.overrides.change import Change

by_option = click.option(
    "--by",
    metavar="NAME",
    envvar="GRADER_TA",
    help="Save in overrides/NAME.toml. [default: $GRADER_TA, or your login]",
)
preview_option = click.option(
    "--preview", is_flag=True, help="Show whose score would change, and save nothing."
)


def explained(required: bool) -> Callable[[Command], Command]:
    return together(
        click.option("--reason", required=required, help="Shown to the student."),
        click.option("--note", default="", help="For staff only."),
        click.option("--replace", is_flag=True, help="Replace another TA's contrary decision."),
    )


def decision(make: Callable[..., "Change"]) -> Callable[..., None]:
    """Makes a command of a function that gets the desk and its own arguments."""

    @wraps(make)
    def command(out: Path, by: str | None, preview: bool, no_sandbox: bool, **given: Any) -> None:
        reason, note = given.pop("reason", None), given.pop("note", "")
        replace = given.pop("replace", False)
        desk = open_desk(out, no_sandbox)
        change = make(desk, **given)
        if reason or note:
            change = change.explained(reason or "", note)
        decide(desk, change.replacing() if replace else change, by, preview)

    return together(out_option, by_option, preview_option, no_sandbox_option)(command)


def open_desk(out: Path, no_sandbox: bool = False) -> "Desk":
    from grader.batch.desk import Desk

    return Desk(out, no_sandbox)


def chosen(desk: "Desk", students: Sequence[str], everyone: bool, all_: list[str]) -> list[str]:
    if bool(students) == everyone:
        raise click.UsageError("Name the students, or give --all.")
    return all_ if everyone else [desk.student(each) for each in students]


def decide(desk: "Desk", change: "Change", by: str | None, preview: bool) -> None:
    from grader.batch.terminal import print_changes, say
    from grader.overrides.files import author

    if not change:
        say("There is nothing to change.")
    elif preview:
        shifts = desk.preview(change, author(by))
        before = {each.student: str(each.before) for each in shifts}
        print_changes(before, {each.student: each.after for each in shifts}, "would change")
    else:
        before = desk.manifest.scores
        _with_class_up_to_date(desk, lambda: desk.apply(change, by))
        for ruling in change.withdrawn:
            say(f"Removed from {ruling}")
        for name in dict.fromkeys(each.file or f"{author(by)}.toml" for each in change.made):
            say(f"Saved in {desk.results.overrides / name}.")
        publish(desk, before)


def publish(desk: "Desk", before: dict[str, str]) -> None:
    from grader.batch.terminal import print_changes, print_open_work, say

    _with_class_up_to_date(desk, desk.publish)
    summary = desk.summary()
    print_changes(before, summary.scores, "changed")
    print_open_work(summary)
    if not desk.manifest.finished:
        say("\nA run of `grader grade` is unfinished. The files will show this when it ends.")


def _with_class_up_to_date(desk: "Desk", step: Callable[[], object]) -> None:
    """If one student must be regraded under new settings, the whole class is first."""
    from grader.errors import OutdatedError
    from grader.results.request import Request

    try:
        step()
    except OutdatedError:
        carry_out(Request.recorded(desk.manifest), desk.results.path, desk.no_sandbox, jobs=None)
        step()
        desk.refresh()
