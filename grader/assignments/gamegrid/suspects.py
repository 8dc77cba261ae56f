"""Guesses at the line behind a fault. They start the search for a cause, and are never shown."""

from grader.api import Enter, Source
from grader.assignments.gamegrid.observe import nodes
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.play import Play


def marking(game: Game, play: Play) -> Source:
    """The line that puts the wrong cells into the list, or the path into the array."""
    assert game.planter
    use = nodes.use_in(game, play)
    if use and use.added and not use.holds_the_moves:
        return play.moment(1).making(Enter)
    return play.moment(play.made).assigning(game.planter.name, item=True)
