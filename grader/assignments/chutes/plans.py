"""The games that are planned for each program's own size and dice."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from statistics import median_low

from grader.assignments.chutes.cases import PIECES, Case, Jumps, other, usual_jumps
from reference.rules import chutes as rules


class Faces(dict[str, tuple[int, ...]]):
    """The steps that each piece can be made to take. Most of a class has the same."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


LONG_GAME_ROUNDS = 70
_SQUARES_PER_LINE = 3
_JUMP_CHANCE = 0.35
_FAR_BEHIND = 11
_LAST_STRETCH = 20


@dataclass(frozen=True)
class Finish:
    winner: str
    beyond: int
    """By how much it passes the last square."""


FINISHES = tuple(Finish(piece, beyond) for piece in PIECES for beyond in (0, 1))


def finishing(
    finish: Finish, size: int, first: str, faces: Faces, avoid: Collection[int] = ()
) -> Case | None:
    """Dice that touch no jump, or None if these faces cannot do it."""
    winner, loser = finish.winner, other(finish.winner)
    blocked = frozenset([*avoid, *dict(usual_jumps())])
    # After an overshoot the loser is about to win too, so a late stop names the wrong piece.
    goal = size - 1 if finish.beyond else size - _FAR_BEHIND
    for rounds in range(2, size):
        won = _route(size + finish.beyond, rounds, faces[winner], blocked | {size - 1, size})
        lost = _route(goal, rounds - (loser != first), faces[loser], blocked)
        if won and lost:
            after = max(faces[loser]) if finish.beyond else min(faces[loser])
            dice = {winner: won + (max(faces[winner]),) * 2, loser: lost + (after,) * 3}
            return Case(
                f"win/{winner}-{'beyond' if finish.beyond else 'exact'}", usual_jumps(), dice
            )
    return None


@lru_cache(maxsize=1024)
def _route(
    goal: int, rolls: int, faces: tuple[int, ...], blocked: frozenset[int]
) -> tuple[int, ...]:
    if not faces or goal > rolls * max(faces):
        return ()
    routes: dict[int, tuple[int, ...]] = {0: ()}
    for left in reversed(range(rolls)):
        routes = {
            square + face: (*route, face)
            for square, route in routes.items()
            if square not in blocked
            for face in faces
            if 0 <= goal - square - face <= left * max(faces)
        }
    return routes.get(goal, ())


@lru_cache
def by_a_ladder(finish: Finish, size: int, first: str, faces: Faces) -> Case | None:
    """The same finish in a few rounds, since both pieces start with a ladder to near the end."""
    short = finishing(finish, _LAST_STRETCH, first, faces)
    if short is None or size < 2 * _LAST_STRETCH:
        return short and finishing(finish, size, first, faces)
    rolls = {piece: median_low(faces[piece]) for piece in PIECES}
    ladders = tuple((roll, size - _LAST_STRETCH) for roll in sorted(set(rolls.values())))
    return Case(short.name, ladders, {p: (rolls[p], *short.dice[p]) for p in PIECES})


@lru_cache
def long_game(size: int, faces: Faces) -> Case:
    """Small steps, and a chute whenever the board would be too short for the rounds to come."""
    jumps = ((10, 2), (9, 3))
    dice = {}
    for piece in PIECES:
        square, rolls = 0, []
        for left in reversed(range(LONG_GAME_ROUNDS)):
            steps = {face: rules.arrive(dict(jumps), size, square + face) for face in faces[piece]}
            plain = [face for face, step in steps.items() if not step.jump]
            chutes = [face for face, step in steps.items() if step.jump]
            is_short = square + (left + 4) * min(faces[piece]) >= size - 1
            rolls.append(min(chutes if chutes and is_short else plain))
            square = steps[rolls[-1]].square
        dice[piece] = tuple(rolls)
    return Case("win/long-game", jumps, dice)


@lru_cache
def whole_game(name: str, size: int, seed: int, faces: Faces, rounds: int) -> Case:
    """On a full board. Its first and last jump are taken, and both kinds by both."""
    chance = random.Random(seed)
    jumps: dict[int, int] = {}
    visited = {0}
    squares, laid = dict.fromkeys(PIECES, 0), dict.fromkeys(PIECES, 0)
    dice: dict[str, list[int]] = {piece: [] for piece in PIECES}
    while max(squares.values()) <= size and len(dice[PIECES[0]]) < rounds:
        for piece in PIECES:
            dice[piece].append(chance.choice(faces[piece]))
            landing = squares[piece] + dice[piece][-1]
            is_free = landing not in visited and landing not in jumps and landing < size - 1
            if is_free and chance.random() < _JUMP_CHANCE:
                reach = range(-12, -7) if laid[piece] % 2 else range(2, 20)
                ends = [landing + n for n in reach if 0 < landing + n < size - 1]
                if free := [end for end in ends if end not in jumps]:
                    jumps[landing] = chance.choice(free)
                    laid[piece] += 1
            squares[piece] = jumps.get(landing, landing)
            visited.add(squares[piece])
    spare = {piece: [max(faces[piece])] * 2 * (max(squares.values()) > size) for piece in PIECES}
    lines = _padded(jumps, visited, size, chance) or usual_jumps()
    return Case(name, lines, {piece: (*dice[piece], *spare[piece]) for piece in PIECES})


def _padded(taken: dict[int, int], visited: set[int], size: int, chance: random.Random) -> Jumps:
    """With more jumps, from squares that no piece lands on to squares where none starts."""
    unused = sorted(set(range(1, size - 1)) - visited - taken.keys())
    wanted = max(0, size // _SQUARES_PER_LINE - len(taken))
    starts = chance.sample(unused, min(wanted, len(unused)))
    ends = sorted(set(range(1, size - 1)) - {*starts, *taken})
    lines = chance.sample(sorted(taken.items()), len(taken))
    middle = [*lines[1:-1], *((start, chance.choice(ends)) for start in starts)]
    return (*lines[:1], *chance.sample(middle, len(middle)), *lines[1:][-1:])


def ladder_to_last(size: int) -> Case:
    return Case("jumps/to-the-last-square", ((3, size), (9, 5)), dict.fromkeys(PIECES, (1, 2)))
