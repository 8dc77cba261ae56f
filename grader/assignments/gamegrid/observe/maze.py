"""The maze that a program makes."""

import re
from dataclasses import dataclass

from grader.api import Draws, Source, probe
from grader.assignments.gamegrid.observe.planter import Planter
from reference.rules.gamegrid import WALL_CHANCE_BELOW, Cell

_MOST_UNDRAWN = 5
"""The start, and a few cells beside it or the exit, may be left open without a draw."""
_SEEDED_MAZES = 40
_SAMPLING_ERROR = 0.03


@dataclass(frozen=True)
class Sample:
    """One maze, with the run that made it."""

    run: probe.Run
    table: probe.Table


def seeded(planter: Planter) -> Sample:
    run = planter.runs([()], "grid/seeded")[0]
    return Sample(run, planter.table_in(run.trace))


def all_walls(planter: Planter) -> Sample:
    """Every draw is one that makes a wall."""
    run = planter.runs([planter.uniform(planter.wall_draw)], "grid/all-walls")[0]
    return Sample(run, planter.table_in(run.trace))


def holds_ints(planter: Planter) -> bool:
    is_binary = (planter.open, planter.wall) == ("0", "1")
    return is_binary and type(seeded(planter).table[-1][-2]) is int


def is_filled(planter: Planter) -> bool:
    """Each cell has a draw of its own."""
    cells, draws = planter.shape[0] * planter.shape[1], len(planter.draws)
    if planter.sources:
        # Cells may be cleared after the fill, as long as each had its draw.
        cleared_later = draws >= cells - 1 and len(planter.sources) > 0.75 * cells
        return cleared_later or cells - len(planter.sources) <= _MOST_UNDRAWN
    # Walls may be scattered instead, at two draws each, or shuffled in, which counts as one.
    mazes = [planter.walls_in(table) for table in planter.tables([()] * _SEEDED_MAZES)]
    varying = set().union(*mazes) - set.intersection(*mazes)
    is_shuffled = planter.span >= cells - _MOST_UNDRAWN and bool(varying)
    is_shuffled = is_shuffled and all(0 < len(walls) < cells / 2 for walls in mazes)
    return (is_shuffled or draws > cells / 4) and (not varying or len(varying) > 0.9 * cells)


def has_fewer_walls(planter: Planter, chance: float) -> bool:
    """A chance that was counted in seeded mazes needs some room."""
    return chance < WALL_CHANCE_BELOW - (0 if planter.sources else _SAMPLING_ERROR)


def uses_a_shortcut(planter: Planter) -> bool:
    """Its draws come from a function such as `Math.random`, and not from a generator."""
    return any(each.source == "function" and each.span == planter.span for each in planter.draws)


def walled_start(planter: Planter, cells: set[Cell]) -> Sample | None:
    others = [] if planter.sources else planter.runs([()] * _SEEDED_MAZES)
    samples = [all_walls(planter), *(Sample(run, planter.table_in(run.trace)) for run in others)]
    return next((each for each in samples if cells & planter.walls_in(each.table)), None)


def write_before_the_fill(planter: Planter, sample: Sample) -> Source:
    """The line that sets a cell before any draw, and so to no effect."""
    whole, array = sample.run.moment(), re.escape(probe.variable(planter.name).identifier)
    drawn = next((at for at, event in enumerate(whole.events) if isinstance(event, Draws)), 0)
    sets_a_cell = rf"\b{array}\s*\[.*\]\s*=\s*\w+\s*;?\s*(//|#|$)"
    before, filling = sample.run.moment(0, drawn), whole.drawing().location
    early = [line for line in before.matching(sets_a_cell) if line != filling]
    return whole.at(early[0] if len(early) == 1 else None, "sets a cell before the grid is filled")
