"""The grid that is printed once the game is over, and the path in it."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from grader.api import probe
from grader.assignments.gamegrid.observe import nodes
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.play import Play
from reference.rules import gamegrid as rules
from reference.rules.gamegrid import START, Cell

_PROSE = re.compile(r"[a-z]{3}.* [a-z]{3}")


@lru_cache(maxsize=1)
def finished(game: Game) -> list[Play]:
    """Games that got to their end. Running off the grid is charged to `win` or `lose`."""
    plays = [
        play
        for play in game.steered()
        if play.over
        and play.made
        and not play.bounced
        and not is_stopped_by_list(game, play)
        and (play.on_time or not play.ending.broke)
        and all(map(play.is_on_grid, play.trail[:-1]))
    ]
    return sorted(plays, key=lambda play: play.made < 4)


def is_played_out(game: Game, play: Play) -> bool:
    """It ended, and did not skip an ending that other games have."""
    skips_ending = any(game.prints.values()) and not game.prints[play]
    return play.over and not (play.ending.broke or skips_ending)


def is_stopped_by_list(game: Game, play: Play) -> bool:
    """Emptying a faulty list breaks the program before it prints its ending."""
    is_stopped = play.ending.broke and not game.prints[play]
    return is_stopped and nodes.is_faulty(game) and nodes.is_used_in(game, play)


def is_unreadable(play: Play) -> bool:
    """Something of a grid's size was printed, in no layout that the grader knows."""
    rows = len(play.maze)
    lines = [line.strip() for line in play.closing.split("\n") if not _PROSE.search(line)]
    is_large = sum(len(line) >= rows // 2 for line in lines) >= rows - 1
    return play.closing.count("\n") >= rows and is_large


@dataclass(frozen=True)
class FinalGrid:
    """A play's closing prints. A program may show the bare maze first, and then the path."""

    play: Play
    grids: list[probe.PrintedGrid]

    @cached_property
    def absent(self) -> set[Cell]:
        """The cells that no print has."""
        cells = set(probe.cells_of(self.play.shape))
        return min((cells - set(grid.signs) for grid in reversed(self.grids)), key=len)

    @cached_property
    def truest(self) -> probe.PrintedGrid:
        return min(self.grids, key=lambda grid: len(grid.untrue))

    @property
    def is_in_doubt(self) -> bool:
        """Its shape and its cells both seem wrong, which a wrong reading explains as well."""
        grid = self.truest
        return not (grid.is_whole and grid.in_rows) and bool(grid.untrue) and not self.hides_walls

    @property
    def is_true(self) -> bool:
        layout = self.truest.layout
        return not self.truest.untrue and (layout.open, layout.wall) != ("1", "0")

    @property
    def hides_walls(self) -> bool:
        return self.truest.layout.wall not in self.truest.signs.values()

    @property
    def marks_last(self) -> bool | None:
        """None where it need not: on the start, or in a row that is missing."""
        ends = self.play.ends
        if START in ends or not any(ends <= set(grid.signs) for grid in self.grids):
            return None
        return any(map(self._marks_last, self.grids))

    def _marks_last(self, grid: probe.PrintedGrid) -> bool:
        trail, pointer = self.play.trail, grid.pointer
        astray = pointer is not None and pointer not in {*self.play.ends, *trail}
        # Where the path's own mark is the last cell's too, a misplaced path is one fault.
        only_path = pointer is None and bool(set(grid.marks) - {START, *trail})
        return only_path or (bool(self.play.ends & set(grid.marks)) and not astray)


@dataclass(frozen=True)
class Path:
    play: Play
    kind: Literal["right", "strays", "gaps", "unmarked"]
    grid: probe.PrintedGrid | None = None
    wrong: Collection[Cell] = ()


def path(game: Game, play: Play) -> Path | None:
    """None if neither a print nor the array shows it."""
    grids, cells = game.prints[play], probe.cells_of(play.shape)
    is_garbled = all(len(grid.signs) < len(cells) for grid in grids)
    if is_garbled and not _difference(play, play.marked, cells):
        return Path(play, "right")  # Where the print cannot show it, the array is the witness.
    if not grids or FinalGrid(play, grids).is_in_doubt:
        return None
    grid = min(reversed(grids), key=lambda each: len(_misfits(play, each)))
    if not (wrong := _misfits(play, grid)):
        return Path(play, "right")
    if wrong - set(play.trail):
        return Path(play, "strays", grid, wrong)
    has_some = set(grid.marks) - {START, grid.pointer}
    return Path(play, "gaps" if has_some else "unmarked", grid, wrong)


def _difference(play: Play, marked: Collection[Cell], visible: Collection[Cell]) -> set[Cell]:
    """The last cell's mark is `final-grid`'s business, and the start is free."""
    free = {START, play.trail[-1]}
    differences = [
        (set(rules.path(play.trail[:length])) & set(visible) ^ set(marked)) - free
        for length in play.lengths
    ]
    return min(differences, key=len)


def _misfits(play: Play, grid: probe.PrintedGrid) -> set[Cell]:
    stray = {grid.pointer} - set(play.trail)
    return _difference(play, set(grid.marks) - stray, grid.signs)


def brackets_its_rows(play: Play) -> bool:
    """One line has every row in brackets of its own, as a library prints a nested array."""
    rows, columns = play.shape
    row = re.compile(rf"[\[{{(][^\[\]{{}}()]{{{columns},}}[\]}})]")
    return any(len(row.findall(line)) == rows for line in play.closing.split("\n"))
