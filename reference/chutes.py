"""Chutes and Ladders: the player against the computer, with no input.

Run it as `python chutes.py [BOARD_FILE]`.
"""

import random
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

SIZE: Final = 100
FACES: Final = 6
ROW_LENGTH: Final = 10
PLAYER: Final = "player"
COMPUTER: Final = "computer"
DEFAULT_FILE: Final = str(Path(__file__).with_name("board.txt"))

Write = Callable[[str], object]
Exit = Callable[[int], object]


class BoardFileError(ValueError):
    pass


def parse_configuration(text: str, size: int) -> list[int | None]:
    """For each square, where its chute or ladder leads. Each line is `start,end,`."""
    configuration: list[int | None] = [None] * (size + 1)
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip(" \t,;"):
            continue
        pair = re.fullmatch(r"\s*([0-9]{1,9})\s*[,;\t]\s*([0-9]{1,9})[\s,;]*", line)
        if pair is None:
            raise BoardFileError(f"line {number}: expected two squares like 5,12, not {line!r}")
        start, end = int(pair[1]), int(pair[2])
        if max(start, end) > size:
            raise BoardFileError(f"line {number}: the board ends at square {size}")
        if start == end:
            raise BoardFileError(f"line {number}: square {start} leads to itself")
        if configuration[start] is not None:
            raise BoardFileError(f"line {number}: square {start} already has a chute or ladder")
        configuration[start] = end
    return configuration


@dataclass(frozen=True)
class Step:
    """Where one roll takes a piece."""

    landing: int
    square: int
    wins: bool

    @property
    def jump(self) -> str | None:
        if self.square == self.landing:
            return None
        return "ladder" if self.square > self.landing else "chute"


def step(configuration: list[int | None], square: int, roll: int) -> Step:
    """The rule of the game: past the last square wins, and a move takes at most one jump."""
    landing = square + roll
    if landing >= len(configuration):
        return Step(landing, landing, wins=True)
    end = configuration[landing]
    return Step(landing, landing if end is None else end, wins=False)


def read_file(file_name: str) -> str:
    with open(file_name, encoding="utf-8-sig", errors="replace") as file:  # noqa: PTH123
        return file.read()


class Board:
    def __init__(
        self,
        file_name: str,
        *,
        size: int = SIZE,
        read: Callable[[str], str] = read_file,
        write: Write = print,
        exit: Exit = sys.exit,
    ) -> None:
        self.size: Final = size
        self.configuration = parse_configuration(read(file_name), size)
        self.positions = ["P,C"] + [""] * size
        self.player_position = 0
        self.computer_position = 0
        self.winner: str | None = None
        self._write = write
        self._exit = exit

    def get_board_size(self) -> int:
        return self.size

    def get_player_position(self) -> int:
        return self.player_position

    def get_computer_position(self) -> int:
        return self.computer_position

    def set_player_position(self, dice: int) -> None:
        self.player_position = self._move(PLAYER, self.player_position, dice)
        self._place_markers()

    def set_computer_position(self, dice: int) -> None:
        self.computer_position = self._move(COMPUTER, self.computer_position, dice)
        self._place_markers()

    def print_board(self) -> None:
        cells = [f"{square:>3} {marker:<3}" for square, marker in enumerate(self.positions)]
        for first in range(0, len(cells), ROW_LENGTH):
            self._write("|".join(cells[first : first + ROW_LENGTH]).rstrip())

    def _move(self, piece: str, square: int, dice: int) -> int:
        move = step(self.configuration, square, dice)
        if move.jump:
            self._write(f"The {piece} takes a {move.jump} from {move.landing} to {move.square}.")
        if move.wins:
            self.winner = piece
            self._write(f"The {piece} wins!")
            self._exit(0)
        return move.square

    def _place_markers(self) -> None:
        pieces = (("P", self.player_position), ("C", self.computer_position))
        self.positions = [""] * (self.size + 1)
        for _, square in pieces:
            if square <= self.size:
                self.positions[square] = ",".join(mark for mark, at in pieces if at == square)


class Game:
    def __init__(self, board: Board, roll: Callable[[], int], write: Write = print) -> None:
        self.board = board
        self._roll = roll
        self._write = write

    def play(self) -> None:
        while self.board.winner is None:
            self.play_round()

    def play_round(self) -> None:
        board = self.board
        for piece, move in (
            (PLAYER, board.set_player_position),
            (COMPUTER, board.set_computer_position),
        ):
            dice = self._roll()
            self._write(f"The {piece} rolls {dice}.")
            move(dice)
            if board.winner:
                return
        self._write(
            f"The player is on {board.get_player_position()} "
            f"and the computer is on {board.get_computer_position()}."
        )
        board.print_board()


def main(file_name: str = DEFAULT_FILE, seed: int | None = None) -> None:
    dice = random.Random(seed)
    Game(Board(file_name), lambda: dice.randint(1, FACES)).play()


if __name__ == "__main__":
    try:
        main(sys.argv[1] if len(sys.argv) > 1 else DEFAULT_FILE)
    except (BoardFileError, OSError) as problem:
        sys.exit(f"Cannot use the board file: {problem}")
