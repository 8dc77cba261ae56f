"""Every criterion of GameGrid, in the handout's order. `observe` supplies the facts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from grader.api import (
    Blocked,
    Crashed,
    Enter,
    Evidence,
    Fault,
    Finding,
    Passed,
    Remark,
    Review,
    Seeded,
    criterion,
    expect,
    probe,
    stale_seed,
)
from grader.assignments.gamegrid import proofs, suspects
from grader.assignments.gamegrid.cases import DIRECTIONS, MIDDLE_WALL
from grader.assignments.gamegrid.observe import counts, entry, maze, moves, nodes, prints
from grader.assignments.gamegrid.observe.game import Game
from grader.assignments.gamegrid.observe.play import Play
from reference.rules.gamegrid import ALWAYS_OPEN, STEPS

READINGS = {
    "math-random": "The grid is filled with Math.random instead of the Random class.",
    "other-signs": "The grid is printed with other signs than 0 and 1.",
    "wrong-prompt": "The prompt names other directions than the keys take on the screen.",
}
_EDGES = {"bottom": "the last row", "right": "the last column"}
_KEYS_REPLAYED = 6
_EXCHANGED = ": the row and column indexes are exchanged, in the print or in the test for a wall"
# Code that does a part, however wrongly, has one of these in it.
_ANY_TABLE = r"\]\s*\[|\[\s*\[|list|append|grid\s*=|maze"
_ANY_READ = r"system\.in|stdin|input|readln|console|dialog"
_ANY_PATH = "node|list|path|visit|trail|track|hist"
_ANY_COUNT = "node|list|count|moves|steps|turns|tries|total|num"
_NO_ARRAY = "The grader found no two-dimensional array by the first move."


@criterion(
    "structure",
    points=8,
    parts=("test class", "game class", "run", "call"),
    faults={
        "no-test-class": "There is no class {GameGrid_Test} with a main method.",
        "newer-main": "The course's Java release cannot start this main method.",
        "no-game-class": "There is no class {GameGrid}.",
        "no-run": "{GameGrid} has no public {run} method.",
        "no-main": "No main method starts the game.",
        "run-not-called": "The main method does not call {run}.",
        "no-object": "The main method does not make a {GameGrid}.",
    },
)
def structure(game: Game) -> Iterator[Finding]:
    """{GameGrid_Test}'s main makes a {GameGrid} and calls its public {run}."""
    outline, name = game.attempt.program.outline, game.attempt.handout.name
    test, grid = outline.find(name("GameGrid_Test")), outline.find(name("GameGrid"))
    proof = probe.class_evidence(outline, f"`{name('GameGrid_Test')}` with a main method.", test)
    yield expect("test class", test and test.runnable, "no-test-class", proof)
    yield from probe.newer_main(game.attempt, test, "test class")
    proof = probe.class_evidence(outline, f"`{name('GameGrid')}`")
    yield expect("game class", grid, "no-game-class", proof)
    wanted = probe.Signature(None, name("run"), public=True, any_parameters=True)
    runs = [probe.declared(owner, [wanted])[0] for owner in ([grid] if grid else outline.classes)]
    best = max(runs, key=lambda run: (run.found, run.nearest is not None), default=None)
    start = entry.entry(game)
    if best and not best.found:
        # What stands in its place is what main calls, and not a helper with a like name.
        called = start.first_called if start else None
        best = replace(best, nearest=best.owner.method(name("run")) or called)
    if not (grid or (best and best.nearest)):  # Nothing stands in for the game.
        yield from (Fault(part, "no-game-class", proof) for part in ("run", "call"))
        return
    yield expect("run", best and best.found, "no-run", best.evidence if best else proof)

    expected = f"main makes a {name('GameGrid')} and calls {name('run')} on it."
    if start is None:
        yield Fault("call", "no-main", probe.class_evidence(outline, expected))
    elif not start.calls_run and not start.run.ending.broke:
        observed = f"The program {start.run.ending} without that call."
        proof = Evidence([], expected, observed, location=start.location)
        yield Fault("call", "run-not-called", proof)
    elif start.calls_run:
        proof = Evidence([], expected, "It makes no such object.", location=start.location)
        yield expect("call", start.on_a_new_object, "no-object", proof)


