import signal
from pathlib import Path

import click

from grader.cli.common import no_sandbox_option, out_option


@click.command()
@out_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="[default: the last one, if free]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--no-explain", is_flag=True, help="Do not search for causes in the background.")
@click.option(
    "--by",
    metavar="NAME",
    envvar="GRADER_TA",
    help="Whose decisions these are. [default: $GRADER_TA, the last name given, or your login]",
)
@no_sandbox_option
def review(
    out: Path, port: int, no_browser: bool, no_explain: bool, by: str | None, no_sandbox: bool
) -> None:
    """Finish grading in the browser: decide, mark and comment."""
    from grader.cli.terminal import say
    from grader.results.importer import open_results
    from grader.web.serving import ServerOptions, serve

    def announce(address: str) -> None:
        click.echo(address)
        click.echo("Each decision is saved as you make it. Ctrl-C stops the server.", err=True)

    # A plain `kill` then finishes writing the feedback too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    results = open_results(out, lambda text: say(text, stderr=True))
    serve(results, ServerOptions(port, by, not no_explain, not no_browser, no_sandbox), announce)
