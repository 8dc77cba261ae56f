public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid bunnyGame = new GameGrid();
        bunnyGame.run();
    }
}
