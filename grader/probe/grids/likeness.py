"""Tells that a text shows a known grid, without parting its lines into cells."""

import re
from collections import Counter
from itertools import permutations

from grader.probe.grids.views import ORIGIN, TURNS, Cell, Scene, Turn, places, shape_of

_FEWEST_WALLS = 5
"""Fewer could be in the right places by chance."""
_SIGNS_TRIED = 6


def shows_walls(scene: Scene) -> bool:
    """For each row in turn, some line has two signs in the order of that row's 0s and 1s."""
    marked = {ORIGIN, *scene.visited}
    cells = {
        (row, column): None if (row, column) in marked else value
        for row, values in enumerate(scene.cells)
        for column, value in enumerate(values)
    }
    walls = list(cells.values()).count(1)
    counts = Counter("".join(scene.text.split()))
    signs = [sign for sign, count in counts.most_common(_SIGNS_TRIED) if count >= walls]
    drawings = [_drawn(cells, turn, shape_of(scene.cells)) for turn in TURNS]
    return walls >= _FEWEST_WALLS and any(
        _has_rows(scene.text, rows, *pair) for pair in permutations(signs, 2) for rows in drawings
    )


def _drawn(cells: dict[Cell, int | None], turn: Turn, shape: Cell) -> list[list[int | None]]:
    rows: dict[int, list[int | None]] = {}
    for cell, (row, _) in sorted(places(turn, shape).items(), key=lambda item: item[1]):
        rows.setdefault(row, []).append(cells[cell])
    return list(rows.values())


def _has_rows(text: str, rows: list[list[int | None]], open_sign: str, wall: str) -> bool:
    # Every other character may be a separator or part of a mark, so it is left out.
    kept = (re.findall(f"[{re.escape(open_sign + wall)}]", line) for line in text.split("\n"))
    lines = map("".join, kept)
    signs: dict[int | None, str] = {0: re.escape(open_sign), 1: re.escape(wall)}
    patterns = ("".join(signs.get(value, ".?") for value in row) for row in rows)
    return all(any(re.search(pattern, line) for line in lines) for pattern in patterns)
