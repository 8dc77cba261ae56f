import random

from linked_list import LinkedList


class GameGrid:
    def run(self):
        wall_chance = 3
        grid = []
        for i in range(10):
            grid.append([])
            for j in range(10):
                if random.randrange(10) < wall_chance:
                    grid[i].append(1)
                else:
                    grid[i].append(0)
        grid[0][0] = 0

        row = 0
        col = 0
        done = False
        path = LinkedList()
        while not done:
            answer = input("Move down (d) or right (r)? ").strip().lower()
            if answer == "d":
                row += 1
            elif answer == "r":
                col += 1
            else:
                print("Please type d or r.")
                continue
            path.add_head_node(row, col)
            if grid[row][col] == 1:
                print("You hit a wall. You failed!")
                done = True
            elif row == 9 or col == 9:
                print("You won!")
                done = True

        moves = 0
        while path.head_node is not None:
            node = path.remove_head_node()
            grid[node.x_position][node.y_position] = 3
            moves += 1
        for x in range(10):
            for y in range(10):
                if x == row and y == col:
                    print("X", end=" ")
                else:
                    print(grid[x][y], end=" ")
            print()
        print("Total moves:", moves)
