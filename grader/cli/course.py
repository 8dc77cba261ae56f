"""`grader course`: the course file and the students' copy of it."""

import os
from pathlib import Path

import click

from grader.cli import common
from grader.errors import UserError

_HANDOUT_HEADING = "# Check your work with: grader check --course"


@click.group()
def course() -> None:
    """Write the course's settings file."""


@course.command()
@click.argument("file", type=click.Path(path_type=Path), default="course.toml")
def init(file: Path) -> None:
    """Write a commented course file to start from. [default: course.toml]"""
    from grader.course import starter_course

    _write(file, starter_course(), overwrite=False)
    click.echo(f"Wrote {file}. Edit it, then give it to `grader grade` with --course.")


@course.command()
@click.argument("file", metavar="FILE|ASSIGNMENT", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="Where to write it. [default: NAME-students.toml, or the folder NAME-students]",
)
@common.no_sandbox_option
def handout(file: Path, out: Path | None, no_sandbox: bool) -> None:
    """Write the students' copy of FILE, without extensions or the seed.

    For an assignment from a solution they get a folder, without the solution or hidden criteria.
    """
    from dataclasses import replace

    from grader.assignments.solved.folder import is_solved
    from grader.course import dump_course, load_course
    from grader.course.finding import is_found_alone
    from grader.course.load import students_file
    from grader.course.students_folder import write_students_folder
    from grader.decoding import decode, read_given
    from grader.settings import Settings

    if file.is_dir() and not is_solved(str(file)):
        raise UserError(f"{file} has no assignment.toml. Give a course file, or such a folder.")
    if out and out.exists() and out.samefile(file):
        raise UserError(f"{out} is the course file itself. Give --out another name.")
    settings = Settings(assignment=str(file.resolve())) if file.is_dir() else load_course(file)
    is_a_folder = bool(settings.assignment and is_solved(settings.assignment))
    named = students_file(file.resolve().with_name("course") if file.is_dir() else file)
    if settings.assignment and is_a_folder:
        name = Path(settings.assignment).name
        if out is None or out.suffix != ".toml":
            out = (out or Path(os.path.relpath(named.with_name(f"{name}-students")))) / named.name
        # Beside the course's own folder, the students' one of the same name needs another place.
        is_taken = (out.parent / name).resolve() == Path(settings.assignment)
        place = (out.with_suffix("") if is_taken else out.parent) / name
        settings = write_students_folder(place, settings, common.own_sandbox_mode(no_sandbox))
    out = out or named
    is_in_its_folder = is_a_folder and out.name == named.name
    if out.is_dir():
        raise UserError(f"{out} is a folder. Give --out the name of a file.")
    if settings.assignment and Path(settings.assignment).is_absolute():
        folder = _relative(settings.assignment, out.resolve().parent)
        settings = replace(settings, assignment=folder)
        if not is_in_its_folder:
            click.echo(f"Students also need the assignment's folder, at {folder} from their copy.")
    for name, changes in settings.rubric.items():
        if changes.checks:
            checks = _relative(changes.checks, out.resolve().parent)
            rubric = {**settings.rubric, name: replace(changes, checks=checks)}
            settings = replace(settings, rubric=rubric)
            click.echo(f"Students also need your checks, at {checks} from their copy.")
    text = f"{_HANDOUT_HEADING} {out.name}\n{dump_course(settings, for_students=True)}"
    _write(out, text, overwrite=out.is_file() and _HANDOUT_HEADING in decode(read_given(out)))
    option = "" if is_found_alone(out) else f" --course {out.name}"
    if is_in_its_folder:
        written = f"{out.parent}. Students put their work in a folder inside it"
    else:
        written = f"{out}. Students put it beside their work"
    click.echo(f"Wrote {written}, and run `grader check{option}`.")


def _relative(path: str, start: Path) -> str:
    """With `./`, so that a folder is never taken for the built-in assignment of its name."""
    try:
        return f"./{Path(os.path.relpath(path, start)).as_posix()}"
    except ValueError:  # Another drive.
        return f"./{Path(path).name}"


def _write(path: Path, text: str, *, overwrite: bool) -> None:
    try:
        with path.open("w" if overwrite else "x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise UserError(f"{path} already exists. Edit it, or give another name.") from None
    except OSError as error:
        raise UserError(f"{path} cannot be written: {error.strerror}.") from error
