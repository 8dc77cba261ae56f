"""The rules of GameGrid. A cell is (row, column), and a route is a string of `d` and `r`."""

import random
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Final

SIZE: Final = 10
WALL_CHANCE: Final = 0.3
WALL_CHANCE_BELOW: Final = 0.5
"""Any chance above 0 and below this will do."""
OPEN: Final = 0
WALL: Final = 1
START: Final = (0, 0)
ALWAYS_OPEN: Final = (START,)
STEPS: Final = {"d": (1, 0), "r": (0, 1)}

Cell = tuple[int, int]
Maze = list[list[int]]


def random_maze(chance: Callable[[], float], shape: Cell = (SIZE, SIZE)) -> Maze:
    def draw(cell: Cell) -> int:
        return WALL if chance() < WALL_CHANCE and cell not in ALWAYS_OPEN else OPEN

    return [[draw((row, column)) for column in range(shape[1])] for row in range(shape[0])]


def walk(route: str) -> list[Cell]:
    """The cell after each move."""
    rows = accumulate(STEPS[move][0] for move in route)
    columns = accumulate(STEPS[move][1] for move in route)
    return list(zip(rows, columns, strict=True))


def outcome(maze: Sequence[Sequence[int]], cell: Cell) -> str | None:
    """A wall loses, even on the edge, and an open cell on the edge wins."""
    if maze[cell[0]][cell[1]] == WALL:
        return "loss"
    return "win" if cell[0] == len(maze) - 1 or cell[1] == len(maze[0]) - 1 else None


def path(visited: Sequence[Cell]) -> Sequence[Cell]:
    """The cells that the final grid marks."""
    return visited


def last_cell(visited: Sequence[Cell]) -> Cell:
    """The one that may have a mark of its own."""
    return visited[-1] if visited else START


def move_count(visited: Sequence[Cell]) -> int:
    return len(visited)


def taken_out(calls: Iterable[Cell | None]) -> list[Cell]:
    """What the list gives back. Each call adds a cell to it or, as None, removes one."""
    held: list[Cell] = []
    removed = []
    for cell in calls:
        if cell:
            held.append(cell)
        else:
            removed.append(held.pop())
    return removed


def final_grid(maze: Maze, route: str) -> list[str]:
    marks = dict.fromkeys(path(walk(route)), "3") | {last_cell(walk(route)): "X"}
    return [
        " ".join(marks.get((r, c), str(cell)) for c, cell in enumerate(row))
        for r, row in enumerate(maze)
    ]


def play(
    chance: Callable[[], float] = random.random,
    read: Callable[[str], str] = input,
    write: Callable[[str], object] = print,
    size: int = SIZE,
) -> None:
    maze, route = random_maze(chance, (size, size)), ""
    while not (ended := route and outcome(maze, walk(route)[-1])):
        key = read("Down (d) or right (r)? ").strip().lower()
        route += key if key in STEPS else ""
    verdict = "You crossed the maze. You win!" if ended == "win" else "A wall! You lose."
    write("\n".join([verdict, *final_grid(maze, route), f"Moves: {move_count(walk(route))}"]))
