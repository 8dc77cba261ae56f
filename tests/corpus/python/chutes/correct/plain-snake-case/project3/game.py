import random

from board import Board


def main():
    board = Board("config.txt")
    board.print_board()
    while True:
        player_roll = random.randint(1, 6)
        print("Player rolled", player_roll)
        board.set_player_position(player_roll)
        computer_roll = random.randint(1, 6)
        print("Computer rolled", computer_roll)
        board.set_computer_position(computer_roll)
        print("Player position:", board.get_player_position())
        print("Computer position:", board.get_computer_position())
        board.print_board()
        print()


if __name__ == "__main__":
    main()
