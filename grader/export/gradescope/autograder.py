"""What the zip's two scripts run. Each takes the folder that Gradescope calls /autograder."""

import json
from dataclasses import replace
from pathlib import Path

import click

from grader.course import load_course
from grader.decisions.draft import Automatic, Course
from grader.decisions.final import final_report
from grader.export.gradescope.bundle import COURSE_FILE
from grader.export.gradescope.metadata import Metadata
from grader.export.gradescope.results import results_of
from grader.files import write_atomically
from grader.grading import Grader
from grader.submissions.intake import load_submission

_root = click.argument("root", type=click.Path(exists=True, path_type=Path))


@click.group()
def main() -> None:
    """Runs inside Gradescope's container."""


@main.command()
@_root
def prepare(root: Path) -> None:
    """Builds the language's host into the image, so that no submission waits for it."""
    with Grader(load_course(root / "source" / COURSE_FILE), sandbox_mode="none") as grader:
        click.echo(f"Ready to grade with {grader.runtime.language.version}.")


@main.command()
@_root
def run(root: Path) -> None:
    """If this fails there are no results, which Gradescope shows as a failure and not a zero."""
    settings = load_course(root / "source" / COURSE_FILE)
    metadata = Metadata.parse((root / "submission_metadata.json").read_bytes())
    submission = replace(
        load_submission(root / "submission", refuse_class=False),
        flattened=True,
        submitted_at=metadata.created_at,
    )
    with Grader(settings, sandbox_mode="user") as grader:
        report = grader.grade(submission)
    course = Course(settings.human, metadata.lateness(settings.deadline))
    results = results_of(final_report(Automatic(report), (), course), metadata.points)
    write_atomically(root / "results" / "results.json", json.dumps(results))


if __name__ == "__main__":
    main()
