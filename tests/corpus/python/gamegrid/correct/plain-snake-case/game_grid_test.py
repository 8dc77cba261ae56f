from game_grid import GameGrid

if __name__ == "__main__":
    game = GameGrid()
    game.run()
