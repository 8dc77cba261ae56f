"""The rules of GameGrid. A cell is (row, column), and a route is a string of `d` and `r`."""

import random
from collections.abc import Callable, Sequence
from typing import Final

SIZE: Final = 10
WALL_CHANCE: Final = 0.3
OPEN: Final = 0
WALL: Final = 1
START: Final = (0, 0)
STEPS: Final = {"d": (1, 0), "r": (0, 1)}

Cell = tuple[int, int]
Maze = list[list[int]]


def random_maze(chance: Callable[[], float], shape: Cell = (SIZE, SIZE)) -> Maze:
    rows, columns = map(range, shape)
    return [[int(chance() < WALL_CHANCE and (r, c) != START) for c in columns] for r in rows]


def walk(route: str) -> list[Cell]:
    """The cell after each move."""
    return [(route.count("d", 0, n), route.count("r", 0, n)) for n in range(1, len(route) + 1)]


def outcome(maze: Sequence[Sequence[int]], cell: Cell) -> str | None:
    """A wall loses, even on the edge, and an open cell on the edge wins."""
    if maze[cell[0]][cell[1]] == WALL:
        return "loss"
    return "win" if cell[0] == len(maze) - 1 or cell[1] == len(maze[0]) - 1 else None


def final_grid(maze: Maze, route: str) -> list[str]:
    marks = dict.fromkeys(walk(route), "3") | dict.fromkeys(walk(route)[-1:], "X")
    return [
        " ".join(marks.get((r, c), str(cell)) for c, cell in enumerate(row))
        for r, row in enumerate(maze)
    ]


def play(
    chance: Callable[[], float] = random.random,
    read: Callable[[str], str] = input,
    write: Callable[[str], object] = print,
) -> None:
    maze, route = random_maze(chance), ""
    while not (ended := route and outcome(maze, walk(route)[-1])):
        key = read("Down (d) or right (r)? ").strip().lower()
        route += key if key in STEPS else ""
    verdict = "You crossed the maze. You win!" if ended == "win" else "A wall! You lose."
    write("\n".join([verdict, *final_grid(maze, route), f"Moves: {len(route)}"]))
