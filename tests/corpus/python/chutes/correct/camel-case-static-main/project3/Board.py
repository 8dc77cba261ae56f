class Board:
    SIZE = 100

    def __init__(self, fileName):
        self.__positions = ["" for i in range(Board.SIZE + 1)]
        self.__configuration = [-1 for i in range(Board.SIZE + 1)]
        self.__playerIndex = 0
        self.__computerIndex = 0
        self.__positions[0] = "P,C"
        inFile = open(fileName, "r")
        lines = inFile.readlines()
        inFile.close()
        for line in lines:
            numbers = line.strip().split(",")
            if len(numbers) >= 2:
                self.__configuration[int(numbers[0])] = int(numbers[1])

    def getBoardSize(self):
        return Board.SIZE

    def getPlayerPosition(self):
        return self.__playerIndex

    def getComputerPosition(self):
        return self.__computerIndex

    def __follow(self, who, square):
        end = self.__configuration[square]
        if end == -1:
            return square
        if end < square:
            print("Oh no, " + who + " slid down a chute from " + str(square) + " to " + str(end))
        else:
            print("Yay, " + who + " climbed a ladder from " + str(square) + " to " + str(end))
        return end

    def __redraw(self, old):
        self.__positions[old] = ""
        if self.__playerIndex == self.__computerIndex:
            self.__positions[self.__playerIndex] = "P,C"
        else:
            self.__positions[self.__playerIndex] = "P"
            self.__positions[self.__computerIndex] = "C"

    def setPlayerPosition(self, dice):
        old = self.__playerIndex
        if old + dice >= Board.SIZE:
            print("*** The player has won the game ***")
            exit(0)
        self.__playerIndex = self.__follow("the player", old + dice)
        self.__redraw(old)

    def setComputerPosition(self, dice):
        old = self.__computerIndex
        if old + dice >= Board.SIZE:
            print("*** The computer has won the game ***")
            exit(0)
        self.__computerIndex = self.__follow("the computer", old + dice)
        self.__redraw(old)

    def printBoard(self):
        row = ""
        for i in range(Board.SIZE):
            row = row + "[" + self.__positions[i].center(3) + "]"
            if i % 10 == 9:
                print(row)
                row = ""
