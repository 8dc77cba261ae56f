public class GameGrid_Test {
    public static void main(String[] args) {
        GameGrid start = new GameGrid();
        start.run();
    }
}
