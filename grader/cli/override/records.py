"""The commands that show decisions, and take them back."""

import os
from contextlib import suppress
from pathlib import Path

import click

from grader.cli.common import no_sandbox_option, out_option
from grader.cli.override.decision import by_option, decide, opened, preview_option, publish_news
from grader.cli.terminal import count, print_faults, print_open_work, print_table, say
from grader.decisions.decision import Decision
from grader.decisions.events import author
from grader.errors import UserError
from grader.results import changes
from grader.results.notices import notices
from grader.results.overview import Overview
from grader.results.rows import rows_of
from grader.results.standing import Results
from grader.submissions.intake.names import fold
from grader.web.publishing import News


@click.command()
@click.argument("target", metavar="STUDENT|FAULT|ID")
@click.argument("what", metavar="[CRITERION|KIND]", required=False)
@click.option("--by", metavar="NAME", help="Only this TA's. [default: everyone's]")
@out_option
@preview_option
@no_sandbox_option
def remove(
    target: str, what: str | None, by: str | None, out: Path, preview: bool, no_sandbox: bool
) -> None:
    """Take back overrides. `list` shows the kind and the ID of each."""
    results, names, member = opened(out), {fold(target)}, ""
    with suppress(UserError):  # It may be a fault or an id.
        who = results.class_list.named(target)
        names, member = {*names, fold(who.student)}, who.member

    def is_unwanted(decision: Decision) -> bool:
        known_as = (decision.id, decision.id.partition("-")[0], fold(results.owner(decision)[1]))
        topics = (decision.kind(), fold(getattr(decision, "criterion", "")))
        return (
            not names.isdisjoint(known_as)
            and (not what or fold(what) in topics)
            and (not by or author(by) == decision.by)
            and member in ("", getattr(decision, "member", ""))
        )

    if not (ids := [each.id for each in results.decisions.live.values() if is_unwanted(each)]):
        raise UserError("There is no such override. See `grader override list`.")
    ta = os.environ.get("GRADER_TA") or by
    decide(results, changes.Change(withdrawn=ids), ta, preview, no_sandbox)


@click.command()
@click.argument("event", required=False)
@by_option
@out_option
@preview_option
@no_sandbox_option
def undo(event: str | None, by: str | None, out: Path, preview: bool, no_sandbox: bool) -> None:
    """Reverse your latest decision, or an EVENT from `history`."""
    results = opened(out)
    decide(results, changes.undo(results, by, event), by, preview, no_sandbox)


@click.command("list")
@click.argument("student", required=False)
@out_option
def list_(student: str | None, out: Path) -> None:
    """Show the overrides in force."""
    results = opened(out)
    everyone = results.decisions.live.values()
    decisions = results.about(results.student(student)) if student else everyone
    lines = [
        f"{each.id}  {each.kind():<8}  {_with_words(each)} {_state(results, each)}".strip()
        for each in decisions
    ]
    say("\n".join(lines) or "There are none.")


def _with_words(decision: Decision) -> str:
    note = f" Note: {decision.note}" if decision.note else ""
    return f"{str(decision).removesuffix('.')}. {decision.reason}".rstrip() + note


def _state(results: Results, decision: Decision) -> str:
    return f"({state})" if (state := results.state_of(decision)) else ""


@click.command()
@click.argument("student", required=False)
@out_option
def history(student: str | None, out: Path) -> None:
    """Show who changed what, and when."""
    results = opened(out)
    student = results.student(student) if student else None
    lines = []
    for event in results.history(student):
        when = f"{event.at[:16].replace('T', ' ')} UTC" if event.at else "imported"
        undoing = f", undoing {event.undoes}" if event.undoes else ""
        lines.append(f"{event.id}  {when}  {event.by}{undoing}")
        made, ended = results.decisions.effects(event)
        for sign, decisions in (("-", ended), ("+", made)):
            shown = results.concerning(decisions, student)
            lines += [f"  {sign} {_with_words(each)}" for each in shown]
        scores = event.scores.items()
        lines += [
            f"  {name}: {old} -> {new}" for name, (old, new) in scores if student in (None, name)
        ]
    say("\n".join(lines) or "Nothing has been decided.")


@click.command()
@out_option
@no_sandbox_option
def apply(out: Path, no_sandbox: bool) -> None:
    """Apply decisions that were typed or copied into the overrides folder."""
    publish_news(opened(out), no_sandbox)


@click.command()
@out_option
def status(out: Path) -> None:
    """Show everyone who needs review, and every notice."""
    results = opened(out)
    overview = Overview(rows_of(results))
    print_open_work(News(overview, to_review=overview.to_review, notices=[*notices(results)]))


@click.command()
@out_option
def groups(out: Path) -> None:
    """List the faults and doubts that have no override yet."""
    if faults := [each for each in Overview(rows_of(opened(out))).groups if each.undecided]:
        print_faults(faults)
    else:
        say("There are none.")


@click.command()
@out_option
def items(out: Path) -> None:
    """List the human-graded criteria and their items."""
    results, lines = opened(out), []
    for id, criterion in results.human.items():
        lines.append(f"{id} ({criterion.points:g} points): {criterion.title}")
        lines += [f"  {each['points']:+g} {each['label']}" for each in results.items(id).values()]
    say("\n".join(lines) or "There are none. Add them under [human] in the course file.")


@click.command()
@out_option
def progress(out: Path) -> None:
    """Show how much of each share is unmarked, and how much reviewed."""
    print_table(
        [
            (
                ta or "Nobody's share",
                count(share.students, "student"),
                f"{share.students - share.marked} unmarked",
                f"{share.reviewed} reviewed",
            )
            for ta, share in Overview(rows_of(opened(out))).shares.items()
        ]
    )


COMMANDS = (remove, undo, list_, history, apply, status, groups, items, progress)
