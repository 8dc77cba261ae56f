"""`grader export`: gradebooks and feedback to import, and the Gradescope autograder."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli.common import Command, out_option, settings_from, settings_options, together

if TYPE_CHECKING:
    from grader.export.gradebook import Gradebook
    from grader.results.standing import Results

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)
_results_options = together(
    out_option,
    click.option(
        "--to", type=_NEW_FILE, help="The file to write. [default: in the results folder]"
    ),
    click.option(
        "--as-graded",
        is_flag=True,
        help="Export results that cannot be checked against the course file.",
    ),
)


@click.group()
def export() -> None:
    """Write files for Canvas, Moodle or Gradescope."""


def _gradebook_options(command: Command) -> Command:
    return together(
        click.argument("gradebook", type=click.Path(exists=True, dir_okay=False, path_type=Path)),
        _results_options,
        click.option(
            "--points",
            type=click.FloatRange(min=0, min_open=True),
            help="The maximum grade. [default: the gradebook's]",
        ),
        click.option(
            "--assignment",
            metavar="NAME",
            help="Whose grades to post, if the results have several. [default: most students']",
        ),
        click.option(
            "--replace-for",
            "replace",
            multiple=True,
            metavar="STUDENT",
            help="Overwrite this student's grade, whoever entered it. May be repeated.",
        ),
        click.option(
            "--replace",
            "replace_all",
            is_flag=True,
            help="Overwrite every grade that was entered by other means.",
        ),
    )(command)


@export.command()
@_gradebook_options
@click.option("--column", metavar="TITLE|NUMBER", help="The assignment, if there are several.")
def canvas(gradebook: Path, points: float | None, column: str | None, **options: Any) -> None:
    """Fill in a copy of GRADEBOOK, exported from Canvas."""
    from grader.export.canvas import read_canvas

    _fill(read_canvas(gradebook, column, points), **options)


@export.command()
@_gradebook_options
def moodle(gradebook: Path, points: float | None, **options: Any) -> None:
    """Fill in a copy of GRADEBOOK, a Moodle worksheet."""
    from grader.export.moodle import read_moodle

    _fill(read_moodle(gradebook, points), **options)


@export.command()
@settings_options
@click.option(
    "--to", type=_NEW_FILE, default="autograder.zip", show_default=True, help="The file to write."
)
def gradescope(to: Path, **options: Any) -> None:
    """Build the autograder zip to upload to Gradescope."""
    from grader.export.gradescope.bundle import write_bundle

    write_bundle(to, settings := settings_from(**options))
    click.echo(f"Wrote {to}. Upload it under Configure Autograder, and keep it from students.")
    if settings.deadline.has_free_days:
        click.echo("It applies only the cut-off, as it cannot know students' free late days.")


def _feedback_options(command: Command) -> Command:
    return together(
        _results_options,
        click.option(
            "--only-new", is_flag=True, help="Leave out feedback that an earlier zip had unchanged."
        ),
    )(command)


@export.command("canvas-feedback")
@_feedback_options
def canvas_feedback(**options: Any) -> None:
    """Write the zip for Canvas's Re-Upload Submissions."""
    _return_feedback("canvas", **options)


@export.command("moodle-feedback")
@_feedback_options
def moodle_feedback(**options: Any) -> None:
    """Write the zip for Moodle's feedback upload."""
    _return_feedback("moodle", **options)


@export.command("late-days")
@_results_options
def late_days(out: Path, to: Path | None, as_graded: bool) -> None:
    """Write the free late days that each student has left."""
    from grader.export.late_days import export_late_days

    to = to or out / "late-days.csv"
    export_late_days(_up_to_date(out, as_graded), to)
    click.echo(f"Wrote {to}. Name it as deadline.balances in the next assignment's course file.")


def _up_to_date(out: Path, as_graded: bool) -> "Results":
    from grader.cli.terminal import say
    from grader.export.freshness import refuse_outdated
    from grader.results.importer import open_results

    results = open_results(out, say)
    refuse_outdated(results, as_graded=as_graded)
    return results


def _fill(book: "Gradebook", out: Path, to: Path | None, as_graded: bool, **choices: Any) -> None:
    from grader.export.filling import Choices, fill_gradebook

    filling = fill_gradebook(_up_to_date(out, as_graded), book, Choices(**choices))
    filling.write(to := to or out / f"{book.lms}-import.csv")
    said = [f"Wrote {to}: {filling.headline}", *filling.notices.paragraphs(), *filling.advice]
    if filling.kept:
        said.append("To overwrite a kept grade, add --replace-for ID. For all, add --replace.")
    _say(said)


def _return_feedback(lms: str, out: Path, to: Path | None, as_graded: bool, only_new: bool) -> None:
    from grader.export.feedback import export_feedback
    from grader.web.publishing import publish

    publish(results := _up_to_date(out, as_graded)).raise_if_blocked()
    _say(export_feedback(results, lms, to or out / f"{lms}-feedback.zip", only_new=only_new)[1])


def _say(paragraphs: list[str]) -> None:
    from grader.report.text import printable

    click.echo(printable("\n\n".join(paragraphs)))
