from maze.game_grid import GameGrid


def main() -> None:
    GameGrid().run()


if __name__ == "__main__":
    main()
