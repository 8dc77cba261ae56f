import click


@click.command()
def check() -> None:
    """Grade one submission."""
