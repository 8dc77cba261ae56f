"""The mazes that a program is asked to play, and the routes through them.

A cell is (moves down, moves right) from the start. A route is a string of `d` and `r`.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from grader.api import BUILT_IN_FIXTURES, load_fixture
from reference import gamegrid as reference
from reference.gamegrid import OPEN, STEPS, WALL, Grid

FIXTURE_FILE = BUILT_IN_FIXTURES / "gamegrid.json"
DIRECTIONS = {"d": "down", "r": "right"}
START = (0, 0)
SHAPE = (reference.SIZE, reference.SIZE)
GOALS = ("win-bottom", "win-right", "loss-middle", "loss-bottom", "loss-right")

Cell = tuple[int, int]


@dataclass(frozen=True)
class Case:
    name: str
    maze: Grid
    route: str
    """Goes on to the far corner and beyond, for programs that do not stop when they should."""
    goal: str
    seed: int = 0


def cells_of(shape: Cell) -> list[Cell]:
    return [(row, column) for row in range(shape[0]) for column in range(shape[1])]


def shape_of(grid: Sequence[Sequence[object]]) -> Cell:
    return len(grid), len(grid[0])


def walk(route: str) -> Iterator[Cell]:
    row, column = START
    for move in route:
        row, column = row + STEPS[move][0], column + STEPS[move][1]
        yield row, column


def goal_at(maze: Grid, cell: Cell) -> str | None:
    """The reference's verdict on entering a cell, and where that is."""
    outcome, (rows, columns) = reference.outcome(maze, *cell), shape_of(maze)
    place = "bottom" if cell[0] == rows - 1 else "right" if cell[1] == columns - 1 else "middle"
    return outcome and f"{outcome}-{place}"


def prolonged(route: str, shape: Cell) -> str:
    rest = zip("dr", shape, strict=True)
    down, right = (max(0, size - 1 - route.count(move)) for move, size in rest)
    both = min(down, right)
    return route + "dr" * both + "d" * (down - both) + "r" * (right - both) + "dr"


@cache
def fixture_cases() -> tuple[Case, ...]:
    return tuple(
        Case(
            entry["id"],
            [[int(sign) for sign in row] for row in entry["maze"]],
            prolonged(entry["route"], SHAPE),
            entry["expected"]["goal"],
        )
        for entry in load_fixture(FIXTURE_FILE)["scenarios"]
    )


def route_to(maze: Grid, goal: str, moves: str, chance: random.Random) -> str | None:
    routes = {START: ""}
    found = []
    for cell in cells_of(shape_of(maze)):
        if cell not in routes:
            continue
        if cell != START and (reached := goal_at(maze, cell)):
            found += [routes[cell]] if reached == goal else []
            continue
        for move in moves:
            ahead = (cell[0] + STEPS[move][0], cell[1] + STEPS[move][1])
            if ahead not in routes or chance.random() < 0.5:
                routes[ahead] = routes[cell] + move
    winding = [route for route in found if min(map(route.count, "dr")) >= 2]
    return chance.choice(winding or found) if found else None


@lru_cache(maxsize=256)
def generated(name: str, goal: str, shape: Cell, moves: str, seed: int) -> Case | None:
    """None if these moves cannot reach the goal."""
    chance = random.Random(f"{seed} {name}")
    for _ in range(100):
        maze = [
            [WALL if chance.random() < 0.3 else OPEN for _ in range(shape[1])]
            for _ in range(shape[0])
        ]
        maze[0][0] = OPEN
        if route := route_to(maze, goal, moves, chance):
            longer = prolonged(route, shape) if len(moves) > 1 else moves * (max(shape) + 1)
            for row, column in list(walk(longer))[len(route) :]:
                if row < shape[0] and column < shape[1]:
                    maze[row][column] = OPEN
            return Case(name, maze, longer, goal)
    return None


def fixtures() -> Mapping[Path, object]:
    """The fixture file with its expected values, as the reference plays them."""
    content = load_fixture(FIXTURE_FILE)
    for entry in content["scenarios"]:
        maze = [[int(sign) for sign in row] for row in entry["maze"]]
        entry["expected"] = _expected(maze, entry["route"])
    return {FIXTURE_FILE: content}


def _expected(maze: Grid, route: str) -> object:
    walls = (cell == WALL for row in maze for cell in row)

    class Planted(random.Random):
        def randrange(self, *_: object) -> int:
            return 0 if next(walls) else reference.WALLS_IN_TEN

    keys = iter(route)
    said: list[str] = []
    reference.GameGrid(source=Planted(), read=lambda _: next(keys), write=said.append).run()
    moves = int(said[-1].split()[-1])
    return {"goal": goal_at(maze, list(walk(route))[moves - 1]), "moves": moves, "grid": said[1:-1]}
