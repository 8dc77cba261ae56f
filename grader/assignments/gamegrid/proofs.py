"""Shows a play as proof: the maze, the keys typed, and the expected grid beside the printed one."""

from collections.abc import Callable, Collection, Mapping, Sequence

from grader.api import Evidence, Frame, Picture, Source, excerpt, probe
from grader.assignments.gamegrid.observe import nodes
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.maze import Sample
from grader.assignments.gamegrid.observe.play import Play
from reference.rules.gamegrid import START, WALL, Cell

Finder = Callable[[], Source]
_PATH, _LAST = "*", "X"


def of_play(
    play: Play, expected: str, observed: str = "", move: int = 0, source: Finder | None = None
) -> Evidence:
    """The output starts with the reply to `move`, or to the last."""
    return Evidence(
        _setup(play),
        expected,
        observed or f"The program {play.ending}.",
        "\n".join(play.replies[move - 1 :]),
        scenario=play.case.name,
        picture=lambda: _picture(play),
        source=source or play.moment(move or play.made).at,
    )


def of_print(
    play: Play,
    grid: probe.PrintedGrid,
    differing: Collection[Cell],
    asks_for_path: bool = True,
) -> Evidence:
    with_path = asks_for_path or len(grid.marks) > 1
    note = f"Cells that differ are in [ ]. Any sign may stand for {'* and ' * with_path}X."
    return Evidence(
        [*_setup(play, with_maze=False), note],
        _drawn(_signs(play.maze) | _due_marks(play, grid, with_path), play.shape, differing),
        _drawn(grid.signs, play.shape, differing),
        scenario=play.case.name,
        picture=lambda: _picture(play, grid, with_path),
        source=play.moment(play.made).at,
    )


def of_maze(sample: Sample, setup: str, expected: str, source: Finder | None = None) -> Evidence:
    observed = _drawn(_signs(sample.table), probe.shape_of(sample.table))
    return Evidence(
        [setup],
        expected,
        observed,
        scenario=sample.run.scenario.name or None,
        source=source or sample.run.moment().at,
    )


def of_opening(game: Game, expected: str) -> Evidence:
    """For a program that ends before it asks for a move."""
    if game.opening is None:
        return probe.class_evidence(game.attempt.program.outline, expected)
    return game.opening.evidence(expected)


def of_trial(game: Game, trial: nodes.Trial) -> Evidence:
    script = ", ".join(f"{call.method}({str(list(call.args))[1:-1]})" for call in trial.calls)
    got = [str(tuple(node.values())) if node else "no numbers" for node in trial.removed]
    return trial.run.evidence(
        f"The removed nodes hold {', '.join(map(str, nodes.REMOVED))}.",
        "" if trial.run.ending.broke else f"{', '.join(got)}.",
        [f"On a new list: {script}."],
        None if trial.run.ending.broke else lambda: trial.appending(game),
    )


def illustrate(game: Game, name: str) -> Evidence | None:
    play = next((each for each in game.plays if each.case.name == name), None)
    if play is None:
        return None
    grid = game.prints[play][-1] if game.prints[play] else None
    return Evidence(_setup(play, with_maze=False), picture=lambda: _picture(play, grid))


def _drawn(signs: Mapping[Cell, str], shape: Cell, flagged: Collection[Cell] = ()) -> str:
    def cell(at: Cell) -> str:
        return ("[{}]" if at in flagged else " {} ").format(signs.get(at, "?"))

    rows = ("".join(cell((r, c)) for c in range(shape[1])) for r in range(shape[0]))
    return "\n".join(row.rstrip() for row in rows)


def _signs(table: probe.Table) -> dict[Cell, str]:
    return {(r, c): str(table[r][c]) for r, c in probe.cells_of(probe.shape_of(table))}


def _made(play: Play, grid: probe.PrintedGrid) -> list[Cell]:
    """Of the fair readings of its moves, the longest that ends on a marked cell."""
    readings = [play.trail[:length] for length in play.lengths]
    return next((each for each in readings if each and each[-1] in grid.marks), readings[0])


def _due_marks(play: Play, grid: probe.PrintedGrid, with_path: bool) -> dict[Cell, str]:
    cells = _made(play, grid)
    return _walked(cells if with_path else cells[-1:], play)


def _walked(cells: Sequence[Cell], play: Play) -> dict[Cell, str]:
    marks = {**dict.fromkeys(cells, _PATH), (cells or [START])[-1]: _LAST}
    return {cell: sign for cell, sign in marks.items() if play.is_on_grid(cell)}


def _setup(play: Play, with_maze: bool = True) -> list[str]:
    moves = ", ".join(map(play.direction, range(1, play.made + 1)))
    lines = [f"Keys typed: {' '.join(play.typed)}  ({moves})"]
    if with_maze:
        flagged = play.aims[play.due - 1 : play.due]
        legend = "; [ ] is the cell that should end the game" if flagged else ""
        lines += [f"The maze (1 is a wall{legend}):"]
        lines += _drawn(_signs(play.maze), play.shape, flagged).split("\n")
    return lines


def _picture(play: Play, grid: probe.PrintedGrid | None = None, with_path: bool = True) -> Picture:
    frames = [_frame(play, number) for number in range(1, len(play.replies) + 1)]
    if grid and frames:
        theirs = {cell: _LAST if cell == grid.pointer else _PATH for cell in grid.marks}
        theirs |= {(r, c): str(1 - play.maze[r][c]) for r, c in grid.untrue}
        theirs.pop(START, None)
        frames.append(
            {
                "caption": "The final grid.",
                "expected": _keyed(_due_marks(play, grid, with_path)),
                "observed": _keyed(theirs),
                "output": excerpt(play.closing),
            }
        )
    cells = [[str(cell) for cell in row] for row in play.maze]
    return {"cells": cells, "solid": [str(WALL)], "frames": frames}


def _frame(play: Play, number: int) -> Frame:
    note = f" By the rules it ends here with a {play.outcome}." if number == play.due else ""
    return {
        "caption": f"Move {number}: `{play.typed[number - 1]}`, {play.direction(number)}.{note}",
        "expected": _keyed(_walked(play.aims[: min(number, play.due or number)], play)),
        "observed": _keyed(_walked(play.trail[: min(number, play.made - play.ignored_last)], play)),
        "output": excerpt(play.replies[number - 1]),
    }


def _keyed(marks: Mapping[Cell, str]) -> dict[str, str]:
    return {f"{row},{column}": sign for (row, column), sign in marks.items()}
