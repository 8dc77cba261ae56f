"""The handout's GameGrid_Test, which only starts the game: `python -m reference.gamegrid_test`."""

from .gamegrid import GameGrid

if __name__ == "__main__":
    GameGrid().run()
