"""Has a program play a case, and reads what it did from the trace."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile

from grader.api import Scenario, probe, without_colours
from grader.assignments.gamegrid.cases import Case, Goal, cases_for, goal_at, prolonged, route_to
from grader.assignments.gamegrid.observe.keys import Key
from grader.assignments.gamegrid.observe.planter import Planter
from grader.assignments.gamegrid.observe.play import Play
from reference.rules.gamegrid import OPEN, START, WALL, Cell, Maze

_MAZES_SEARCHED = 30
_DRAWS_OF_A_NEW_MAZE = 9


@dataclass(frozen=True)
class Driver:
    planter: Planter
    keys: dict[str, Key]
    """By move, `d` or `r`."""
    transposed: bool
    """Down changes the array's second index."""
    watch: tuple[str, ...] = ()
    edges: Cell | None = None
    """The part of a larger array that is played."""
    reverses: bool = False
    """A key that counts its coordinate down also runs through the array backwards."""
    by_keys: bool = False
    """Take each key to move as it was learned to, whatever the coordinates say."""

    @property
    def console(self) -> probe.Console:
        return self.planter.console

    @property
    def keeps_asking(self) -> bool:
        return any(key.repeats for key in self.keys.values())

    @cached_property
    def shape(self) -> Cell:
        rows, columns = self.planter.shape
        return (columns, rows) if self.transposed else (rows, columns)

    @cached_property
    def indexes(self) -> dict[Cell, Cell]:
        """For each cell, its place in the array."""

        def along(move: str, size: int) -> range:
            backwards = self.reverses and move in self.keys and self.keys[move].step < 0
            return range(size)[::-1] if backwards else range(size)

        down, right = map(along, "dr", self.shape)
        return {
            (r, c): (right[c], down[r]) if self.transposed else (down[r], right[c])
            for r, c in probe.cells_of(self.shape)
        }

    def cases(self, seed: int | None) -> list[Case]:
        return cases_for(self.edges or self.shape, "".join(self.keys), seed)

    def scenario(self, case: Case, typed: Sequence[str]) -> Scenario:
        rows = enumerate(case.maze)
        walls = {self.indexes[r, c] for r, row in rows for c, cell in enumerate(row) if cell}
        return self.console.scenario(
            typed,
            name=case.name,
            draws=tuple(self.planter.script(walls)) if self.planter.sources else (),
            seed=case.seed,
            observe=(self.planter.name, *(key.variable for key in self.keys.values())),
            watch=self.watch,
        )

    def play(self, cases: Sequence[Case]) -> list[Play]:
        if not self.planter.sources:
            cases = [found for case in cases if (found := self._found_among_drawn(case))]
        scenarios = [self.scenario(c, [self.keys[move].text for move in c.route]) for c in cases]
        runs = probe.run_all(self.console.attempt.program, scenarios)
        driver, plays = self, self._read_all(cases, runs)
        if any(play.trail != play.aims for play in plays):
            # The coordinates may be a mistaken witness, so the keys alone get a hearing too.
            rival = replace(self, by_keys=True)
            theirs = rival._read_all(cases, runs)
            if sum(play.on_time for play in theirs) > sum(play.on_time for play in plays):
                driver, plays = rival, theirs
        return [driver._closed(play) for play in plays]

    def cell_from(self, down: int, right: int) -> Cell:
        """The cell for these values of the two coordinates."""
        keys = zip(map(self.keys.get, "dr"), (down, right), strict=True)
        row, column = (abs(value - key.start) if key else 0 for key, value in keys)
        return row, column

    def _maze_of(self, table: probe.Table) -> Maze:
        walls, wall = self.indexes.values(), self.planter.wall
        cells = [WALL if str(table[i][j]) == wall else OPEN for i, j in walls]
        return [cells[at : at + self.shape[1]] for at in range(0, len(cells), self.shape[1])]

    def _found_among_drawn(self, case: Case) -> Case | None:
        """Where no maze can be planted, a seeded one with a route to the same goal will do."""
        moves, chance = "".join(self.keys), random.Random(case.route)
        for seed, table in enumerate(self.planter.tables([()] * _MAZES_SEARCHED)):
            maze = self._maze_of(table)
            if route := route_to(maze, case.goal, moves, chance):
                longer = prolonged(route, self.shape) if len(moves) > 1 else route + moves * 2
                return replace(case, maze=maze, route=longer, length=len(route), seed=seed)
        return None

    def _closed(self, play: Play) -> Play:
        """Plays again with an answer to the closing questions, which may hide the final grid."""
        if not play.over or not self.console.pauses(play.run.trace)[play.made].site:
            return play
        run = self.console.closed(play.run, play.made, 2 * len(self.planter.draws))
        return (run.ending.finished and self._read(play.case, run)) or play

    def _read_all(self, cases: Sequence[Case], runs: Sequence[probe.Run]) -> list[Play]:
        return list(filter(None, map(self._read, cases, runs)))

    def _read(self, case: Case, run: probe.Run) -> Play | None:
        pauses = self.console.pauses(run.trace)
        if (table := self.planter.table_at(pauses[0])) is None:
            return None
        sites = frozenset().union(*(key.sites for key in self.keys.values()))

        def is_same_game(pause: probe.Pause) -> bool:
            return pause is pauses[0] or pause.draws < _DRAWS_OF_A_NEW_MAZE

        asking = list(takewhile(lambda each: each.site in sites and is_same_game(each), pauses))
        made = sum(each.line is not None for each in asking)
        over = made == len(asking)
        answers = [[each] for each in pauses[1 : made + 1]]
        if over and answers and is_same_game(answers[-1][0]):
            answers[-1] += takewhile(is_same_game, pauses[made + 1 :])
        aims, trail = self._follow(case.route[:made], pauses[1 : made + (not over)])
        play = Play(
            case,
            run,
            self._maze_of(table),
            [self.keys[move].text for move in case.route[:made]],
            aims,
            trail,
            pauses[0].text,
            ["\n".join(without_colours(pause.text) for pause in each) for each in answers],
            [run.moment(each[0].start, each[-1].stop) for each in answers],
            over,
            self._marked(self.planter.table_at(pauses[min(made, len(pauses) - 1)])),
        )
        play.goal, play.due = self._first_goal(play)
        if over and 1 < made != play.due and not self.by_keys and made < len(pauses):
            play.ignored_last = self._cell_in(pauses[made]) == trail[-2] != trail[-1]
        return play

    def _first_goal(self, play: Play) -> tuple[Goal | None, int]:
        rows, columns = self.edges or self.shape
        played = [row[:columns] for row in play.maze[:rows]]
        inside = takewhile(lambda cell: cell[0] < rows and cell[1] < columns, play.aims)
        goals = ((goal_at(played, cell), number) for number, cell in enumerate(inside, start=1))
        return next((each for each in goals if each[0]), (None, 0))

    def _follow(self, route: str, after: Sequence[probe.Pause]) -> tuple[list[Cell], list[Cell]]:
        """The coordinates are the witness, except after the last move, when they may be reused."""
        aims: list[Cell] = []
        trail: list[Cell] = []
        cell: Cell = START
        by_keys = self.by_keys or any(key.lags for key in self.keys.values())
        for at, move in enumerate(route):
            key = self.keys[move]
            down, right = (abs(key.step), key.drift)[:: 1 if move == "d" else -1]
            aims.append((cell[0] + down, cell[1] + right))
            cell = self._cell_in(after[at]) if at < len(after) and not by_keys else aims[-1]
            trail.append(cell)
        return aims, trail

    def _cell_in(self, pause: probe.Pause) -> Cell:
        keys = map(self.keys.get, "dr")
        return self.cell_from(*(pause.values.get(k.variable, k.start) if k else 0 for k in keys))

    def _marked(self, table: probe.Table | None) -> frozenset[Cell]:
        signs = (self.planter.open, self.planter.wall)
        places = self.indexes.items() if table else ()
        return frozenset(cell for cell, (i, j) in places if table and str(table[i][j]) not in signs)
