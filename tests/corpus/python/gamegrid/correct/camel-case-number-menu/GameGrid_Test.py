from GameGrid import GameGrid


class GameGrid_Test:
    @staticmethod
    def main():
        oGame = GameGrid()
        oGame.run()


GameGrid_Test.main()
