"""Plays one game."""

import secrets
import sys
from pathlib import Path

from project3.board import Board


class Game:
    def __init__(self, path: str) -> None:
        self.board = Board(path)

    def play_round(self) -> None:
        board = self.board
        for name, move in (
            ("Player", board.set_player_position),
            ("Computer", board.set_computer_position),
        ):
            roll = secrets.choice([1, 2, 3, 4, 5, 6])
            print(f"{name} rolled {roll}")
            move(roll)
        print(f"Player at {board.get_player_position()}, Computer at {board.get_computer_position()}")
        board.print_board()


def main() -> None:
    path = Path(__file__).resolve().parent / "data" / "jumps.csv"
    if not path.exists():
        sys.exit(f"Cannot find {path}")
    game = Game(str(path))
    while True:
        game.play_round()


if __name__ == "__main__":
    main()