@criterion(
    "grid",
    points=12,
    parts=("size", "random", "odds"),
    faults={
        "no-grid": "The grader saw no two-dimensional array while the program ran.",
        "wrong-size": "The grid is {rows} by {columns}.",
        "not-ints": "The grid does not hold the ints 0 and 1.",
        "same-seed": "{how}",
        "not-filled": "Not every cell is filled by a random draw of its own.",
        "no-walls": "No maze that was tried has a wall.",
        "too-many-walls": "A 1 is not less likely than a 0.",
    },
)
def grid(game: Game) -> Iterator[Finding]:
    """A {size} by {size} int array is filled at random with 0 and, less often, 1."""
    planter, size = game.planter, game.attempt.handout.size
    if game.breaks_making_grid:
        yield Crashed("size", proofs.of_opening(game, "A grid."), "before it asks for a move")
        return
    if planter is None:
        proof = proofs.of_opening(game, f"A {size} by {size} array.")
        if probe.never_mentions(game.attempt, _ANY_TABLE):
            yield Fault("size", "no-grid", proof, unwritten=True)
        else:
            yield Review("size", _NO_ARRAY) if game.asks else Fault("size", "no-grid", proof)
        return
    sample, (rows, columns) = maze.seeded(planter), planter.shape
    proof = proofs.of_maze(sample, "One of its mazes.", f"{size} rows of {size} 0s and 1s.")
    if (rows, columns) != (size, size):
        yield Fault("size", "wrong-size", proof, details={"rows": rows, "columns": columns})
    else:
        yield expect("size", maze.holds_ints(planter), "not-ints", proof)

    if how := stale_seed(game.attempt.program, sample.run.scenario):
        seeding = partial(sample.run.moment().making, Seeded)
        proof = Evidence([], "A new maze each run.", scenario="grid/seeded", source=seeding)
        yield Fault(
            "random", "same-seed", proof, "Make one generator, unseeded.", details={"how": how}
        )
    elif maze.is_filled(planter):
        yield Passed("random")
    else:
        setup = f"The number of random draws before the first move is {len(planter.draws)}."
        if planter.sources:
            setup, sample = "Every draw is one that makes a wall.", maze.all_walls(planter)
        proof = proofs.of_maze(sample, setup, "Each cell but the start follows its own draw.")
        yield Fault("random", "not-filled", proof)

    chance = planter.wall_chance()
    setup, sample = f"Of the cells that were tried, {chance:.0%} are walls.", maze.seeded(planter)
    is_hidden = planter.is_hidden and not chance
    drawing = None if is_hidden else sample.run.moment().drawing
    proof = proofs.of_maze(sample, setup, "Fewer 1s than 0s, but some.", drawing)
    is_right = chance and maze.has_fewer_walls(planter, chance)
    hint = "A method declares a local array with this field's name." if is_hidden else ""
    yield expect("odds", is_right, "too-many-walls" if chance else "no-walls", proof, hint)
    if maze.uses_a_shortcut(planter):
        message = "The handout asks for the Random class, not Math.random."
        yield Remark(message, "math-random", "random", proof)


@criterion(
    "start-open",
    points=5,
    parts=("start",),
    needs=("grid", "moves"),
    faults={"can-be-a-wall": "The start cell can be a wall."},
)
def start_open(game: Game) -> Iterator[Finding]:
    """The start cell is open, whatever was drawn."""
    if game.planter is None:
        yield from [Review("start", _NO_ARRAY)] if game.asks else []
        return
    indexes = game.driver.indexes if game.driver else {}
    walled = maze.walled_start(game.planter, {indexes.get(cell, cell) for cell in ALWAYS_OPEN})
    if walled and not game.breaks_at_start:
        early = partial(maze.write_before_the_fill, game.planter, walled)
        proof = proofs.of_maze(walled, "A wall is drawn for the start.", "0 at the start.", early)
        hint = "The cell in row 0 and column 0 must be 0 once the grid is filled."
        yield Fault("start", "can-be-a-wall", proof, hint)
    elif not walled and (game.planter.sources or not game.breaks_at_start):
        yield Passed("start")


