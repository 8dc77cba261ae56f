"""For a game whose pieces roll in turn: which draw feeds which roll, and each piece's die."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import Generic, Protocol, TypeVar

from grader.toolkit.probe.dice import Die, swept_die

SURVEY_DRAWS = (0.41, 0.58, 0.93, 0.24, 0.37, 0.62, 0.08, 0.29) * 5
"""With an ordinary die: 3, 4, 6, 2, 3, 4, 1, 2. No two in a row tie, so a roll-off ends."""
_NUDGES = (0.3719, 0.7137)
_ROUNDS_PER_SWEEP = 18


class Rolled(Protocol):
    piece: str
    turn: int
    """How often the piece had rolled before."""
    roll: int
    draws_before: int


Roll = TypeVar("Roll", bound=Rolled)
Playing = Callable[[Sequence[Sequence[float]], int], Sequence[Sequence[Rolled]]]
"""Plays each list of draws, with only so many allowed, and gives each game's rolls."""


@dataclass
class Dice(Generic[Roll]):
    pieces: Sequence[str]
    opening: list[Roll]
    """Each piece's first two rolls, from `SURVEY_DRAWS`."""
    feeds: dict[tuple[str, int], list[int]] = field(default_factory=dict)
    """By piece and turn: the draws that its roll depends on."""
    dice: dict[str, Die] = field(default_factory=dict)
    """By piece, where one draw decides its roll."""

    def stride(self, piece: str) -> int:
        first, second = (self.feeds.get((piece, turn), []) for turn in (0, 1))
        return second[0] - first[0] if len(first) == len(second) == 1 else 0

    @property
    def steerable(self) -> bool:
        firsts = {tuple(self.feeds.get((piece, 0), [])) for piece in self.pieces}
        return len(firsts) == len(self.pieces) and all(
            self.stride(piece) > 0 for piece in self.pieces
        )

    def accumulates(self, piece: str) -> bool:
        """Its second roll depends on the first one's draw too, as a running total would."""
        first, second = (self.feeds.get((piece, turn), []) for turn in (0, 1))
        return bool(first) and set(first) < set(second)

    @property
    def shares_draws(self) -> bool:
        """Some move has no draw of its own."""
        feeds = [tuple(draws) for draws in self.feeds.values() if draws]
        return len(set(feeds)) < len(feeds) or self.opening[-1].draws_before < len(self.opening)

    def script(self, draws: Mapping[str, Sequence[float]]) -> list[float]:
        """Draws that are not moves, such as a toss for who starts, keep their survey values."""
        placed: dict[int, float] = {}
        for piece, own in draws.items():
            places = count(self.feeds[piece, 0][0], stride := self.stride(piece))
            placed.update(zip(places, own if stride else own[:1], strict=False))
        start = min(self.feeds[piece, 0][0] for piece in draws)
        rounds = min(len(each) for each in draws.values())
        whole_rounds = start + rounds * max(self.stride(piece) for piece in draws)
        length = max(max(placed) + 1, whole_rounds)
        return [placed.get(at, SURVEY_DRAWS[at % len(SURVEY_DRAWS)]) for at in range(length)]

    def rolling(self, rolls: Mapping[str, Sequence[int]]) -> list[float] | None:
        """The draws for these rolls, if the dice can be made to give them."""
        if not self.steerable or self.dice.keys() != set(self.pieces):
            return None
        draws = {p: found for p in self.pieces if (found := self.dice[p].script(rolls[p]))}
        return self.script(draws) if len(draws) == len(self.pieces) else None


