"""The board and the two pieces on it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from .constants import PER_ROW, SQUARES


@dataclass
class Piece:
    name: str
    letter: str
    square: int = 0


class Board:
    def __init__(self, path: str, quiet: bool = False) -> None:
        self._quiet = quiet
        self._player = Piece("Player", "P")
        self._computer = Piece("Computer", "C")
        self._cells: list[str] = []
        self._jumps: list[int] = list(range(SQUARES + 1))
        for entry in Path(path).read_text(encoding="utf-8").split():
            start, end = map(int, entry.rstrip(",").split(","))
            self._jumps[start] = end
        self._refresh()

    def get_board_size(self) -> int:
        return SQUARES

    def get_player_position(self) -> int:
        return self._player.square

    def get_computer_position(self) -> int:
        return self._computer.square

    def set_player_position(self, dice: int) -> None:
        self._advance(self._player, dice)

    def set_computer_position(self, dice: int) -> None:
        self._advance(self._computer, dice)

    def print_board(self) -> None:
        cells = [f"{number:>3}:{cell:<3}" for number, cell in enumerate(self._cells)]
        for first in range(0, len(cells), PER_ROW):
            print(" ".join(cells[first : first + PER_ROW]))

    def _advance(self, piece: Piece, dice: int) -> None:
        landed = piece.square + dice
        if landed > SQUARES:
            print(f"{piece.name} is the winner.")
            raise SystemExit(0)
        piece.square = self._jumps[landed]
        if piece.square != landed and not self._quiet:
            kind = "ladder" if piece.square > landed else "chute"
            print(f"{piece.name} hits a {kind}: {landed} -> {piece.square}")
        self._refresh()

    def _refresh(self) -> None:
        pieces = (self._player, self._computer)
        self._cells = [
            ",".join(piece.letter for piece in pieces if piece.square == number)
            for number in range(SQUARES + 1)
        ]