@criterion(
    "moves",
    points=12,
    parts=("down", "right"),
    needs=("grid",),
    faults={
        "never-asks": "The program never reads a move.",
        "text-compared-with-==": "The key is compared with `==`, so no typed text ever matches.",
        "no-key": "None of the keys that were tried moves {part}.",
        "diagonal": "Moving {part} goes diagonally.",
        "skips": "Moving {part} skips cells.",
        "missteps": "Moving {part} does not always move one cell {part}.",
        "asks-once": "The program does not keep asking for moves.",
    },
)
def moving(game: Game) -> Iterator[Finding]:
    """It keeps asking, and each answer moves one cell down or one cell right."""
    plays, driver = game.steered(), game.driver
    if not game.asks and not plays:
        proof = proofs.of_opening(game, "A question.")
        if not game.breaks_at_start:
            yield Fault(
                "down", "never-asks", proof, unwritten=probe.never_mentions(game.attempt, _ANY_READ)
            )
        elif not game.breaks_making_grid:
            yield Crashed("down", proof, "before it asks for a move")
        return
    for move, part in DIRECTIONS.items():
        if driver is None or (key := driver.keys.get(move)) is None:
            yield _missing_key(game, part)
            continue
        if (abs(key.step), key.drift)[:: 1 if move == "d" else -1] == STEPS[move]:
            yield Passed(part)
            continue
        play = next((each for each in plays if move in each.case.route[: each.made]), plays[0])
        number = play.case.route.index(move) + 1
        stepping = None if key.drift else partial(play.moment(number).writing, key.variable)
        observed = f"`{key.text}` moves {'both ways' if key.drift else f'{abs(key.step)} cells'}."
        proof = proofs.of_play(play, "One cell.", observed, number, stepping)
        yield Fault(part, "diagonal" if key.drift else "skips", proof)
    for play in plays:
        yield from _safe_moves(game, play)
    if driver and game.view and moves.prompt_misleads(driver, game.view) and not game.identity_test:
        message = "The keys move in other directions on the printed grid than the prompt says."
        yield Remark(message, "wrong-prompt", "down")


def _missing_key(game: Game, part: str) -> Finding:
    assert game.controls and game.opening
    setup = [f"Tried: {' '.join(game.controls.tried[:30])}"]
    proof = game.opening.evidence(f"A key that moves {part}.", "None does.", setup)
    if run := game.breaks_on_any_key:
        return Crashed(part, run.evidence(proof.expected), "on the first move")
    if game.identity_test:
        proof = replace(proof, location=game.identity_test, scenario="moves/key")
        hint = "`==` asks whether two Strings are one object. Compare their text with `equals`."
        return Fault(part, "text-compared-with-==", proof, hint)
    if game.asks_once:
        return Fault(
            part, "asks-once", replace(proof, observed="After each of those keys, it ends.")
        )
    if game.has_tried_key_for(part):
        # A game in which the key is typed is the one to replay.
        console, tried = game.controls.console, game.controls.tried
        typed = console.run(
            tried[:_KEYS_REPLAYED],
            name="moves/keys",
            fill=game.planter.open_draw if game.planter else None,
        )
        return Fault(
            part, "no-key", typed.evidence(proof.expected, proof.observed, setup, typed.moment().at)
        )
    return Review(part, f"No key was seen to move {part}.", proof)


