"""The mazes that a program is asked to play, and the routes through them.

A cell is (moves down, moves right) from the start. A route is a string of `d` and `r`.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from grader.api import BUILT_IN_FIXTURES, load_fixture, probe
from reference.rules import gamegrid as rules
from reference.rules.gamegrid import OPEN, START, Cell, Maze

FIXTURE_FILE = BUILT_IN_FIXTURES / "gamegrid.json"
DIRECTIONS = {"d": "down", "r": "right"}
_SEEDED_GAMES = 2
_MAZES_TRIED = 100


@dataclass(frozen=True)
class Goal:
    """How a game should end."""

    outcome: str
    """`win` or `loss`."""
    place: str
    """`bottom`, `right` or `middle`."""

    def __str__(self) -> str:
        return f"{self.outcome}-{self.place}"


MIDDLE_WALL = Goal("loss", "middle")
WINS = (Goal("win", "bottom"), Goal("win", "right"))
GOALS = (*WINS, MIDDLE_WALL, Goal("loss", "bottom"), Goal("loss", "right"))


@dataclass(frozen=True)
class Case:
    name: str
    maze: Maze
    route: str
    """Goes on to the far corner and beyond, for programs that do not stop when they should."""
    goal: Goal = MIDDLE_WALL
    length: int = 0
    """The number of moves to the goal."""
    seed: int = 0

    @property
    def winding(self) -> int:
        return min(map(self.route[: self.length].count, DIRECTIONS))


def goal_at(maze: Maze, cell: Cell) -> Goal | None:
    """The rules' verdict on entering a cell, and where that is."""
    outcome, (rows, columns) = rules.outcome(maze, cell), probe.shape_of(maze)
    below, beside = rows - 1 - cell[0], columns - 1 - cell[1]
    is_inside = outcome == "loss" and below and beside
    place = "middle" if is_inside else "bottom" if below <= beside else "right"
    return Goal(outcome, place) if outcome else None


def cells_along(route: str) -> list[Cell]:
    """Each is next to the one before."""
    return [(route.count("d", 0, n), route.count("r", 0, n)) for n in range(1, len(route) + 1)]


def prolonged(route: str, shape: Cell) -> str:
    rest = zip("dr", shape, strict=True)
    down, right = (max(0, size - 1 - route.count(move)) for move, size in rest)
    both = min(down, right)
    return route + "dr" * both + "d" * (down - both) + "r" * (right - both) + "dr"


def _case(entry: Mapping[str, Any]) -> Case:
    maze, route = [[int(sign) for sign in row] for row in entry["maze"]], entry["route"]
    route = prolonged(route, shape := probe.shape_of(maze))
    inside = [(r, c) for r, c in cells_along(route) if r < shape[0] and c < shape[1]]
    goals = enumerate((goal_at(maze, cell) for cell in inside), start=1)
    length, goal = next(((n, goal) for n, goal in goals if goal), (len(inside), MIDDLE_WALL))
    return Case(entry["id"], maze, prolonged(route[:length], shape), goal, length)


@cache
def fixture_cases() -> tuple[Case, ...]:
    """In an order of their own, so that neither their names nor their places matter."""
    cases = map(_case, load_fixture(FIXTURE_FILE)["scenarios"])
    return tuple(sorted(cases, key=lambda c: (c.winding < 2, c.length, c.route, c.maze)))


def cases_for(shape: Cell, moves: str, seed: int | None) -> list[Case]:
    """The fixtures, or mazes with the same goals in this shape. A seed adds two more."""
    made = [
        case
        if (shape, len(moves)) == (probe.shape_of(case.maze), len(DIRECTIONS))
        else _generated(case.name, case.goal, shape, moves, f"{case.maze} {case.route}")
        for case in fixture_cases()
    ]
    for n in range(_SEEDED_GAMES if seed is not None else 0):
        goal = GOALS[((seed or 0) + 2 * n) % len(GOALS)]
        made.append(_generated(f"seeded/{n + 1}", goal, shape, moves, f"{seed} {n}"))
    return [case for case in made if case]


def route_to(maze: Maze, goal: Goal, moves: str, chance: random.Random) -> str | None:
    routes = {START: ""}
    found = []
    for cell in probe.cells_of(probe.shape_of(maze)):
        if cell not in routes:
            continue
        if cell != START and (reached := goal_at(maze, cell)):
            found += [routes[cell]] if reached == goal else []
            continue
        for move in moves:
            ahead = (cell[0] + (move == "d"), cell[1] + (move == "r"))
            if ahead not in routes or chance.random() < 0.5:
                routes[ahead] = routes[cell] + move
    winding = [route for route in found if min(map(route.count, "dr")) >= 2]
    return chance.choice(winding or found) if found else None


@lru_cache(maxsize=256)
def _generated(name: str, goal: Goal, shape: Cell, moves: str, seed: str) -> Case | None:
    """None if these moves cannot reach the goal."""
    chance = random.Random(seed)
    for _ in range(_MAZES_TRIED * max(1, max(shape) - rules.SIZE)):
        maze = rules.random_maze(chance.random, shape)
        if route := route_to(maze, goal, moves, chance):
            longer = prolonged(route, shape) if len(moves) > 1 else moves * (max(shape) + 1)
            for row, column in cells_along(longer)[len(route) :]:
                if row < shape[0] and column < shape[1]:
                    maze[row][column] = OPEN
            return Case(name, maze, longer, goal, len(route))
    return None


def fixtures() -> Mapping[Path, object]:
    """The fixture file with its expected values, by the rules."""
    content = load_fixture(FIXTURE_FILE)
    for entry in content["scenarios"]:
        case = _case(entry)
        maze = [[OPEN, *case.maze[0][1:]], *case.maze[1:]]
        grid = rules.final_grid(maze, case.route[: case.length])
        entry["expected"] = {"goal": str(case.goal), "moves": case.length, "grid": grid}
    return {FIXTURE_FILE: content}
