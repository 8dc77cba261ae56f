public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid level1 = new GameGrid();
        level1.run();
    }
}
