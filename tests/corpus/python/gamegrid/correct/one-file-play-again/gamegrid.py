import sys
from random import choice


class Node:
    def __init__(self):
        self.xPosition = None
        self.yPosition = None
        self.nextNode = None


class LinkedList:
    def __init__(self):
        self.headNode = None

    def addHeadNode(self, x, y):
        n = Node()
        n.xPosition, n.yPosition = x, y
        n.nextNode = self.headNode
        self.headNode = n

    def removeHeadNode(self):
        n = self.headNode
        self.headNode = n.nextNode
        return n


def draw(board, y, x):
    text = "+" + "-" * 21 + "+\n"
    for a in range(10):
        text += "| "
        for b in range(10):
            text += "P " if a == y and b == x else str(board[a][b]) + " "
        text += "|\n"
    sys.stdout.write(text + "+" + "-" * 21 + "+\n")


class GameGrid:
    def run(self):
        board = [[choice([0, 0, 0, 1]) for b in range(10)] for a in range(10)]
        board[0][0] = 0
        x = y = 0
        visited = LinkedList()
        result = ""
        while result == "":
            draw(board, y, x)
            sys.stdout.write("s goes down, d goes right: ")
            key = sys.stdin.readline().strip()
            match key:
                case "s" | "S":
                    y += 1
                case "d" | "D":
                    x += 1
                case _:
                    continue
            visited.addHeadNode(x, y)
            if board[y][x]:
                result = "CRASH! You lost"
            elif max(x, y) == 9:
                result = "YOU WIN"
        count = 0
        while visited.headNode:
            n = visited.removeHeadNode()
            board[n.yPosition][n.xPosition] = 5
            count += 1
        draw(board, y, x)
        print(result, "after", count, "moves")


class GameGridTest:
    def main(self):
        GameGrid().run()
        while input("Play again? (y/n) ") == "y":
            GameGrid().run()


GameGridTest().main()
