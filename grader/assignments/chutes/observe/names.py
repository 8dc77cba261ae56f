"""Which piece a sentence speaks of."""

import re
from collections.abc import Iterable, Iterator

from grader.api import numbers_in, probe
from grader.assignments.chutes.cases import PIECES
from grader.assignments.chutes.observe.game import Game
from reference.rules.chutes import COMPUTER, PLAYER

_NAMES = {PLAYER: probe.USER_NAMES, COMPUTER: probe.COMPUTER_NAMES - {"i", "me", "mine", "house"}}


def piece_named(words: Iterable[str], you: bool = False) -> str | None:
    """By the usual names, if only one piece is named. With `you`, that word is the player's."""
    bare = {word.partition("'")[0] for word in words}
    named = {piece for piece in PIECES if bare & _NAMES[piece]}
    named |= {PLAYER} if you and bare & {"you", "your"} else set()
    return named.pop() if len(named) == 1 else None


def learned_names(game: Game) -> probe.Names:
    """From the lines that show each piece's first roll."""
    opening = game.dice.opening[: len(PIECES)] if game.dice else []
    if not (game.survey and opening):
        return probe.Names()
    lines = game.survey.said(opening[0].opened, opening[0].until).split("\n")
    rolls = {move.piece: move.roll for move in opening}

    def telling(piece: str) -> Iterator[str]:
        """Of a line that has both rolls, only the words that lead up to its own."""
        for line in (each for each in lines if rolls.get(piece) in numbers_in(each)):
            has_both = set(rolls.values()) <= set(numbers_in(line))
            yield from re.findall(rf"(\D*){rolls[piece]}(?!\d)", line)[:1] if has_both else [line]

    return probe.names(*map(telling, PIECES))
