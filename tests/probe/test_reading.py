"""Numbers, grids and declarations."""

import random

import pytest

from grader.api import probe
from tests.observe.recorded import attempt

CHANCE = random.Random(3)
MAZE = [[int(CHANCE.random() < 0.3 and (r, c) != (0, 0)) for c in range(8)] for r in range(8)]
VISITED = [(1, 0), (2, 0), (2, 1), (2, 2)]
SIGNS = [
    [
        "X" if (r, c) == VISITED[-1] else "*" if (r, c) in VISITED else str(v)
        for c, v in enumerate(row)
    ]
    for r, row in enumerate(MAZE)
]
LAYOUTS = {
    "spaces": [" ".join(row) for row in SIGNS],
    "no separator": ["".join(row) for row in SIGNS],
    "brackets": [f"[{', '.join(row)}]" for row in SIGNS],
    "bottom up": [" ".join(row) for row in SIGNS[::-1]],
    "transposed": [" ".join(row) for row in zip(*SIGNS, strict=True)],
    "labelled": [f"{n} | {' '.join(row)}" for n, row in enumerate(SIGNS)],
    "other signs": [" ".join(row).replace("0", ".").replace("1", "#") for row in SIGNS],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_grid_is_read_back(layout):
    scene = probe.Scene(
        "\n".join(["You lose.", *LAYOUTS[layout], "Moves: 4"]), MAZE, VISITED, {(2, 2)}
    )
    view = probe.grid([scene])
    (grid,) = view.grids(scene)
    assert (set(grid.marks), grid.pointer, grid.untrue) == (set(VISITED), (2, 2), [])
    assert view.screen(scene.text).prose.split() == ["You", "lose.", "Moves:", "4"]


@pytest.mark.parametrize(
    ("wording", "stated"),
    [
        ("It took {n} moves on a 10 by 10 grid.", probe.Stated()),
        ("Moves:\n\n{n}", probe.Stated()),
        ("You made {more} moves, and stopped in row {n}.", probe.Stated(0, [8])),
        ("You made -{n} moves.", probe.Stated(0, [-7])),
        ("Goodbye.", probe.Stated(0, [])),
    ],
)
def test_a_stated_number(wording, stated):
    texts = [wording.format(n=n, more=n + 1) for n in (7, 12)]
    assert probe.stated_number(texts, [[7], [12]], "moves", "mov") == stated


@pytest.mark.parametrize(
    "line",
    [
        "You: 17, computer: 41",
        "17 for you, 41 for the computer",
        "It is 017 (you) to 041 (computer)",
    ],
)
def test_a_number_goes_with_its_own_name(line):
    sides = [probe.Names().sides_in(*probe.labels_of(n, line)) for n in (17, 41)]
    assert sides == [{"user"}, {"computer"}]


def test_a_missing_member_shows_what_stands_in_its_place():
    board = attempt("chutes").program.outline.find("Board")
    wanted = [
        probe.Signature("int", "getBoardSize"),
        probe.Signature("void", "drawBoard"),
        probe.Signature("long", "zzz", None),
    ]
    found, renamed, absent = probe.declared(board, wanted)
    assert (found.found, renamed.found, absent.found) == (True, False, False)
    assert (renamed.evidence.expected, renamed.evidence.observed) == (
        "`void drawBoard()`",
        "`public void printBoard()`",
    )
    assert absent.evidence.observed.startswith("Board has `static final int SIZE`, ")
