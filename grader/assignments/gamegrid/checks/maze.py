"""The maze that a program makes."""

from collections.abc import Iterator

from grader.api import (
    Blocked,
    Evidence,
    Failed,
    Finding,
    Passed,
    Remark,
    Review,
    criterion,
    stale_seed,
)
from grader.assignments.gamegrid.cases import SHAPE, START, cells_of
from grader.assignments.gamegrid.evidence import drawn, opening_evidence
from grader.assignments.gamegrid.learning import LearnedGame
from grader.assignments.gamegrid.planting import Planter, Table

# The start, and a few cells beside it or the exit, may be left open without a draw.
_MOST_UNDRAWN = 5
_SEEDED_MAZES = 40


def _proof(planter: Planter, table: Table, setup: str, expected: str, name: str) -> Evidence:
    signs = {(r, c): str(table[r][c]) for r, c in cells_of(planter.shape)}
    return Evidence([setup], expected, drawn(signs, planter.shape), scenario=name)


def _all_walls(planter: Planter) -> Table:
    return planter.tables([planter.uniform(planter.wall_draw)], "grid/all-walls")[0]


def _without_array(game: LearnedGame, part: str) -> Finding:
    if game.asks:
        return Review(part, "The grader found no two-dimensional array by the first move.")
    return Failed(part, "The program makes no grid.", opening_evidence(game, "A 10 by 10 array."))


@criterion("grid", points=12)
def grid(game: LearnedGame) -> Iterator[Finding]:
    """A 10 by 10 int array is filled at random with 0 and, less often, 1."""
    planter = game.planter
    if planter is None:
        yield _without_array(game, "size")
        return
    one, two = planter.tables([(), ()], "grid/seeded")
    if planter.shape != SHAPE:
        proof = _proof(planter, two, "A seeded maze.", "10 rows of 10.", "grid/seeded")
        yield Failed("size", f"The grid is {planter.shape[0]} by {planter.shape[1]}.", proof)
    elif (planter.open, planter.wall) != ("0", "1") or type(one[-1][-2]) is not int:
        proof = _proof(planter, two, "A seeded maze.", "The ints 0 and 1.", "grid/seeded")
        yield Failed("size", "The grid does not hold the ints 0 and 1.", proof)
    else:
        yield Passed("size")
    yield from _randomness(planter, two)
    chance = planter.wall_chance()
    if 0 < chance < (0.5 if planter.sources else 0.47):
        yield Passed("odds")
    else:
        proof = _proof(
            planter,
            two,
            f"A cell is a wall {chance:.0%} of the time.",
            "Fewer 1s than 0s, but some.",
            "grid/seeded",
        )
        message = "A 1 is not less likely than a 0." if chance else "The grid never has a wall."
        yield Failed("odds", message, proof, "Count how many of the random values make a wall.")
    if any(each.source == "function" and each.span == planter.span for each in planter.draws):
        yield Remark(
            "The handout asks for the Random class, not Math.random.", "math-random", "random"
        )


def _randomness(planter: Planter, two: Table) -> Iterator[Finding]:
    cells = set(cells_of(planter.shape))
    if repeat := stale_seed(planter.program, planter.controls.scenario()):
        proof = _proof(
            planter, two, "The seeds were recorded.", "A new maze in every run.", "grid/seeded"
        )
        yield Failed("random", repeat, proof, "Make one generator, without a seed.")
        return
    draws = len(planter.draws)
    if planter.sources:
        # Cells may be cleared after the fill, as long as each had its draw.
        cleared_later = draws >= len(cells) - 1 and len(planter.sources) > 0.75 * len(cells)
        filled = cleared_later or len(cells) - len(planter.sources) <= _MOST_UNDRAWN
    else:
        # Walls may be scattered instead, at two draws each.
        mazes = [planter.walls_in(table) for table in planter.tables([()] * _SEEDED_MAZES)]
        varying = set().union(*mazes) - set.intersection(*mazes)
        filled = draws > len(cells) / 4 and (not varying or len(varying) > 0.9 * len(cells))
    if filled:
        yield Passed("random")
    else:
        table = _all_walls(planter)
        proof = _proof(
            planter,
            table,
            "Every draw is one that makes a wall.",
            "A wall in every cell but the start.",
            "grid/all-walls",
        )
        yield Failed(
            "random",
            "Not every cell is filled by a random draw of its own.",
            proof,
            "Check the loops' bounds.",
        )


@criterion("start-open", points=5)
def start_open(game: LearnedGame) -> Iterator[Finding]:
    """The start cell is open, whatever was drawn."""
    planter = game.planter
    if planter is None:
        yield _without_array(game, "start") if game.asks else Blocked("grid")
        return
    start = game.player.index_of(START) if game.player else START
    tables = {"grid/all-walls": [_all_walls(planter)]}
    if not planter.sources:
        tables[""] = planter.tables([()] * _SEEDED_MAZES)
    for name, found in tables.items():
        for table in found:
            if start in planter.walls_in(table):
                if planter.program.run(planter.controls.scenario()).ending.broke:
                    yield Blocked("grid")
                    return
                proof = _proof(
                    planter,
                    table,
                    "A wall is drawn for the start cell.",
                    "0 in the start cell.",
                    name,
                )
                yield Failed(
                    "start",
                    "The start cell can be a wall.",
                    proof,
                    "Clear it after the grid is filled.",
                )
                return
    yield Passed("start")
