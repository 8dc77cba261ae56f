"""Has a program play a case, and reads what it did from the trace."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from grader.api import Scenario, Trace, without_colours
from grader.assignments.gamegrid.cases import START, Case, Cell, goal_at, prolonged, route_to
from grader.assignments.gamegrid.keys import Key
from grader.assignments.gamegrid.planting import Planter, Table
from grader.assignments.gamegrid.play import Play
from grader.assignments.gamegrid.session import Pause, tables_in
from reference.gamegrid import OPEN, WALL, Grid

_MAZES_SEARCHED = 30
_CLOSING_ANSWERS = ("n", "no", "N", "2", "0", "q", "")
_CLOSING_QUESTIONS = 3
_DRAWS_OF_A_NEW_MAZE = 9


@dataclass(frozen=True)
class Player:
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

    @cached_property
    def shape(self) -> Cell:
        rows, columns = self.planter.shape
        return (columns, rows) if self.transposed else (rows, columns)

    @cached_property
    def _indexes(self) -> list[list[Cell]]:
        """For each cell, its place in the array."""
        down, right = (
            range(size)[
                :: -1 if self.reverses and move in self.keys and self.keys[move].step < 0 else 1
            ]
            for move, size in zip("dr", self.shape, strict=True)
        )
        return [[(c, r) if self.transposed else (r, c) for c in right] for r in down]

    def index_of(self, cell: Cell) -> Cell:
        return self._indexes[cell[0]][cell[1]]

    def maze_of(self, table: Table) -> Grid:
        wall = self.planter.wall
        return [
            [WALL if str(table[i][j]) == wall else OPEN for i, j in row] for row in self._indexes
        ]

    def scenario(self, case: Case, typed: Sequence[str]) -> Scenario:
        walls = {
            self.index_of((r, c)) for r, row in enumerate(case.maze) for c, v in enumerate(row) if v
        }
        return self.planter.controls.scenario(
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
        typings = [[self.keys[move].text for move in case.route] for case in cases]
        run = self.planter.program.run_all
        traces = run(self.scenario(case, typed) for case, typed in zip(cases, typings, strict=True))
        player, plays = self, self._read_all(cases, traces)
        if any(play.trail != play.aims for play in plays):
            # The coordinates may be a mistaken witness, so the keys alone get a hearing too.
            rival = replace(self, by_keys=True)
            theirs = rival._read_all(cases, traces)
            if sum(play.on_time for play in theirs) > sum(play.on_time for play in plays):
                player, plays = rival, theirs
        return [player._closed(play) for play in plays]

    def _read_all(self, cases: Sequence[Case], traces: Sequence[Trace]) -> list[Play]:
        return list(filter(None, map(self._read, cases, traces)))

    def _found_among_drawn(self, case: Case) -> Case | None:
        """Where no maze can be planted, a seeded one with a route to the same goal will do."""
        moves, chance = "".join(self.keys), random.Random(case.name)
        for seed, table in enumerate(self.planter.tables([()] * _MAZES_SEARCHED)):
            maze = self.maze_of(table)
            if route := route_to(maze, case.goal, moves, chance):
                longer = prolonged(route, self.shape) if len(moves) > 1 else route + moves * 2
                return replace(case, maze=maze, route=longer, seed=seed)
        return None

    def _closed(self, play: Play) -> Play:
        """Plays again with an answer to the closing questions, which may hide the final grid."""
        question = self.planter.controls.pauses(play.trace)[play.made]
        if not play.over or not question.site:
            return play
        program, scenario = self.planter.program, self.scenario(play.case, play.typed)
        before = scenario.inputs[: question.lines_before]
        for answer in dict.fromkeys((*_CLOSING_ANSWERS, *program.outline.compared[:20])):
            trace = program.run(replace(scenario, inputs=(*before, *[answer] * _CLOSING_QUESTIONS)))
            if trace.ending.finished and trace.draw_count < 2 * len(self.planter.draws) + 1:
                return self._read(play.case, trace) or play
        program.run(replace(scenario, inputs=before))
        return play

    def _read(self, case: Case, trace: Trace) -> Play | None:
        moving = self.planter.controls.pauses(trace)
        table = tables_in(moving[0].values).get(self.planter.name)
        if table is None or (len(table), len(table[0])) != self.planter.shape:
            return None
        sites = frozenset().union(*(key.sites for key in self.keys.values()))
        intro = moving[0].text

        def asks_move(pause: Pause) -> bool:
            return pause.site in sites and (
                pause is moving[0] or pause.draws < _DRAWS_OF_A_NEW_MAZE
            )

        made = next(
            at
            for at, pause in enumerate([*moving, Pause("")])
            if not (asks_move(pause) and pause.answered)
        )
        over = made >= len(moving) or not asks_move(moving[made])
        replies = [without_colours(pause.text) for pause in moving[1 : made + 1]]
        if over and replies and moving[made].draws < _DRAWS_OF_A_NEW_MAZE:
            for pause in moving[made + 1 :]:
                if pause.draws >= _DRAWS_OF_A_NEW_MAZE:
                    break
                replies[-1] += "\n" + without_colours(pause.text)
        aims, trail = self._follow(case.route[:made], moving[1 : made + (not over)])
        end = tables_in(moving[min(made, len(moving) - 1)].values).get(self.planter.name)
        typed = [self.keys[move].text for move in case.route[:made]]
        play = Play(
            case,
            trace,
            self.maze_of(table),
            typed,
            aims,
            trail,
            intro,
            replies,
            over,
            self._marks(end),
        )
        rows, columns = self.edges or self.shape
        played = [row[:columns] for row in play.maze[:rows]]
        for number, cell in enumerate(aims, start=1):
            if not (0 <= cell[0] < rows and 0 <= cell[1] < columns):
                break
            if goal := goal_at(played, cell):
                play.goal, play.due = goal, number
                break
        if over and made == play.due + 1 > 3 and not self.by_keys and made < len(moving):
            play.ignored_last = self._cell_in(moving[made]) == trail[-2]
        return play

    def _follow(self, route: str, after: Sequence[Pause]) -> tuple[list[Cell], list[Cell]]:
        """The coordinates are the witness, except after the last move, when they may be reused."""
        aims: list[Cell] = []
        trail: list[Cell] = []
        cell = START
        by_keys = self.by_keys or any(key.lags for key in self.keys.values())
        for at, move in enumerate(route):
            key = self.keys[move]
            down, right = (abs(key.step), key.drift)[:: 1 if move == "d" else -1]
            aims.append((cell[0] + down, cell[1] + right))
            cell = self._cell_in(after[at]) if at < len(after) and not by_keys else aims[-1]
            trail.append(cell)
        return aims, trail

    def _cell_in(self, pause: Pause) -> Cell:
        down, right = (
            abs(pause.values.get(key.variable, key.start) - key.start) if key else 0
            for key in map(self.keys.get, "dr")
        )
        return down, right

    def _marks(self, table: Table | None) -> Grid | None:
        if table is None or (len(table), len(table[0])) != self.planter.shape:
            return None
        signs = (self.planter.open, self.planter.wall)
        return [[int(str(table[i][j]) not in signs) for i, j in row] for row in self._indexes]
