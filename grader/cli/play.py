import click

from grader.errors import UserError


@click.command()
@click.argument("assignment")
@click.option("--seed", type=int, help="Gives the same game every time.")
def play(assignment: str, seed: int | None) -> None:
    """Play the reference game of chutes, gamegrid or a folder."""
    from grader.assignments import load_assignment

    game = load_assignment(assignment).play
    if game is None:
        raise UserError(f"{assignment} has no reference game to play.")
    game(seed)
