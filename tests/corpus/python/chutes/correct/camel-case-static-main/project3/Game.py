from random import randrange
from time import sleep
from Board import *


class Game:
    @staticmethod
    def main():
        print("Welcome to Chutes and Ladders!")
        b = Board("C:\\Users\\sam\\Desktop\\project3\\board.txt")
        while b.getPlayerPosition() < b.getBoardSize() and b.getComputerPosition() < b.getBoardSize():
            dice = randrange(6) + 1
            print("The player rolls a " + str(dice))
            b.setPlayerPosition(dice)
            dice = randrange(6) + 1
            print("The computer rolls a " + str(dice))
            b.setComputerPosition(dice)
            print("The player is on square " + str(b.getPlayerPosition()))
            print("The computer is on square " + str(b.getComputerPosition()))
            b.printBoard()
            sleep(1)


Game.main()
