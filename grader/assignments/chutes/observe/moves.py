"""Where the pieces start, and the moves that the rolls make."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, pairwise

from grader.api import Read
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.play import Move, Play
from reference.rules import chutes as rules

_ROLLS_WITH_A_REPEAT = 60
"""A fair die repeats itself within so many, all but once in 50,000 times."""


@dataclass(frozen=True)
class Misreport:
    square: int
    reported: int


def start(game: Game, piece: str) -> int | None:
    """By its variable or, if that is right, by its getter."""
    reported = game.parts.readings[0].get(piece) if game.parts.readings else None
    square = game.starts.get(piece, reported)
    return reported if square == rules.START and isinstance(reported, int) else square


def of(game: Game, piece: str) -> Iterator[tuple[Play, Move]]:
    return ((play, move) for play in game.plays for move in play.moves if move.piece == piece)


def wrong_step(game: Game, piece: str) -> tuple[Play, Move] | None:
    """A move that is not by its roll, where no jump accounts for that."""
    odd = {roll for mover, roll in game.odd_rolls if mover == piece}

    def is_wrong(play: Play, move: Move) -> bool:
        due, habit = rules.moved(move.before, move.roll), game.drift.get(piece)
        keeps_the_rule = habit is not None and not odd and move.before + move.roll + habit == due
        return not (keeps_the_rule or move.after == due or play.is_interrupted(move))

    wrong = [pair for pair in of(game, piece) if is_wrong(*pair)]
    return min(
        wrong,
        key=lambda pair: (pair[1].roll not in odd, pair[1].before + pair[1].roll in pair[0].jumps),
        default=None,
    )


def misreport(game: Game, piece: str) -> Misreport | None:
    """A constant difference is a wrong start, and is left to that."""
    parts = game.parts
    pairs = [
        Misreport(values.get(parts.witnesses[piece], 0), reading[piece])
        for values, reading in zip(parts.values, parts.readings, strict=True)
        if piece in parts.witnesses and isinstance(reading.get(piece), int)
    ]
    offsets = [each.reported - each.square for each in pairs]
    return next((each for each, by in zip(pairs, offsets, strict=True) if by != offsets[0]), None)


def wrong_turn(game: Game) -> tuple[Play, Move] | None:
    for play in through_main(game):
        due = pairwise(cycle(rules.ORDER))
        for (earlier, move), (one, two) in zip(pairwise(play.moves), due, strict=False):
            if (earlier.piece == move.piece) != (one == two):
                return play, move
    return None


def text_of_both(play: Play, move: Move) -> str:
    """Of a move and the one before it."""
    earlier = play.moves[play.moves.index(move) - 1]
    return play.said(play.turn_of(earlier).start, play.turn_of(move).stop)


def through_main(game: Game) -> list[Play]:
    return [play for play in (game.survey, *game.plays) if play and not play.direct]


def rolls(game: Game, piece: str) -> list[int]:
    return [roll for play in game.plays if not play.direct for roll in play.rolls(piece)]


def refused_repeat(game: Game) -> tuple[Play, Move] | None:
    """A roll that was planned to repeat the last one, where no game ever has such a repeat."""
    plays = [play for play in through_main(game) if play.case.dice]
    for back in (1, 2):  # The other piece's last roll, or its own.
        pairs = [(p, *two) for p in plays for two in zip(p.moves, p.moves[back:], strict=False)]
        if len(pairs) < _ROLLS_WITH_A_REPEAT or any(one.roll == two.roll for _, one, two in pairs):
            continue
        for play, earlier, move in pairs:
            if play.case.dice[move.piece][move.turn : move.turn + 1] == (earlier.roll,):
                return play, move
    return None


def first_read(game: Game) -> tuple[Play, int] | None:
    """A play that waits for input, and the index of that event."""
    for play in filter(None, (game.survey, *game.plays)):
        for at, event in enumerate(play.run.trace.events):
            if type(event) is Read:
                return play, at
    return None
