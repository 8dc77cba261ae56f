"""The maze game."""

import random

from .linked_list import LinkedList

SIZE = 10
WALL_CHANCE = 0.2
OPEN, WALL, VISITED = 0, 1, 7
DIRECTIONS = {"down": (1, 0), "right": (0, 1)}


class GameGrid:
    def run(self, rng: random.Random | None = None) -> None:
        rng = rng or random.Random()
        grid = [[WALL if rng.random() < WALL_CHANCE else OPEN for _ in range(SIZE)] for _ in range(SIZE)]
        grid[0][0] = OPEN
        trail = LinkedList()
        here = (0, 0)
        while grid[here[0]][here[1]] != WALL and SIZE - 1 not in here:
            down, right = self._ask()
            here = (here[0] + down, here[1] + right)
            trail.add_head_node(*here)
        survived = grid[here[0]][here[1]] != WALL

        steps = 0
        while trail:
            node = trail.remove_head_node()
            grid[node.x_position][node.y_position] = VISITED
            steps += 1
        for r, cells in enumerate(grid):
            print("  ".join("@" if (r, c) == here else str(cell) for c, cell in enumerate(cells)))
        print("Victory! You crossed the maze." if survived else "Defeat. That was a wall.")
        print(f"Steps taken: {steps}")

    @staticmethod
    def _ask() -> tuple[int, int]:
        while (word := input("Which way, down or right? ").casefold()) not in DIRECTIONS:
            print(f"I do not know {word!r}.")
        return DIRECTIONS[word]