def _safe_moves(game: Game, play: Play) -> Iterator[Finding]:
    assert game.driver
    if number := moves.first_misstep(play):
        aim, cell = play.aims[number - 1], play.trail[number - 1]
        key = game.driver.keys.get("dr"[aim[0] == cell[0]])
        stepping = partial(play.moment(number).writing, key.variable if key else "")
        proof = proofs.of_play(
            play, f"Move {number}: cell {aim}.", f"Cell {cell}.", number, stepping
        )
        yield Fault(play.direction(number), "missteps", proof)
    elif moves.breaks_on_the_way(game, play) and not moves.is_near_an_edge(play):
        proof = proofs.of_play(play, "Another question.")
        yield Crashed(play.direction(play.made), proof, "on an ordinary move")
    elif moves.is_cut_short(play) and not (game.driver.keeps_asking or play.ending.broke):
        proof = proofs.of_play(play, "Another question.")
        yield from (Fault(part, "asks-once", proof) for part in DIRECTIONS.values())


@criterion(
    "lose",
    points=13,
    parts=("ends", "says so", "on the edge"),
    needs=("moves", "grid"),
    faults={
        "goes-on": "A wall does not end the game at once.",
        "ends-early": "The game ends on an open cell.",
        "no-message": "A wall gives no losing message of its own.",
        "winning-message": "A wall gives the winning message.",
        "edge-wall-wins": "A wall in the last row or column gives the winning message.",
    },
)
def lose(game: Game) -> Iterator[Finding]:
    """Entering a wall ends the game at once, with a losing message."""
    yield from _hidden_by(game)
    losses = [play for play in game.steered() if play.outcome == "loss"]
    inner = {game.verdicts.of(play).says for play in losses if play.goal == MIDDLE_WALL}
    for play in losses:
        on_edge = play.goal != MIDDLE_WALL
        ends, says = ("on the edge", "on the edge") if on_edge else ("ends", "says so")
        expected = f"Move {play.due} enters a wall, so the game is lost."
        yield _stops(play, ends, expected)
        opposite = "edge-wall-wins" if on_edge and "opposite" not in inner else "winning-message"
        yield from _says(game, play, says, expected, opposite)
    for play in moves.early_stops(game):
        if not game.verdicts.claims_win(play):
            yield _ends_early(play, "ends")


@criterion(
    "win",
    points=13,
    parts=("bottom ends", "bottom says so", "right ends", "right says so"),
    needs=("moves", "grid"),
    faults={
        "goes-on": "Reaching {edge} does not end the game at once.",
        "ends-early": "The game ends before {edge}.",
        "no-message": "Reaching {edge} gives no winning message of its own.",
        "losing-message": "Reaching {edge} gives the losing message.",
    },
)
def win(game: Game) -> Iterator[Finding]:
    """An open cell in the last row or column ends the game at once, with a winning message."""
    yield from _hidden_by(game)
    for play in game.steered():
        if play.goal and play.goal.outcome == "win":
            edge = play.goal.place
            expected = f"Move {play.due} reaches {_EDGES[edge]}, so the game is won."
            yield _stops(play, f"{edge} ends", expected)
            yield from _says(game, play, f"{edge} says so", expected, "losing-message")
        elif moves.breaks_on_the_way(game, play) and moves.is_near_an_edge(play):
            edge = "bottom" if play.trail[-1][0] >= play.trail[-1][1] else "right"
            proof = proofs.of_play(play, "Another question.")
            yield Crashed(f"{edge} ends", proof, "near the edge")
    for play in moves.early_stops(game):
        yield Blocked("lose")
        if game.verdicts.claims_win(play):
            edge = "bottom" if play.direction(play.made) == "down" else "right"
            yield _ends_early(play, f"{edge} ends", edge=_EDGES[edge])
            yield Passed(f"{edge} says so")


def _stops(play: Play, part: str, expected: str) -> Finding:
    assert play.goal
    if play.on_time:
        return Passed(part)
    then = f"went on, and then the program {play.ending}" if play.ending.broke else "asked again"
    proof = proofs.of_play(play, expected, f"It {then}.", play.due)
    return Fault(part, "goes-on", proof, details={"edge": _EDGES.get(play.goal.place)})


