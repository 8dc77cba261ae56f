"""The commands that take more than the fields of one decision: many students, or files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from grader.cli.common import guidance_options, out_option, pop_guidance
from grader.cli.override.decision import alone_option, decision, explained, opened
from grader.cli.terminal import print_table, say
from grader.decisions.decision import make
from grader.decisions.marking import Reviewed, SetItem
from grader.decisions.regrading import ChooseVersion, GiveKeys
from grader.decisions.scores import SettleHold
from grader.results import changes, copies
from grader.results.changes import Change, decision_from
from grader.results.fixes import read_edits
from grader.results.mark_sheet import import_marks
from grader.results.overview import Overview
from grader.results.rows import hand_in_rows, rows_of
from grader.results.standing import Results

_students = click.argument("students", nargs=-1)
_penalty = click.option(
    "--penalty", type=click.FloatRange(min=0), required=True, help="Points to take off."
)


def _chosen(results: Results, students: Sequence[str], everyone: bool, flag: str) -> list[str]:
    if bool(students) == everyone:
        raise click.UsageError("Name the students, or give --all.")
    return (
        Overview(rows_of(results)).flagged(flag) if everyone else [*map(results.student, students)]
    )


def _given(name: str) -> Any:
    """An option that every decision has."""
    return click.get_current_context().params[name]


@click.command()
@_students
@click.option("--all", "everyone", is_flag=True, help="All who are not held and have no fix.")
@explained(required=False)
@decision
def accept(results: Results, students: Sequence[str], everyone: bool) -> Change:
    """Accept the scores of programs that do not compile, or that crash."""
    return changes.accept(results, _chosen(results, students, everyone, "acceptable"))


@click.command()
@_students
@click.option("--all", "everyone", is_flag=True, help="All whose points nobody has settled.")
@_penalty
@explained(required=True)
@decision
def repair(results: Results, students: Sequence[str], everyone: bool, penalty: float) -> Change:
    """Take the repair that the grader proposes as a fix."""
    return changes.repair(results, _chosen(results, students, everyone, "repairable"), penalty)


@click.command()
@_students
@click.option("--all", "everyone", is_flag=True, help="All who have such decisions.")
@decision
def confirm(results: Results, students: Sequence[str], everyone: bool) -> Change:
    """Let decisions count for a newer hand-in."""
    return changes.confirm(results, _chosen(results, students, everyone, "unconfirmed"))


@click.command("hand-in")
@click.argument("student")
@click.argument("number", metavar="[N]", type=int, required=False)
@explained(required=False)
@decision
def hand_in(results: Results, student: str, number: int | None) -> Change:
    """List a student's hand-ins, or pick the one that counts."""
    student = results.student(student)
    if number is not None:
        return changes.pick_hand_in(results, student, number)
    print_table(
        [
            (str(each.number), each.when, f"scores {each.score}", "counts" * each.counts)
            for each in hand_in_rows(results, student)
        ]
    )
    raise click.exceptions.Exit


@click.command()
@click.argument("student")
@click.argument(
    "outcome",
    type=click.Choice(["hold", "release", "zero", "version"], case_sensitive=False),
    default="hold",
)
@click.argument("label", required=False)
@click.option("--kind", help="Only this one of the student's holds, such as tampering.")
@alone_option
@explained(required=False)
@decision
def hold(
    results: Results, student: str, outcome: str, label: str | None, kind: str | None, alone: bool
) -> Change:
    """Hold a whole grade back, or settle the question that holds it.

    `release` lets the results count, `zero` gives no points, and `version LABEL` grades that one
    of the versions that were handed in.
    """
    if (outcome == "version") != bool(label):
        raise click.UsageError("Give a LABEL after `version`, and only there.")
    if outcome == "version":
        return Change(
            [decision_from(results, ChooseVersion, {"student": student, "version": label})]
        )
    wanted = decision_from(results, SettleHold, {"student": student, "outcome": outcome}, alone)
    return changes.settle_hold(results, wanted, kind)


