public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid game_grid = new GameGrid();
        game_grid.run();
    }
}
