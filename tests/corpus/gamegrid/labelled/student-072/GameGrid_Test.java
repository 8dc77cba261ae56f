public class GameGrid_Test {
    public static void main(String[] args) {
        // only makes the game and runs it
        GameGrid objGame = new GameGrid();
        objGame.run();
    }
}
