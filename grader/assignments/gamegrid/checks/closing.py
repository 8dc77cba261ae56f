"""The grid that is printed once the game is over, and the path in it."""

import re
from collections.abc import Collection, Iterator

from grader.api import Blocked, Failed, Finding, Passed, Remark, Review, criterion
from grader.assignments.gamegrid.cases import START, Cell, cells_of, shape_of
from grader.assignments.gamegrid.checks.linked_list import list_is_faulty
from grader.assignments.gamegrid.evidence import evidence, grid_evidence
from grader.assignments.gamegrid.learning import LearnedGame
from grader.assignments.gamegrid.play import Play
from grader.assignments.gamegrid.screen import NO_SIGN
from grader.assignments.gamegrid.view import Shown


def finished(game: LearnedGame) -> list[Play]:
    """Games that got to their end. Running off the grid is charged to `win` or `lose`."""
    plays = [
        play
        for play in game.steered()
        if play.over
        and play.made
        and not play.bounced
        and not _stopped_by_list(game, play)
        and (play.on_time or not play.trace.ending.broke)
        and set(play.trail[:-1]) <= set(cells_of(shape_of(play.maze)))
    ]
    return sorted(plays, key=lambda play: play.made < 4)


def _stopped_by_list(game: LearnedGame, play: Play) -> bool:
    """Emptying a faulty list breaks the program before it prints its ending."""
    return play.trace.ending.broke and not game.shown[play] and list_is_faulty(game)


def unreached(game: LearnedGame) -> Blocked:
    by_list = any(_stopped_by_list(game, play) for play in game.plays)
    return Blocked("linked-list" if by_list else "moves")


def absence_of(play: Play, what: str) -> str:
    ending = play.trace.ending
    return f"The program {ending}." if ending.broke else f"There is no {what} in its last output."


@criterion("final-grid", points=10)
def final_grid(game: LearnedGame) -> Iterator[Finding]:
    """The whole maze is printed at the end, truly, with the last cell marked."""
    yield unreached(game)
    for play in finished(game):
        grids = game.shown[play]
        if not grids:
            proof = evidence(play, "The whole grid.", absence_of(play, "grid"))
            unread = (
                game.view is None and play.closing.count("\n") >= len(play.maze) and _has_rows(play)
            )
            if unread:
                yield Review("whole", "The grader could not read the printed grid.", proof)
            else:
                when = (
                    f" after a {play.outcome}" if any(game.shown.values()) and play.outcome else ""
                )
                yield Failed("whole", f"The grid is not printed{when or ' at the end'}.", proof)
            continue
        if game.view and not game.view.in_rows:
            proof = evidence(play, "A line for each row.", "The cells are not printed in rows.")
            yield Failed(
                "whole",
                "The grid is not printed in rows.",
                proof,
                "End the line after each row, and only then.",
            )
        elif _is_garbled(game, play):
            absent = set(cells_of(shape_of(play.maze))) - set(grids[-1].signs)
            yield Failed(
                "whole",
                "Part of the grid is missing.",
                grid_evidence(grids[-1], absent),
                "Check the loops' bounds.",
            )
        else:
            yield Passed("whole")
        truest = min(grids, key=lambda each: len(each.untrue))
        if _is_garbled(game, play) and truest.untrue and min(truest.untrue)[0] > 0:
            # The rows after a broken one are out of line, so only those before it can be judged.
            yield from map(Passed, ("true", "last"))
        else:
            yield _truth(truest)
            yield from _last_cell(grids)
        if play.trace.ending.broke:
            yield Remark(f"After printing the grid, the program {play.trace.ending}.")
    layout = game.view.layout if game.view else None
    if layout and (layout.open, layout.wall) != ("0", "1") and layout.wall != NO_SIGN:
        yield Remark("The grid is printed with other signs than 0 and 1.", "other-signs", "true")


