public class GameGrid_Test {
    public static void main(String[] args) throws Exception {
        GameGrid game = new GameGrid();
        game.run();
    }
}
