import sys

BOARD_SIZE = 20


class Board:
    def __init__(self, file_name):
        self.positions = [""] * (BOARD_SIZE + 1)
        self.configuration = [0] * (BOARD_SIZE + 1)
        self.player = 0
        self.computer = 0
        self.place_pieces()
        with open(file_name) as f:
            for line in f:
                if line.strip() == "":
                    continue
                parts = line.split(",")
                self.configuration[int(parts[0])] = int(parts[1])

    def place_pieces(self):
        for i in range(len(self.positions)):
            self.positions[i] = ""
        self.positions[self.player] = "P"
        self.positions[self.computer] = "C"
        if self.player == self.computer:
            self.positions[self.player] = "P,C"

    def get_board_size(self):
        return BOARD_SIZE

    def get_player_position(self):
        return self.player

    def get_computer_position(self):
        return self.computer

    def print_board(self):
        for i in range(BOARD_SIZE + 1):
            print("|", i, self.positions[i], end=" ")
            if i % 10 == 9 or i == BOARD_SIZE:
                print("|")

    def set_player_position(self, dice):
        self.player = self.player + dice
        if self.player > BOARD_SIZE:
            print("Player wins!")
            sys.exit(0)
        target = self.configuration[self.player]
        if target != 0:
            if target > self.player:
                print("Player takes a ladder to", target)
            else:
                print("Player takes a chute to", target)
            self.player = target
        self.place_pieces()

    def set_computer_position(self, dice):
        self.computer = self.computer + dice
        if self.computer > BOARD_SIZE:
            print("Computer wins!")
            sys.exit(0)
        target = self.configuration[self.computer]
        if target != 0:
            if target > self.computer:
                print("Computer takes a ladder to", target)
            else:
                print("Computer takes a chute to", target)
            self.computer = target
        self.place_pieces()
