"""`grader override`: a TA's decisions. Each is saved, and takes effect at once."""

import click

from grader.cli.override import marking, records, repairs, scores


@click.group(commands=[*scores.COMMANDS, *repairs.COMMANDS, *marking.COMMANDS, *records.COMMANDS])
def override() -> None:
    """Change results by hand. Overrides survive regrading."""