def _says(game: Game, play: Play, part: str, expected: str, opposite: str) -> Iterator[Finding]:
    assert play.goal
    verdict, moment = game.verdicts.of(play), play.moment(play.due)
    if verdict.says == "right":
        yield Passed(part)
        return
    details = {"edge": _EDGES.get(play.goal.place)}
    printing = partial(moment.printing, verdict.sentence)
    proof = proofs.of_play(play, expected, f"It says: {verdict.sentence}", play.due, printing)
    if verdict.says == "unsure":
        message = "The grader cannot tell which message means a win."
        yield Review(part, message, proof, verdict.wording)
    elif opposite == "edge-wall-wins" and verdict.says == "opposite":
        proof = replace(proof, source=moment.at)  # The message is right, and its test is not.
        yield Fault(
            part, opposite, proof, "Only a cell that is no wall may pass the test for a win."
        )
    elif verdict.says == "opposite":
        yield Fault(part, opposite, proof, details=details)
    elif not (play.on_time and play.ending.broke):
        observed = f"No sentence after that move sets a {play.outcome} apart."
        proof = proofs.of_play(play, expected, observed, play.due)
        yield Fault(part, "no-message", proof, details=details)


def _ends_early(play: Play, part: str, edge: str = "") -> Finding:
    expected = f"Cell {play.trail[-1]} is open and not on the edge, so the game goes on."
    proof = proofs.of_play(play, expected, "The game ended.")
    return Fault(part, "ends-early", proof, details={"edge": edge})


def _hidden_by(game: Game) -> Iterator[Blocked]:
    if any(prints.is_stopped_by_list(game, play) for play in game.plays):
        yield Blocked("linked-list")
    elif any(play.ending.broke for play in prints.finished(game)):
        yield Blocked("final-grid")


@criterion(
    "final-grid",
    points=10,
    parts=("whole", "true", "last"),
    needs=("moves", "lose", "win", "grid"),
    faults={
        "not-printed": "The grid is not printed {when}.",
        "not-in-rows": "The grid is not printed with one line for each row.",
        "partial": "Part of the grid is missing.",
        "hides-walls": "The printed grid hides the walls.",
        "untrue": "The printed grid is not the maze that was played{how}.",
        "last-unmarked": "The printed grid does not show the player on the last cell.",
    },
)
def final_grid(game: Game) -> Iterator[Finding]:
    """The whole maze is printed at the end, truly, with the last cell marked."""
    yield from _hidden_by(game)
    for play in prints.finished(game):
        if not game.prints[play]:
            yield _no_grid(game, play)
            continue
        final = prints.FinalGrid(play, game.prints[play])
        if final.is_in_doubt and not play.ending.broke:
            yield _unread(play)
            continue
        shown = partial(proofs.of_print, play, asks_for_path=False)
        is_in_rows = all(each.in_rows for each in final.grids)
        if not is_in_rows and prints.brackets_its_rows(play):
            proof = proofs.of_play(play, "The whole grid.", "Its rows share a line.")
            yield Review("whole", "The rows are set apart by brackets, not by lines.", proof)
        elif not is_in_rows:
            proof = proofs.of_play(play, "A line for each row.", "Its lines end elsewhere.")
            yield Fault(
                "whole", "not-in-rows", proof, "End the line after each row, and only then."
            )
        elif final.absent and play.ending.broke:
            yield Crashed(
                "whole", proofs.of_play(play, "The whole grid."), "part way through the grid"
            )
        elif final.absent:
            yield Fault("whole", "partial", shown(final.grids[-1], final.absent))
        else:
            yield Passed("whole")
            if play.ending.broke:
                yield Remark(f"After printing the grid, the program {play.ending}.")
        if final.is_in_doubt or final.is_true:
            yield Passed("true")
        else:
            fault = "hides-walls" if final.hides_walls else "untrue"
            how = _EXCHANGED if final.truest.is_exchanged else ""
            proof = shown(final.truest, final.truest.untrue)
            yield Fault("true", fault, proof, details={"how": how})
        if final.is_in_doubt or final.marks_last:
            yield Passed("last")
        elif final.marks_last is False:
            differing = {play.trail[-1], *filter(None, [final.grids[-1].pointer])}
            yield Fault("last", "last-unmarked", shown(final.grids[-1], differing))
    layout = game.view.layout if game.view else None
    if layout and (layout.open, layout.wall) != ("0", "1") and layout.wall != probe.NO_SIGN:
        yield Remark("The grid is printed with other signs than 0 and 1.", "other-signs", "true")


