# chutes and ladders, you against the cpu
import csv
import os
import random
import time


class Board:
    def __init__(self, name="ladders.csv"):
        self.size = 30
        self.spots = [""] * (self.size + 1)
        self.table = [None] * (self.size + 1)
        self.where = [0, 0]
        with open(name, newline="") as f:
            for row in csv.reader(f):
                if row:
                    self.table[int(row[0])] = int(row[1])
        self.mark()

    def mark(self):
        self.spots = [""] * (self.size + 1)
        self.spots[self.where[0]] += "P"
        self.spots[self.where[1]] += "C"

    def move(self, who, dice):
        name = ["You", "CPU"][who]
        self.where[who] += dice
        if self.where[who] > self.size:
            print(name, "won!!")
            quit()
        to = self.table[self.where[who]]
        if to is not None:
            if to > self.where[who]:
                print(name, "went up a ladder")
            else:
                print(name, "went down a chute")
            self.where[who] = to
        self.mark()

    def set_player_position(self, dice):
        self.move(0, dice)

    def set_computer_position(self, dice):
        self.move(1, dice)

    def get_player_position(self):
        return self.where[0]

    def get_computer_position(self):
        return self.where[1]

    def get_board_size(self):
        return self.size

    def print_board(self):
        for n in range(self.size + 1):
            print(self.spots[n] or n, end="\t")
            if n % 6 == 5:
                print()
        print()


rng = random.Random()
board = Board("ladders.csv")
os.system("cls" if os.name == "nt" else "clear")
while True:
    mine = int(rng.random() * 6) + 1
    print("You got a %d" % mine)
    board.set_player_position(mine)
    theirs = int(rng.random() * 6) + 1
    print("CPU got a %d" % theirs)
    board.set_computer_position(theirs)
    print("You: %d   CPU: %d" % (board.get_player_position(), board.get_computer_position()))
    board.print_board()
    time.sleep(0.5)
