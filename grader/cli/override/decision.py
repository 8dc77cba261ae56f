"""What every command that decides something shares: its options, the preview and the saving."""

import gc
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar

import click

from grader.cli.class_run import carry_out
from grader.cli.common import Command, no_sandbox_option, out_option, together
from grader.cli.terminal import count, print_open_work, print_table, say
from grader.decisions.decision import OnStudent
from grader.errors import OutdatedError, UserError
from grader.results.batch import deciding
from grader.results.changes import Change
from grader.results.importer import open_results
from grader.results.standing import Results
from grader.web.publishing import publish

Value = TypeVar("Value")
_LISTED = 10

by_option = click.option(
    "--by",
    metavar="NAME",
    envvar="GRADER_TA",
    help="Who decides. [default: $GRADER_TA, or your login]",
)
preview_option = click.option(
    "--preview", is_flag=True, help="Show whose score would change, and save nothing."
)
alone_option = click.option("--alone", is_flag=True, help="For this member, not their whole team.")
_replace_option = click.option(
    "--replace", "replaces", is_flag=True, help="Replace another TA's contrary decision."
)


def explained(required: bool) -> Callable[[Command], Command]:
    return together(
        click.option("--reason", required=required, help="Shown to the student."),
        click.option("--note", help="For staff only."),
    )


def decision(make: Callable[..., Change]) -> Callable[..., None]:
    """Makes a command of a function that gets the results and its own arguments."""

    @wraps(make)
    def command(
        out: Path, by: str | None, preview: bool, no_sandbox: bool, replaces: bool, **given: Any
    ) -> None:
        gc.disable()  # It reads a whole class and ends, so collecting only costs time.
        click.get_current_context().call_on_close(gc.enable)
        words = given.pop("reason", None) or "", given.pop("note", None) or ""
        results = opened(out)
        change = make(results, **given)
        change = replace(change.explained(*words) if any(words) else change, replaces=replaces)
        decide(results, change, by, preview, no_sandbox)

    options = (out_option, by_option, _replace_option, preview_option, no_sandbox_option)
    return together(*options)(command)


def opened(out: Path) -> Results:
    return open_results(out, say)


def decide(
    results: Results, change: Change, by: str | None, preview: bool, no_sandbox: bool
) -> None:
    if preview:
        outcome = deciding.foresee(results, change, by, no_sandbox)
        deciding.check(outcome)
        say(f"{count(len(outcome.shifts), 'score')} would change.")
        print_table([(each.student, f"{each.before} -> {each.after}") for each in outcome.shifts])
        return
    outcome = _with_class_up_to_date(
        results, no_sandbox, lambda now: deciding.save(now, change, by, no_sandbox)
    )
    if outcome.event:
        _print_saved(outcome)
    else:
        say("There is nothing to change.")
    publish_news(outcome.results, no_sandbox)


def _print_saved(outcome: deciding.Decided) -> None:
    assert outcome.event
    results = outcome.results
    made, ended = results.decisions.effects(outcome.event)
    lines = [*(f"Removed: {each}" for each in ended), *(f"Saved: {each}" for each in made)]
    say("\n".join(lines[:_LISTED]) + f"\nand {len(lines) - _LISTED} more" * (len(lines) > _LISTED))
    for each in made if len(made) == 1 else ():
        if isinstance(each, OnStudent) and not each.member and each.student in results.students:
            members = results.manifest.students[each.student].work.members
            if members[1:]:
                alone = " For one member, add --alone." * each.is_personal
                say(f"This is for all {len(members)} members of the team.{alone}")


def publish_news(results: Results, no_sandbox: bool) -> None:
    """A student who cannot be regraded is held, and holds up nobody else."""
    if results.folder.unfinished.exists():
        say("A run of `grader grade` is unfinished. The files will show this when it ends.")
        return
    try:
        results = _with_class_up_to_date(
            results, no_sandbox, lambda now: deciding.catch_up(now, now.students, no_sandbox)
        )
    except UserError as problem:
        say(str(problem))
    news = publish(results)
    say(f"{count(len(news.changes), 'score')} changed.")
    print_table([each[:2] for each in news.changes])
    print_open_work(news)
    news.raise_if_blocked()


def _with_class_up_to_date(
    results: Results, no_sandbox: bool, step: Callable[[Results], Value]
) -> Value:
    """If one student must be regraded under new settings, the whole class is first."""
    try:
        return step(results)
    except OutdatedError:
        path = results.folder.path
        say("The settings or the grader have changed, so the class is graded again first.")
        news, _ = carry_out(results.manifest.request.seen_from(path), path, no_sandbox, jobs=None)
        print_table(news.changes)
        return step(results.refreshed())
