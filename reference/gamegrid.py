"""GameGrid: cross a hidden maze by moving down or right, without stepping on a wall."""

import random
from collections.abc import Callable
from typing import Final

SIZE: Final = 10
WALLS_IN_TEN: Final = 3
OPEN: Final = 0
WALL: Final = 1
VISITED: Final = 3
STEPS: Final = {"d": (1, 0), "r": (0, 1)}

Grid = list[list[int]]


class Node:
    def __init__(self, x_position: int, y_position: int, next_node: "Node | None" = None) -> None:
        self.x_position = x_position
        self.y_position = y_position
        self.next_node = next_node


class LinkedList:
    def __init__(self) -> None:
        self.head_node: Node | None = None

    def add_head_node(self, x: int, y: int) -> None:
        self.head_node = Node(x, y, self.head_node)

    def remove_head_node(self) -> Node | None:
        removed = self.head_node
        if removed is not None:
            self.head_node = removed.next_node
        return removed


def make_grid(source: random.Random) -> Grid:
    grid = [
        [WALL if source.randrange(10) < WALLS_IN_TEN else OPEN for _ in range(SIZE)]
        for _ in range(SIZE)
    ]
    grid[0][0] = OPEN
    return grid


def outcome(grid: Grid, row: int, column: int) -> str | None:
    """The rule of the game: a wall loses, even on the edge, and an open edge cell wins."""
    if grid[row][column] == WALL:
        return "loss"
    return "win" if row == len(grid) - 1 or column == len(grid[0]) - 1 else None


class GameGrid:
    def __init__(
        self,
        *,
        source: random.Random | None = None,
        read: Callable[[str], str] = input,
        write: Callable[[str], object] = print,
    ) -> None:
        self._source = source or random.Random()
        self._read = read
        self._write = write

    def run(self) -> None:
        grid = make_grid(self._source)
        path = LinkedList()
        row = column = 0
        result = None
        while result is None:
            down, right = self._ask()
            row, column = row + down, column + right
            path.add_head_node(row, column)
            result = outcome(grid, row, column)
        self._write("You crossed the maze. You win!" if result == "win" else "A wall! You lose.")

        moves = 0
        while (node := path.remove_head_node()) is not None:
            grid[node.x_position][node.y_position] = VISITED
            moves += 1
        for r, cells in enumerate(grid):
            signs = ("X" if (r, c) == (row, column) else str(cell) for c, cell in enumerate(cells))
            self._write(" ".join(signs))
        self._write(f"Moves: {moves}")

    def _ask(self) -> tuple[int, int]:
        while (key := self._read("Down (d) or right (r)? ").strip().lower()) not in STEPS:
            self._write("Please type d or r.")
        return STEPS[key]


def main(seed: int | None = None) -> None:
    GameGrid(source=random.Random(seed)).run()


if __name__ == "__main__":
    main()