def learn_dice(
    pieces: Sequence[str],
    opening: list[Roll],
    spans: Sequence[int],
    play: Playing,
    sides: int = 6,
    are_measured: bool = False,
) -> Dice[Roll]:
    """`are_measured`: a roll is only known by how far the piece moved, as a jump may change."""
    found = Dice(pieces, opening)
    if _takes_draws_in_turn(play, found):
        found.feeds = {(move.piece, move.turn): [at] for at, move in enumerate(opening)}
    else:
        _find_feeds(play, found, are_measured)
    fed = [piece for piece in pieces if len(found.feeds.get((piece, 0), [])) == 1]
    rounds = _ROUNDS_PER_SWEEP if found.steerable and not are_measured else 1
    sweep = cache(lambda draws: _sweep(play, found, fed, draws, rounds))

    def swept(piece: str) -> Die:
        span = spans[found.feeds[piece, 0][0]]
        return swept_die(lambda draws: sweep(tuple(draws))[piece], span, sides)

    found.dice = {piece: die for piece in fed if (die := swept(piece)).rolls}
    return found


def _takes_draws_in_turn(play: Playing, dice: Dice[Roll]) -> bool:
    """As most programs do. One run confirms it: when the draws change places, so do the rolls."""
    opening = dice.opening
    rolls, used = [move.roll for move in opening], 2 * len(dice.pieces)
    if len(set(rolls)) < used or [move.draws_before - 1 for move in opening] != [*range(used)]:
        return False
    rotated = (*SURVEY_DRAWS[1:used], SURVEY_DRAWS[0])
    (moves,) = play([rotated], used)
    expected = zip(opening, (*rolls[1:], rolls[0]), strict=True)
    return [(move.piece, move.draws_before, move.roll) for move in moves] == [
        (move.piece, move.draws_before, roll) for move, roll in expected
    ]


def _find_feeds(play: Playing, dice: Dice[Roll], are_measured: bool) -> None:
    """Change one draw at a time, and see which rolls change with it."""
    used = dice.opening[-1].draws_before
    dice.feeds = {(move.piece, move.turn): [] for move in dice.opening}
    unfed = set(dice.feeds)
    for nudge in _NUDGES:
        scripts = [
            [(u + nudge) % 1 if at == changed else u for at, u in enumerate(SURVEY_DRAWS)]
            for changed in range(used)
        ]
        for changed, moves in enumerate(play(scripts, used)):
            for old, new in zip(dice.opening, moves, strict=False):
                key = (old.piece, old.turn)
                if (old.piece, old.draws_before) != (new.piece, new.draws_before):
                    break
                if old.roll != new.roll and key in unfed:
                    dice.feeds[key].append(changed)
        unfed = {key for key in unfed if not dice.feeds[key]}
        if not unfed:
            break
    if are_measured:
        # An earlier roll also changes a measured move, by leading it onto a jump.
        for piece in dice.pieces:
            earlier = dice.feeds.get((piece, 0), [])
            if len(later := dice.feeds.get((piece, 1), [])) > 1:
                dice.feeds[piece, 1] = [draw for draw in later if draw not in earlier]


def _sweep(
    play: Playing, dice: Dice[Roll], pieces: list[str], draws: Sequence[float], most_rounds: int
) -> dict[str, dict[float, int]]:
    """The pieces get the same draw each round. One that is drawn again gives no face."""
    found: dict[str, dict[float, int]] = {piece: {} for piece in dice.pieces}
    firsts = {move.piece: move.draws_before for move in dice.opening if move.turn == 0}
    waiting = list(draws)
    while waiting:
        rounds = waiting[:most_rounds]
        script = dice.script(dict.fromkeys(pieces, rounds))
        for move in play([script], len(script))[0]:
            if move.turn >= len(rounds) or move.piece not in pieces:
                continue
            if move.draws_before != firsts[move.piece] + move.turn * dice.stride(move.piece):
                break
            found[move.piece][rounds[move.turn]] = move.roll
        waiting = [u for u in waiting[1:] if any(u not in found[piece] for piece in pieces)]
    # A roll that crashes the game hides what the other pieces would have rolled.
    seen = {draw: roll for rolls in found.values() for draw, roll in rolls.items()}
    return {piece: dict(sorted({**seen, **found[piece]}.items())) for piece in pieces}