def _unread(play: Play) -> Finding:
    proof = proofs.of_play(play, "The whole grid.", "A print that it could not part into cells.")
    return Review("whole", "The grader could not read the printed grid.", proof)


def _no_grid(game: Game, play: Play) -> Finding:
    if play.ending.broke:
        return Crashed("whole", proofs.of_play(play, "The whole grid."), "at the end of the game")
    proof = proofs.of_play(play, "The whole grid.", "The grader found no grid after the last move.")
    if game.misread or prints.is_unreadable(play):
        return _unread(play)
    when = f"after a {play.outcome}" if any(game.prints.values()) and play.outcome else "at the end"
    return Fault("whole", "not-printed", proof, details={"when": when})


@criterion(
    "path",
    points=8,
    parts=("after a win", "after a loss"),
    needs=("final-grid", "linked-list", "moves"),
    handout_part=2,
    faults={
        "strays": "Cells are marked that were never visited.",
        "gaps": "Some visited cells are not marked.",
        "unmarked": "The printed grid does not show the path.",
    },
)
def path(game: Game) -> Iterator[Finding]:
    """Every visited cell, and no other, is marked."""
    # In a shorter game the path's mark cannot be told from the last cell's.
    plays = [play for play in prints.finished(game) if play.made > 2]
    paths = [seen for play in plays if (seen := prints.path(game, play))]
    if any(seen.grid for seen in paths) and nodes.spoils_the_path(game):
        yield Blocked("linked-list")
        return
    for seen in paths:
        part = "after a win" if seen.play.outcome == "win" else "after a loss"
        if seen.grid:
            proof = proofs.of_print(seen.play, seen.grid, seen.wrong)
            proof = replace(proof, suspect=partial(suspects.marking, game, seen.play))
            is_absent = seen.kind == "unmarked" and probe.never_mentions(game.attempt, _ANY_PATH)
            yield Fault(part, seen.kind, proof, unwritten=is_absent)
        else:
            yield Passed(part)


@criterion(
    "move-count",
    points=6,
    parts=("printed", "right"),
    needs=("moves", "final-grid", "linked-list"),
    handout_part=2,
    faults={
        "not-printed": "The end of the game does not state the number of moves.",
        "wrong": "The number of moves is wrong.",
    },
)
def move_count(game: Game) -> Iterator[Finding]:
    """The number of moves is printed, and is right."""
    yield from _hidden_by(game)
    for count in counts.counts(game):
        if (play := count.wrong) is None:
            yield from (Passed("printed"), Passed("right"))
            continue
        expected = f"{' or '.join(map(str, sorted(play.counts)))} moves."
        if counts.is_short_for_the_list(game, count):
            yield from (
                Passed("printed"),
                Remark("The count is too low. It is not judged until the list works."),
            )
        elif count.shown:
            observed = f"It printed {', '.join(map(str, count.shown[:6]))}."
            source = partial(counts.head_start, game, count)
            proof = proofs.of_play(play, expected, observed, source=source)
            hint = "The start cell is in the list, and is not a move."
            yield Passed("printed")
            yield Fault(
                "right", "wrong", proof, hint if counts.counts_the_start(game, count) else ""
            )
        elif not play.ending.broke:
            proof = proofs.of_play(
                play, expected, "The text after the last move does not have that number."
            )
            yield Fault(
                "printed",
                "not-printed",
                proof,
                unwritten=probe.never_mentions(game.attempt, _ANY_COUNT),
            )
        elif game.prints[play] and not prints.FinalGrid(play, game.prints[play]).absent:
            yield Crashed("printed", proofs.of_play(play, expected), "after printing the grid")


