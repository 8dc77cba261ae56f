import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from grader.cli import common
from grader.cli.common import ExitStatus
from grader.errors import UserError

if TYPE_CHECKING:
    from grader.runtime.program import Runtime
    from grader.settings import Settings
    from grader.submission import Submission


@click.command()
@click.argument("path", default=".", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the report alone, as JSON.")
@click.option("--watch", is_flag=True, help="Check again at every save.")
@click.option(
    "--part",
    type=click.IntRange(min=1),
    metavar="N",
    help="Check only what the handout asks for up to its part N.",
)
@common.settings_options
@common.guidance_options
@common.isolated_option
@common.no_sandbox_option
def check(
    path: Path,
    as_json: bool,
    watch: bool,
    part: int | None,
    isolated: bool,
    no_sandbox: bool,
    **options: Any,
) -> None:
    """Grade one submission: a folder or an archive."""
    if watch and as_json:
        raise UserError("--json prints one report, so it cannot go with --watch.")
    command = _replay_command(path, no_sandbox, options)

    def replay(scenario: str) -> str:
        return f"{command} {scenario}"

    guidance = common.pop_guidance(options)
    settings = common.settings_near(path, **options)
    runtime, submission = _head_start(path, settings, no_sandbox, isolated)

    from rich.console import Console

    from grader.cli.explanations import add_explanations, show_explanations
    from grader.explain import Case
    from grader.grading import Grader
    from grader.report.audience import for_students
    from grader.report.model import dumps, has_error
    from grader.report.terminal import show_report

    with Grader(settings, part=part, runtime=runtime) as grader:
        grader.assignment_of(submission).refuse_unknown_keys(guidance)
        if watch:
            from grader.cli import watching

            with suppress(KeyboardInterrupt):
                watching.watch(grader, path, guidance, replay)
            return
        case = Case(grader, submission, guidance)
        report = case.report
        if as_json:
            add_explanations(case)
            click.echo(dumps(for_students(report)), nl=False)
        elif not report["sources"] and not has_error(report) and "holds" not in report:
            raise UserError(
                f"{report['criteria'][0]['message']} "
                "Give the folder that holds your source files: grader check PATH"
            )
        else:
            console = Console()
            show_report(console, report, replay)
            show_explanations(console, case, replay)
    if has_error(report):
        sys.exit(ExitStatus.GRADER_ERROR)
    sys.exit(ExitStatus.OK if report["score"] >= report["max_score"] else ExitStatus.POINTS_LOST)


def _head_start(
    path: Path, settings: "Settings", no_sandbox: bool, isolated: bool
) -> tuple["Runtime", "Submission"]:
    """The compiler starts, and then compiles, while the rest of the grader is imported."""
    from grader.runtime.language import BuildError
    from grader.runtime.program import Runtime

    runtime = Runtime.open(settings, common.own_sandbox_mode(no_sandbox), isolated)
    click.get_current_context().call_on_close(runtime.language.close)
    runtime.language.prepare({})

    from grader.grading.sources import sources_of
    from grader.submissions.intake import load_submission

    submission = load_submission(path)
    with suppress(BuildError):
        runtime.language.prepare(sources_of(submission, settings.language))
    return runtime, submission


def _replay_command(path: Path, no_sandbox: bool, options: dict[str, Any]) -> str:
    words = ["grader", "replay", *["--no-sandbox"] * no_sandbox, *common.as_words(options)]
    words.append(str(path.absolute() if str(path).startswith("-") else path))
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
