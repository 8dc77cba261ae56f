from random import SystemRandom
import LinkedList


class GameGrid:
    def __init__(self):
        self.aiGrid = [[0] * 10 for i in range(10)]
        self.iUserRow = 0
        self.iUserCol = 0

    def show(self):
        for row in self.aiGrid:
            print(row)

    def run(self):
        oRand = SystemRandom()
        iWallChance = 25
        for col in range(10):
            for row in range(10):
                self.aiGrid[row][col] = 1 if oRand.randint(1, 100) <= iWallChance else 0
        self.aiGrid[0][0] = 0
        print("Get to the bottom or the right side to win. Here is your maze:")
        self.show()

        oList = LinkedList.LinkedList()
        while True:
            print("1 = right")
            print("2 = down")
            try:
                iChoice = int(input("> "))
            except:
                print("That is not a number")
                continue
            if iChoice == 2:
                self.iUserRow = self.iUserRow + 1
            else:
                self.iUserCol = self.iUserCol + 1
            oList.addHeadNode(self.iUserRow, self.iUserCol)
            if self.aiGrid[self.iUserRow][self.iUserCol] == 1:
                print("Game over, you lose.")
                break
            if self.iUserRow == 9 or self.iUserCol == 9:
                print("Congratulations, you escaped!")
                break

        iMoves = 0
        oNode = oList.removeHeadNode()
        while oNode != None:
            self.aiGrid[oNode.xPosition][oNode.yPosition] = 4
            iMoves = iMoves + 1
            oNode = oList.removeHeadNode()
        self.aiGrid[self.iUserRow][self.iUserCol] = 8
        print("You made " + str(iMoves) + " moves")
        self.show()
