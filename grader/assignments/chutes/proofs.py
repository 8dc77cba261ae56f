"""Shows a game as proof: its board file, its dice, and the rules' moves beside it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from grader.api import Evidence, Frame, Picture, Result, Source, excerpt, probe
from grader.assignments.chutes.cases import FACES, PIECES, Jumps, usual_jumps
from grader.assignments.chutes.observe.breakdowns import Breakdown
from grader.assignments.chutes.observe.game import Game, Landing
from grader.assignments.chutes.observe.markers import PrintedBoard
from grader.assignments.chutes.observe.moves import Misreport
from grader.assignments.chutes.observe.parts import FILE_NAME
from grader.assignments.chutes.observe.play import Move, Play
from reference.rules import chutes as rules

Finder = Callable[[], Source]
_MOST_FRAMES = 12
_ROW = rules.ROW_LENGTH


def of_move(
    game: Game, play: Play, move: Move, expected: str, observed: str, source: Finder | None = None
) -> Evidence:
    """With the messages of its round."""
    shown = play.round_of(move)
    return Evidence(
        _setup(play, move),
        expected,
        observed,
        play.said(shown.start, shown.stop),
        scenario=play.run.scenario.name or None,
        picture=lambda: _picture(game, play, play.moves.index(move) + 1, _MOST_FRAMES),
        source=source or play.moment(move).at,
    )


def of_landing(game: Game, landing: Landing) -> Evidence:
    squares = (f"Square {landing.step.square}.", f"Square {landing.move.after}.")
    return of_move(game, landing.play, landing.move, *squares)


def of_ending(
    game: Game, play: Play, move: Move, expected: str, observed: str, source: Finder | None = None
) -> Evidence:
    """With all that is said from this move on."""
    proof = of_move(game, play, move, expected, observed, source)
    return replace(proof, output=play.said(play.turn_of(move).start))


def of_breakdown(game: Game, breakdown: Breakdown) -> Evidence:
    play, move = breakdown.play, breakdown.move
    if move is None:
        return play.run.evidence("A game.", setup=_setup(play, None))
    proof = of_move(
        game, play, move, "No crash, and no endless loop.", f"The program {play.ending}."
    )
    return replace(proof, ending=play.ending)


def of_board(game: Game, board: PrintedBoard, note: str) -> Evidence:
    """The print itself, beside a right one."""
    squares = " and ".join(f"the {piece} is on {board.squares[piece]}" for piece in PIECES)
    since = board.play.moves[: board.shown.moves_before][-len(PIECES) :][0].start
    return Evidence(
        [*_setup(board.play, board.move), f"Then {squares}. {note}", "Any layout will do."],
        rules.drawing(game.size, board.squares),
        board.text,
        scenario=board.play.run.scenario.name or None,
        source=board.play.run.moment(since, board.shown.stop).at,
    )


def of_constructor(game: Game, observed: str = "", source: Finder | None = None) -> Evidence:
    setup = [f"A board is made from {FILE_NAME}: {_in_a_row(usual_jumps())}"]
    run, constructors = game.file.run, game.parts.owner.constructors
    proof = run.evidence("The board holds these jumps.", observed, setup, source or run.moment().at)
    return replace(proof, location=constructors[0].location if len(constructors) == 1 else None)


def of_first_rounds(
    game: Game, piece: str | None, expected: str = "", observed: str = ""
) -> Evidence:
    """Points to the draw for that piece's first roll, if it has just one."""
    assert game.dice and game.survey
    run, feeds = game.survey.run, game.dice.feeds.get((piece or "", 0), [])
    source = partial(run.drawing, feeds[0]) if len(feeds) == 1 else run.moment().at
    said = game.survey.said(0)
    return Evidence([], expected, observed, said, scenario=run.scenario.name, source=source)


def of_start(game: Game, piece: str, square: int) -> Evidence:
    """Points to the line that gave the piece's variable its first value, if that is wrong."""
    parts, name = game.parts, game.parts.variables.get(piece, "")

    def source() -> Source:
        if not (parts.probing and parts.values and parts.values[0].get(name)):
            return Source(None)
        events = parts.probing.trace.events
        made = next(at for at, event in enumerate(events) if isinstance(event, Result))
        found = parts.probing.moment(0, made).writing(name)
        fields = [f for f in parts.owner.fields if f.name == probe.variable(name).identifier]
        return found if found.location or not fields else Source(fields[0].location, what="sets it")

    squares = (f"Square {rules.START}.", f"Square {square}.")
    return Evidence(["A new board."], *squares, scenario="moves/setters", source=source)


def of_getter(game: Game, piece: str, wrong: Misreport) -> Evidence:
    getter, run = game.parts.getters[piece], game.parts.probing
    assert run
    return Evidence(
        [f"The {piece} has moved."],
        f"{wrong.square}",
        f"It returned {wrong.reported}.",
        scenario="moves/setters",
        source=partial(run.moment().at, getter.location, "declares the getter"),
    )


def addition(game: Game, play: Play, move: Move) -> Source:
    """The line that set the piece's square, unless it only copies a sum that was made elsewhere."""
    moment = play.moment(move)
    found = moment.writing(game.parts.variables.get(move.piece, ""))
    return found if found.location in moment.matching(r"[-+*]") else moment.at()


def illustrate(game: Game, name: str) -> Evidence | None:
    play = next((each for each in game.plays if each.run.scenario.name == name), None)
    if play is None:
        return None
    count = len(play.moves)
    return Evidence(_setup(play, None), picture=lambda: _picture(game, play, count, count))


def _in_a_row(jumps: Jumps) -> str:
    return " ".join(rules.board_file(jumps).split())


def _setup(play: Play, move: Move | None) -> list[str]:
    setup = [f"Board file: {_in_a_row(play.case.jumps)}"]
    if move:
        verb = "rolls" if move.roll in FACES else "is moved by"
        setup += [f"The {move.piece} is on {move.before} and {verb} {move.roll}."]
    return setup + ["The grader called the setters itself."] * play.direct


def _picture(game: Game, play: Play, count: int, most: int) -> Picture:
    """The last of its first `count` moves. Each starts from where the program really stood."""
    jumps, size = play.jumps, game.size
    labels = [f"{at}>{jumps[at]}" if at in jumps else str(at) for at in range(size + 1)]
    labels += [""] * (-len(labels) % _ROW)
    squares = dict.fromkeys(PIECES, 0)
    frames: list[Frame] = []
    for index, move in enumerate(play.moves[:count]):
        due = rules.step(jumps, size, move.before, move.roll).square
        squares[move.piece] = move.after
        if index < count - most:
            continue
        was_won = due > size and play.stopped and play.is_interrupted(move)
        outcome = "the game ends" if was_won else f"this program is on {move.after}"
        frames.append(
            {
                "caption": f"The {move.piece} rolls {move.roll}: square {due} by the rules, "
                f"and {outcome}.",
                "expected": _marks({**squares, move.piece: due}, size),
                "observed": _marks({**squares, move.piece: due} if was_won else squares, size),
                "output": excerpt(play.turn_of(move).text),
            }
        )
    cells = [labels[at : at + _ROW] for at in range(0, len(labels), _ROW)]
    return {"cells": cells, "frames": frames}


def _marks(squares: Mapping[str, int], size: int) -> dict[str, str]:
    marks: dict[str, list[str]] = {}
    for piece, square in squares.items():
        row, column = divmod(min(max(square, 0), size), _ROW)
        marks.setdefault(f"{row},{column}", []).append(piece[0].upper())
    return {cell: ",".join(signs) for cell, signs in marks.items()}
