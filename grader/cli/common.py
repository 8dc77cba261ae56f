"""The options and exit statuses that several commands share."""

import sys
from collections.abc import Callable
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from grader.errors import UserError

if TYPE_CHECKING:
    from grader.runtime.sandbox import SandboxMode
    from grader.settings import Guidance, Settings

Command = TypeVar("Command", bound=Callable[..., Any])


class ExitStatus(IntEnum):
    OK = 0
    POINTS_LOST = 1
    USAGE = 2
    GRADER_ERROR = 3


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


course_option = click.option(
    "--course",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The course's settings file.",
)


def settings_options(command: Command) -> Command:
    """Adds the arguments of `settings_from`."""
    return together(
        course_option,
        click.option(
            "--assignment",
            metavar="NAME|PATH",
            help="A built-in assignment, or an assignment's folder. [default: recognised]",
        ),
        click.option("--language", metavar="NAME", help="java or python. [default: java]"),
        click.option("--seed", type=int, help="Changes the seeded games. [default: 112]"),
    )(command)


def _named_keys(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> object:
    for each in given:
        if each.find("=") < 1:
            raise click.BadParameter(f"Write a name, = and the text to type, not {each!r}.")
    return given or None


def guidance_options(command: Command) -> Command:
    return together(
        click.option(
            "--key",
            multiple=True,
            metavar="NAME=TEXT",
            callback=_named_keys,
            help="What to type for one of the game's keys, such as hold=h.",
        ),
        click.option("--down", metavar="TEXT", help="Short for --key down=TEXT."),
        click.option("--right", metavar="TEXT", help="Short for --key right=TEXT."),
        click.option("--entry", metavar="CLASS", help="The class to start."),
    )(command)


DEFAULT_RESULTS = "results"
out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default=DEFAULT_RESULTS,
    show_default=True,
    metavar="DIR",
    help="The results folder.",
)
no_sandbox_option = click.option(
    "--no-sandbox", is_flag=True, help="Run the code unconfined. Only for code that you trust."
)
isolated_option = click.option(
    "--isolated", is_flag=True, help="Run each scenario as a process of its own (slow)."
)


def settings_from(course: Path | None, **given: Any) -> "Settings":
    """The course file's settings, under the options that were given."""
    from dataclasses import replace

    from grader.settings import Settings

    settings = Settings()
    if course:
        from grader.course import load_course

        settings = load_course(course)
    settings = replace(settings, **{key: each for key, each in given.items() if each is not None})
    if settings.assignment:
        from grader.assignments.solved.folder import in_its_language

        return in_its_language(settings)
    return settings


def settings_near(work: Path, course: Path | None, **given: Any) -> "Settings":
    """Like `settings_from`, but it looks for the students' course file if none is given."""
    from grader.course.finding import find_students_file

    if not course and (course := find_students_file(work, bool(given["assignment"]))):
        click.echo(f"Using the course's settings in {course}.", err=True)
    return settings_from(course, **given)


def pop_guidance(options: dict[str, Any]) -> "Guidance":
    """Takes the `guidance_options` out of a command's arguments."""
    from grader.settings import Guidance

    keys = {name: text for name in ("down", "right") if (text := options.pop(name))}
    for each in options.pop("key") or ():
        name, _, text = each.partition("=")
        keys[name.strip().lower()] = text
    return Guidance(options.pop("entry"), keys)


def as_words(options: dict[str, Any]) -> list[str]:
    """The options that were given, as they would be typed again."""
    return [
        word
        for name, value in options.items()
        for each in (value if isinstance(value, tuple) else [value])
        if each is not None
        for word in (f"--{name}", str(each))
    ]


def own_sandbox_mode(no_sandbox: bool) -> "SandboxMode":
    """Where code cannot be confined, a person at a terminal may vouch for it."""
    from grader.runtime.sandbox import choose_sandbox

    if no_sandbox:
        return "none"
    try:
        choose_sandbox()
    except UserError:
        question = "This system cannot confine the program. Is it your own code?"
        if sys.stdin.isatty() and click.confirm(question, err=True):
            return "none"
        raise
    return "default"