@click.command()
@click.argument("student")
@guidance_options
@explained(required=False)
@decision
def keys(results: Results, student: str, **given: Any) -> Change:
    """Give one student's keys or entry point, and regrade."""
    return Change(
        [decision_from(results, GiveKeys, {"student": student, **vars(pop_guidance(given))})]
    )


@click.command()
@click.argument("student")
@click.argument("folder", type=click.Path(path_type=Path))
@out_option
def copy(student: str, folder: Path, out: Path) -> None:
    """Copy a submission into a new folder, to fix it there."""
    results = opened(out)
    copies.write_copy(results.submission(results.student(student)), folder)
    say(f"Copied to {folder}. Edit it, then attach it with `grader override fix`.")


@click.command()
@click.argument("student")
@click.argument("edited", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--remove", multiple=True, metavar="PATH", help="Leave out a file or a folder.")
@_penalty
@explained(required=True)
@decision
def fix(
    results: Results, student: str, edited: Sequence[Path], remove: Sequence[str], penalty: float
) -> Change:
    """Grade a fixed copy, less a penalty.

    EDITED is the folder from `grader override copy`, or just the files that you changed.
    """
    submission = results.submission(student := results.student(student))
    copies.refuse_other_copies(submission, edited)
    change = changes.fix(results, {student: read_edits(submission, edited, remove)}, penalty)
    copies.refuse_classmates_repair(results, student, edited)
    return change


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@decision
def marks(results: Results, file: Path) -> Change:
    """Import marks from a table with a Student column, and one for each criterion."""
    imported = import_marks(results, file, _given("by"), _given("replaces"))
    for each in imported.kept:
        say(f"Kept, though the table differs: {each}. To replace it, give --replace.")
    return imported.change


# A negative number is no option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("criterion")
@click.argument("label")
@click.argument("points", type=float, required=False)
@click.option("--rename", metavar="LABEL", help="Give the item this label.")
@click.option("--remove", is_flag=True, help="Take it from the list, and from all who have it.")
@decision
def item(
    results: Results,
    criterion: str,
    label: str,
    points: float | None,
    rename: str | None,
    remove: bool,
) -> Change:
    """Add a reusable item, or change its worth for everyone who has it."""
    if remove:
        return changes.remove_item(results, criterion, label, _given("by"), _given("replaces"))
    if points is None and rename and criterion in results.human:
        known = results.items(criterion).values()
        points = next((each["points"] for each in known if each["label"] == label), None)
    if points is None:
        raise click.UsageError("Give the item's POINTS, such as -1.")
    if points > 0:
        say(f"This item adds points, up to the maximum. To take points off, give -{points:g}.")
    fields = {"label": rename or label, "item": label if rename else ""}
    return Change([make(SetItem, {"criterion": criterion, "points": points, **fields})])


@click.command()
@click.argument("tas", metavar="TA...", nargs=-1, required=True)
@click.option("--student", "students", multiple=True, help="Give one TA just these.")
@click.option("--by-section", is_flag=True, help="Keep each section whole.")
@decision
def share(
    results: Results, tas: Sequence[str], students: Sequence[str], by_section: bool
) -> Change:
    """Split the class evenly between TAs, or give one some students."""
    if not students:
        return changes.split(results, tas, by_section)
    if len(tas) > 1:
        raise click.UsageError("With --student, name one TA.")
    return changes.share(tas[0], map(results.student, students))


@click.command()
@click.argument("students", nargs=-1, required=True)
@decision
def reviewed(results: Results, students: Sequence[str]) -> Change:
    """Record that you have looked at these students."""
    return Change(
        [Reviewed(student=each) for each in dict.fromkeys(map(results.student, students))]
    )


COMMANDS = (accept, repair, confirm, hand_in, hold, keys, copy, fix, marks, item, share, reviewed)
