"""The games in the fixture file: a board and each piece's dice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Any

from grader.api import BUILT_IN_FIXTURES, load_fixture
from reference.rules import chutes as rules
from reference.rules.chutes import COMPUTER, PLAYER

PIECES = (PLAYER, COMPUTER)
FACES = tuple(range(1, rules.FACES + 1))
FIXTURE_FILE = BUILT_IN_FIXTURES / "chutes.json"
SMALLEST_SIZE, LARGEST_SIZE = 20, 250
_TURNS_OF_A_SHORT_GAME = 6

Jumps = tuple[tuple[int, int], ...]
"""The lines of a board file."""


def other(piece: str) -> str:
    return COMPUTER if piece == PLAYER else PLAYER


@cache
def last_square(size: int) -> int:
    """The furthest on which a piece has not yet won, by the rules."""
    return next(square for square in count() if rules.arrive({}, size, square + 1).wins)


@dataclass(frozen=True)
class Case:
    name: str
    jumps: Jumps
    dice: Mapping[str, tuple[int, ...]]

    @property
    def turns(self) -> list[rules.Turn]:
        """By the rules, on the smallest board."""
        rounds = zip(self.dice[PLAYER], self.dice[COMPUTER], strict=False)
        return list(rules.turns(dict(self.jumps), SMALLEST_SIZE, chain(*rounds)))

    @property
    def is_eventful(self) -> bool:
        """A piece takes a jump."""
        return any(turn.step.jump for turn in self.turns)


def _jumps(lines: Iterable[str]) -> Jumps:
    return tuple((int(line.split(",")[0]), int(line.split(",")[1])) for line in lines)


@cache
def usual_jumps() -> Jumps:
    """The board that most games share, so that their prints can be compared."""
    return _jumps(load_fixture(FIXTURE_FILE)["usual_board"])


def _case(entry: Mapping[str, Any]) -> Case:
    jumps = _jumps(entry["board"]) if "board" in entry else usual_jumps()
    return Case(entry["id"], jumps, {piece: tuple(entry["dice"][piece]) for piece in PIECES})


@cache
def fixture_cases() -> tuple[Case, ...]:
    """In an order of their own, so that neither their names nor their places matter."""

    def simplicity(case: Case) -> tuple[object, ...]:
        is_unusual = case.jumps != usual_jumps()
        return is_unusual, case.is_eventful, len(case.turns), [*case.dice.values()], case.jumps

    return tuple(sorted(map(_case, load_fixture(FIXTURE_FILE)["scenarios"]), key=simplicity))


@cache
def plainest_cases() -> tuple[Case, ...]:
    """The short ones without a jump. They show each roll, and which marker is whose."""
    short = [case for case in fixture_cases() if len(case.turns) <= _TURNS_OF_A_SHORT_GAME]
    return tuple(case for case in short if not case.is_eventful)


def fixtures() -> Mapping[Path, object]:
    """The fixture file with its expected values, by the rules."""
    content = load_fixture(FIXTURE_FILE)
    for entry in content["scenarios"]:
        turns = _case(entry).turns
        entry["expected"] = {
            "positions": [list(turn.squares.values()) for turn in turns if turn.piece == COMPUTER],
            "events": [line for turn in turns for line in turn.news],
        }
    return {FIXTURE_FILE: content}
