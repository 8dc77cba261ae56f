"""What each round tells the user, without asking for anything."""

import re
from collections.abc import Iterator
from functools import lru_cache

from grader.api import (
    Blocked,
    Evidence,
    Failed,
    Finding,
    Passed,
    Read,
    criterion,
    numbers_in,
    without_colours,
)
from grader.assignments.chutes.cases import FACES, PIECES
from grader.assignments.chutes.evidence import evidence
from grader.assignments.chutes.games import LearnedGame
from grader.assignments.chutes.markers import board_like, prints_of
from grader.assignments.chutes.names import said
from grader.assignments.chutes.playthrough import Move, Playthrough

_ROUNDS_READ = 4
_NUMBERS_IN_A_STATUS_LINE = 4
_MOST_STATUS_LINES = 8
_STATUS_LINE = re.compile(r"^.*?(?:[A-Za-z]{3}|\b[PC] ?[:=@]).*", re.M)

Round = tuple[Playthrough, Move]


@criterion("round-output", points=7)
def round_output(game: LearnedGame) -> Iterator[Finding]:
    """Each round shows both rolls, both positions and the board."""
    yield Blocked("moves")
    rounds = [
        (each, move)
        for each in game.games
        if not each.direct
        for move in each.moves
        if move.turn < (1 if game.die and game.die.accumulates(move.piece) else _ROUNDS_READ)
        and _is_complete(game, each, move)
    ]
    if not rounds:
        return
    yield from _rolls(game, rounds)
    yield from _positions(game, rounds)
    yield from _board(game, rounds)


def _is_complete(game: LearnedGame, each: Playthrough, move: Move) -> bool:
    """A later round began, so nothing of this one is still to come or was cut off by a win."""
    later = [m for m in each.moves if m.turn > move.turn]
    return len(later) > 0 and move.until < len(each.trace.events) and move.after < game.size


def _shown(each: Playthrough, start: int, until: int) -> str:
    """The talk, with the lines of the board's print that are not its rows."""
    talk = each.said(start, until)
    if not any(shown.text.strip() for shown in each.prints):
        rows = set(board_like(talk).split("\n"))
        return "\n".join(line for line in talk.split("\n") if line not in rows)
    prints = [shown.text for shown in each.prints if start <= shown.at < until]
    return "\n".join([talk, *map(_status_lines, prints)])


@lru_cache(maxsize=64)
def _status_lines(board: str) -> str:
    wordy = _STATUS_LINE.findall(without_colours(board).replace("null", ""))
    few = [line for line in wordy if len(numbers_in(line)) <= _NUMBERS_IN_A_STATUS_LINE]
    # Where every square has a line with a word in it, those lines are the board.
    return "\n".join(few) if len(wordy) < _MOST_STATUS_LINES else ""


def _rolls(game: LearnedGame, rounds: list[Round]) -> Iterator[Finding]:
    yield Passed("rolls")
    for piece in PIECES:
        own = [
            (each, move, _shown(each, move.opened, move.until))
            for each, move in rounds
            if move.piece == piece
        ]
        missing = [
            (each, move) for each, move, text in own if abs(move.roll) not in numbers_in(text)
        ]
        if missing and not _spelled_out(own):
            each, move = missing[0]
            proof = evidence(
                game,
                each,
                move,
                f"The roll, {move.roll}.",
                "That number is not in the round's output.",
            )
            hint = "Print the very number that is passed to the setter."
            yield Failed("rolls", "The rolls are not both shown truthfully.", proof, hint)


def _spelled_out(own: list[tuple[Playthrough, Move, str]]) -> bool:
    """Each face comes with a word or a sign of its own, such as `four` or a die's picture."""
    always: dict[int, set[str]] = {}
    for _, move, text in own:
        signs = {*" ".join(said(text)).split(), *re.findall(r"[^\x00-\x7f]", text)}
        always[move.roll] = always.get(move.roll, signs) & signs
    common = set.intersection(*always.values())
    return len(always) > 2 and all(always[face] - common for face in always if face in FACES)


def _positions(game: LearnedGame, rounds: list[Round]) -> Iterator[Finding]:
    yield Passed("positions")
    for piece in PIECES:
        own = [
            (each, move, numbers_in(_shown(each, move.opened, move.until)))
            for each, move in rounds
            if move.piece == piece
            and move.after >= 0
            and not any(m.moved_other for m in each.moves)
        ]
        # Squares may be counted from 1, to match the board's labels.
        missing = min(
            (
                [(each, move) for each, move, shown in own if move.after + offset not in shown]
                for offset in (0, 1)
            ),
            key=len,
        )
        if missing:
            each, move = missing[0]
            proof = evidence(
                game,
                each,
                move,
                f"The square, {move.after}.",
                "That number is not in the round's messages.",
            )
            numbered = any(
                len(set(numbers_in(shown.text))) > game.size / 2 for shown in prints_of(each)
            )
            hint = "After both moves, print what the two getters return."
            yield Failed(
                "positions",
                "The positions are not both stated each round.",
                proof,
                hint,
                0.5 if numbered else 0,
            )


def _board(game: LearnedGame, rounds: list[Round]) -> Iterator[Finding]:
    yield Passed("board")
    for each, move in rounds:
        # An empty print is charged to `board-print`.
        if move.piece == game.first and not any(
            move.opened <= shown.at <= move.until for shown in [*each.prints, *prints_of(each)]
        ):
            proof = evidence(
                game, each, move, "The board, once a round.", "It was not printed in this round."
            )
            yield Failed("board", "The board is not shown every round.", proof)
            return


@criterion("no-input", points=2)
def no_input(game: LearnedGame) -> Iterator[Finding]:
    """It never waits for input."""
    yield Passed("input")
    for each in [*([game.die.survey] if game.die else []), *game.games]:
        for at, event in enumerate(each.trace.events):
            if isinstance(event, Read):
                asked = each.said(0, at)[-200:]
                proof = Evidence([], "No input.", "It read a line.", asked, scenario=each.name)
                yield Failed(
                    "input", "The program waits for input.", proof, "Let it play by itself."
                )
                return
