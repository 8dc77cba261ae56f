from pathlib import Path
from typing import Any

import click

from grader.cli import common


@click.command()
@click.argument("path", default=".", type=click.Path(path_type=Path))
@click.argument("scenario", required=False)
@common.settings_options
@common.guidance_options
@common.no_sandbox_option
def replay(path: Path, scenario: str | None, no_sandbox: bool, **options: Any) -> None:
    """Show one scenario on a program, beside the reference. Without SCENARIO, list them."""
    from rich.console import Console

    from grader.grading import Grader
    from grader.grading import replay as replaying
    from grader.report.terminal import quote, say, show_picture, show_proof
    from grader.submissions.intake import load_submission

    guidance = common.pop_guidance(options)
    submission = load_submission(path)
    settings = common.settings_near(path, **options)
    with Grader(settings, common.own_sandbox_mode(no_sandbox)) as grader:
        shown = replaying.replay(grader, submission, guidance, scenario)
    if isinstance(shown, list):
        click.echo("\n".join(shown))
        return
    console = Console()
    say(console, "The program's output:", style="bold")
    quote(console, shown.trace.transcript.rstrip("\n"), "  | ")
    say(console, f"When the scenario ended, the program {shown.trace.ending}.")
    if shown.reference:
        say(console, "\nBeside the reference:", style="bold")
        quote(console, "\n".join(shown.reference["setup"]), "  ")
        if picture := shown.reference["picture"]:
            show_picture(console, picture)
    for finding in shown.findings:
        say(console, f"\n{finding['summary']}", style="bold red")
        show_proof(console, {**finding, "output": ""})
