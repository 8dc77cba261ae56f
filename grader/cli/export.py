"""`grader export`: gradebooks to import, and the Gradescope autograder."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli.common import Command, out_option, settings_from, settings_options, together

if TYPE_CHECKING:
    from grader.export.gradebook import Gradebook

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)


@click.group()
def export() -> None:
    """Fill in an LMS gradebook, or build the Gradescope autograder."""


def _gradebook_options(command: Command) -> Command:
    return together(
        click.argument("gradebook", type=click.Path(exists=True, dir_okay=False, path_type=Path)),
        out_option,
        click.option("--to", type=_NEW_FILE, help="The file to write. [default: in that folder]"),
        click.option(
            "--points",
            type=click.FloatRange(min=0, min_open=True),
            help="The maximum grade. [default: the gradebook's]",
        ),
        click.option("--replace", is_flag=True, help="Overwrite grades entered by other means."),
    )(command)


@export.command()
@_gradebook_options
@click.option("--column", metavar="TITLE|NUMBER", help="The assignment, if there are several.")
def canvas(
    gradebook: Path,
    out: Path,
    to: Path | None,
    points: float | None,
    replace: bool,
    column: str | None,
) -> None:
    """Fill in a copy of the GRADEBOOK file exported from Canvas."""
    from grader.export.canvas import read_canvas

    _fill(read_canvas(gradebook, column, points), out, to, replace)


@export.command()
@_gradebook_options
def moodle(
    gradebook: Path, out: Path, to: Path | None, points: float | None, replace: bool
) -> None:
    """Fill in a copy of GRADEBOOK, a grading worksheet downloaded from Moodle."""
    from grader.export.moodle import read_moodle

    _fill(read_moodle(gradebook, points), out, to, replace)


@export.command()
@settings_options
@click.option(
    "--to", type=_NEW_FILE, default="autograder.zip", show_default=True, help="The file to write."
)
def gradescope(to: Path, **options: Any) -> None:
    """Build the autograder zip to upload to Gradescope."""
    from grader.export.gradescope.bundle import write_bundle

    write_bundle(to, settings_from(**options))
    click.echo(f"Wrote {to}. Upload it under Configure Autograder, and keep it from students.")


def _fill(book: "Gradebook", results: Path, target: Path | None, replace: bool) -> None:
    from grader.export.filling import export_gradebook
    from grader.report.text import printable

    target = target or results / f"{book.lms}-import.csv"
    outcome = export_gradebook(results, book, target, replace=replace)
    lines = [
        f"Wrote {target}: {outcome.filled} of {len(book.entries)} rows filled in under "
        f"{book.sheet.header[book.grade_column]}, matched on {outcome.matched_on}."
    ]
    for notice, students in outcome.notices.items():
        if students:
            lines += ["", f"{notice.value}:", *(f"  {student}" for student in students)]
    click.echo(printable("\n".join(lines)))
