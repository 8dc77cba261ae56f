"""The rules of Chutes and Ladders. `jumps` has the end of each chute and ladder, by its start."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import cycle
from typing import Final

SIZE: Final = 100
FACES: Final = 6
START: Final = 0
EXIT_STATUS: Final = 0
ROW_LENGTH: Final = 10
PLAYER: Final = "player"
COMPUTER: Final = "computer"
ORDER: Final = (PLAYER, COMPUTER)
"""Of the moves in a round. Either piece may start."""
SAMPLE_JUMPS: Final = {5: 12, 17: 10, 14: 19, 18: 7, 28: 55, 47: 26, 61: 83, 72: 49, 95: 68}


@dataclass(frozen=True)
class Step:
    """Where one roll takes a piece."""

    landing: int
    square: int
    wins: bool

    @property
    def jump(self) -> str | None:
        return jump_between(self.landing, self.square)


def jump_between(start: int, end: int) -> str | None:
    if start == end:
        return None
    return "ladder" if end > start else "chute"


def moved(square: int, roll: int) -> int:
    """Where a piece lands, before any jump."""
    return square + roll


def arrive(jumps: Mapping[int, int], size: int, landing: int) -> Step:
    """Past the last square wins, and a move takes at most one jump."""
    return Step(landing, jumps.get(landing, landing), wins=landing > size)


def step(jumps: Mapping[int, int], size: int, square: int, roll: int) -> Step:
    return arrive(jumps, size, moved(square, roll))


def board_file(jumps: Iterable[tuple[int, int]]) -> str:
    return "".join(f"{start},{end},\n" for start, end in jumps)


@dataclass(frozen=True)
class Turn:
    piece: str
    roll: int
    step: Step
    squares: Mapping[str, int]
    """Of both pieces, afterwards."""

    @property
    def news(self) -> list[str]:
        piece, step = self.piece, self.step
        jump = [f"The {piece} takes a {step.jump} from {step.landing} to {step.square}."]
        return jump if step.jump else [f"The {piece} wins!"] if step.wins else []


def turns(jumps: Mapping[int, int], size: int, rolls: Iterable[int]) -> Iterator[Turn]:
    """Until a piece wins, or the rolls run out."""
    squares = {PLAYER: START, COMPUTER: START}
    for piece, roll in zip(cycle(ORDER), rolls):
        move = step(jumps, size, squares[piece], roll)
        squares = {**squares, piece: move.square}
        yield Turn(piece, roll, move, squares)
        if move.wins:
            return


def drawing(size: int, squares: Mapping[str, int]) -> str:
    marks = [",".join(p[0].upper() for p in squares if squares[p] == n) for n in range(size + 1)]
    cells = [f"{square:>3} {mark:<3}" for square, mark in enumerate(marks)]
    rows = (cells[first : first + ROW_LENGTH] for first in range(0, len(cells), ROW_LENGTH))
    return "\n".join("|".join(row).rstrip() for row in rows)


def play(
    roll: Callable[[], int],
    write: Callable[[str], object] = print,
    exit: Callable[[int], object] = sys.exit,
    size: int = SIZE,
) -> None:
    jumps = {start: end for start, end in SAMPLE_JUMPS.items() if max(start, end) < size}
    for turn in turns(jumps, size, iter(roll, None)):
        write("\n".join([f"The {turn.piece} rolls {turn.roll}.", *turn.news]))
        if turn.piece == COMPUTER and not turn.step.wins:
            write(
                "The player is on {player} and the computer on {computer}.".format(**turn.squares)
            )
            write(drawing(size, turn.squares))
    exit(EXIT_STATUS)
