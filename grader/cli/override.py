"""`grader override`: a TA's decisions. Each is saved, and takes effect at once."""

import getpass
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli.common import Command, guidance_options, no_sandbox_option, out_option, pop_guidance
from grader.cli.overriding import decide, opened, submission_of, take_effect
from grader.errors import UserError

if TYPE_CHECKING:
    from grader.results.rulings import Ruling


def _author(_: click.Context, __: click.Parameter, name: str | None) -> str:
    try:
        name = name or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        name = "ta"
    return re.sub(r"[^\w.-]+", "-", name.removesuffix(".toml")).strip(".-") or "ta"


def _decision_options(command: Command) -> Command:
    command = click.option(
        "--by",
        metavar="NAME",
        envvar="GRADER_TA",
        callback=_author,
        help="Save in overrides/NAME.toml. [default: $GRADER_TA, or your login]",
    )(out_option(command))
    return click.option("--note", default="", help="For staff only.")(command)


_required_reason = click.option("--reason", required=True, help="Shown to the student.")
_optional_reason = click.option("--reason", default="", help="Shown to the student.")


@click.group()
def override() -> None:
    """Change results by hand. Overrides survive regrading."""


@override.command()
@click.argument("student")
@click.argument("criterion")
@click.argument("points", type=float)
@_required_reason
@_decision_options
def points(student: str, criterion: str, points: float, out: Path, **decision: Any) -> None:
    """Set one student's points for a criterion."""
    with opened(out) as graded:
        decide(graded, [graded.set_points(graded.student(student), criterion, points)], **decision)


@override.command()
@click.argument("group_id", metavar="GROUP")
@click.argument("points", type=float)
@_required_reason
@_decision_options
def group(group_id: str, points: float, out: Path, **decision: Any) -> None:
    """Set the points of everyone who has one fault."""
    with opened(out) as graded:
        decide(graded, [graded.set_group_points(group_id, points)], **decision)


@override.command()
@out_option
def groups(out: Path) -> None:
    """List the fault groups that have no override yet."""
    from grader.batch.summary import Summary
    from grader.batch.terminal import print_faults
    from grader.results import read_reports

    summary = Summary()
    for report in read_reports(out):
        summary.add(report)
    if summary.faults:
        print_faults(summary.commonest_faults())
    else:
        click.echo("There are none.")


@override.command()
@click.argument("students", nargs=-1)
@click.option("--all", "everyone", is_flag=True, help="All who have no fix attached.")
@_optional_reason
@_decision_options
def accept(students: Sequence[str], everyone: bool, out: Path, **decision: Any) -> None:
    """Accept the scores of programs that do not compile."""
    if bool(students) == everyone:
        raise click.UsageError("Name the students, or give --all.")
    with opened(out) as graded:
        chosen = graded.not_compiling() if everyone else map(graded.student, students)
        if rulings := [graded.accept(student) for student in dict.fromkeys(chosen)]:
            decide(graded, rulings, **decision)
        else:
            click.echo("There is no score to accept.")


@override.command()
@click.argument("student")
@guidance_options
@_optional_reason
@_decision_options
@no_sandbox_option
def keys(student: str, out: Path, **decision: Any) -> None:
    """Give one student's keys or entry point, and regrade."""
    from grader.results.rulings import GiveKeys

    guidance = pop_guidance(decision)
    if not (guidance.keys or guidance.entry):
        raise click.UsageError("Give --down, --right or --entry.")
    with opened(out) as graded:
        student = graded.student(student)
        ruling = GiveKeys(target=student, guidance=guidance, submissions=graded.seen(student))
        decide(graded, [ruling], **decision)


@override.command()
@click.argument("student")
@click.argument("folder", type=click.Path(path_type=Path))
@out_option
def copy(student: str, folder: Path, out: Path) -> None:
    """Copy a submission into a new folder, to fix it there."""
    from grader.batch.terminal import say
    from grader.results import write_atomically

    if folder.exists():
        raise UserError(f"{folder} exists already. Name a new folder.")
    with opened(out) as graded:
        submission = submission_of(graded, student)
    if not submission.files:
        raise UserError(submission.refusal or f"{submission.student} handed in no files.")
    for path, data in submission.files.items():
        write_atomically(folder / path, data)
    say(f"Copied to {folder}. Edit it, then attach it with `grader override fix`.")


@override.command()
@click.argument("student")
@click.argument("edited", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--remove", multiple=True, metavar="FILE", help="Leave out a file of the student's.")
@click.option("--penalty", type=click.FloatRange(min=0), required=True, help="Points to take off.")
@_required_reason
@_decision_options
@no_sandbox_option
def fix(
    student: str,
    edited: Sequence[Path],
    remove: Sequence[str],
    penalty: float,
    out: Path,
    **decision: Any,
) -> None:
    """Grade a fixed copy, less a penalty.

    EDITED is the folder from `grader override copy`, or just the files that you changed.
    """
    from grader.results.fixes import find_changes
    from grader.results.rulings import AttachFix

    with opened(out) as graded:
        submission = submission_of(graded, student)
        ruling = AttachFix(
            target=submission.student,
            penalty=penalty,
            changes=find_changes(submission, edited, remove),
            submissions=graded.seen(submission.student),
        )
        decide(graded, [ruling], **decision)


@override.command()
@click.argument("target", metavar="STUDENT|GROUP")
@click.argument("what", metavar="[CRITERION|accept|keys|fix]", required=False)
@click.option("--by", metavar="NAME", help="Only from overrides/NAME.toml. [default: every file]")
@out_option
@no_sandbox_option
def remove(target: str, what: str | None, by: str | None, out: Path, no_sandbox: bool) -> None:
    """Take back overrides."""
    from grader.batch.terminal import say
    from grader.intake.names import fold
    from grader.results.override_editing import remove_rulings

    def unwanted(ruling: "Ruling") -> bool:
        return (
            fold(ruling.target) == fold(target)
            and (not what or fold(what) in (ruling.kind, fold(getattr(ruling, "criterion", ""))))
            and by in (None, ruling.file, Path(ruling.file).stem)
        )

    with opened(out) as graded:
        with suppress(UserError):  # It may be a group, or a student who has left.
            target = graded.student(target)
        if not (removed := remove_rulings(graded.results, unwanted)):
            raise UserError("There is no such override. See `grader override list`.")
        say("\n".join(f"Removed from {ruling}" for ruling in removed))
        take_effect(graded, no_sandbox)


@override.command("list")
@out_option
def list_(out: Path) -> None:
    """Show every override."""
    from grader.batch.terminal import say
    from grader.results.folder import ResultsFolder
    from grader.results.rulebook import read_rulings

    results = ResultsFolder(out)
    results.finished_manifest()
    lines = [f"{ruling}. {ruling.reason}".strip() for ruling in read_rulings(results)]
    say("\n".join(lines) or "There are none.")


@override.command()
@out_option
@no_sandbox_option
def apply(out: Path, no_sandbox: bool) -> None:
    """Apply override files that were edited or copied in."""
    with opened(out) as graded:
        take_effect(graded, no_sandbox)
