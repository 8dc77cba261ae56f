public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid game = new GameGrid();
        game.run();
    }
}
