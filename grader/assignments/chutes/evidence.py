"""Shows a game as proof: its board file, its dice, and the reference's moves beside it."""

from collections.abc import Iterator

from grader.api import Draws, Evidence, Failed, Frame, Location, Picture, excerpt, text_of
from grader.assignments.chutes.cases import PIECES, configuration, file_text
from grader.assignments.chutes.games import LearnedGame
from grader.assignments.chutes.playthrough import Move, Playthrough
from reference import chutes as reference

_MOST_FRAMES = 12
_ROW = reference.ROW_LENGTH


def evidence(
    learned: LearnedGame,
    game: Playthrough,
    move: Move | None,
    expected: str,
    observed: str,
    *,
    output: str | None = None,
    location: Location | None = None,
) -> Evidence:
    setup = [f"Board file: {' '.join(file_text(game.case.jumps).split())}"]
    if move:
        setup.append(f"The {move.piece} is on {move.before} and rolls {move.roll}.")
    if game.direct:
        setup.append("The grader called the setters itself.")
    if output is None:
        output = _round_of(game, move) if move else game.trace.output
    setter = learned.parts.setters.get(move.piece) if move else None
    location = location or (game.trace.ending.location if game.trace.ending.broke else None)
    return Evidence(
        setup,
        expected,
        observed,
        output,
        location or (setter.location if setter else None),
        game.name or None,
        lambda: picture(learned, game, move),
    )


def _round_of(game: Playthrough, move: Move) -> str:
    """The messages of the round that a move is in."""
    opener = next((m for m in game.moves if m.turn == move.turn), move)
    later = [m.start for m in game.moves if m.turn > move.turn]
    draws = [at for at, event in enumerate(game.trace.events) if isinstance(event, Draws)]
    done = max(m.start for m in game.moves if m.turn == move.turn)
    earlier = max((m.start for m in game.moves if m.turn < move.turn), default=-1)
    start = min((at for at in draws if earlier < at <= opener.start), default=opener.start)
    return game.said(start, min([at for at in draws if at > done] + later, default=None))


def picture(
    learned: LearnedGame, game: Playthrough, last: Move | None, most: int = _MOST_FRAMES
) -> Picture:
    jumps, size = dict(game.case.jumps), learned.size
    labels = [f"{at}>{jumps[at]}" if at in jumps else str(at) for at in range(size + 1)]
    labels += [""] * (-len(labels) % _ROW)
    ours, theirs = dict.fromkeys(PIECES, 0), dict.fromkeys(PIECES, 0)
    table = configuration(game.case.jumps, size)
    count = game.moves.index(last) + 1 if last else len(game.moves)
    frames: list[Frame] = []
    for index, move in enumerate(game.moves[:count]):
        ours[move.piece] = reference.step(table, ours[move.piece], max(move.roll, 0)).square
        theirs[move.piece] = move.after
        if index < count - most:
            continue
        end = game.moves[index + 1].start if index + 1 < len(game.moves) else None
        frames.append(
            {
                "caption": f"The {move.piece} rolls {move.roll}: square {ours[move.piece]} in "
                f"the reference, {move.after} in this program.",
                "expected": _marks(ours, size),
                "observed": _marks(theirs, size),
                "output": excerpt(text_of(game.trace.events[move.start : end])),
            }
        )
    return {
        "cells": [labels[at : at + _ROW] for at in range(0, len(labels), _ROW)],
        "frames": frames,
    }


def _marks(squares: dict[str, int], size: int) -> dict[str, str]:
    marks: dict[str, list[str]] = {}
    for piece, square in squares.items():
        row, column = divmod(min(max(square, 0), size), _ROW)
        marks.setdefault(f"{row},{column}", []).append(piece[0].upper())
    return {cell: ",".join(signs) for cell, signs in marks.items()}


def illustrate(learned: LearnedGame, name: str) -> Evidence | None:
    game = next((each for each in learned.games if each.name == name), None)
    if game is None:
        return None
    setup = evidence(learned, game, None, "", "").setup
    return Evidence(setup, picture=lambda: picture(learned, game, None, len(game.moves)))


def culprit(learned: LearnedGame, game: Playthrough) -> str:
    """The criterion to charge for a game that crashed or ran away."""
    printer = learned.parts.printer
    printing = printer is not None and printer.id in game.inside
    if not game.moves:
        before_play = "config" if _constructor_broke(learned, game) else "moves"
        return "board-print" if printing else before_play
    move = game.moves[-1]
    step = learned.expected(game, move)
    if move.roll not in range(1, reference.FACES + 1) and not game.direct:
        return "dice"
    # A jump that goes wrong may throw the piece off the board.
    if step and step.jump and move.after not in (move.before, step.landing, step.square):
        return "jumps"
    if any(each.before + each.roll >= learned.size for each in game.moves[-2:]):
        return "win"
    if printing:
        return "board-print"
    if step and step.jump:
        return "jumps"
    return "moves" if game.inside and move.before + move.roll < learned.size - 6 else "win"


def _constructor_broke(learned: LearnedGame, game: Playthrough) -> bool:
    where = game.trace.ending.location
    return where is not None and where.file == learned.parts.owner.location.file


def breakdowns(learned: LearnedGame, charged: str) -> Iterator[tuple[Move | None, Evidence, str]]:
    for game in learned.games:
        if game.trace.ending.broke and culprit(learned, game) == charged:
            last = game.moves[-2:] if charged == "win" else game.moves[-1:]
            move = max(reversed(last), key=lambda each: each.before + each.roll, default=None)
            observed = f"The program {game.trace.ending}."
            kind = "crashes" if game.trace.ending.kind == "crash" else "gets stuck"
            yield move, evidence(learned, game, move, "The game goes on.", observed), kind


def broke(learned: LearnedGame, charged: str, part: str, when: str) -> Iterator[Failed]:
    for _, proof, kind in breakdowns(learned, charged):
        yield Failed(part, f"The program {kind} {when}.", proof, "Start at the line shown.")
        return