def _has_rows(play: Play) -> bool:
    lines = [
        line for line in play.closing.split("\n") if not re.search(r"[a-z]{3}.* [a-z]{3}", line)
    ]
    return sum(len(line.strip()) >= len(play.maze) // 2 for line in lines) >= len(play.maze) - 1


def _truth(shown: Shown) -> Finding:
    swapped = (shown.layout.open, shown.layout.wall) == ("1", "0")
    if not shown.untrue and not swapped:
        return Passed("true")
    hidden = shown.layout.wall not in shown.signs.values()
    message = (
        "The printed grid hides the walls."
        if hidden
        else "The printed grid is not the maze that was played."
    )
    hint = "" if hidden else "Use the same order of row and column when you move, test and print."
    return Failed("true", message, grid_evidence(shown, shown.untrue), hint)


def _last_cell(grids: list[Shown]) -> Iterator[Finding]:
    play = grids[0].play
    ends = {play.last_cell(length) for length in play.lengths}
    if START in ends or not any(ends <= set(each.signs) for each in grids):
        return  # The start need not be marked, and a missing row has been charged.
    for shown in grids:
        astray = (
            shown.pointer is not None
            and shown.pointer not in ends
            and shown.pointer not in play.trail
        )
        # Where the path's own mark is the last cell's too, a misplaced path is one fault.
        only_path = shown.pointer is None and bool(set(shown.marks) - {START, *play.trail})
        if only_path or (ends & set(shown.marks) and not astray):
            yield Passed("last")
            return
    differing = {play.trail[-1], *filter(None, [grids[-1].pointer])}
    yield Failed(
        "last", "The player's last cell is not marked.", grid_evidence(grids[-1], differing)
    )


@criterion("path", points=8)
def path(game: LearnedGame) -> Iterator[Finding]:
    """Every visited cell, and no other, is marked."""
    plays = finished(game)
    yield Blocked("final-grid") if plays else unreached(game)
    # In a shorter game the path's mark cannot be told from the last cell's.
    for play in [each for each in plays if each.made > 2]:
        part = "after a win" if play.outcome == "win" else "after a loss"
        cells = set(cells_of(shape_of(play.maze)))
        marked = {(r, c) for r, c in cells if play.final and play.final[r][c]}
        if _is_garbled(game, play) and not _difference(play, marked, cells):
            yield Passed(part)  # Where the print cannot show it, the array is the witness.
        elif grids := game.shown[play]:
            wrong, shown = min(
                ((_misfits(each), each) for each in reversed(grids)), key=lambda pair: len(pair[0])
            )
            if wrong:
                message, hint = _path_fault(shown, wrong)
                yield Failed(part, message, grid_evidence(shown, wrong), hint)
            else:
                yield Passed(part)


def _is_garbled(game: LearnedGame, play: Play) -> bool:
    cells = len(play.maze) * len(play.maze[0])
    return all(len(each.signs) < cells for each in game.shown[play])


def _difference(play: Play, marked: Collection[Cell], visible: Collection[Cell]) -> set[Cell]:
    """The last cell's mark is `final-grid`'s business, and the start is free."""
    differences = [
        (set(play.trail[:length]) & set(visible) ^ set(marked)) - {START, play.trail[-1]}
        for length in play.lengths
    ]
    return min(differences, key=len)


def _misfits(shown: Shown) -> set[Cell]:
    stray = {shown.pointer} - set(shown.play.trail)
    return _difference(shown.play, set(shown.marks) - stray, shown.signs)


def _path_fault(shown: Shown, wrong: set[Cell]) -> tuple[str, str]:
    """The message and the hint."""
    if wrong - set(shown.play.trail):
        hint = "Store the row and the column in each node, and read them back in the same order."
        return "Cells are marked that were never visited.", hint
    if set(shown.marks) - {START, shown.pointer}:
        return "Some visited cells are not marked.", "Check the first and the last node."
    return "The path is not marked.", "Before printing, give each node's cell a value above 1."
