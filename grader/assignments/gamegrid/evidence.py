"""Shows a play as proof: the maze, the keys typed, and the expected grid beside the printed one."""

from collections.abc import Collection, Mapping

from grader.api import Evidence, Frame, Picture, excerpt
from grader.assignments.gamegrid.cases import DIRECTIONS, START, Cell, cells_of, shape_of
from grader.assignments.gamegrid.learning import LearnedGame
from grader.assignments.gamegrid.play import Play
from grader.assignments.gamegrid.view import Shown

_PATH, _LAST = "*", "X"


def drawn(signs: Mapping[Cell, str], shape: Cell, flagged: Collection[Cell] = ()) -> str:
    return "\n".join(
        "".join(
            f"[{signs.get((r, c), '?')}]" if (r, c) in flagged else f" {signs.get((r, c), '?')} "
            for c in range(shape[1])
        ).rstrip()
        for r in range(shape[0])
    )


def _maze(play: Play) -> dict[Cell, str]:
    return {(r, c): str(play.maze[r][c]) for r, c in cells_of(shape_of(play.maze))}


def _walked(cells: list[Cell], play: Play) -> dict[Cell, str]:
    marks = {**dict.fromkeys(cells, _PATH), (cells or [START])[-1]: _LAST}
    rows, columns = shape_of(play.maze)
    return {(r, c): sign for (r, c), sign in marks.items() if r < rows and c < columns}


def setup(play: Play, with_maze: bool = True) -> list[str]:
    moves = ", ".join(DIRECTIONS[move] for move in play.case.route[: play.made])
    lines = [f"Keys typed: {' '.join(play.typed)}  ({moves})"]
    if with_maze:
        flagged = play.aims[play.due - 1 : play.due]
        title = "The maze (1 is a wall" + (
            "; [ ] is the cell that ends the game):" if flagged else "):"
        )
        lines += [title, *drawn(_maze(play), shape_of(play.maze), flagged).split("\n")]
    return lines


def evidence(play: Play, expected: str, observed: str, since: int = 0) -> Evidence:
    """`since` is the move whose reply the output starts with; 0 is the last."""
    ending = play.trace.ending
    output = "\n".join(play.replies[since - 1 :])
    where = ending.location if ending.broke else None
    return Evidence(
        setup(play), expected, observed, output, where, play.case.name, lambda: picture(play)
    )


def opening_evidence(game: LearnedGame, expected: str) -> Evidence:
    """For a program that ends before it asks for a move."""
    if game.controls is None:
        return Evidence()
    scenario = game.controls.scenario(name="moves/start")
    trace = game.program.run(scenario)
    observed = f"The program {trace.ending}."
    return Evidence([], expected, observed, trace.output, trace.ending.location, scenario.name)


def grid_evidence(shown: Shown, differing: Collection[Cell]) -> Evidence:
    play, shape = shown.play, shape_of(shown.play.maze)
    return Evidence(
        [
            *setup(play, with_maze=False),
            "Cells that differ are in [ ]. Any sign may stand for * and X.",
        ],
        drawn(_maze(play) | _walked(play.trail, play), shape, differing),
        drawn(shown.signs, shape, differing),
        scenario=play.case.name,
        picture=lambda: picture(play, shown),
    )


def picture(play: Play, shown: Shown | None = None) -> Picture:
    def keyed(marks: Mapping[Cell, str]) -> dict[str, str]:
        return {f"{row},{column}": sign for (row, column), sign in marks.items()}

    frames: list[Frame] = []
    for number, (typed, reply) in enumerate(zip(play.typed, play.replies, strict=False), start=1):
        ours = play.aims[: min(number, play.due or number)]
        note = f" The reference ends here with a {play.outcome}." if number == play.due else ""
        direction = DIRECTIONS[play.case.route[number - 1]]
        frames.append(
            {
                "caption": f"Move {number}: `{typed}`, {direction}.{note}",
                "expected": keyed(_walked(ours, play)),
                "observed": keyed(_walked(play.trail[:number], play)),
                "output": excerpt(reply),
            }
        )
    if shown and frames:
        theirs = {
            cell: _LAST if cell == shown.pointer else _PATH for cell in shown.marks if cell != START
        }
        theirs |= {(r, c): str(1 - play.maze[r][c]) for r, c in shown.untrue}
        expected = keyed(_walked(play.trail, play))
        frames.append(
            {
                "caption": "The final grid.",
                "expected": expected,
                "observed": keyed(theirs),
                "output": "",
            }
        )
    return {"cells": [[str(cell) for cell in row] for row in play.maze], "frames": frames}


def illustrate(game: LearnedGame, name: str) -> Evidence | None:
    play = next((each for each in game.plays if each.case.name == name), None)
    if play is None:
        return None
    shown = game.shown[play][-1] if game.shown[play] else None
    return Evidence(setup(play, with_maze=False), picture=lambda: picture(play, shown))
