"""Where a play leaves the rules before its end."""

from grader.api import probe
from grader.assignments.gamegrid.observe import nodes
from grader.assignments.gamegrid.observe.directions import prompted_directions
from grader.assignments.gamegrid.observe.driver import Driver
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.play import Play


def first_misstep(play: Play) -> int | None:
    """The number of the first safe move that ends on the wrong cell."""
    safe = range(play.due - 1 if play.due else play.made)
    return next((at + 1 for at in safe if play.trail[at] != play.aims[at]), None)


def is_cut_short(play: Play) -> bool:
    """It stopped asking before any wall or edge."""
    return play.over and play.made > 0 and not play.due


def breaks_in_list(game: Game, play: Play) -> bool:
    line, outline = play.ending.location, game.attempt.program.outline
    is_inside = play.ending.broke and line is not None and game.list_parts.holds(outline, line)
    return is_inside and not nodes.overdraws(game, play)


def breaks_on_the_way(game: Game, play: Play) -> bool:
    """On a move that ends nothing, and outside the list."""
    return is_cut_short(play) and play.ending.broke and not breaks_in_list(game, play)


def is_near_an_edge(play: Play) -> bool:
    return any(index >= size - 2 for index, size in zip(play.trail[-1], play.shape, strict=True))


def early_stops(game: Game) -> list[Play]:
    """The plays that the program ended of its own accord, on an open cell inside the maze."""
    if not (game.driver and game.driver.keeps_asking):
        return []
    stopped = [play for play in game.plays if is_cut_short(play) and not play.ending.broke]
    return [play for play in stopped if play.is_on_grid(play.trail[-1])]


def prompt_misleads(driver: Driver, view: probe.View) -> bool:
    """A key that the program tests for goes another way in a print that shows the player."""
    prompt, tested = driver.console.prompt, driver.console.attempt.program.outline.compared
    said = prompted_directions(prompt, [key.text for key in driver.keys.values()])
    astray = [key.text for move, key in driver.keys.items() if said.get(key.text, move) != move]
    return view.agreement > 0 and any(key in tested for key in astray)
