"""Thin commands. Each imports its work only when it runs, so that `--help` is quick."""

import io
import sys

import click

from grader import __version__
from grader.cli import (
    assignment,
    check,
    course,
    doctor,
    export,
    grade,
    play,
    replay,
    review,
)
from grader.cli.common import ExitStatus
from grader.errors import UserError
from grader.memory import collect_garbage_seldom


class _Overrides(click.Group):
    """Change results by hand. Overrides survive regrading."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self._commands().get(cmd_name)

    def _commands(self) -> dict[str, click.Command]:
        from grader.cli.override import COMMANDS  # They are made from the kinds of decision.

        return {str(each.name): each for each in COMMANDS}


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="grader")
def commands() -> None:
    """Grade Chutes and Ladders, GameGrid, or any assignment from its solution."""


commands.add_command(check.check)
commands.add_command(course.course)
commands.add_command(grade.grade)
commands.add_command(review.review)
commands.add_command(_Overrides("override", help=_Overrides.__doc__))
commands.add_command(export.export)
commands.add_command(replay.replay)
commands.add_command(play.play)
commands.add_command(doctor.doctor)
commands.add_command(assignment.assignment)


def main() -> None:
    collect_garbage_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A cp1252 console lacks most signs.
    try:
        commands(prog_name="grader")
    except UserError as problem:
        from grader.report.text import printable

        click.echo(f"Error: {printable(str(problem))}", err=True)
        sys.exit(ExitStatus.USAGE)
