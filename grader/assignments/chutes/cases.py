"""The games that a program is asked to play: a board file and each piece's dice."""

import random
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from grader.api import BUILT_IN_FIXTURES, load_fixture
from reference import chutes as reference
from reference.chutes import COMPUTER, PLAYER

PIECES = (PLAYER, COMPUTER)
FACES = tuple(range(1, reference.FACES + 1))
FIXTURE_FILE = BUILT_IN_FIXTURES / "chutes.json"
SMALLEST_SIZE = 20

Jumps = tuple[tuple[int, int], ...]
Faces = Mapping[str, tuple[int, ...]]


def other(piece: str) -> str:
    return COMPUTER if piece == PLAYER else PLAYER


def file_text(jumps: Jumps) -> str:
    return "".join(f"{start},{end},\n" for start, end in jumps)


@lru_cache(maxsize=256)
def configuration(jumps: Jumps, size: int) -> list[int | None]:
    return reference.parse_configuration(file_text(jumps), size)


@dataclass(frozen=True)
class Case:
    name: str
    jumps: Jumps
    dice: Mapping[str, tuple[int, ...]]
    finish: tuple[str, int] | None = None
    """The piece that reaches the size, and by how much it passes it. Planned for each size."""


@cache
def fixture_cases() -> tuple[Case, ...]:
    return tuple(_case(entry) for entry in load_fixture(FIXTURE_FILE)["scenarios"])


def _case(entry: Mapping[str, Any]) -> Case:
    table = reference.parse_configuration("\n".join(entry["board"]), entry["size"])
    starts = [int(line.split(",")[0]) for line in entry["board"]]
    finish = entry.get("finish")
    return Case(
        entry["id"],
        tuple((start, table[start] or 0) for start in starts),
        {piece: tuple(entry["dice"][piece]) for piece in PIECES},
        (finish["piece"], finish["beyond"]) if finish else None,
    )


def usual_jumps() -> Jumps:
    """The board that most fixtures share, so that their prints can be compared."""
    return fixture_cases()[0].jumps


def planned(
    case: Case, size: int, first: str, faces: Faces, avoid: Collection[int] = ()
) -> Case | None:
    """Dice for a `finish` case that touch no jump, or None if these faces cannot do it."""
    assert case.finish
    winner, beyond = case.finish
    loser = other(winner)
    blocked = frozenset([*avoid, *(start for start, _ in case.jumps)])
    # After an overshoot the loser is about to win too, so a late stop names the wrong piece.
    goal = size - 1 if beyond else size - 11
    for rounds in range(2, size):
        won = _route(size + beyond, rounds, faces[winner], blocked | {size - 1, size})
        lost = _route(goal, rounds - (loser != first), faces[loser], blocked)
        if won and lost:
            slow, fast = (min(faces[loser]),), (max(faces[winner]),)
            after = (max(faces[loser]),) if beyond else slow
            return replace(case, dice={winner: won + fast * 2, loser: lost + after * 3})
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


def generated(name: str, size: int, seed: int, faces: Faces) -> Case:
    """A whole game. Jumps are laid where the pieces land, so that both take both kinds."""
    chance = random.Random(seed)
    jumps: dict[int, int] = {}
    visited = {0}
    squares = dict.fromkeys(PIECES, 0)
    dice: dict[str, list[int]] = {piece: [] for piece in PIECES}
    laid = dict.fromkeys(PIECES, 0)
    while max(squares.values()) <= size and len(dice[PLAYER]) < size:
        for piece in PIECES:
            dice[piece].append(chance.choice(faces[piece]))
            landing = squares[piece] + dice[piece][-1]
            if landing not in visited and landing not in jumps and chance.random() < 0.35:
                ends = (
                    range(landing + 2, landing + 20)
                    if laid[piece] % 2 == 0
                    else range(landing - 12, landing - 7)
                )
                free = [end for end in ends if 0 < end < size - 1 and end not in jumps]
                if free and landing < size - 1:
                    jumps[landing] = chance.choice(free)
                    laid[piece] += 1
            table = configuration(tuple(jumps.items()), size)
            squares[piece] = reference.step(table, squares[piece], dice[piece][-1]).square
            visited.add(squares[piece])
    lines = list(jumps.items()) or list(usual_jumps())
    chance.shuffle(lines)
    spare = {piece: [max(faces[piece])] * 2 for piece in PIECES}
    return Case(name, tuple(lines), {p: (*dice[p], *spare[p]) for p in PIECES})


def fixtures() -> Mapping[Path, object]:
    """The fixture file with its expected values, as the reference plays them."""
    content = load_fixture(FIXTURE_FILE)
    for entry in content["scenarios"]:
        case, size = _case(entry), entry["size"]
        if case.finish:
            case = planned(case, size, PLAYER, dict.fromkeys(PIECES, FACES)) or case
        entry["dice"] = {piece: list(case.dice[piece]) for piece in PIECES}
        entry["expected"] = _expected(case, size)
    return {FIXTURE_FILE: content}


def _expected(case: Case, size: int) -> object:
    exits: list[int] = []
    said: list[str] = []
    board = reference.Board(
        "", size=size, read=lambda _: file_text(case.jumps), write=said.append, exit=exits.append
    )
    rounds = list(zip(case.dice[PLAYER], case.dice[COMPUTER], strict=False))
    rolls: Iterator[int] = (roll for pair in rounds for roll in pair)
    game = reference.Game(board, lambda: next(rolls), write=lambda _: None)
    positions = []
    for _ in rounds:
        if board.winner is None:
            game.play_round()
            positions.append([board.get_player_position(), board.get_computer_position()])
    return {
        "positions": positions,
        "events": [line for line in said if line.startswith("The")],
        "winner": board.winner,
        "exit_code": exits[0] if exits else None,
    }