@criterion(
    "linked-list",
    points=8,
    parts=("names", "works", "used"),
    needs=("moves",),
    handout_part=2,
    faults={
        "no-list": "The program has no {LinkedList} of its own that links its {Node}s.",
        "other-names": "The list's names or signatures differ from the handout's.",
        "incomplete": "The grader found no pair of methods that add and remove a node.",
        "breaks": "When the list is called directly, the program {ending}.",
        "loses-a-coordinate": "The removed nodes hold only one of their two numbers rightly.",
        "wrong-order": "The removed nodes do not hold the added numbers, from last to first.",
        "not-used": "The game was not seen to add a node to the list for each move.",
        "wrong-cells": "The list is not given each move's coordinates.",
        "not-emptied": "The game does not take the nodes out of the list again.",
    },
)
def linked_list(game: Game) -> Iterator[Finding]:
    """The student's own list has the handout's names, works, and is filled and emptied."""
    parts, outline = game.list_parts, game.attempt.program.outline
    if not (parts.node and parts.owner) or parts.borrows_a_list:
        proof = probe.class_evidence(
            outline, "A node class, and a list of such nodes.", parts.owner
        )
        borrows = any("java.util.LinkedList" in each.creates for each in outline.classes)
        hint = "A library's list earns nothing." if borrows else ""
        is_absent = probe.never_mentions(game.attempt, "node|list")
        yield Fault("names", "no-list", proof, hint, unwritten=is_absent)
        return
    absent = nodes.misnamed(game)
    yield expect("names", not absent, "other-names", probe.together(absent))

    trial = nodes.trial(game)
    if not (parts.adders and parts.removers):
        proof = probe.members_evidence("A method for each.", parts.owner, parts.owner.methods)
        yield Fault("works", "incomplete", proof)
    elif trial and trial.run.ending.broke and not trial.works:
        proof = replace(proofs.of_trial(game, trial), location=trial.run.ending.location)
        yield Fault("works", "breaks", proof, details={"ending": trial.run.ending})
    elif trial and not trial.works:
        fault = "loses-a-coordinate" if trial.keeps_one_number else "wrong-order"
        yield Fault("works", fault, proofs.of_trial(game, trial))
    elif trial:
        yield Passed("works")
    for play in game.plays:
        if moves.breaks_in_list(game, play) or prints.is_stopped_by_list(game, play):
            yield Crashed(
                "works",
                proofs.of_play(play, "The game is played to its end."),
                "in a game that uses the list",
            )

    yield from _used(game)
    if not (game.plays or game.asks or game.breaks_at_start):
        yield Fault("used", "not-used", proofs.of_opening(game, "A node for each move."))


def _used(game: Game) -> Iterator[Finding]:
    uses = nodes.uses(game)
    is_ever_emptied = any(use.empties for use in uses) or nodes.is_faulty(game)
    for use in uses:
        play = use.play
        if not (use.adds_each_move and use.holds_the_moves):
            added = " ".join(str(tuple(each)) for each in use.added) or "None."
            adding = partial(play.moment(1).making, Enter) if use.adds_each_move else None
            proof = proofs.of_play(play, f"The cells of {play.made} moves.", added, source=adding)
            yield Fault("used", "wrong-cells" if use.adds_each_move else "not-used", proof)
        elif not is_ever_emptied and prints.is_played_out(game, play):
            observed = f"{use.removed} of {len(use.added)} nodes are removed."
            yield Fault("used", "not-emptied", proofs.of_play(play, "Each is removed.", observed))
        else:
            yield Passed("used")


def unplayable(game: Game) -> str | None:
    """No wall and no edge ends a game that `main` has started."""
    stopped = [play for play in game.steered() if play.over and play.made]
    # A verdict counts as an ending, even if the program then breaks down.
    told = [play for play in stopped if play.due and game.verdicts.of(play).says != "nothing"]
    ended = told or [play for play in stopped if not play.ending.broke]
    if not game.starts_from_main:
        return "No main method starts the game."
    if not (ended and game.driver and game.driver.keeps_asking):
        return "No game that was tried could be played to its end."
    return None


CHECKS = (structure, grid, start_open, moving, lose, win, final_grid, path, move_count, linked_list)
